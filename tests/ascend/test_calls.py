"""Tests that wait for a player, and what becomes of them when the cast changes."""

import pytest

from tenfold.ascend import GAME
from tenfold.core.commands import Edit, Load
from tenfold.core.moves import Awaited
from tenfold.core.refusal import Forbidden, Illegal, UnknownName
from tests.ascend.tables import ASH, WREN, character, last, table_after
from tests.support.playing import refused, told

TIE = "inner Wren Wary Stealth --or Quick --roll 0 --or-roll 0"
NEXT_SCENE = Load({"game": "ascend", "cast": [{"name": "Troll", "difficulty": 2}]})


def test_a_players_answer_takes_the_calls_terms():
    table = table_after("conflict Siege --goal 9 --limit 9", faces=(0, 0))
    table.play("call Wren --against Guard --difficulty 2 --need 2 --conflict Siege")
    assert table.view(ASH).status == "Waiting for Wren to roll."
    table.play("test Wren Weaponry --trait Patient", WREN)
    assert (last(table).against, last(table).target, last(table).need) == ("Guard", 1, 2)
    assert table.view().conflicts[0].successes == 2
    assert not table.view().calls


@pytest.mark.parametrize(
    "dodge",
    [
        "test Wren Weaponry",
        "test Wren Stealth --difficulty 0",
        "test Wren Stealth --against Guard",
        "test Wren Stealth --against Ash",
        "test Wren Stealth --conflict Siege",
        "test Wren Stealth --secret",
        "cancel Wren",
        "concede Wren",
        "call Wren",
    ],
)
def test_a_player_cannot_dodge_a_call(dodge):
    lines = ("conflict Siege --goal 9 --limit 9", "call Wren --skill Stealth --against Wall")
    refused(table_after(*lines, faces=(0,)), dodge, WREN)


def test_the_game_master_may_amend_a_call_or_roll_beside_it():
    table = table_after("call Wren --skill Stealth --against Wall")
    table.play("test Wren Stealth --against Guard --roll 0")
    table.play("test Wren Weaponry --secret --roll 0")
    assert table.view().calls
    table.play("test Wren Weaponry --difficulty 1 --roll 0")
    assert (last(table).against, last(table).target, table.view().calls) == ("Wall", 2, ())


def test_a_secret_roll_answers_a_call_on_its_terms():
    table = table_after("call Wren --against Guard --need 2", "assist Ash Bold --for Wren")
    table.play("test Wren Stealth --secret --roll 1,2")
    assert (last(table).target, last(table).need, last(table).successes) == (1, 2, 1)
    assert (table.view(WREN).calls, table.view(WREN).tests) == ((), ())
    assert not character(table, "Wren").helpers
    assert [*table.chronicle(WREN)][-1].text == "The Game Master rolls Wren's Test in secret."


@pytest.mark.parametrize("call", ["--group", "--against Ash", "--conflict Siege"])
def test_a_call_whose_outcome_everyone_learns_is_not_answered_in_secret(call):
    table = table_after("conflict Siege --goal 9 --limit 9", f"call Wren {call}")
    assert "cannot be secret" in refused(table, "test Wren Stealth --secret")


def test_play_awaits_those_who_are_called_or_torn():
    table = table_after("call Ash Maud --group", TIE, "test Maud Stealth --roll 0")
    assert GAME.awaited(table.state) == Awaited((2, 1))
    assert "still waiting" in GAME.under_way(table.state)
    table.play("cancel")
    assert (GAME.awaited(table.state), GAME.under_way(table.state)) == (Awaited(), "")


def test_a_tie_is_cancelled_apart_from_a_call():
    table = table_after(TIE, "call Wren")
    [offer] = (offer for offer in table.offers() if offer.kind == "cancel_tie")
    table.commit(offer.command, prompt=offer.prompt)
    assert not character(table, "Wren").torn
    assert table.view().status == "Waiting for Wren to roll."
    refused(table, "cancel Wren --tie", kind=Illegal)


@pytest.mark.parametrize(
    ("edit", "torn"),
    [
        ("edit Wren --trait Wary=none --trait Watchful=1", ("Watchful", "Quick")),
        (Edit("Wren", {"traits": {"QUICK": 1, "Wary": 1}}, whole=True), ("Wary", "QUICK")),
        (
            Edit(
                "Wren",
                {"traits": dict.fromkeys(["Patient", "Loyal", "Shy", "Quick", "Sly"], 1)},
                whole=True,
            ),
            ("Shy", "Quick"),
        ),
        ("edit Wren --trait Wary=none", ()),
    ],
)
def test_a_tie_follows_its_traits(edit, torn):
    offers = table_after(TIE, edit).offers(WREN)
    assert tuple(offer.command.trait for offer in offers if offer.kind == "choose") == torn


