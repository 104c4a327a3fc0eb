"""A1 to A12 and A14: one Hero, one roll."""

import msgspec
import pytest
from msgspec.structs import replace

from tenfold.ascend import Rules, Test
from tenfold.ascend.rules.arithmetic import is_success, votes_needed
from tenfold.ascend.rules.plan import plan_test
from tenfold.core.refusal import Forbidden, Illegal, Invalid, SceneError, TooLarge, UnknownName
from tenfold.core.seat import GAME_MASTER
from tests.ascend.tables import ASH, MAUD, PIP, SCENE, WREN, character, last, table_after
from tests.support.playing import refused, told

THREE_TRAITS = "test Wren Stealth --trait Patient --trait Loyal --trait Wary --roll 9,9,9,9,9,9"


def test_a1_narration_rolls_nothing():
    table = table_after()
    before = table.state
    (entry,) = table.play("say The rain stops.", WREN)
    assert (entry.say, entry.dice, table.state) == ("The rain stops.", (), before)


@pytest.mark.parametrize(
    ("option", "lowest", "highest"), [("skill", 0, 5), ("trait", 1, 3), ("tool", 1, 3)]
)
def test_a2_ratings_have_their_ranges(option, lowest, highest):
    table = table_after(f"edit Pip --{option} Low={lowest} --{option} High={highest}")
    entries = getattr(character(table, "Pip").sheet, f"{option}s")
    assert [entry.rating for entry in entries[-2:]] == [lowest, highest]
    for rating in (lowest - 1, highest + 1):
        message = refused(table, f"edit Pip --{option} Odd={rating}", kind=SceneError)
        assert f"from {lowest} to {highest}" in message


def test_a3_a_missing_skill_is_0_only_when_called_untrained():
    table = table_after()
    message = refused(table, "test Wren Stelth --roll 0", kind=UnknownName)
    assert "Did you mean Stealth?" in message
    assert "--untrained" in message
    assert "Juggling untrained" in told(table, "test Wren Juggling --untrained --roll 0")
    assert (last(table).target, last(table).passed) == (0, True)


def test_a3_untrained_does_not_lower_a_skill_on_the_sheet():
    assert last(table_after("test Wren Stealth --untrained --roll 0")).target == 2


@pytest.mark.parametrize(("difficulty", "target"), [(0, 3), (1, 2), (3, 0)])
def test_a4_target_is_skill_less_difficulty(difficulty, target):
    table = table_after(f"test Wren Weaponry --difficulty {difficulty} --roll 5")
    assert last(table).target == target


def test_a4_difficulty_is_the_game_masters_and_never_negative():
    table = table_after()
    refused(table, "test Wren Stealth --difficulty 0", WREN, Forbidden)
    refused(table, "test Wren Stealth --difficulty -1", kind=Invalid)


def test_a5_dice_at_or_under_the_target_succeed():
    table = table_after(faces=(0, 1, 2, 3, 9))
    (entry,) = table.play("test Wren Stealth --trait Patient --trait Loyal")
    assert [die.success for die in entry.dice] == [True, True, True, False, False]
    assert last(table).successes == 3
    assert [face for face in range(10) if is_success(face, 2)] == [0, 1, 2]


def test_a5_a_real_10_is_read_as_0_and_marked():
    table = table_after()
    assert "(real dice; 10 read as 0)" in told(table, "test Wren Stealth --roll 10")
    assert (last(table).dice, last(table).passed, last(table).real) == ((0,), True, True)


def test_a6_a_negative_target_warns_before_and_fails_after():
    table = table_after(faces=(0,))
    warning = plan_test(table.state, Test("Wren", "Stealth", against="Wall"), WREN).pool.warning
    assert warning == "The Target is -1, so no die can succeed."
    assert warning in told(table, "test Wren Stealth --against Wall")
    assert (last(table).target, last(table).successes) == (-1, 0)
    table.play("call Wren --skill Stealth --against Wall")
    assert warning in table.offers(WREN)[0].label


def test_a6_lowest_target_is_a_floor():
    table = table_after(scene=SCENE + "rules: {lowest_target: 0}")
    (entry,) = table.play("test Wren Stealth --difficulty 9 --roll 0")
    assert (last(table).target, last(table).passed) == (0, True)
    assert "= -7, raised to the table's lowest Target of 0" in entry.working[1]
    table.play("test Wren Stealth --roll 0")
    assert last(table).target == 2
    table.play("rule lowest_target none")
    assert table.state.rules == Rules()


