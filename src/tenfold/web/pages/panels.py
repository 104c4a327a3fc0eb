"""What the table page's dialog can show. Each panel is drawn only when someone opens it."""

from litestar import Response, get
from litestar.params import FromPath

from tenfold.core.names import match
from tenfold.core.refusal import NotFound
from tenfold.core.text import listed
from tenfold.live.room import SeatContext
from tenfold.sim.game_lab import has_lab
from tenfold.table.preparation import templates
from tenfold.web.api.bodies import Request
from tenfold.web.pages.campaign_panels import CAMPAIGN_PANELS, odds_address
from tenfold.web.pages.cast_panels import CAST_PANELS
from tenfold.web.pages.responses import html, off_the_loop
from tenfold.web.pages.rule_panels import RULE_PANELS
from tenfold.web.pages.seat_panels import SEAT_PANELS
from tenfold.web.render.area import Panel, Query
from tenfold.web.render.areas import area_of
from tenfold.web.render.cast import cards
from tenfold.web.render.drawing import Region, region
from tenfold.web.render.guide import guide_panel
from tenfold.web.server import auth


def _players(context: SeatContext) -> dict[str, str]:
    return {each.id: each.name for each in context.roster.players}


def _menu(context: SeatContext, query: Query) -> Region:
    game, options = context.current.game, context.current.state.options
    return region(
        "panels/menu.html",
        credit=game.credit,
        options=options,
        odds=odds_address(context),
        has_estimates=has_lab(game),
        has_kit=area_of(game).kit is not None,
    )


def _note(context: SeatContext, query: Query) -> Region:
    cast, readers = cards(context), []
    for id, name in _players(context).items():
        runs = [card for card in cast if id == (card.borrower or card.owner)]
        label = f"{name} ({listed((card.name for card in runs), most=2)})" if runs else name
        # A note takes a name for a character's before a player's.
        refs = [f"@{card.id}" for card in runs] if match(name, (c.name for c in cast)) else [name]
        if refs and id != context.seat.id:
            readers.append((refs[0], label))
    return region("panels/note.html", readers=readers)


def _help(context: SeatContext, query: Query) -> Region:
    verbs = [(verb.usage, verb.summary) for verb in context.current.game.verbs]
    return region("panels/help.html", verbs=verbs)


PANELS: dict[str, Panel] = {
    "menu": _menu,
    "note": _note,
    **RULE_PANELS,
    "help": _help,
    "guide": guide_panel,
}


@get("/t/{table_id:str}/panels/{name:str}")
async def panel(request: Request, table_id: FromPath[str], name: FromPath[str]) -> Response[str]:
    room, seat = await auth.seated(request, table_id)
    context = room.context(seat)
    query = dict(request.query_params.items())

    def draw() -> Response[str]:
        if name in SEAT_PANELS:
            found = SEAT_PANELS[name](request, context)
        elif drawer := area_of(context.current.game).panels.get(name) or PANELS.get(name):
            found = drawer(context, query)
        elif name in CAMPAIGN_PANELS:
            found = CAMPAIGN_PANELS[name](context, query, room.table)
        elif name in CAST_PANELS:
            kept = templates.listed(room.table) if seat.is_gm else ()
            found = CAST_PANELS[name](context, query, kept)
        else:
            raise NotFound("There is no such panel.")
        return html(found.template, **{"seat": seat, "table_id": table_id, **found.inputs})

    return await off_the_loop(request, draw)
