"""Signals through real servers, to a stand-in for ntfy."""

import json
import secrets
import time

import pytest

from tenfold import Table, rev03
from tenfold.live.signals.waits import WORDS
from tenfold.store import Store
from tests.support.client import DUEL, Client, fighter
from tests.support.ntfy import Ntfy
from tests.support.server import Server, until

TURN, REMINDER, TRIAL = WORDS["turn"], WORDS["reminder"], WORDS["trial"]
GRACE = 0.1
MARAS_CALL = ("begin", "adjust Mara --hex top")


@pytest.fixture(scope="module")
def ntfy():
    with Ntfy() as running:
        yield running


@pytest.fixture(scope="module")
def serve(ntfy, tmp_path_factory):
    database = tmp_path_factory.mktemp("signals") / "tenfold.db"
    limits = {"signal_ms": int(GRACE * 1000), "poll_ms": 50, "idle_seconds": 1}
    return lambda: Server(database, f"--ntfy={ntfy.url}", **limits)


@pytest.fixture(scope="module")
def signalling(serve):
    with serve() as running:
        yield running


def subscribed(server, scene=DUEL):
    gm = Client.open_table(server, scene)
    ann, topic = gm.invite("Ann", takes="Mara"), f"secret-{secrets.token_hex(6)}"
    ann.ok("PUT", "/signals", json={"ntfy": topic})
    return gm, ann, topic


def settles_on(ntfy, topic, *words):
    until(lambda: len(ntfy.words(topic)) >= len(words), 20)
    time.sleep(4 * GRACE)
    assert ntfy.words(topic) == list(words)


def test_a_signal_holds_no_secret_and_its_topic_reaches_nobody(signalling, ntfy):
    lurker = fighter("Zanzibar", "bandits", hidden=True, notes="xyzzy")
    scene = DUEL | {"title": "A\u00e9 <b>", "cast": [*DUEL["cast"], lurker]}
    gm, ann, topic = subscribed(signalling, scene)
    ben = gm.invite("Ben")
    gm.play(*MARAS_CALL, "note Mara plugh", "adjust Zanzibar --hex top")
    gm.play("act Zanzibar mastery --on Mara --roll 5")
    settles_on(ntfy, topic, TURN)
    assert [each for each in ntfy.requests if each["topic"] == topic] == [
        {
            "topic": topic,
            "title": "A\u00e9 <b>",
            "message": TURN,
            "click": f"{signalling.url}/t/{gm.table_id}",
        }
    ]
    page = f"/t/{gm.table_id}"
    paths = ("", "/signals", "/seats", "/export", "/chronicle", "/chronicle.md?secrets=1")
    for seat in (gm, ann, ben):
        shown = [seat.send("GET", path).text for path in paths]
        shown += [seat.fetch(page + end).text for end in ("", "/panels/signals", "/panels/seats")]
        assert topic not in "".join(shown) + signalling.log
    assert [seat.ok("GET", "/signals")["ntfy"] for seat in (gm, ann)] == ["", ntfy.url]


def test_two_servers_send_once_and_a_reminder_outlives_both(serve, signalling, ntfy):
    with serve() as other:
        gm, ann, topic = subscribed(other)
        with ann.socket(), ann.at(signalling).socket():
            gm.play(*MARAS_CALL)
            gm.at(signalling).play("ooc Still there?")
            settles_on(ntfy, topic, TURN)
            ann.at(signalling).play("hold Mara")
            gm.play("tick")
            settles_on(ntfy, topic, TURN, TURN)
    until(lambda: f"Table {gm.table_id} left memory" in signalling.log)
    gm.at(signalling).ok("PUT", "/reminder", json={"seconds": 6})
    signalling.restart()
    settles_on(ntfy, topic, TURN, TURN, REMINDER)


def test_a_move_at_a_terminal_is_signalled_though_no_server_has_the_table(signalling, ntfy):
    gm, _, topic = subscribed(signalling)
    until(lambda: f"Table {gm.table_id} left memory" in signalling.log)
    with Store.open(signalling.database) as store:
        table = Table(rev03.GAME, store.log(gm.table_id))
        for line in MARAS_CALL:
            table.play(line)
    settles_on(ntfy, topic, TURN)


