"""The numbers that the post states, varied by house rules."""

from fractions import Fraction

import pytest

from tenfold import Illegal, Invalid
from tenfold.rev03 import Rules
from tenfold.rev03.odds import action_odds
from tests.rev03.tables import fight, hexes, hits, table_after
from tests.support.playing import play


@pytest.mark.parametrize("count", range(8, 17))
def test_r6_a_token_climbs_every_hex_and_then_the_top(count):
    table, climbed = table_after("begin Ann", rules=f"hexes: {count}"), []
    while not table.state.on_top():
        climbed.append(hexes(play(table, "tick"))["Ann"])
    assert climbed == [*range(4, count - 1), 9 if count <= 10 else count - 1]


def test_r6_hex_9_is_no_top_on_a_long_track():
    table = fight(ann=9, rex="top", rules="hexes: 12")
    assert hexes(table) == {"Ann": 9, "Rex": 11}
    with pytest.raises(Illegal, match="on hex 9, and not on top"):
        play(table, "act Ann mastery")
    play(table, "act Rex mastery --on Ann --roll 9", "settle")
    assert hexes(table) == {"Ann": 9, "Rex": 10}


def test_r6_the_top_is_not_renumbered_under_a_token():
    with pytest.raises(Illegal, match="renumber the top"):
        fight("rule hexes 12")
    assert hexes(fight("end", "rule hexes 12", "begin Ann", "advance")) == {"Ann": 11}


@pytest.mark.parametrize(("result", "dealt"), [(4, 2), (7, 4), (8, 6)])
def test_r16_buying_gives_the_tables_own_result(result, dealt):
    rules = f"bought_result: {result}"
    assert hits(fight("act Ann mastery --on Rex --buy", "settle", rules=rules)) == dealt
    table = fight("act Ann mastery --on Rex --roll 5", "defend Rex poise --buy", rex=9, rules=rules)
    assert table.view().action.targets[0].defence.result == result
    assert action_odds(buy=True, rules=Rules(bought_result=result)).hits == {dealt: 1}


@pytest.mark.parametrize(
    ("movement", "face", "settle", "ann", "rex"),
    [
        (3, 9, "settle", 5, 4),
        (1, 0, "settle", 1, 4),
        (3, 9, "settle --move Rex", 2, 1),
        (0, 9, "settle", 2, 4),
        (6, 9, "settle", 14, 4),
    ],
)
def test_r21_a_critical_moves_as_far_as_the_table_says(movement, face, settle, ann, rex):
    rules = f"critical_movement: {movement}, hexes: 16"
    table = fight(f"act Ann design --on Rex --roll {face}", settle, ann="top", rules=rules)
    assert hexes(table) == {"Ann": ann, "Rex": rex}


def test_r21_a_short_critical_is_still_firm():
    rules = "critical_movement: 3, max_reset: 1"
    table = fight("effect Ann Slow --ticks 3 --resets -2", "act Ann design --roll 9", rules=rules)
    with pytest.raises(Illegal, match="firm"):
        play(table, "settle --movement 1")
    assert hexes(play(table, "settle"))["Ann"] == 5
    assert action_odds(rules=Rules(critical_movement=4)).movement[-4] == Fraction(1, 10)


@pytest.mark.parametrize(
    "rule", ["hexes 7", "hexes 17", "bought_result 3", "bought_result 9", "critical_movement 7"]
)
def test_a_number_out_of_range_is_refused(rule):
    with pytest.raises(Invalid):
        table_after(f"rule {rule}")
