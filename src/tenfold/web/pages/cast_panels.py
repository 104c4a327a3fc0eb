"""The panels for the cast and for a sheet."""

from tenfold.core.numbers import whole
from tenfold.core.refusal import Forbidden
from tenfold.core.scene import write_entry
from tenfold.live.room import SeatContext
from tenfold.web.render.area import Panel, Query
from tenfold.web.render.areas import area_of
from tenfold.web.render.cast import card_of, cards
from tenfold.web.render.drawing import Region, region


def _cast(context: SeatContext, query: Query) -> Region:
    return region("panels/cast.html", cast=cards(context))


def _sheet(context: SeatContext, query: Query) -> Region:
    game, seat, area = context.current.game, context.seat, area_of(context.current.game)
    card, entry = None, {}
    if "character" in query:
        member = context.current.state.character(whole(query["character"]) or 0, seat)
        card = card_of(context, member)
        entry = write_entry(member, game, for_gm=seat.is_gm) if card.known else {}
    elif seat.role == "spectator":
        raise Forbidden("A spectator can only watch.")
    else:
        entry = area.new_entry(context, opposes=seat.is_gm and "opposition" in query)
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
        has_kit=area.kit is not None,
        players={each.id: each.name for each in context.roster.players},
        fields=area.sheet_template,
        sheet_help=game.sheet_help,
        **(area.sheet_inputs(context, card.id if card else None) if is_open else {}),
    )


CAST_PANELS: dict[str, Panel] = {"cast": _cast, "sheet": _sheet}
