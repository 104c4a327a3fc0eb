"""The page and the board of a game that brings neither."""

import io

import pytest
from rich.console import Console
from selectolax.lexbor import LexborHTMLParser

from tenfold import GAME_MASTER, Load, Seat, Table, ascend, parse_scene, rev03
from tenfold.cli.terminal.boards import board_of
from tenfold.core.summary import Fact, facts
from tenfold.live.room import SeatContext
from tenfold.live.roster import Roster
from tenfold.plugin import Verb
from tenfold.testing import check_game
from tenfold.web.render.drawing import filled
from tenfold.web.render.plain import AREA
from tenfold.web.render.plain_sheet import sheet_fields
from tests.examples import pedlars
from tests.examples.pearls import lagoon, pearls
from tests.support import random_play

ANN = Seat("ann", "Ann", characters=frozenset({1}))


def played(scene, *lines):
    table = Table.start(scene)
    for line in lines:
        table.play(line)
    return table


def market():
    return played(parse_scene(pedlars.MARKET, pedlars.GAME))


def context_of(table, seat=GAME_MASTER):
    return SeatContext("t", table.current, seat, Roster.new())


def page(table, seat, region="stage"):
    context = context_of(table, seat)
    return LexborHTMLParser(filled(region, AREA.regions(context, AREA.view(context))))


def words(node):
    return " ".join(node.text(separator=" ").split())


def board_text(table, *, whole):
    screen = Console(file=io.StringIO(), width=80)
    screen.print(*board_of(table).draw(whole=whole))
    return [" ".join(line.strip("─ ").split()) for line in screen.file.getvalue().splitlines()]


def without_parts(game):
    return type("Bare", (type(game),), {"part": lambda self, name: None})()


def test_values_of_every_shape_are_put_in_words():
    fields = {"no_coins": 0, "lit": True, "out": False, "none": None, "bag": ("rope", 2)}
    fields["kit"] = {"axe": {"max_hits": 3}, "worn": True, "lost": False}
    fields["wares"] = [{"name": "Pan", "price": 3}, {"name": "Pot"}]
    assert facts(fields) == (
        Fact("No coins", "0"),
        Fact("Lit", "yes"),
        Fact("Bag", "rope, 2"),
        Fact("Kit", "axe (max hits 3), worn"),
        Fact("Wares", "Pan (price 3); Pot"),
    )


def test_the_stage_shows_each_seat_what_it_may_know():
    table = played(lagoon(), "dive Nuri --depth 2 --roll 0,7", "hide Sefa")
    gm, ann = page(table, GAME_MASTER), page(table, ANN)
    assert words(ann.css_first("#card-1")) == "Nu Nuri to move In hand 1 Basket 0 Eye 6 Lungs 2"
    assert words(gm.css_first("#card-3")) == "Ok Okko In hand 0 Basket 0 Eye 5 Lungs 3"
    assert words(ann.css_first("#card-3")) == "Ok Okko"
    assert "Sefa hidden" in words(gm.body)
    assert "Sefa" not in ann.html
    assert words(ann.css_first("#facts")) == "Goal 10 0 7 Nuri rolls 0 7 and finds 1 pearl."


def test_a_roll_leaves_the_stage_when_it_is_undone_or_its_scene_ends():
    table = played(lagoon(), "dive Nuri --roll 0", "dive Nuri --roll 7", "undo")
    assert "rolls 0" in words(page(table, GAME_MASTER).css_first("#last-roll"))
    table.play(Load({"game": "pearls", "title": "The Reef"}))
    assert not page(table, GAME_MASTER).css("#last-roll")


def test_real_dice_are_asked_only_of_those_who_may_enter_them():
    table = played(lagoon())
    assert page(table, GAME_MASTER, "dock").css("input[name=roll]")
    assert not page(table, ANN, "dock").css("input[name=roll]")
    table.play("option player_dice on")
    assert page(table, ANN, "dock").css("input[name=roll]")


def test_a_choice_of_character_goes_by_name_and_a_number_stays_a_number():
    dock = page(market(), ANN, "dock")
    assert words(dock.css_first("[aria-label=Other]")) == "Other Tam <b>Reeve</b>"
    assert words(dock.css_first("select[name=price]")) == "1 2 3 4 5 6 7 8 9"
    assert words(dock.css_first("[aria-label=Loudly]")) == "Loudly no yes"


def test_the_game_master_finds_the_offers_of_those_not_awaited_folded_away():
    assert len(page(market(), GAME_MASTER, "dock").css("details form")) == 3
    assert not page(played(lagoon()), GAME_MASTER, "dock").css("details")


def test_each_key_of_a_sheet_gets_an_input_that_suits_it():
    fields = {each.key: each for each in sheet_fields(context_of(market()))({})}
    assert {key: each.kind for key, each in fields.items()} == {
        "purse": "number",
        "motto": "text",
        "licensed": "flag",
        "trade": "choice",
        "debt": "number",
        "tongues": "list",
        "cart.wheels": "number",
        "cart.covered": "flag",
        "wares": "json",
    }
    assert (fields["purse"].least, fields["purse"].most, fields["cart.wheels"].value) == (0, 50, 2)


def test_a_key_that_a_game_writes_as_a_mapping_gets_rows():
    game = without_parts(ascend.GAME)
    table = played(parse_scene(random_play.scene(game), game))
    fields = {each.key: each for each in sheet_fields(context_of(table))({"traits": {"Bold": 1}})}
    assert (fields["skills"].kind, fields["skills"].value) == ("rows", None)
    assert (fields["traits"].kind, fields["traits"].value) == ("rows", {"Bold": 1})


def test_the_board_shows_the_cast_and_leaves_out_sheets_between_steps():
    table = played(lagoon(), "dive Nuri --roll 0", "bench Sefa")
    assert board_text(table, whole=False) == [
        "Pearls",
        "Goal 10",
        "The party",
        "▸ Nuri In hand 1 Basket 0",
        "Sefa In hand 0 Basket 0 benched",
        "Others",
        "Okko In hand 0 Basket 0",
    ]
    assert "▸ Nuri In hand 1 Basket 0 Eye 6 Lungs 2" in board_text(table, whole=True)


def test_offers_become_lines_that_can_be_typed():
    lines = [
        hint.line for table in (played(lagoon()), market()) for hint in board_of(table).hints()
    ]
    assert lines[:4] == [
        "dive Nuri --depth 1",
        "surface Nuri",
        'haggle "Old Meg" --other Tam --price 1',
        'haggle Tam --other "Old Meg" --price 1 --loudly',
    ]


def test_an_offer_that_no_line_gives_is_not_suggested():
    class Muddled(pearls.Pearls):
        verbs = (Verb("dive NAME", "", lambda args: pearls.Surface(args["NAME"])),)

    assert board_of(played(lagoon(Muddled()))).hints() == []


@pytest.mark.parametrize("game", [ascend.GAME, rev03.GAME], ids=lambda game: game.name)
def test_even_a_large_game_can_do_without_its_own_page_and_board(game):
    bare = without_parts(game)
    check_game(bare, [parse_scene(random_play.scene(game), bare)], moves=100)
