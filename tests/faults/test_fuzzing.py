"""Mangled scenes, lines and exports. TENFOLD_FUZZ=20 tries twenty times as many."""

import json
import os
import random
import signal
from contextlib import contextmanager, suppress

import msgspec
import pytest
import yaml

from tenfold import GAME_MASTER, Refusal, Undo
from tenfold.core import limits
from tenfold.core.dice import SeededDice
from tenfold.core.registry import installed_games
from tenfold.core.scene_files import example_file, examples, parse_scene
from tenfold.live.room import SeatContext
from tenfold.live.roster import Roster
from tenfold.table import story
from tenfold.table.archive import export_table, import_table
from tenfold.table.table import Table
from tenfold.web.api.views import view_json
from tenfold.web.render.screen import Screen
from tests.support import random_play
from tests.support.client import DUEL, fighter

SCALE = int(os.environ.get("TENFOLD_FUZZ", "1"))
NUMBERS = [0, 1, 2, 3, 7, 9, 10, 11, 99, -1, -7, 10**9, 10**17, -(10**17), 10**30]
WORDS = ["", " ", "0", "mastery", "\0", "\ud800", "²", "{0}", "%s", "<b>", "李 🎲", "x" * 300]
VALUES = [*NUMBERS, *WORDS, None, True, False, 1.5, [], {}, [[]], [None], {"": ""}]
SCRAPS = [
    *(each.encode(errors="surrogatepass") for each in WORDS),
    *b"""- : [ ] { } , " ' # &a *a !!set ? | --- %YAML \\ \\ud800 = @ -- \xe2\x80\x94""".split(),
    *(b"\n", b"\r", b"\t", b"\xff\xfe", b"\xef\xbb\xbf", b"9" * 5000, b"[" * 5000, b"1e999"),
]

games = pytest.mark.parametrize("game", installed_games().values(), ids=installed_games())


@contextmanager
def trial(what):
    """A refusal is an answer. Anything else, or ten seconds of the processor's time, is a fault."""

    def hung(*_):
        pytest.fail("It hangs.")

    before = signal.signal(signal.SIGVTALRM, hung)
    signal.setitimer(signal.ITIMER_VIRTUAL, 10)
    try:
        with suppress(Refusal):
            yield
    except BaseException as fault:
        fault.add_note(f"With {what!r:.3000}")
        raise
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def mangled_bytes(data, chance):
    for _ in range(chance.randint(1, 3)):
        start, other = chance.randint(0, len(data)), chance.randint(0, len(data))
        scrap = chance.choice([b"", chance.choice(SCRAPS), data[other : other + 30]])
        data = data[:start] + scrap + data[start + chance.choice([0, 0, 1, 5]) :]
    return data


def places_in(data, path, found):
    """Each value's holder and key, grouped by path, so that rare fields get their turn."""
    for key in data if isinstance(data, dict) else range(len(data)):
        inner = (*path, data.get("event"), key) if isinstance(data, dict) else (*path, "")
        found.setdefault(inner, []).append((data, key))
        if isinstance(data[key], dict | list):
            places_in(data[key], inner, found)
    return found


def mangled_data(text, chance):
    """JSON with one value changed, often for one of the same type, which gets further."""
    groups = places_in(data := json.loads(text), (), {})
    shallow_first = [1 / len(path) for path in groups]
    places = chance.choices(list(groups.values()), shallow_first)[0]
    holder, key = chance.choice(places[-3:])
    value, way = holder[key], chance.random()
    if way < (0.4 if isinstance(holder, list) else 0.1):
        del holder[key]
    elif way < 0.6 and isinstance(holder, list):
        holder.insert(chance.randint(0, len(holder)), value)
    elif way < 0.9:
        alike = [each for each in VALUES if type(each) is type(value)]
        seen = [other[name] for other, name in places]
        holder[key] = chance.choice(alike if alike and chance.random() < 0.7 else seen)
    else:
        holder[key] = chance.choice(VALUES)
    return json.dumps(data).encode()


def show(table):
    for seat in (GAME_MASTER, random_play.PLAYERS[0]):
        context = SeatContext("table", table.current, seat, Roster.new())
        view_json(context)
        list(Screen().update(context))


def play_on(table, chance, moves):
    for _ in range(moves):
        offers, way = table.offers(), chance.random()
        if offers and way < 0.6:
            command = random_play.offered(chance.choice(offers), chance)
        elif way < 0.68:
            command = Undo()
        else:
            maker = random_play.rich_move if way < 0.93 else random_play.correction
            command = maker(table.game, table.state, chance)
        with suppress(Refusal):
            table.commit(table.game.parse(command) if isinstance(command, str) else command)
            table.commit_computer_move()


