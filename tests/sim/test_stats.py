import csv
import io
from pathlib import Path
from unittest import mock

import pytest

from tenfold import Invalid, Seat, SeededDice, SetDice, Table, TooLarge, export_table, lab, rev03
from tenfold.core.seat import GAME_MASTER
from tenfold.sim.stats import counting
from tenfold.sim.stats.sections import duration
from tenfold.sim.stats.spreads import chi_square_tail
from tests.sim.casts import fight, fighter, hero, long_conflict

FORMATS = Path(__file__).parents[1] / "formats"
ANN = Seat("a", "Ann's player", characters=frozenset({1}))
BO = Seat("b", "Bo's player", characters=frozenset({2}))


def played(scene, *steps, dice=None):
    """Each step is a line, or the seconds before it, a seat and a line."""
    with mock.patch("tenfold.table.table.time") as clock:
        clock.time.return_value = 1000
        table = Table.start(scene, dice or SeededDice(1))
        for step in steps:
            pause, seat, line = (0, GAME_MASTER, step) if isinstance(step, str) else step
            clock.time.return_value += pause
            table.play(line, seat)
    return table


def duel(**more):
    return fight(fighter("Ann", party=True, side="us", **more), fighter("Bo", party=True, side="b"))


def seen(found, name, real=False):
    (spread,) = (each for each in found.dice if (each.name, each.real) == (name, real))
    return {each.label: each.seen for each in spread.outcomes if each.seen}


def test_undone_steps_do_not_count_and_real_dice_are_apart():
    lines = [
        "act Ann mastery",
        "settle",
        "act Ann poise",
        "undo",
        "act Bo charm --roll 9",
        "settle",
    ]
    table = played(duel(), *lines, "roll 2d6", "undo", "redo", dice=SetDice([7, 2, 0, 5]))
    found = lab.stats(table)
    assert (found.steps, found.undone, found.turns) == (6, 1, 2)
    assert (seen(found, "d10"), seen(found, "d10", real=True)) == ({"7": 1}, {"9": 1})
    assert seen(found, "Colours") == {"green": 1}
    assert seen(found, "Free rolls of a d6") == {"1": 1, "6": 1}
    assert {use.name for use in found.characters[0].used if use.times} == {"Mastery"}


def test_buying_defending_and_what_was_never_used():
    scene = duel(weapons={"Knife": {}, "Sword": {}})
    both_buy = ["act Ann mastery --on Bo --buy", "defend Bo poise --buy", "settle"]
    found = lab.stats(played(scene, "begin", "advance", *both_buy, dice=SetDice([8, 1])))
    ann, bo = found.characters
    assert (ann.counts["actions"], ann.counts["bought"], ann.counts["hits_dealt"]) == (1, 1, 4)
    assert [bo.counts[key] for key in ("could_defend", "defended", "defences_bought")] == [1, 1, 1]
    assert seen(found, "d10") == {"8": 1, "1": 1}
    assert [(u.name, u.times) for u in ann.used if u.kind == "Weapon"] == [
        ("Knife", 1),
        ("Sword", 0),
    ]
    moves = {use.name: use.times for use in found.used}
    assert (moves["Buying"], moves["Defending"], moves["Healing"]) == (2, 1, 0)


def test_a_wait_goes_to_whoever_answers_it_even_after_an_interruption():
    table = played(
        duel(),
        "begin",
        (3, GAME_MASTER, "advance"),
        (10, BO, "say Go on, then"),
        (20, ANN, "act Ann poise"),
        (5, ANN, "settle"),
        (500, BO, "hold Bo"),
        "undo",
        (40, BO, "hold Bo"),
        (7200, GAME_MASTER, "tick"),
    )
    found = lab.stats(table)
    assert [(p.name, p.share, p.awaited.total) for p in found.people] == [
        ("Game Master", 0, 3),
        ("Bo's player", 0.5, 70),
        ("Ann's player", 0.5, 35),
    ]
    assert (found.seconds, found.sittings) == (78, 2)
    assert lab.stats(table, break_minutes=180).people[0].awaited.total == 7203


def test_two_characters_of_one_person_wait_at_the_same_time():
    both = Seat("a", "Ann", characters=frozenset({1, 2}))
    steps = ("begin", "advance", (30, both, "hold Ann"), (10, both, "hold Bo"))
    found = lab.stats(played(duel(), *steps))
    assert [each.awaited.total for each in found.characters] == [30, 40]
    assert found.people[1].awaited.total == 40


