"""The regions that every game's table has round its stage and dock."""

from functools import lru_cache
from operator import attrgetter
from typing import Any

from tenfold.core.moves import Awaited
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
from tenfold.web.render.chronicle import last_step
from tenfold.web.render.drawing import Region, region
from tenfold.web.render.guide import guide_card
from tenfold.web.render.reuse import reused
from tenfold.web.render.reviews import reviews_region
from tenfold.web.render.story import story_regions

# What most seats see most of the time, made once.
_NO_NOTICE = region("guide/temporary.html", table_id="")
_NO_WELCOME = region("table/welcome.html", needs=None)
_NO_UNDO = {
    is_gm: region("table/undo.html", offers=(), confirm="", is_gm=is_gm) for is_gm in (False, True)
}
_BILLING = attrgetter("who", "side", "benched", "portrait", "about")


def regions_of(context: SeatContext) -> dict[str, Region]:
    """Every region of a seat's page, by id."""
    current, seat = context.current, context.seat
    area = area_of(current.game)
    view = area.view(context)
    awaited, stopped, setting = _common(context)
    yours = awaited.includes(seat)
    status = stopped or (area.asks(context, view) if yours else view.status)
    # A guide points at things on the game's stage.
    stage = "game" if context.roster.guided or area.takes_stage(context, view) else "story"
    regions = _surroundings(context, setting) | area.regions(context, view)
    regions["status"] = _status(status, yours, stage)
    paused = context.roster.pace.paused
    if (paused and stage == "game") or ((paused or seat.is_gm) and current.computer_is_due):
        regions["pacing"] = region("table/pace.html", paused=paused, is_gm=seat.is_gm)
    if sentences := area.announcements(context, view):
        regions["announcements"] = Region("table/announcements.html", {"sentences": sentences})
    if seat.role != "spectator":
        regions["reversals"] = _undo(context)
    if context.roster.guided:
        regions["guide"] = guide_card(context)
    return regions


@per_audience
def _common(current: TableVersion[Any], seat: Seat) -> tuple[Awaited, str, object]:
    """Who is awaited, the status line if the computer has stopped, and the setting.

    The setting is all of the state that `_surroundings` reads.
    """
    state = current.state
    stopped = current.view(seat).status if current.computer_has_stopped else ""
    story = state.title, state.chapter, state.scene, state.party_open, state.reviews
    return current.awaited(), stopped, (story, [*map(_BILLING, state.cast)], current.version == 1)


def _people_and(context: SeatContext, setting: object) -> object:
    roster = context.roster
    asking = roster.returns and askers(roster)  # a request lapses as time passes
    return setting, context.seat, roster, asking, context.is_practice, context.can_be_kept


@reused(_people_and)
def _surroundings(context: SeatContext, setting: object) -> dict[str, Region]:
    """The regions that an ordinary move leaves alone."""
    state, game = context.current.state, context.current.game.title
    scene = state.scene.title if state.scene.title != state.title else ""
    regions = {
        "heading": region(
            "table/heading.html", title=state.title, game=game, chapter=state.chapter, scene=scene
        ),
        "temporary": _temporary(context),
        "welcome": _welcome(context),
        **story_regions(context),
    }
    if state.reviews:
        regions["reviews"] = reviews_region(context)
    if context.seat.is_gm:
        late, dropped = players_without_a_character(context), players_who_dropped(context)
        asking = askers(context.roster)
        regions["cues"] = region("table/cues.html", late=late, dropped=dropped, askers=asking)
    return regions


@lru_cache(maxsize=16)  # most of a table's seats have the same
def _status(status: str, yours: bool, stage: str) -> Region:
    return region("table/status.html", status=status, yours=yours, stage=stage)


def _temporary(context: SeatContext) -> Region:
    """For a Game Master who has left the guide and may not keep the table."""
    if context.is_practice and context.seat.is_gm and not context.roster.guided:
        return region("guide/temporary.html", table_id=context.table_id)
    return _NO_NOTICE


def _undo(context: SeatContext) -> Region:
    current, seat = context.current, context.seat
    if not (offers := current.undo_offers(seat, last_step(context)[0])):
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
