"""What one open page shows, and the messages that keep it up to date."""

from collections.abc import Iterable
from typing import Any

import msgspec

from tenfold.core.seat import Seat
from tenfold.live.room import SeatContext
from tenfold.table.chronicle import Entry, entries_of
from tenfold.table.version import TableVersion
from tenfold.web.render.areas import area_of
from tenfold.web.render.assets import build
from tenfold.web.render.cast import (
    cards,
    party_question,
    players_who_dropped,
    players_without_a_character,
)
from tenfold.web.render.drawing import Region, draw, region
from tenfold.web.render.guide import guide_card, temporary_notice


def regions_of(context: SeatContext) -> dict[str, Region]:
    """Every region of a seat's page, by id."""
    game = context.current.game
    area = area_of(game)
    view = area.view(context)
    title = view.title or "A new table"
    yours = context.current.awaited().includes(context.seat)
    if context.current.computer_has_stopped:
        status = context.current.view(context.seat).status
    else:
        status = area.asks(context, view) if yours else view.status
    return {
        "heading": region("table/heading.html", title=title, game=game.title, chapter=view.chapter),
        "status": region("table/status.html", status=status, yours=yours),
        **({"reversals": _undo(context)} if context.seat.role != "spectator" else {}),
        "temporary": temporary_notice(context),
        "welcome": _welcome(context),
        **({"cues": _cues(context)} if context.seat.is_gm else {}),
        **({"guide": guide_card(context)} if context.roster.guided else {}),
        **area.regions(context, view),
    }


def _cues(context: SeatContext) -> Region:
    late, dropped = players_without_a_character(context), players_who_dropped(context)
    return region("table/cues.html", late=late, dropped=dropped)


def _undo(context: SeatContext) -> Region:
    offers = {offer.kind: offer for offer in context.current.undo_offers(context.seat)}
    undo, redo = offers.get("undo"), offers.get("redo")
    asks = undo is not None and context.current.is_others(undo, context.seat)
    return region("table/undo.html", undo=undo, redo=redo, asks=asks, is_gm=context.seat.is_gm)


_NO_WELCOME = region("table/welcome.html", needs=None)


def _welcome(context: SeatContext) -> Region:
    """The first step, for a seat that has only just arrived."""
    seat, cast = context.seat, context.current.state.cast
    if seat.is_gm and not cast:
        return region("table/welcome.html", needs="cast")
    if question := party_question(context):
        return region("table/welcome.html", needs="party", party=question)
    if (
        seat.is_gm
        and context.current.version == 1
        and not (context.roster.players or context.roster.guided)
    ):
        return region("table/welcome.html", needs="players")
    if seat.role == "player" and all(each.benched for each in cast if each.id in seat.characters):
        if away := [card for card in cards(context) if seat.id in (card.owner, card.borrower)]:
            return region("table/welcome.html", needs="patience", away=away)
        free = [card for card in cards(context) if card.free]
        is_early = context.current.state.party_open
        return region("table/welcome.html", needs="character", seat=seat, free=free, early=is_early)
    return _NO_WELCOME


def draw_entries(entries: Iterable[Entry]) -> str:
    return "".join([draw(Region("table/entry.html", {"entry": entry})) for entry in entries])


def _entries_after(current: TableVersion[Any], seat: Seat, version: int) -> str:
    """Told to each seat, since a note goes by the person. Equal entries are still drawn once."""
    steps = current.recent[len(current.recent) - (current.version - version) :]
    game, undos = current.game, current.undos
    return draw_entries([entry for step in steps for entry in entries_of(game, step, seat, undos)])


def _reader(seat: Seat) -> str:
    """Changes whenever a seat may read more of the chronicle than it could, or less."""
    return f"{seat.id} {sorted(seat.characters)} {sorted(seat.owns or ())} {len(seat.former_ids)}"


def recent_chronicle(context: SeatContext) -> dict[str, Any]:
    """The latest entries, with what a page needs to judge whether its older ones still hold."""
    current = context.current
    after = current.version - len(current.recent)
    return {
        "html": _entries_after(current, context.seat, after),
        "after": after,
        "upto": current.version,
        "reader": _reader(context.seat),
        "undo": current.undos.latest,
        "rewound": current.undos.unchanged_upto(after),
    }


class Screen:
    """Remembers what one socket has been sent, so that only changes follow."""

    def __init__(self) -> None:
        self._context: SeatContext | None = None
        self._shown: dict[str, int] = {}
        """A hash of each region. Keeping the regions would give the garbage collector work."""

    def message(self, context: SeatContext) -> str | None:
        before, self._context = self._context, context
        if before and before.current is context.current and before.roster is context.roster:
            return None
        regions, shown = regions_of(context), self._shown
        self._shown = now = {id: hash(each.key()) for id, each in regions.items()}
        message: dict[str, Any] = {"version": context.current.version}
        if before is None:
            message["build"] = build()
        changed = {id: draw(regions[id]) for id, key in now.items() if key != shown.get(id)}
        changed |= dict.fromkeys(shown.keys() - now.keys(), "")
        if changed:
            message["regions"] = changed
        if before and _only_grew(before, context):
            html = _entries_after(context.current, context.seat, before.current.version)
            message["chronicle"] = {"html": html, "upto": context.current.version}
        else:
            message["chronicle"] = recent_chronicle(context)
        return msgspec.json.encode(message).decode()


def _only_grew(before: SeatContext, now: SeatContext) -> bool:
    """Whether a page's chronicle needs only the newest entries added to it."""
    return (
        _reader(before.seat) == _reader(now.seat)
        and before.current.undos.latest == now.current.undos.latest
        and now.current.version - before.current.version <= len(now.current.recent)
    )