def test_tests_are_held_against_the_odds_of_their_own_pools():
    tests = ["test Wren Stealth --trait Patient", "test Wren Stealth --roll 9"]
    table = played(
        long_conflict(), "call Wren", (25, ANN, tests[0]), tests[1], dice=SetDice([0, 9])
    )
    (wren,) = (found := lab.stats(table)).characters
    assert [wren.counts[key] for key in ("tests", "passed", "expected")] == [1, 1, 0.51]
    assert [wren.counts[f"real_{key}"] for key in ("tests", "passed", "expected")] == [1, 0, 0.3]
    assert [use.name for use in wren.used if not use.times] == ["Loyal"]
    assert [each.expected for each in found.dice[1].outcomes[:3]] == [0.49, 0.42, 0.09]
    assert found.people[1].awaited.total == 25


def test_loaded_dice_stand_out_and_fair_ones_do_not():
    def chance(dice):
        (spread,) = lab.stats(played(duel(), *["roll 10d10"] * 4, dice=dice)).dice
        assert spread.rolls == 40
        return spread.chance

    assert chance(SetDice([0, 2, 4, 6, 8] * 8)) < 0.001 < 0.05 < chance(SeededDice(1))


@pytest.mark.parametrize(("value", "degrees"), [(3.841, 1), (5.991, 2), (9.488, 4), (16.919, 9)])
def test_the_chi_square_tail_has_the_textbook_five_per_cent_points(value, degrees):
    assert chi_square_tail(value, degrees) == pytest.approx(0.05, abs=1e-4)


def test_the_computer_has_turns_and_is_never_awaited():
    table = played(duel(), "begin")
    table.play(rev03.Hand(("Bo",), "steady"))
    for line in ("advance", "hold Ann"):
        table.play(line)
    computer = lab.stats(table).people[-1]
    assert (computer.role, computer.turns, computer.awaited.count) == ("computer", 1, 0)


def test_an_export_gives_what_its_table_does(tmp_path):
    table = played(duel(), "begin", "advance", (9, ANN, "hold Ann"), (4, BO, "hold Bo"), "undo")
    (file := tmp_path / "table.json").write_bytes(export_table(table))
    assert lab.stats(file) == lab.stats(table)


@pytest.mark.parametrize("game", ["ascend", "rev03"])
def test_an_export_in_format_1_names_nobody(game):
    found = lab.stats(FORMATS / "format_1" / f"{game}.json")
    assert {each.name for each in found.people} <= {"Not recorded", "The computer"}
    assert "does not say who" in found.remarks[0]
    assert sum(each.turns for each in found.characters) == found.turns > 0


def test_seats_without_names_take_the_rosters_or_a_number():
    ann, bo = (Seat(each.id, "", characters=each.characters) for each in (ANN, BO))
    table = played(duel(), "begin", "advance", (1, ann, "hold Ann"), (1, bo, "hold Bo"))
    people = lab.stats(table, names={"b": "Ben"}).people
    assert [each.name for each in people] == ["Game Master", "Player 1", "Ben"]


def test_names_stay_text_in_the_csv_and_the_report():
    name = "=1+1<b>"
    table = played(long_conflict(hero(name, skills={"@x": 2})), f'test "{name}" "@x"')
    found = lab.stats(table)
    rows = list(csv.reader(io.StringIO(found.csv())))
    assert ["used: Skill", f"'{name}", "'@x", "1"] in rows
    report = found.html()
    assert (name in report, "=1+1&lt;b&gt;" in report, report.count("<svg")) == (False, True, 2)


def test_limits_are_refused_and_ctrl_c_keeps_the_start(monkeypatch):
    table = played(duel(), "say One", "say Two")
    with pytest.raises(Invalid, match="break"):
        lab.stats(table, break_minutes=0)
    monkeypatch.setattr(counting, "ROWS_AT_A_TIME", 2)
    with pytest.raises(lab.Interrupted) as stopped:
        lab.stats(table, progress=mock.Mock(side_effect=KeyboardInterrupt))
    assert (stopped.value.partial.steps, len(stopped.value.partial.remarks)) == (2, 1)
    monkeypatch.setattr(counting, "MOST_STEPS", 2)
    with pytest.raises(TooLarge):
        lab.stats(table)


def test_durations_read_well():
    shown = [duration(each) for each in (0, 2.34, 59.6, 95, 1800, 3599, 9000)]
    assert shown == ["0 s", "2.3 s", "1 min", "1 min 35 s", "30 min", "1 h 0 min", "2 h 30 min"]
