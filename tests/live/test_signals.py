"""Which waits get a signal, and Discord's share of them."""

import asyncio
import time

from msgspec.structs import replace

from tenfold import GAME_MASTER, Seat, Table, parse_scene
from tenfold.live import moves
from tenfold.live.signals.following import Follower
from tenfold.live.signals.waits import Timing, Waits
from tests.live.duel import open_duel
from tests.support.client import DUEL

ANN = Seat("ann", "Ann", characters=frozenset({1}))
TIMING = Timing(grace=5, reminder=600)
MARAS_CALL = "adjust Mara --hex top"


def signals_in(monkeypatch, *timed_lines, until=5_000, every=1):
    """When Ann is signalled, by a server that looks once in `every` seconds."""
    now = 0
    monkeypatch.setattr("tenfold.table.table.time", type("Clock", (), {"time": lambda: now}))
    table = Table.start(parse_scene(DUEL))
    table.play("begin")
    follower, waits, signals = Follower(table.log, TIMING.grace), Waits(), []
    for now in range(until):
        for line in (line for at, line in timed_lines if at == now):
            table.play(line, ANN if line.startswith(("ooc", "hold")) else GAME_MASTER)
        if now % every == 0:
            waits = follower.caught_up(waits, table.current, [ANN], now)
            if (wait := waits.seats.get("ann")) and (kind := wait.signal("ntfy", TIMING, now)):
                signals.append((now, kind))
                waits = waits.with_sent("ann", "ntfy", kind)
    return signals


def test_a_wait_gets_one_signal_and_one_reminder_however_much_is_said(monkeypatch):
    talk = [(100, f"say Line {number}.") for number in range(150)]
    assert signals_in(monkeypatch, (10, MARAS_CALL), *talk) == [(15, "turn"), (615, "reminder")]


def test_what_is_answered_or_undone_within_seconds_gets_none(monkeypatch):
    assert signals_in(monkeypatch, (10, MARAS_CALL), (14, "hold Mara")) == []
    assert signals_in(monkeypatch, (10, MARAS_CALL), (14, "undo")) == []


def test_an_answer_that_is_undone_at_once_starts_no_second_wait(monkeypatch):
    answered = [(10, MARAS_CALL), (30, "hold Mara")]
    assert signals_in(monkeypatch, *answered, (32, "undo"), until=99) == [(15, "turn")]
    again = signals_in(monkeypatch, *answered, (50, "undo"), until=99)
    assert again == [(15, "turn"), (55, "turn")]


def test_a_second_wait_is_found_though_nobody_saw_the_first_one_end(monkeypatch):
    lines = [(10, MARAS_CALL), (21, "hold Mara"), (22, "tick")]
    assert signals_in(monkeypatch, *lines, until=99, every=20) == [(20, "turn"), (40, "turn")]


def test_the_reminder_counts_from_the_seats_last_word_and_stands_for_both_if_late(monkeypatch):
    spoken = signals_in(monkeypatch, (10, MARAS_CALL), (100, "ooc Thinking."))
    assert spoken == [(15, "turn"), (705, "reminder")]
    assert signals_in(monkeypatch, (10, MARAS_CALL), every=1_000) == [(1_000, "reminder")]


def test_a_mention_comes_once_across_a_reopening_and_only_if_chosen(run):
    async def story(hub):
        gm, heard = await open_duel(hub), asyncio.Queue()

        def mention(seat, kind, _):
            heard.put_nowait((seat, kind))

        async def choose(**changes):
            choice = replace(gm.room.roster.record("gm").signals, **changes)
            await gm.room.change_roster(lambda roster: roster.with_signals("gm", choice))

        await moves.play_line(gm, "begin")
        with gm.room.signals.mentioning(mention):
            assert await heard.get() == ("gm", "turn")
        hub.close_room(gm.room.id)
        gm.room = await hub.room(gm.room.id)
        with gm.room.signals.mentioning(mention):
            await asyncio.sleep(0.2)
            await choose(discord=False, discord_trial=time.time())
            assert await heard.get() == ("gm", "trial")
            for line in ("end", "begin"):
                await moves.play_line(gm, line)
            await asyncio.sleep(0.2)
            assert heard.empty()
            await choose(discord=True)
            assert await heard.get() == ("gm", "turn")

    run(story, signal_ms=20)
