"""A17 to A19: long conflicts, helping, group Tests and conditions."""

from itertools import permutations

import pytest

from tenfold.cli.terminal.boards import board_of
from tenfold.core import limits
from tenfold.core.commands import Edit, Load
from tenfold.core.refusal import Forbidden, Illegal, Invalid, SceneError, TooLarge, UnknownName
from tests.ascend.tables import ASH, SCENE, WREN, character, last, table_after
from tests.support.playing import refused, told

SIEGE = "conflict Siege --goal 3 --limit 2"


def progress(table):
    return [(each.successes, each.failures, each.standing) for each in table.view().conflicts]


def test_a17_any_heros_successes_win_it_at_the_goal():
    table = table_after(SIEGE, "test Wren Stealth --trait Patient --conflict Siege --roll 0,0")
    table.play("test Maud Stealth --roll 0")
    assert progress(table) == [(2, 0, "open")]
    assert "Siege is won" in told(table, "test Ash Weaponry --conflict siege --roll 0")
    assert progress(table) == [(3, 0, "won")]
    assert "already won" in refused(table, "test Ash Weaponry --conflict Siege")


def test_a17_failed_tests_lose_it_at_the_limit_and_add_no_successes():
    table = table_after(SIEGE, "test Wren Stealth --conflict Siege --need 2 --roll 0")
    assert progress(table) == [(0, 1, "open")]
    assert "Siege is lost" in told(table, "test Wren Stealth --conflict Siege --roll 9")
    table.play(SIEGE)
    assert progress(table) == [(0, 0, "open")]


def test_a17_several_run_at_once_and_can_be_dropped():
    scene = SCENE + "conflicts: [{name: Flood, goal: 4, limit: 1, against: guard}]"
    table = table_after(SIEGE, "test Wren Stealth --conflict Flood --roll 1", scene=scene)
    assert (last(table).against, last(table).target) == ("Guard", 1)
    assert progress(table) == [(1, 0, "open"), (0, 0, "open")]
    refused(table, "drop Flood", WREN, Forbidden)
    assert told(table, "drop Flood") == "Flood is left undecided."
    assert [conflict.name for conflict in table.view().conflicts] == ["Siege"]


@pytest.mark.parametrize(("against", "difficulty"), [("Guard", 2), ("Wall", 3)])
def test_a17_naming_an_opponent_never_lowers_its_difficulty(against, difficulty):
    table = table_after(f"{SIEGE} --difficulty 2", faces=(0,))
    table.play(f"test Wren Stealth --conflict Siege --against {against}", WREN)
    assert last(table).difficulty == difficulty


@pytest.mark.parametrize("order", permutations(["Wren --roll 0", "Ash --roll 9", "Maud --roll 0"]))
def test_a17_a_groups_tests_count_together_and_reaching_both_ends_wins(order):
    table = table_after("conflict Siege --goal 2 --limit 1")
    table.play("call Wren Ash Maud --group --skill Stealth --conflict Siege")
    for answer in order:
        assert progress(table) == [(0, 0, "open")]
        table.play("test " + answer.replace(" ", " Stealth ", 1))
    assert progress(table) == [(2, 1, "won")]


@pytest.mark.parametrize(("ending", "successes"), [("bench Ash", 1), ("cancel", 0)])
def test_a17_a_group_test_counts_only_if_it_is_judged(ending, successes):
    lines = (SIEGE, "call Wren Ash --group --conflict Siege", "test Wren Stealth --roll 0", ending)
    assert progress(table_after(*lines)) == [(successes, 0, "open")]


@pytest.mark.parametrize("line", ["test Wren Stealth --roll 0", "call Wren Ash"])
def test_a17_a_test_that_misses_its_opponents_conflict_says_so(line):
    for terms, missed in (("Guard", 1), ("Guard --conflict Siege", 0), ("Wall", 0)):
        text = told(table_after(f"{SIEGE} --against Guard"), f"{line} --against {terms}")
        assert text.count("does not count toward Siege") == missed


@pytest.mark.parametrize("slip", ["Stelth", "stealthy", "Stealht", "Stea"])
def test_a17_a_skill_that_nearly_matches_a_heros_is_refused(slip):
    conflicts = [{"name": "Siege", "goal": 3, "limit": 2, "skills": ["Weaponry", slip]}]
    with pytest.raises(SceneError, match=r"line \d+.*Did you mean Stealth\?"):
        table_after(scene=f"{SCENE}conflicts: {conflicts}")
    for command in (f"{SIEGE} --skill {slip}", Load({"game": "ascend", "conflicts": conflicts})):
        assert "Did you mean Stealth?" in refused(table_after(), command)


def test_a17_a_scenes_own_spelling_is_no_slip_and_untrained_rolls_are_remarked():
    scene = {
        "game": "ascend",
        "ready_made": True,
        "cast": [{"name": "Rook", "skills": {"Weapons": 1}}],
        "conflicts": [{"name": "Duel", "goal": 3, "limit": 2, "skills": ["Weapons"]}],
    }
    table = table_after(Load(scene), f"{SIEGE} --skill Wealth --skill stealth")
    assert [conflict.untrained for conflict in table.view(WREN).conflicts] == [True, False]
    assert board_of(table).doubts() == [
        "No Hero has Weapons, so everyone would roll untrained toward Duel."
    ]