def test_it_retries_twice_follows_no_redirect_and_plays_on_meanwhile(signalling, ntfy):
    plans = {"down": [503] * 9, "busy": [429], "moved": [307], "stalled": ["stall"]}
    tables = {name: subscribed(signalling) for name in plans}
    with Ntfy() as elsewhere:
        ntfy.redirects_to = elsewhere.url
        for name, (gm, _, topic) in tables.items():
            ntfy.answers[topic] = plans[name]
            gm.play(*MARAS_CALL)
        for name, tries in {"down": 3, "busy": 2, "moved": 1, "stalled": 1}.items():
            settles_on(ntfy, tables[name][2], *[TURN] * tries)
        assert not elsewhere.requests
    assert tables["stalled"][1].play("hold Mara")["phase"] == "tick"
    assert "answered 503" in signalling.log
    assert "secret-" not in signalling.log


def test_only_a_listed_server_is_taken_and_a_trial_says_how_it_went(signalling, ntfy):
    gm, ann, topic = subscribed(signalling)
    with Ntfy() as unlisted:
        for typed in (f"{unlisted.url}/hush", f"{ntfy.url}/a/hush", "hush hush", "hush" * 17):
            answer = ann.send("PUT", "/signals", json={"ntfy": typed})
            assert answer.is_client_error
            assert "hush" not in answer.text
    ann.ok("PUT", "/signals", json={"ntfy": f" {ntfy.url.upper()}/{topic}/ "})
    ann.ok("POST", "/signals/trial", json={"signal": "ntfy"})
    assert ntfy.words(topic) == [TRIAL]
    ntfy.answers[topic] = [403]
    assert "answered 403" in ann.send("POST", "/signals/trial", json={"signal": "ntfy"}).text
    assert "no topic" in gm.send("POST", "/signals/trial", json={"signal": "ntfy"}).text
    assert ann.ok("PUT", "/signals", json={"ntfy": ""})["ntfy"] == ""
    gm.play(*MARAS_CALL)
    settles_on(ntfy, topic, TRIAL, TRIAL)


def test_by_default_a_server_posts_nowhere_and_says_so(gm, ntfy):
    reasons = gm.ok("GET", "/signals")["unavailable"]
    assert "--ntfy" in reasons["ntfy"]
    assert "--discord" in reasons["discord"]
    answer = gm.send("PUT", "/signals", json={"ntfy": f"{ntfy.url}/mine"})
    assert (answer.status_code, answer.json()["message"]) == (409, reasons["ntfy"])
    for seconds in (-1, 31 * 86400, "soon"):
        assert gm.send("PUT", "/reminder", json={"seconds": seconds}).status_code == 400


def test_only_the_awaited_seats_page_hears_of_a_signal(signalling):
    gm = Client.open_table(signalling)
    ann, ben = gm.invite("Ann", takes="Mara"), gm.invite("Ben")
    for seat in (ann, ben):
        seat.ok("PUT", "/signals", json={"sound": True})

    def next_signal(socket):
        while "signals" not in (message := json.loads(socket.recv(timeout=20))):
            pass
        return message["signals"]["signal"]

    with ann.socket("?format=html") as anns, ben.socket("?format=html") as bens:
        assert next_signal(anns) is next_signal(bens) is None
        version = gm.play(*MARAS_CALL)["version"]
        while json.loads(bens.recv(timeout=20)).get("version") != version:
            pass
        assert next_signal(anns) == {"kind": "turn", "since": version, "words": TURN}
        with pytest.raises(TimeoutError):
            bens.recv(timeout=2 * GRACE)
        ann.play("hold Mara")
        assert next_signal(anns) is None


def test_a_standing_answer_is_shown_to_its_own_seat_alone(gm):
    ann, ben = gm.invite("Ann", takes="Mara"), gm.invite("Ben")
    ann.play("standing Mara --tactic sharp")
    panel = f"/t/{gm.table_id}/panels/character?character={gm.id_of('Mara')}"
    for seat, knows in ((ann, True), (ben, False), (gm, True)):
        assert (seat.view()["cast"][0]["standing"] is not None) == knows
        assert ("Standing answer" in seat.fetch(panel).text) == knows
        assert ("as sharp would" in seat.fetch(f"/t/{gm.table_id}").text) == knows


def test_a_program_reads_on_from_its_bookmark_after_a_restart(signalling):
    gm = Client.open_table(signalling)
    ann = gm.invite("Ann", takes="Mara")
    version = gm.play("say Old news.")["version"]
    assert ann.send("PUT", "/bookmark", json={"version": version + 1}).status_code == 400
    ann.ok("PUT", "/bookmark", json={"version": version})
    gm.play("say New news.")
    signalling.restart()
    assert [seat.ok("GET", "/bookmark")["version"] for seat in (gm, ann)] == [0, version]
    entries = ann.ok("GET", f"/chronicle?after={version}")["entries"]
    assert [entry["say"] for entry in entries] == ["New news."]
