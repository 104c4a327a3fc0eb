"""What the table page's dialog can show. Each panel is drawn only when someone opens it."""

from litestar import Response, get
from litestar.params import FromPath

from tenfold.core.names import match
from tenfold.core.numbers import whole
from tenfold.core.refusal import Forbidden
from tenfold.core.scene import write_entry
from tenfold.core.text import listed
from tenfold.web import auth
from tenfold.web.api.bodies import Request
from tenfold.web.cast import card_of, cards, party_question
from tenfold.web.drawing import Region, region
from tenfold.web.errors import NotFound
from tenfold.web.games import AREAS
from tenfold.web.games.area import Panel, Query
from tenfold.web.guides.card import guide_panel
from tenfold.web.lab.odds import address, rules_query
from tenfold.web.pages.examples import examples_of
from tenfold.web.pages.responses import html
from tenfold.web.room import Sight
from tenfold.web.seat_panels import SEAT_PANELS


def _players(sight: Sight) -> dict[str, str]:
    return {place.id: place.name for place in sight.roster.players}


def _odds(sight: Sight) -> str:
    """The odds page, with this table's house rules."""
    return address("/odds", rules_query(sight.moment.game, sight.moment.state.rules))


def _menu(sight: Sight, query: Query) -> Region:
    game, options = sight.moment.game, sight.moment.state.options
    return region("panels/menu.html", credit=game.credit, options=options, odds=_odds(sight))


def _cast(sight: Sight, query: Query) -> Region:
    return region("panels/cast.html", cast=cards(sight))


def _sheet(sight: Sight, query: Query) -> Region:
    game, seat, area = sight.moment.game, sight.seat, AREAS[sight.moment.game.name]
    card, entry = None, {}
    if "character" in query:
        member = sight.moment.state.character(whole(query["character"]) or 0, seat)
        card = card_of(sight, member)
        entry = write_entry(member, game, for_gm=seat.is_gm) if card.known else {}
    elif seat.role == "spectator":
        raise Forbidden("A spectator can only watch.")
    else:
        entry = area.new_entry(sight, opposes=seat.is_gm and "opposition" in query)
        if "party" in query:
            entry["party"] = True
        elif "opposition" in query or not game.has_sides:
            entry["party"] = False
    is_open = card is None or card.known
    return region(
        "panels/sheet.html",
        card=card,
        entry=entry,
        has_sides=game.has_sides,
        editable=card is None or card.yours,
        players=_players(sight),
        fields=area.sheet_template,
        **(area.sheet_inputs(sight, card.id if card else None) if is_open else {}),
    )


def _note(sight: Sight, query: Query) -> Region:
    cast, readers = cards(sight), []
    for id, name in _players(sight).items():
        runs = [card for card in cast if id == (card.borrower or card.owner)]
        label = f"{name} ({listed((card.name for card in runs), most=2)})" if runs else name
        # A note takes a name for a character's before a player's.
        refs = [f"@{card.id}" for card in runs] if match(name, (c.name for c in cast)) else [name]
        if refs and id != sight.seat.id:
            readers.append((refs[0], label))
    return region("panels/note.html", readers=readers)


def _story(sight: Sight, query: Query) -> Region:
    sight.seat.must_be_gm("move the story on")
    game, state = sight.moment.game, sight.moment.state
    return region(
        "panels/story.html",
        examples=examples_of(game.name),
        chapter=state.chapter,
        game=game.name,
        title=state.title,
        under_way=game.under_way(state),
        party=party_question(sight),
    )


def _estimate(sight: Sight, query: Query) -> Region:
    sight.seat.must_be_gm("ask for the party's chances")
    examples = examples_of(sight.moment.game.name)
    return region("panels/estimate.html", examples=examples, odds=_odds(sight))


def _house(sight: Sight, query: Query) -> Region:
    settings = sight.moment.game.rulebook.in_force(sight.moment.state.rules)
    return region("panels/house.html", settings=settings)


def _rules(sight: Sight, query: Query) -> Region:
    game = sight.moment.game
    return region(
        "panels/rules.html",
        title=game.title,
        credit=game.credit,
        rules=list(game.rulebook.rules.values()),
        settings=game.rulebook.in_force(sight.moment.state.rules),
    )


def _help(sight: Sight, query: Query) -> Region:
    verbs = [(verb.usage, verb.summary) for verb in sight.moment.game.verbs]
    return region("panels/help.html", verbs=verbs)


PANELS: dict[str, Panel] = {
    "menu": _menu,
    "cast": _cast,
    "sheet": _sheet,
    "note": _note,
    "story": _story,
    "estimate": _estimate,
    "house": _house,
    "rules": _rules,
    "help": _help,
    "guide": guide_panel,
}


@get("/t/{table_id:str}/panels/{name:str}")
async def panel(request: Request, table_id: FromPath[str], name: FromPath[str]) -> Response[str]:
    room, seat = await auth.seated(request, table_id)
    sight = room.sight(seat)
    if name in SEAT_PANELS:
        found = SEAT_PANELS[name](request, sight)
    elif drawer := AREAS[sight.moment.game.name].panels.get(name) or PANELS.get(name):
        found = drawer(sight, dict(request.query_params.items()))
    else:
        raise NotFound("There is no such panel.")
    return html(found.template, **{"seat": seat, "table_id": table_id, **found.inputs})
