from fractions import Fraction

import pytest

from tenfold.core.odds import enumerate_rolls, percent


def test_each_fall_follows_dice_that_depend_on_earlier_dice():
    def play(dice):
        first = dice.roll(2)
        return (first, dice.roll(3)) if first else (first,)

    assert list(enumerate_rolls(play)) == [((0,), 2), ((1, 0), 6), ((1, 1), 6), ((1, 2), 6)]


def test_without_dice_there_is_one_fall():
    assert list(enumerate_rolls(lambda dice: "bought")) == [("bought", 1)]


@pytest.mark.parametrize(
    ("chance", "places", "shown"),
    [
        (Fraction(83193, 100000), 1, "83.2%"),
        (Fraction(0), 0, "0%"),
        (Fraction(1), 0, "100%"),
        (Fraction(1, 10**400), 0, "<1%"),
        (1 - Fraction(1, 10**400), 1, ">99.9%"),
    ],
)
def test_only_certainty_is_shown_as_certain(chance, places, shown):
    assert percent(chance, places) == shown
