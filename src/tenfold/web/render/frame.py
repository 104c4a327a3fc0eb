"""The regions that every game's table has round its stage and dock."""

from typing import Any

from tenfold.core.game import Awaited
from tenfold.core.seat import Seat
from tenfold.live.audience import per_audience
from tenfold.live.returns import askers
from tenfold.live.room import SeatContext
from tenfold.table.version import TableVersion
from tenfold.web.render.areas import area_of
from tenfold.web.render.cast import (
    cards,
    party_question,
    players_who_dropped,
    players_without_a_character,
)
from tenfold.web.render.drawing import Region, region
from tenfold.web.render.guide import guide_card
from tenfold.web.render.reviews import reviews_region
from tenfold.web.render.story import story_regions

# What most seats see most of the time, made once.
_NO_NOTICE = region("guide/temporary.html", table_id="")
_NO_WELCOME = region("table/welcome.html", needs=None)
_NO_UNDO = {
    is_gm: region("table/undo.html", offers=(), confirm="", is_gm=is_gm) for is_gm in (False, True)
}


def regions_of(context: SeatContext) -> dict[str, Region]:
    """Every region of a seat's page, by id."""
    current, seat = context.current, context.seat
    area = area_of(current.game)
    view = area.view(context)
    awaited, heading, stopped = _common(context)
    yours = awaited.includes(seat)
    status = stopped or (area.asks(context, view) if yours else view.status)
    # A guide points at things on the game's stage.
    stage = "game" if context.roster.guided or area.takes_stage(context, view) else "story"
    regions = {
        "heading": heading,
        "status": Region("table/status.html", {"status": status, "yours": yours, "stage": stage}),
        "temporary": _temporary(context),
        "welcome": _welcome(context),
        **story_regions(context),
    }
    if (paused := context.roster.pace.paused) or (seat.is_gm and current.computer_is_due):
        regions["pacing"] = region("table/pace.html", paused=paused, is_gm=seat.is_gm)
    if current.state.reviews:
        regions["reviews"] = reviews_region(context)
    if sentences := area.announcements(context, view):
        regions["announcements"] = Region("table/announcements.html", {"sentences": sentences})
    if seat.role != "spectator":
        regions["reversals"] = _undo(context)
    if seat.is_gm:
        late, dropped = players_without_a_character(context), players_who_dropped(context)
        asking = askers(context.roster)
        regions["cues"] = region("table/cues.html", late=late, dropped=dropped, askers=asking)
    if context.roster.guided:
        regions["guide"] = guide_card(context)
    regions.update(area.regions(context, view))
    return regions


@per_audience
def _common(current: TableVersion[Any], seat: Seat) -> tuple[Awaited, Region, str]:
    """Who is awaited, the heading, and the status line if the computer has stopped."""
    state, game = current.state, current.game.title
    scene = state.scene.title if state.scene.title != state.title else ""
    heading = region(
        "table/heading.html", title=state.title, game=game, chapter=state.chapter, scene=scene
    )
    stopped = current.view(seat).status if current.computer_has_stopped else ""
    return current.awaited(), heading, stopped


def _temporary(context: SeatContext) -> Region:
    """For a Game Master who has left the guide and may not keep the table."""
    if context.is_practice and context.seat.is_gm and not context.roster.guided:
        return region("guide/temporary.html", table_id=context.table_id)
    return _NO_NOTICE


def _undo(context: SeatContext) -> Region:
    current, seat = context.current, context.seat
    if not (offers := current.undo_offers(seat)):
        return _NO_UNDO[seat.is_gm]
    confirm = "undo" if current.is_others(offers[0], seat) else ""
    shown = [(offer.kind, offer.label, offer.prompt) for offer in reversed(offers)]
    return region("table/undo.html", offers=shown, confirm=confirm, is_gm=seat.is_gm)


def _welcome(context: SeatContext) -> Region:
    """The first step, for a seat that has only just arrived."""
    seat, roster, state = context.seat, context.roster, context.current.state
    if seat.is_gm:
        if not state.cast:
            return region("table/welcome.html", needs="cast")
        if question := party_question(context):
            return region("table/welcome.html", needs="party", party=question)
        is_new = context.current.version == 1 and not (roster.players or roster.guided)
        if is_new and context.can_be_kept:
            return region("table/welcome.html", needs="players")
    elif seat.role == "player":
        for member in state.cast:
            if member.who.id in seat.characters and not member.benched:
                return _NO_WELCOME
        cast = cards(context)
        if away := [card for card in cast if seat.id in (card.owner, card.borrower)]:
            return region("table/welcome.html", needs="return", away=away)
        return region(
            "table/welcome.html",
            needs="character",
            person=seat.name,
            seat_id=seat.id,
            free=[card for card in cast if card.free],
            early=state.party_open,
        )
    return _NO_WELCOME
