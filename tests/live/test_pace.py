"""When the computer moves at a live table."""

import asyncio
import threading
import time

import pytest

from tenfold import Table, parse_scene, rev03
from tenfold.live import moves
from tenfold.live.pace import time_to_move
from tenfold.live.subscription import Subscription
from tests.live.duel import open_duel
from tests.support.client import DUEL, Client
from tests.support.server import Server, until

BEAT = 0.7
SPEECH = "The old man sets down his knife and looks at the door. " * 4


def wait_after(*lines, speed="reading"):
    table = Table.start(parse_scene(DUEL))
    for line in ("option show_odds on",) * 3 + lines:
        table.play(line)
    since = table.current.last_row.time
    return time_to_move(table.current, speed, BEAT, since) - since


def test_the_computer_waits_as_long_as_a_speech_takes_to_read():
    words_a_minute = len(SPEECH.split()) / wait_after(f"say {SPEECH}") * 60
    assert 170 < words_a_minute < 250
    assert wait_after("say Run!") < 2


def test_each_speed_has_its_own_patience():
    quick, reading, slow = (
        wait_after(f"say {SPEECH}", speed=speed) for speed in ("quick", "reading", "slow")
    )
    assert quick == pytest.approx(BEAT, abs=0.01)
    assert slow - quick == pytest.approx(2 * (reading - quick), abs=0.05)


def test_a_short_reply_does_not_cut_a_speech_short():
    assert wait_after(f"say {SPEECH}", "say Oh.") > 10


def test_no_amount_of_talk_holds_the_computer_for_a_minute():
    assert wait_after(f"say {SPEECH * 40}") < 60


def test_the_length_of_a_pause_says_nothing_of_a_secret():
    assert wait_after(f"note {SPEECH}") == pytest.approx(wait_after("note Hm."), abs=0.05)


def test_each_move_is_chosen_once_and_off_the_event_loop(run, monkeypatch):
    chosen_on, choose = [], rev03.GAME.next_move

    def watched(state):
        chosen_on.append(threading.current_thread())
        return choose(state)

    monkeypatch.setattr(rev03.GAME, "next_move", watched)

    async def story(hub):
        gm = await open_duel(hub)
        for line in ("hand Mara Rusk", "begin", "auto on"):
            await moves.play_line(gm, line)
        async with Subscription(gm).following((changed := asyncio.Event()).set):
            while gm.context().current.computer_is_due:
                await changed.wait()
                changed.clear()
        assert len(chosen_on) == gm.room.table.version - 4 > 5
        assert threading.current_thread() not in chosen_on

    run(story, pace_ms=1)


def test_a_pause_outlasts_an_undo_and_a_restart_and_only_the_game_master_ends_it(tmp_path):
    with Server(tmp_path / "tenfold.db", pace_ms=1) as server:
        gm = Client.open_table(server)
        ann = gm.invite("Ann")
        assert gm.ok("PUT", "/pace", json={"paused": True}) == {"speed": "reading", "paused": True}
        version = gm.play("hand Mara Rusk", "begin", "auto on", "say Wait.", "undo")["version"]
        assert ann.send("PUT", "/pace", json={"paused": False}).status_code == 403
        assert gm.ok("PUT", "/pace", json={"speed": "quick"}) == {"speed": "quick", "paused": True}
        server.stop()
        server.start()
        assert ann.ok("GET", "/pace")["paused"]
        time.sleep(0.2)
        assert gm.view()["version"] == version
        gm.ok("PUT", "/pace", json={"paused": False})
        until(lambda: gm.view()["version"] > version)