def test_a17_a_conflict_follows_an_opponent_who_shares_a_heros_name():
    scene = {
        "game": "ascend",
        "cast": [{"name": "Ash", "difficulty": 2}],
        "conflicts": [{"name": "Duel", "goal": 3, "limit": 2, "against": "Ash"}],
    }
    table = table_after(Load(scene, namesakes="rename"))
    assert table.view().conflicts[0].against == "Ash 2"


def test_a17_a_call_outlives_its_conflict():
    table = table_after("conflict Siege --goal 1 --limit 1", "call Wren Ash --conflict Siege")
    table.play("test Wren Stealth --roll 0")
    table.play("test Ash Weaponry --roll 9")
    assert progress(table) == [(1, 0, "won")]
    assert not table.view().calls


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        (SIEGE, Illegal),
        ("conflict Flood --goal 0 --limit 1", Invalid),
        ("conflict Flood --goal 1 --limit 101", Invalid),
        ("conflict Flood --goal 1 --limit 1 --difficulty 100", Invalid),
        ("conflict Flood --goal 1 --limit 1 --against Ash", Illegal),
        ("drop Seige", UnknownName),
    ],
)
def test_a17_a_wrong_conflict_is_refused(line, kind):
    refused(table_after(SIEGE), line, kind=kind)


def test_a18_a_helper_adds_one_die_whatever_the_trait_and_only_once():
    table = table_after("assist Ash Bold --for Wren", faces=[9] * 4)
    table.play("test Wren Stealth --helper Maud=Calm")
    table.play("test Wren Stealth")
    assert [test.pool for test in table.view().tests] == [3, 1]


def test_a18_helpers_are_limited():
    table = table_after("assist Ash Bold --for Wren", "assist Maud Calm --for Wren")
    assert "2 helpers" in refused(table, "assist Pip Small --for Wren")
    assert "2 helpers" in refused(table, "test Wren Stealth --helper Pip=Small")
    table.play("rule helpers 3")
    table.play("assist Pip Small --for Wren")
    table.play("rule helpers 1")
    table.play("test Wren Stealth --roll 9,9")
    assert last(table).pool == 2


def test_a18_help_is_the_helpers_own_to_give_and_take_back():
    table = table_after()
    refused(table, "assist Ash Bold --for Wren", WREN, Forbidden)
    refused(table, "test Wren Stealth --helper Ash=Bold", WREN, Forbidden)
    refused(table, "assist Ash Patient --for Wren", ASH, UnknownName)
    refused(table, "assist Ash Bold --for Ash", ASH, Illegal)
    table.play("assist Ash Bold --for Wren", ASH)
    assert "already helping" in refused(table, "assist Ash Kind --for Wren", ASH)
    refused(table, "unassist Ash --for Wren", WREN, Forbidden)
    table.play("unassist Ash --for Wren", ASH)
    assert not character(table, "Wren").helpers


def test_a18_a_rival_gives_no_help():
    table = table_after("assist Ash Bold --for Wren", "test Wren Stealth --against Ash", faces=(0,))
    assert last(table).pool == 1
    assert "other side" in refused(table, "assist Wren Loyal --for Ash")


@pytest.mark.parametrize(
    ("faces", "verdict"), [("09", "passes"), ("099", "fails"), ("009", "passes"), ("0999", "fails")]
)
def test_a18_a_group_passes_if_at_least_half_do(faces, verdict):
    names = ["Wren", "Ash", "Maud", "Pip"][: len(faces)]
    table = table_after(f"call {' '.join(names)} --group --skill Stealth", faces=map(int, faces))
    *before, final = (told(table, f"test {name} Stealth") for name in names)
    assert f"The group {verdict}." in final
    assert "group" not in " ".join(before)


def test_a19_a_condition_is_written_and_removed_and_changes_no_number():
    table = table_after("condition Wren limping badly", "test Wren Stealth --roll 2")
    assert character(table, "Wren", ASH).sheet.conditions == ("limping badly",)
    assert (last(table).pool, last(table).target) == (1, 2)
    refused(table, "condition Wren Limping Badly", kind=Illegal)
    table.play("condition Wren LIMPING BADLY --remove")
    assert character(table, "Wren").sheet.conditions == ()


def test_a19_conditions_are_the_game_masters():
    table = table_after("condition Wren limping")
    refused(table, "condition Wren limping --remove", WREN, Forbidden)
    refused(table, Edit("Wren", {"conditions": None}), WREN, Forbidden)
    table.play(Edit("Wren", {"skills": {"Riding": 1}}, whole=True), WREN)
    assert character(table, "Wren").sheet.conditions == ("limping",)


def test_a19_only_a_healing_rest_clears_conditions():
    table = table_after("condition Wren limping", "condition Wren soaked", "rest")
    assert character(table, "Wren").sheet.conditions == ("limping", "soaked")
    table.play("rest --heal")
    assert character(table, "Wren").sheet.conditions == ()


@pytest.mark.parametrize("line", ["condition Wren c{}", "conflict c{} --goal 1 --limit 1"])
def test_conditions_and_conflicts_are_bounded(line):
    table = table_after(*map(line.format, range(limits.SHEET_ENTRIES)))
    refused(table, line.format("more"), kind=TooLarge)