def test_a_called_skill_is_checked_once_for_typos():
    table = table_after(faces=(0,))
    assert "Did you mean Stealth?" in refused(table, "call --skill Stelth", kind=UnknownName)
    table.play("call --skill Swimming --untrained")
    table.play("test Ash swimming", ASH)
    assert last(table).target == 0


def test_a_bare_call_asks_each_of_the_party_who_is_present():
    table = table_after("bench Pip", "call", faces=(0, 9))
    table.play("test Ash Weaponry", ASH)
    table.play("test Wren Stealth", WREN)
    assert [test.hero for test in table.view().tests] == ["Ash", "Wren"]
    assert table.view().status == "Waiting for Maud to roll."
    refused(table, "call Maud", kind=Illegal)
    assert "bench" in refused(table, "test Pip Any --untrained")


def test_cancel_calls_off_one_or_all():
    table = table_after("call", "cancel Ash")
    assert [call.heroes for call in table.view().calls] == [("Wren",), ("Maud",), ("Pip",)]
    refused(table, "cancel Ash", kind=Illegal)
    table.play("cancel")
    assert not table.view().calls


@pytest.mark.parametrize(
    "change", ["remove Wren", "bench Wren", "edit Wren --kind adversary", NEXT_SCENE]
)
@pytest.mark.parametrize(
    "pending",
    [
        ["call Wren"],
        ["call Wren --group"],
        ["call Wren --against Ash"],
        ["test Wren Stealth --against Ash --roll 0"],
        ["test Ash Weaponry --against Wren --roll 0"],
        ["call Wren Ash --group", "test Ash Weaponry --roll 0"],
        ["inner Wren Wary Stealth --or Quick --roll 0 --or-roll 0"],
        ["assist Wren Wary --for Ash", "assist Ash Bold --for Wren"],
    ],
)
def test_nothing_waits_for_a_hero_who_has_left(pending, change):
    view = table_after(*pending, change).view()
    assert not view.calls
    assert not any(each.torn or each.helpers for each in view.cast)
    assert not view.status.startswith("Waiting")


def test_a_group_is_judged_on_those_who_rolled():
    table = table_after("call Wren Ash Maud --group", "test Wren Stealth --roll 0", "remove Wren")
    table.play("test Ash Weaponry --roll 9")
    assert "The group passes. Passed: Wren. Failed: Ash." in told(table, "bench Maud")


@pytest.mark.parametrize(
    "change", ["remove Guard", "bench Guard", "edit Wren --skill Stealth=none"]
)
def test_a_call_can_be_answered_after_its_parts_change(change):
    table = table_after("call Wren --skill Stealth --against Guard", change, faces=(0,))
    table.play(table.offers(WREN)[0].command, WREN)
    assert (last(table).difficulty, table.view().calls) == (1, ())


def test_help_ends_with_the_trait_that_gave_it():
    table = table_after("assist Ash Bold --for Wren", "edit Ash --name Asher --trait Kind=none")
    assert [helper.name for helper in character(table, "Wren").helpers] == ["Asher"]
    table.play("edit Asher --trait Bold=none")
    assert not character(table, "Wren").helpers


def test_the_party_and_its_award_stay_for_the_next_scene():
    table = table_after("award Wren", "conflict Siege --goal 9 --limit 9", NEXT_SCENE)
    assert [each.name for each in table.view().cast] == ["Wren", "Ash", "Maud", "Pip", "Troll"]
    assert character(table, "Wren").awarded
    assert not table.view().conflicts


def test_a_duplicate_has_no_past():
    table = table_after("inner Wren Wary Stealth --or Quick --roll 0 --or-roll 9")
    table.play("condition Wren limping")
    table.play("duplicate Wren")
    original, copy = character(table, "Wren").sheet, character(table, "Wren 2").sheet
    assert (copy.traits, copy.moments, copy.conditions) == (original.traits, (), ())
    assert original.moments
    assert original.conditions


@pytest.mark.parametrize("line", ["add Straw --difficulty 0", "edit Wren --kind obstacle"])
def test_players_make_only_heroes(line):
    refused(table_after(), line, WREN, Forbidden)


def test_a_called_name_with_a_space_needs_no_quotes():
    table = table_after("edit Maud --name Sister Maud")
    assert "on Sister Maud and Wren" in told(table, "call Sister Maud Wren --group")
