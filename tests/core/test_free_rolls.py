"""Rolling any dice."""

import pytest

from tenfold import Forbidden, Invalid, SeededDice, SetDice
from tests.core.talking import table_after
from tests.core.test_notes import readers, seated
from tests.support.playing import play, refused, told

GM, ANN, *_ = SEATS = seated()


@pytest.mark.parametrize(
    ("dice", "faces", "text"),
    [
        ("2d6+1", [0, 5], "2d6+1: 1 + 6 + 1 = 8."),
        ("2D6 − 1 + 3", [0, 5], "2d6+2: 1 + 6 + 2 = 9."),
        ("d100", [99], "d100: 100."),
        ("d%", [0], "d100: 1."),
        ("3d10", [0, 9, 4], "3d10: 0 + 9 + 4 = 13. A d10 reads 0 to 9."),
        ("d4-d8-2", [0, 7], "d4−d8−2: 1 − 8 − 2 = −9."),
        ("2d10 --roll 10,3", [], "2d10: 0 + 3 = 3 (real dice; 10 read as 0). A d10 reads 0 to 9."),
        ("d20+2d4 --roll 17,1,4", [], "d20+2d4: 17 + 1 + 4 = 22 (real dice)."),
    ],
)
def test_a_roll_tells_its_faces_and_changes_nothing(dice, faces, text):
    table = table_after()
    table.dice, before = SetDice(faces), table.state
    assert told(table, f"roll {dice}") == f"Game Master rolls {text}"
    assert table.state == before


@pytest.mark.parametrize(
    "dice",
    [
        *("6", "d", "2d", "0d6", "d1", "d1001", "101d6", "60d6+41d4", "d6+1000001", "d6 d6"),
        *("2d6*2", "2d6 secret", "9" * 5_000 + "d6", "d6 --roll 7", "d6+d4 --roll 1"),
    ],
    ids=lambda dice: dice[:20],
)
def test_a_bad_roll_is_refused_and_uses_no_dice(dice):
    table = table_after()
    table.dice = SetDice([])
    refused(table, f"roll {dice}", kind=Invalid)


def test_every_face_comes_up():
    table = table_after()
    table.dice = SeededDice(1)
    for sides, faces in ((6, range(1, 7)), (10, range(10))):
        assert {die.face for die in table.play(f"roll 100d{sides}")[0].dice} == set(faces)


@pytest.mark.parametrize("line", ["roll d6 --secret", "/roll --secret d6", "/gmroll d6"])
def test_a_secret_roll_is_for_whoever_rolled_and_the_game_master(line):
    table = play(table_after(), f"{line} --say Vexil", seat=ANN)
    assert readers(table, "Vexil", SEATS) == readers(table, "rolls d6", SEATS) == ["Ann"]


def test_a_player_needs_leave_for_real_dice_and_cannot_undo_a_roll():
    table = table_after()
    refused(table, "roll d6 --roll 6", ANN, Forbidden)
    play(play(table, "option player_dice on"), "roll d6 --roll 6", seat=ANN)
    refused(table, "undo", ANN, Forbidden)
