import itertools
import json
from contextlib import suppress
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from tenfold import (
    Invalid,
    NewerFormat,
    Refusal,
    SeededDice,
    TooLarge,
    export_table,
    import_table,
)
from tenfold.core.refusal import GameMissing
from tests.playthroughs.playthrough import FILES, Playthrough
from tests.rev03.tables import ANN, fight, hits, table_after
from tests.support.playing import all_shown, play

LINES = ("note Vexil", "say Жанна 🎲", "undo", "act Ann poise --on Rex --roll 8")


def exported(**changes):
    return json.dumps(json.loads(export_table(fight(*LINES))) | changes).encode()


def without_digests(**changes):
    """Format 1 has none, so there only the replay can find damage."""
    return exported(format=1, **changes)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_import_carries_on_in_mid_action(encoding):
    table = fight(*LINES)
    copy = import_table(export_table(table).decode().encode(encoding))
    assert export_table(copy) == export_table(table)
    assert "Vexil" not in all_shown(copy, ANN)
    assert hits(play(copy, "settle")) == 6
    assert play(copy, "undo", "undo").state == play(table, "undo").state


def test_an_export_says_who_made_each_step_and_holds_no_key():
    table = table_after()
    table.commit(table.game.parse("act Ann poise --buy"), replace(ANN, id="Quorl"), key="Zindle")
    last = import_table(export_table(table)).log.rows(0)[-1]
    assert (last.seat, last.name) == ("Quorl", ANN.name)
    assert b"Zindle" not in export_table(table)


def test_an_export_may_be_indented_and_sorted():
    table = fight(*LINES)
    text = json.dumps(json.loads(export_table(table)), indent=2, sort_keys=True)
    assert import_table(text.replace("\n", "\r\n").encode()).state == table.state


@pytest.mark.parametrize("step", [1, 4, 7, 8])
def test_a_removed_step_is_named(step):
    log = json.loads(exported())["log"]
    assert len(log) == 8
    del log[step - 1]
    with pytest.raises(Invalid, match=f"step {step} is missing"):
        import_table(exported(log=log))


@pytest.mark.parametrize(
    "change",
    [{"time": 5}, {"seat": "x"}, {"name": "Eve"}, {"rewind": 2}, {"events": []}, {"digest": 3}],
)
def test_a_changed_step_is_named(change):
    log = json.loads(exported())["log"]
    log[6] |= change
    with pytest.raises(Invalid, match="step 7 "):
        import_table(exported(log=log))


def test_a_newer_export_is_refused_whatever_else_it_holds():
    with pytest.raises(NewerFormat, match=r"game\.json: .*format 3.*Upgrade"):
        import_table(exported(format=3, log="unknown", more=1), "game.json")


@pytest.mark.parametrize(
    "data",
    [b"", b"\xff\x00\xfe", b"[]", b"{}", b"game: rev03", b'{"a":' * 100_000, exported()[:-40]]
    + [exported(**change) for change in ({"log": []}, {"format": 0}, {"game": "ascend"})],
    ids=itertools.count(),
)
def test_what_is_not_an_export(data):
    with pytest.raises(Invalid, match=r"^game\.json"):
        import_table(data, "game.json")


@pytest.mark.parametrize("target", [0, 8, 99, -1])
def test_an_undo_must_go_back_to_an_earlier_step(target):
    log = json.loads(exported())["log"]
    log[7]["rewind"] = target
    with pytest.raises(Invalid, match="step 8 goes back"):
        import_table(without_digests(log=log))


def test_a_price_below_zero_is_damage():
    with pytest.raises(Invalid, match="step 1 cannot be played"):
        import_table(without_digests().replace(b'"roll_costs": [0, 1', b'"roll_costs": [0, -1'))


def test_an_export_past_the_limit(monkeypatch):
    monkeypatch.setattr("tenfold.core.limits.EXPORT_BYTES", 100)
    with pytest.raises(TooLarge, match="at most 100 bytes"):
        import_table(exported())


@cache
def export_of(path):
    return export_table(Playthrough.read(path).play()[0])


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


def damaged(path, random):
    data = json.loads(export_of(path)) | {"format": 1}
    del data["log"][random.randint(1, len(data["log"])) :]
    holder, key = random.choice(list(places(data["log"])))
    if random.random() < 0.2:
        del holder[key]
    else:
        holder[key] = random.choice([None, True, -1, 0, 2, 7, 99, 10**12, "", "x", [], {}])
    return json.dumps(data).encode()


def moves_played_on(table, random):
    """How many of eight offers were accepted. One may be a form that needs filling in."""
    table.play("say Still here")
    accepted = 0
    for _ in range(8):
        all_shown(table, ANN)
        if offers := table.offers():
            with suppress(Refusal):
                table.commit(random.choice(offers).command)
                accepted += 1
    return accepted


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_damaged_export_is_refused_or_can_be_played_on(path):
    random, refused, played = Random(1), 0, []
    for _ in range(150 // len(FILES)):
        try:
            table = import_table(damaged(path, random), dice=SeededDice(0))
        except Invalid:
            refused += 1
        else:
            played.append(moves_played_on(table, random))
    assert refused
    assert played
    assert sum(played) > 6 * len(played)


def test_an_export_of_a_game_that_is_not_installed_says_so():
    with pytest.raises(GameMissing, match='"chess", is not installed'):
        import_table(exported(game="chess"))
