import random

import pytest

from tenfold import Illegal, Invalid, SeededDice, SetDice, SystemDice, TooLarge
from tenfold.core.dice import real_roll


@pytest.mark.parametrize(("seed", "faces"), [(0, "8742547345"), (42, "6022768040")])
def test_a_seed_gives_the_same_faces_for_ever(seed, faces):
    dice = SeededDice(seed)
    assert "".join(str(dice.roll(10)) for _ in faces) == faces


def test_the_systems_dice_show_every_face_and_ignore_seeds():
    def faces():
        random.seed(0)
        dice = SystemDice()
        return [dice.roll(10) for _ in range(1_000)]

    assert set(faces()) == set(range(10))
    assert faces() != faces()


def test_set_dice_refuse_a_wrong_face_and_running_out():
    dice = SetDice([7, 7])
    assert dice.roll(10) == 7
    with pytest.raises(Invalid, match="d6"):
        dice.roll(6)
    with pytest.raises(Illegal, match="run out"):
        dice.roll(10)


def test_a_real_10_is_read_as_0_and_says_so():
    roll = real_roll((10, 9), 2)
    assert (roll.faces, roll.remark()) == ((0, 9), " (real dice; 10 read as 0)")


@pytest.mark.parametrize(
    ("faces", "count", "kind"),
    [((11,), 1, Invalid), ((-1,), 1, Invalid), ((1, 2), 3, Invalid), ((1,) * 101, 101, TooLarge)],
)
def test_real_dice_that_cannot_be(faces, count, kind):
    with pytest.raises(kind):
        real_roll(faces, count)


@pytest.mark.parametrize("text", ["305", "3-0-5", "3,0,5", " 3, 0 5,", "3.0.5", "3–0–5", "３０５"])
def test_real_dice_as_a_phone_types_them(text):
    assert real_roll(text, 3).faces == (3, 0, 5)


@pytest.mark.parametrize(
    ("text", "faces", "tens"),
    [
        ("10", (0,), 1),
        ("10", (1, 0), 0),
        ("3105", (3, 0, 5), 1),
        ("3105", (3, 1, 0, 5), 0),
        ("10-10", (0, 0), 2),
        ("007", (0, 0, 7), 0),
    ],
)
def test_the_number_of_dice_tells_a_10_from_a_1_and_a_0(text, faces, tens):
    roll = real_roll(text, len(faces))
    assert (roll.faces, roll.tens) == (faces, tens)


@pytest.mark.parametrize(
    ("text", "count", "advice"),
    [
        ("3o5", 3, "as in 305"),
        ("", 1, "as in 305"),
        ("-3,4", 2, "as in 305"),
        ("-1", 1, "no face -1"),
        ("12", 1, "no face 12"),
        ("3,12", 2, "no face 12"),
        ("30", 3, "you gave 2 faces"),
        ("3055", 3, "you gave 4 faces"),
        ("9" * 5_000, 3, "as in 305"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_slip_in_real_dice_says_what_to_type(text, count, advice):
    with pytest.raises(Invalid, match=advice):
        real_roll(text, count)
