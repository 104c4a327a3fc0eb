"""Describing before the roll, and an inner conflict that is put to a player."""

import pytest

from tenfold import Forbidden, Illegal, Invalid, Load
from tenfold.core.seat import GAME_MASTER
from tests.ascend.tables import ASH, MAUD, PIP, TV, WREN, character, last, table_after
from tests.support.playing import all_shown, refused

DESCRIBE = "describe Wren I count his steps. --skill Stealth --trait Patient --trait Loyal"
THREE = "test Wren Stealth --trait Patient --trait Loyal --trait Wary"
POSE = "pose Wren Patient --or Loyal --say Ash is calling."


def test_a10_the_group_awards_the_very_test_that_it_heard():
    table = table_after(faces=[0] * 6)
    told = table.play(f"{DESCRIBE} --against Guard", WREN)
    heard = character(table, "Wren", ASH).described
    assert (heard.say, heard.traits, heard.against) == (
        "I count his steps.",
        ("Patient", "Loyal"),
        5,
    )
    assert "takes the group's award" in refused(table, THREE, WREN)
    for seat in (ASH, MAUD, PIP):
        awarded = table.play("vote Wren", seat)
    assert awarded[-1].text == "The group awards Wren a third Trait for this Test."
    told += table.play(THREE, WREN)
    assert [(entry.kind, entry.say) for entry in told] == [
        ("description", "I count his steps."),
        ("roll", ""),
    ]
    wren = character(table, "Wren")
    assert (last(table).pool, wren.described, wren.awarded) == (6, None, False)


@pytest.mark.parametrize("line", ["test Wren Stealth", "inner Wren Wary Stealth --or Quick"])
def test_the_words_of_a_roll_made_at_once_come_before_its_dice(line):
    first, second, *_ = table_after(faces=(0, 9)).play(f"{line} --say Softly.")
    assert (first.say, first.dice, second.say, second.kind) == ("Softly.", (), "", "roll")


def test_a_description_needs_words_or_a_pool_that_could_be_rolled():
    table = table_after("describe Wren Only words.", "describe Ash --skill Weaponry")
    assert "Write what Maud does" in refused(table, "describe Maud", kind=Invalid)
    assert "Did you mean Calm" in refused(table, "describe Maud Hm --trait Clam")
    refused(table, DESCRIBE, ASH, kind=Forbidden)
    table.play("call Maud --skill Stealth")
    table.play("describe Maud Hm", MAUD)
    assert character(table, "Maud").described.skill == "Stealth"


@pytest.mark.parametrize(
    "move",
    [
        "undescribe Wren",
        "bench Wren",
        "inner Wren Wary Stealth --or Quick --roll 0 --or-roll 9",
        Load({"game": "ascend"}),
    ],
)
def test_a_description_does_not_outlast_its_moment(move):
    table = table_after(DESCRIBE)
    table.play(move)
    assert character(table, "Wren").described is None


def test_a_secret_test_leaves_the_described_one_its_award():
    table = table_after(DESCRIBE, "award Wren", faces=[0])
    before = table.view(ASH).cast
    refused(table, f"{THREE} --secret")
    table.play("test Wren Stealth --secret --say Xyzzy")
    assert table.view(ASH).cast == before
    assert "Xyzzy" not in all_shown(table, WREN)


@pytest.mark.parametrize(
    ("lines", "secrets"),
    [
        (["hide Wren", DESCRIBE], ["count his steps"]),
        (["hide Wren", DESCRIBE, POSE, "reveal Wren"], ["count his steps", "Ash is calling"]),
        (["edit Wren --party no", DESCRIBE, POSE], ["Test of Stealth", "Patient", "Loyal"]),
        (["hide Guard", f"{DESCRIBE} --against Guard"], ['"against":5', "against Guard"]),
        (
            ["conflict Xyzzy --goal 2 --limit 2 --hidden", f"{DESCRIBE} --conflict Xyzzy"],
            ["Xyzzy", '"conflict":1'],
        ),
    ],
)
def test_a_description_tells_no_secret(lines, secrets):
    table = table_after(*lines)
    for secret in secrets:
        assert secret in all_shown(table, GAME_MASTER)
        assert secret not in all_shown(table, ASH) + all_shown(table, TV)


def test_views_follow_words_that_are_corrected_or_withdrawn():
    table = table_after()
    [description], [call] = table.play(DESCRIBE, WREN), table.play("call Ash --say Xyzzy")
    table.play(f"correct --id {description.words} I count the stairs.", WREN)
    assert character(table, "Wren", ASH).described.say == "I count the stairs."
    table.play(f"unsay {description.words}", WREN)
    table.play(f"unsay {call.words}")
    assert "I count" not in all_shown(table, ASH)
    assert "Xyzzy" not in all_shown(table, ASH)


def test_a16_the_player_answers_a_posed_conflict_with_skills_of_their_choice():
    table = table_after(faces=(0, 0, 9, 9, 9))
    [posed] = table.play(POSE)
    assert posed.text == "The Game Master puts an inner conflict to Wren: Patient, or Loyal?"
    assert table.current.awaited().includes(WREN)
    refused(table, "test Wren Stealth", WREN, kind=Forbidden)
    assert "put Loyal in question" in refused(table, "inner Wren Patient Stealth --or Wary", WREN)
    table.play("inner Wren Patient Stealth --or Loyal --or-skill Weaponry", WREN)
    assert character(table, "Wren").sheet.moments[0].fundamental == "Patient"
    assert not table.view().calls


def test_only_the_game_master_poses_and_only_what_can_be_answered():
    table = table_after()
    refused(table, POSE, WREN, kind=Forbidden)
    for line in ("pose Maud", "pose Wren Wary --or wary", "pose Guard"):
        refused(table, line, kind=Illegal)


def test_a_posed_conflict_follows_the_sheet():
    table = table_after(
        POSE, "pose Ash", "edit Wren --trait Loyal=none", "edit Ash --trait Kind=none"
    )
    assert [call.traits for call in table.view().calls] == [("Patient",)]
    table.play("cancel Wren")
    assert not table.view().calls


@pytest.mark.parametrize("again", [DESCRIBE, DESCRIBE.replace("I count his steps.", "")])
def test_a_second_share_neither_repeats_the_words_nor_wipes_them(again):
    table = table_after(DESCRIBE)
    assert "shared already" in refused(table, again, WREN)
    table.play(DESCRIBE.replace("steps", "keys"), WREN)
    assert character(table, "Wren").described.say == "I count his keys."
