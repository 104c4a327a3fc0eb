import pytest

from tenfold import Approve, Forbidden, Illegal, Invalid, Stale, Table, TooLarge
from tests.examples.pearls import lagoon
from tests.rev03.tables import ANN, BO, TV, fight, hits, seen, table_after
from tests.support.playing import all_shown, play, refused

BUDGET = "budget: {influences: 18, life: 2, will: 9, endurance: 12}"
APPROVING = "option approve_sheets on"
NEW = "add Cy --influences 3 --life 2"


def sheet(table, name="Ann"):
    return table.state.character(name).sheet


def test_a_change_is_shown_to_the_game_master_and_taken_back_after_later_play():
    table = play(fight(), "edit Ann --will 30", "edit Ann --endurance 99 --about Tall", seat=ANN)
    (review,) = table.view().reviews
    assert review.summary == "will from 9 to 30; endurance from 30 to 99"
    assert not table.view(ANN).reviews
    play(table, "act Ann mastery --on Rex --roll 6", "settle", "edit Ann --life 1")
    dealt = hits(table)
    assert "No sheet" in refused(table, "reject Ann", ANN, Illegal)
    ann = play(table, "reject Ann").state.character("Ann")
    assert (ann.sheet.will, ann.will.total, ann.sheet.endurance) == (9, 9, 30)
    assert (ann.sheet.life, ann.about, hits(table), table.view().reviews) == (1, "Tall", dealt, ())


def test_taking_back_spares_what_the_game_master_has_set_since():
    table = play(table_after(), "edit Ann --will 30 --life 3", seat=ANN)
    play(table, "edit Ann --will 12", "reject")
    assert (sheet(table).will, sheet(table).life) == (12, 2)


@pytest.mark.parametrize(
    "lines",
    [
        ["edit Ann --about Tall --name Anna --tactic guard"],
        ["item Ann Coins --count 99"],
        ["edit Ann --will 30", "edit Ann --will 9"],
        ["edit Ann --will 30", "undo"],
    ],
)
def test_what_changes_no_number_asks_nothing(lines):
    assert not play(table_after(), *lines, seat=ANN).view().reviews


def test_a_kept_change_stays_and_a_leaver_takes_its_own_along():
    table = play(table_after(), "edit Ann --weapon Axe=3,2", seat=ANN)
    play(table, "edit Bo --will 12", seat=BO)
    assert "Say which" in refused(table, "approve", kind=Invalid)
    play(table, "approve Ann", "remove Bo")
    assert (len(sheet(table).weapons), table.view().reviews) == (1, ())


def test_the_budget_binds_players_and_never_the_game_master():
    table = table_after(rules=BUDGET)
    message = refused(table, "add Cy --influences 4 --life 3", ANN, Illegal)
    assert "24 for influences, where the budget allows 18; and 3 for life" in message
    play(table, NEW, seat=ANN)
    assert sheet(play(table, "edit Bo --will 30"), "Bo").will == 30


def test_a_sheet_that_is_over_can_only_come_down():
    table = play(table_after(rules=BUDGET), "edit Ann --endurance 20", seat=ANN)
    refused(table, "edit Ann --endurance 21", ANN, Illegal)
    refused(table, "duplicate Ann", ANN, Illegal)


def test_granted_points_let_one_character_grow():
    table = table_after("grant Ann will --points 2", rules=BUDGET)
    play(table, "edit Ann --will 11", seat=ANN)
    refused(table, "edit Ann --will 12", ANN, Illegal)
    refused(table, "edit Bo --will 10", BO, Illegal)
    refused(table, "grant Ann will", ANN, Forbidden)
    refused(table, "grant Ann will --points -3", kind=Invalid)
    assert table.view(ANN).budgets.keys() == {1, 2}
    assert "no budget" in refused(table_after(), "grant Ann will")


def test_a_new_sheet_waits_unseen_and_then_joins_the_party():
    table = play(table_after(APPROVING), NEW, seat=ANN)
    assert len(table.state.cast) == 4
    assert "Cy" not in all_shown(table, BO) + all_shown(table, TV)
    refused(table, "approve Cy", ANN, Forbidden)
    refused(table, "reject Cy", BO, Illegal)
    cy = seen(play(table, "approve Cy"), "Cy", BO)
    assert (cy.party, cy.side) == (True, "us")


def test_waiting_changes_add_up_and_merge_with_later_play():
    table = play(table_after(APPROVING), "edit Ann --will 10", "edit Ann --life 3", seat=ANN)
    play(table, "edit Ann --about Tall", seat=ANN)
    assert (sheet(table).will, table.state.character("Ann").about) == (9, "Tall")
    play(table, "edit Ann --endurance 5", "item Ann Rope", "approve")
    ann = table.state.character("Ann")
    assert (ann.sheet.will, ann.sheet.life, ann.sheet.endurance, ann.about) == (10, 3, 5, "Tall")
    assert (len(ann.items), table.view().reviews) == (1, ())


def test_waiting_changes_share_one_budget():
    table = play(table_after(APPROVING, rules=BUDGET), "edit Bo --mastery 6", seat=BO)
    refused(table, "edit Bo --charm 6", BO, Illegal)


def test_an_approval_never_lands_on_a_later_change():
    table = play(table_after(APPROVING), "edit Ann --will 10", seat=ANN)
    tap = Approve(table.view().reviews[0].id)
    play(table, "edit Ann --will 30", seat=ANN)
    refused(table, tap, kind=Stale)
    assert not play(table, "reject", seat=ANN).view().reviews
    assert sheet(table).will == 9


def test_a_player_can_keep_only_a_few_sheets_waiting():
    table = play(table_after(APPROVING), NEW, NEW, *(NEW.replace("Cy", n) for n in "AB"), seat=ANN)
    refused(table, NEW.replace("Cy", "Di"), ANN, TooLarge)


def test_a_plugin_gets_approvals_with_no_code():
    table = play(play(Table.start(lagoon()), APPROVING), "edit Nuri --eye 8", seat=ANN)
    assert sheet(table, "Nuri").eye == 6
    assert sheet(play(table, "approve"), "Nuri").eye == 8