def test_a7_the_pool_sums_traits_and_tools_each_once():
    table = table_after(faces=[9] * 7)
    table.play("test Wren Stealth --trait Patient --trait Loyal --tool Picks")
    assert last(table).pool == len(last(table).dice) == 7
    assert "twice" in refused(table, "test Wren Stealth --trait Loyal --trait LOYAL")


def test_a8_one_die_stands_in_for_a_trait():
    table = table_after("test Wren Stealth", "test Wren Stealth --tool Picks", faces=[9] * 4)
    assert [test.pool for test in table.view().tests] == [1, 3]


def test_a8_tools_per_test():
    table, both = table_after(faces=[9] * 4), "test Wren Stealth --tool Cloak --tool Picks"
    assert "1 Tool" in refused(table, both, kind=Illegal)
    table.play("rule tools_per_test 2")
    refused(table, "test Wren Stealth --tool Picks --tool Picks")
    table.play(both)
    assert last(table).pool == 4
    table.play("rule tools_per_test 0")
    refused(table, "test Wren Stealth --tool Cloak", kind=Illegal)


def test_a9_a_third_trait_takes_the_award_and_a_fourth_is_never_allowed():
    table = table_after()
    assert "award" in refused(table, THREE_TRAITS, kind=Illegal)
    table.play("award Wren")
    assert "3 Traits at most" in refused(table, THREE_TRAITS + " --trait Quick")
    table.play(THREE_TRAITS)
    assert last(table).pool == 6


def test_a10_two_traits_need_no_permission_and_no_narration():
    table = table_after(faces=[9] * 5)
    table.play("test Wren Stealth --trait Patient --trait Loyal", WREN)
    assert last(table).pool == 5


def test_a10_the_next_test_spends_the_award_used_or_not():
    table = table_after("award Wren", "test Ash Weaponry --roll 1")
    assert character(table, "Wren").most_traits == 3
    assert "The award is spent." in told(table, "test Wren Stealth --roll 1")
    refused(table, THREE_TRAITS)


def test_a10_more_than_half_of_the_others_must_vote():
    table = table_after()
    refused(table, "award Wren", ASH, Forbidden)
    refused(table, "vote Wren", WREN, Forbidden)
    table.play("vote Wren", ASH)
    refused(table, "vote Wren", ASH, Illegal)
    assert "2 of 3 needed" in told(table, "vote Wren", MAUD)
    assert not character(table, "Wren").awarded
    assert "The group awards Wren" in told(table, "vote Wren", PIP)
    assert character(table, "Wren").awarded
    assert [votes_needed(voters) for voters in (1, 2, 3, 4, 5)] == [1, 2, 2, 3, 3]


def seated(seat, *players):
    return replace(seat, players=players, others=len(players))


def test_a10_the_game_master_may_vote_without_deciding():
    table, gm = table_after(), seated(GAME_MASTER, WREN, ASH)
    assert [o.kind for o in table.offers(gm) if o.character == 1][-2:] == ["vote", "award"]
    assert "1 of 2 needed" in told(table, "vote Wren", gm)
    assert not character(table, "Wren").awarded
    assert "The group awards Wren" in told(table, "vote Wren", seated(ASH, WREN, ASH))


def test_a10_a_vote_leaves_with_its_voter():
    table, stayers = table_after(), (WREN, MAUD, PIP)
    table.play("vote Wren", seated(ASH, ASH, *stayers))
    assert character(table, "Wren", seated(WREN, *stayers)).votes == 0
    assert "1 of 2 needed" in told(table, "vote Wren", seated(MAUD, *stayers))


def test_a10_votes_that_have_become_enough_can_be_carried():
    table = table_after()
    for voter in (ASH, MAUD):
        table.play("vote Wren", seated(voter, WREN, ASH, MAUD, PIP))
    assert "The group awards Wren" in told(table, "vote Wren", seated(ASH, WREN, ASH, MAUD))


def test_a10_everyone_is_a_voter_for_a_hero_without_a_player():
    assert "1 of 2 needed" in told(table_after(), "vote Wren", seated(ASH, ASH))


def test_a10_votes_lapse_with_the_test():
    table = table_after()
    table.play("vote Wren", ASH)
    assert character(table, "Wren", ASH).voted
    table.play("test Wren Stealth --roll 1")
    assert character(table, "Wren").votes == 0


