import msgspec
import pytest
from msgspec.structs import replace

from tenfold import Table, parse_scene
from tenfold.ascend import GAME, State
from tenfold.core.dice import SeededDice
from tenfold.core.refusal import Stale
from tenfold.core.seat import GAME_MASTER
from tests.ascend.tables import ASH, MAUD, PIP, TV, WREN, table_after

SITUATIONS = [
    [],
    ["rule tools_per_test 0", "rule helpers 0", "bench Guard", "hide Wall", "hide Maud"],
    ["conflict Siege --goal 3 --limit 3 --against Guard", "call Wren Pip --skill Stealth"],
    ["conflict Siege --goal 1 --limit 1", "test Ash Weaponry --conflict Siege --roll 0"],
    ["call --group", "test Wren Stealth --roll 0", "condition Guard asleep"],
    ["test Wren Stealth --against Ash --roll 0", "assist Maud Calm --for Ash", "award Pip"],
    ["inner Wren Wary Stealth --or Quick --roll 0 --or-roll 0", "call Wren"],
    ["pose Wren Wary", "pose Ash Kind --or Bold", "describe Maud Hush --trait Calm"],
    ["pose Wren", "describe Wren Torn", "rule traits_per_test [1, 1, 1]", "rule highest_skill 1"],
]


@pytest.mark.parametrize("lines", SITUATIONS)
def test_every_offer_and_each_of_its_choices_is_accepted(lines):
    table = table_after(*lines)
    for seat in (GAME_MASTER, WREN, ASH, MAUD, PIP):
        for offer in table.offers(seat):
            varied = [{key: value} for key, values in offer.choices.items() for value in values]
            for change in [{}, *varied]:
                command = replace(offer.command, **change)
                assert GAME.decide(table.state, command, SeededDice(1), seat)


@pytest.mark.parametrize("lines", SITUATIONS)
def test_state_events_and_commands_survive_json(lines):
    table = table_after(*lines)
    again = msgspec.json.decode(msgspec.json.encode(table.state), type=State)
    assert {again} == {table.state} == {table.state_at(table.version)}
    for offer in table.offers():
        sent = msgspec.json.encode(offer.command)
        assert msgspec.json.decode(sent, type=GAME.command_type) == offer.command


def kinds(table, seat):
    return list(dict.fromkeys(offer.kind for offer in table.offers(seat)))


def test_each_seat_is_offered_what_is_its_own():
    table = table_after()
    assert kinds(table, WREN) == ["test", "inner", "assist", "vote"]
    assert kinds(table, GAME_MASTER)[3:] == ["award", "call", "pose", "group", "contest"]
    assert kinds(table, TV) == []
    table.play("call Wren --against Ash")
    assert kinds(table, WREN) == ["answer", "concede", "inner", "assist", "vote"]
    assert "cancel" in kinds(table, GAME_MASTER)


def test_two_players_at_once_both_count_and_a_second_tap_does_not():
    table = table_after(faces=(0, 0))
    taps = [(table.offers(seat)[0], seat) for seat in (WREN, ASH)]
    for offer, seat in taps:
        table.commit(offer.command, seat, prompt=offer.prompt)
    assert [test.hero for test in table.view().tests] == ["Wren", "Ash"]
    with pytest.raises(Stale):
        table.commit(taps[0][0].command, WREN, prompt=taps[0][0].prompt)


def test_a_late_tap_does_not_land_on_a_new_call():
    table = table_after("call Wren")
    offer = table.offers(WREN)[0]
    table.play("cancel")
    table.play("call Wren --against Wall")
    with pytest.raises(Stale):
        table.commit(offer.command, WREN, prompt=offer.prompt)


def test_the_api_lists_the_cast_in_only_the_first_offers_of_a_crowd():
    cast = [{"name": f"Hero {number}", "traits": {"Bold": 1}} for number in range(1, 21)]
    view = Table.start(parse_scene({"game": "ascend", "cast": cast})).view()
    for kind, field in (("test", "against"), ("assist", "hero")):
        assert sum(field in each.choices for each in view.offers if each.kind == kind) == 20
        sent = [each for each in view.abridged().offers if each.kind == kind]
        assert [field in each.choices for each in sent] == [True] * 12 + [False] * 8