def in_play(game, chance, moves=40):
    table = Table.start(parse_scene(random_play.scene(game)), SeededDice(chance.randrange(10**6)))
    play_on(table, chance, moves)
    return table


def test_a_mangled_scene_is_refused_or_can_be_played():
    files, opened = [example_file(name) for name in examples()], 0
    as_json = [json.dumps(yaml.safe_load(file)) for file in files]
    for seed in range(300 * SCALE):
        chance = random.Random(seed)
        if seed % 2:
            data, name = mangled_bytes(chance.choice(files), chance), "scene.yaml"
        else:
            data, name = mangled_data(chance.choice(as_json), chance), "scene.json"
        with trial(data):
            table = Table.start(parse_scene(data, source=name), SeededDice(seed))
            play_on(table, chance, 5)
            show(table)
            opened += 1
    assert 30 < opened / SCALE < 270


@games
def test_a_mangled_line_is_refused_or_carried_out(game):
    played = 0
    for seed in range(10 * SCALE):
        table = in_play(game, chance := random.Random(seed))
        for _ in range(150):
            line = mangled_bytes(random_play.any_line(game, chance).encode(), chance)
            with trial(line):
                seat = chance.choice([GAME_MASTER, *random_play.SEATS])
                played += bool(table.play(line.decode(errors="surrogateescape"), seat))
        with trial(seed):
            show(table)
        assert import_table(export_table(table)).state == table.state
    assert played > 10 * SCALE


def mangled_exports(game, count):
    """Most have the damage in their latest steps, where play meets it."""
    for seed in range(count):
        chance = random.Random(seed)
        if seed % 25 == 0:
            export = export_table(in_play(game, chance, 60))
        if seed % 10 < 2:
            yield seed, (mangled_data if seed % 10 else mangled_bytes)(export, chance), chance
            continue
        whole = json.loads(export)
        log = whole["log"][: chance.randint(1, len(whole["log"]))]
        step = chance.choice(log[-2:])
        step["events"] = json.loads(mangled_data(json.dumps(step["events"]), chance))
        yield seed, unsealed(whole | {"log": log}), chance


def unsealed(export):
    """As format 1, whose steps have no digests, so that a change reaches the deeper checks."""
    return json.dumps(export | {"format": 1}).encode()


def open_and_play(data, seed, chance):
    table = import_table(data, dice=SeededDice(seed))
    show(table)
    play_on(table, chance, 10)
    show(table)
    with suppress(Refusal):
        for _ in range(12):
            table.commit(Undo())
            table.view()
    story.html(table)
    msgspec.json.encode(table.page(random_play.WATCHER))


@games
def test_a_mangled_export_is_refused_or_can_be_shown_and_played_on(game):
    opened = 0
    for seed, data, chance in mangled_exports(game, 75 * SCALE):
        with trial(seed):
            open_and_play(data, seed, chance)
            opened += 1
    assert 7 < opened / SCALE < 68


def duel_export():
    table = Table.start(parse_scene(DUEL))
    for line in ("begin", "advance", "act Mara mastery --on Rusk --roll 7", "allow Rusk", "settle"):
        table.play(line)
    table.play("say Room 1234567890123456")
    return json.loads(export_table(table))


def event_in(export, tag):
    return next(each for step in export["log"] for each in step["events"] if each["event"] == tag)


@pytest.mark.parametrize(
    "damage",
    [
        lambda export: event_in(export, "ticked").update(tick=10**30),
        lambda export: event_in(export, "moved")["placement"].update(hex=99),
        lambda export: event_in(export, "acted")["action"].update(helps=-1),
        lambda export: export["log"][0]["events"].extend([event_in(export, "added")] * 200),
    ],
    ids=["huge number", "off the track", "earlier state", "endless cast"],
)
def test_an_export_of_impossible_play_is_refused(damage):
    export = duel_export()
    assert import_table(unsealed(export)).version == 7
    damage(export)
    with pytest.raises(Refusal, match="not a whole Tenfold export"):
        import_table(unsealed(export))


def test_a_small_export_cannot_unfold_without_end(monkeypatch):
    monkeypatch.setattr(limits, "EXPORT_BYTES", 200_000)
    crowd = DUEL | {"cast": [fighter("Guard", "wardens", count=50)]}
    export = json.loads(export_table(Table.start(parse_scene(crowd))))
    export["log"] += [{"time": 0, "events": []}] * 3_000
    with pytest.raises(Refusal, match="over 200,000 bytes to store"):
        import_table(unsealed(export))