@pytest.mark.parametrize(("faces", "passed"), [("9,9", False), ("9,2", True), ("0,2", True)])
def test_a11_one_success_passes(faces, passed):
    assert last(table_after(f"test Wren Stealth --trait Patient --roll {faces}")).passed is passed


def degrees_by_successes(table, options=""):
    for count in range(8):
        faces = ",".join("0" * count + "9" * (7 - count))
        pool = "--trait Patient --trait Loyal --tool Picks"
        table.play(f"test Wren Stealth {pool} --roll {faces} {options}")
    assert all(test.passed == bool(test.degree) for test in table.view().tests)
    return " ".join(test.degree or "-" for test in table.view().tests)


def test_a12_degrees_count_from_the_need():
    table = table_after()
    refused(table, "test Wren Stealth --need 1", WREN, Forbidden)
    refused(table, "test Wren Stealth --need 0", kind=Invalid)
    expected = "- - - narrow solid strong overwhelming overwhelming"
    assert degrees_by_successes(table, "--need 3") == expected


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("[bare, fine]", "- bare fine fine fine fine fine fine"),
        ("{bare: 0, grand: 4}", "- bare bare bare bare grand grand grand"),
        ("[0, 2, 4, 6]", "- narrow narrow solid solid strong strong overwhelming"),
    ],
)
def test_a12_degrees_can_be_changed(value, expected):
    assert degrees_by_successes(table_after(f"rule degrees {value}")) == expected


def test_a14_opposition_gives_its_difficulty_unless_replaced_for_one_test():
    test = "test Wren Weaponry --against Guard --roll 5"
    table = table_after(test, f"{test} --difficulty 2", f"{test} --difficulty 0", test)
    assert [test.target for test in table.view().tests] == [2, 1, 3, 2]


@pytest.mark.parametrize("line", ["test {} Any --untrained", "call {}", "award {}"])
@pytest.mark.parametrize("name", ["Guard", "Wall"])
def test_a14_opposition_does_not_roll(line, name):
    assert "only Heroes roll" in refused(table_after(), line.format(name), kind=Illegal)


def test_a_roll_is_told_whole_with_its_working_and_rules():
    table = table_after("assist Ash Bold --for Wren", faces=(0, 7, 2, 9))
    line = "test Wren Weaponry --trait Patient --tool Cloak --against Guard --say She waits."
    words, entry = table.play(line)
    assert (words.say, entry.kind) == ("She waits.", "roll")
    assert entry.text == (
        "Wren tests Weaponry 3 against Guard at Difficulty 1, drawing on Patient 2, using Cloak 1, "
        "helped by Ash (Bold). 4d10 at Target 2: 0, 7, 2, 9. 2 Successes: solid pass."
    )
    assert entry.working == (
        "Dice Pool: Patient 2 + Cloak 1 + 1 from Ash = 4d10",
        "Target: Weaponry 3 − Difficulty 1 = 2",
        "Dice at or under 2: 0, 2, so 2 Successes",
        "Degree: 2 − 1 needed = 1 over: solid",
    )
    assert entry.rules == ("A4", "A5", "A7", "A8", "A11", "A12", "A14", "A18")


def test_the_view_holds_the_latest_20_tests_oldest_first():
    table = table_after(*(f"test Wren Stealth --difficulty {n} --roll 1" for n in range(25)))
    tests = msgspec.to_builtins(table.view())["tests"]
    assert [test["target"] for test in tests] == [2 - n for n in range(5, 25)]
    fixed = {"hero": "Wren", "pool": 1, "dice": (1,), "successes": 0, "passed": False}
    assert fixed.items() <= tests[0].items()
    assert len(table.state.results) == 20


def test_real_dice_must_match_the_pool_and_be_allowed():
    table = table_after()
    assert "2 dice" in refused(table, "test Wren Stealth --trait Patient --roll 1", kind=Invalid)
    refused(table, "test Wren Stealth --roll 11", kind=Invalid)
    refused(table, "test Wren Stealth --roll 1", WREN, Forbidden)
    table.play("option player_dice on")
    assert "(real dice)" in told(table, "test Wren Stealth --roll 1", WREN)


def test_a_refusal_uses_up_no_dice():
    table = table_after(faces=(7,))
    refused(table, Test("Wren", "Stealth", say="x" * 10_001), kind=TooLarge)
    refused(table, "inner Wren Wary Stealth --or Quick --or-roll 1,1", kind=Invalid)
    table.play("test Wren Stealth")
    assert last(table).dice == (7,)
