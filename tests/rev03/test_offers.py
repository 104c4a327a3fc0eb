import pytest
from msgspec.json import encode
from msgspec.structs import replace

from tenfold import GAME_MASTER, Seat, Stale, Table, parse_scene
from tenfold.rev03.offers import MOST_LISTING
from tests.rev03.tables import ANN, BO, REX, TV, fight, table_after
from tests.support.playing import play


def kinds(table, seat):
    return {offer.kind for offer in table.offers(seat)}


def test_each_seat_is_offered_its_own_part_of_an_attack():
    table = fight(rex=9, bo=1)
    assert kinds(table, ANN) == {"attack", "act", "hold", "keep_holding", "yield"}
    assert (kinds(table, BO), kinds(table, TV)) == ({"yield"}, set())
    table.play("act Ann mastery --on Rex --roll 8")
    answers = {"defend", "allow", "always_defend", "always_allow"}
    assert (kinds(table, ANN), kinds(table, REX)) == (set(), answers)
    table.play("allow Rex")
    settlements = {"settle", "settle_other", "always_settle"}
    assert (kinds(table, ANN), kinds(table, REX)) == (settlements, set())


@pytest.mark.parametrize(("source", "costs"), [(9, [1, 4, 3, 6]), (3, [1, 3]), (0, [])])
def test_only_what_can_be_paid_for_is_offered(source, costs):
    offers = fight(f"adjust Ann --source {source}").offers(ANN)
    assert [offer.cost for offer in offers if offer.kind == "attack"] == costs


def test_a_tick_is_offered_only_when_nobody_is_awaited():
    table = fight()
    assert "advance" not in kinds(table, GAME_MASTER)
    assert {"advance", "tick"} <= kinds(play(table, "hold Ann"), GAME_MASTER)


def test_an_offer_that_needs_consent_says_so():
    offers = fight("act Ann mastery --on Rex --roll 2").offers(ANN)
    labels = [offer.label for offer in offers if offer.kind.startswith("settle")]
    assert labels == ["Settle", "Ask to settle, moving Rex"]


def test_a_late_tap_never_lands_on_the_next_action():
    table = table_after("act Ann mastery --roll 5")
    offer = table.offers(ANN)[0]
    play(table, "settle", "act Ann mastery --roll 6")
    with pytest.raises(Stale, match="has passed"):
        table.commit(offer.command, ANN, prompt=offer.prompt)


def test_two_players_who_tap_at_once_both_count():
    table = fight(bo=9)
    taps = [(seat, o) for seat in (ANN, BO) for o in table.offers(seat) if o.kind == "hold"]
    for seat, offer in taps:
        table.commit(offer.command, seat, prompt=offer.prompt)
    assert table.view().phase == "tick"


def crowd(count):
    cast = [
        {"name": name, "count": count // 2, "side": name, "influences": 3, "life": 2}
        for name in ("Guard", "Rebel")
    ]
    return Table.start(parse_scene({"game": "rev03", "party": "Guard", "cast": cast}))


@pytest.mark.parametrize("lines", [(), ("begin", "advance")], ids=["free play", "all on top"])
def test_the_primes_view_grows_in_line_with_the_cast(lines):
    few, many = (len(encode(play(crowd(count), *lines).view())) for count in (20, 200))
    assert many < 11 * few


def test_the_view_lists_the_choices_that_a_crowds_offers_leave_out():
    table = play(crowd(20), "bench Guard 2", "adjust Guard 3 --hits 12")
    view = table.view()
    assert view.targets == (1, *range(4, 21))
    assert view.helpable == (1, *range(3, 21))
    attacks = {offer.character: offer for offer in view.offers if offer.kind == "attack"}
    assert tuple(attacks) == view.targets
    assert sum("on" in offer.choices for offer in attacks.values()) == MOST_LISTING
    assert attacks[1].choices["on"] == tuple((id,) for id in view.targets[1:])
    for id in view.targets[:-1]:
        table.game.decide(table.state, replace(attacks[20].command, on=(id,)), table.dice)


def test_a_player_in_a_crowd_is_offered_every_target_in_sight():
    table, last = play(crowd(20), "hide Guard 2"), Seat("z", "Zoe", characters=frozenset({20}))
    attack = next(offer for offer in table.offers(last) if offer.kind == "attack")
    assert attack.choices["on"] == tuple((id,) for id in (1, *range(3, 20)))
    assert 2 not in table.view(last).targets + table.view(last).helpable
