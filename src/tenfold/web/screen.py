"""What one open page shows, and the messages that keep it up to date."""

from collections.abc import Iterable
from typing import Any

import msgspec

from tenfold.core.events import Noted
from tenfold.core.seat import Seat
from tenfold.table.chronicle import Entry, entries_of
from tenfold.table.history import Step
from tenfold.table.moment import Moment
from tenfold.web.alike import Alike
from tenfold.web.assets import build
from tenfold.web.cast import cards, party_question, players_who_dropped, players_without_a_character
from tenfold.web.drawing import Region, draw, region
from tenfold.web.games import AREAS
from tenfold.web.guides.card import guide_card, temporary_notice
from tenfold.web.room import Sight


def regions_of(sight: Sight) -> dict[str, Region]:
    """Every region of a seat's page, by id."""
    game = sight.moment.game
    area = AREAS[game.name]
    view = area.view(sight)
    title = view.title or "A new table"
    yours = game.awaited(sight.moment.state).includes(sight.seat)
    status = area.asks(sight, view) if yours else view.status
    return {
        "heading": region("table/heading.html", title=title, game=game.title, chapter=view.chapter),
        "status": region("table/status.html", status=status, yours=yours),
        **({"reversals": _undo(sight)} if sight.seat.role != "spectator" else {}),
        "temporary": temporary_notice(sight),
        "welcome": _welcome(sight),
        **({"cues": _cues(sight)} if sight.seat.is_gm else {}),
        **({"guide": guide_card(sight)} if sight.roster.guided else {}),
        **area.regions(sight, view),
    }


def _cues(sight: Sight) -> Region:
    late, dropped = players_without_a_character(sight), players_who_dropped(sight)
    return region("table/cues.html", late=late, dropped=dropped)


def _undo(sight: Sight) -> Region:
    offers = {offer.kind: offer for offer in sight.moment.undo_offers(sight.seat)}
    undo, redo = offers.get("undo"), offers.get("redo")
    asks = undo is not None and sight.moment.is_others(undo, sight.seat)
    return region("table/undo.html", undo=undo, redo=redo, asks=asks, is_gm=sight.seat.is_gm)


_NO_WELCOME = region("table/welcome.html", needs=None)


def _welcome(sight: Sight) -> Region:
    """The first step, for a seat that has only just arrived."""
    seat, cast = sight.seat, sight.moment.state.cast
    if seat.is_gm and not cast:
        return region("table/welcome.html", needs="cast")
    if question := party_question(sight):
        return region("table/welcome.html", needs="party", party=question)
    if (
        seat.is_gm
        and sight.moment.version == 1
        and not (sight.roster.players or sight.roster.guided)
    ):
        return region("table/welcome.html", needs="players")
    if seat.role == "player" and all(each.benched for each in cast if each.id in seat.characters):
        if away := [card for card in cards(sight) if seat.id in (card.owner, card.borrower)]:
            return region("table/welcome.html", needs="patience", away=away)
        free = [card for card in cards(sight) if card.free]
        is_early = sight.moment.state.party_open
        return region("table/welcome.html", needs="character", seat=seat, free=free, early=is_early)
    return _NO_WELCOME


def draw_entries(entries: Iterable[Entry]) -> str:
    return "".join(draw(region("table/entry.html", entry=entry)) for entry in entries)


def _steps_after(moment: Moment[Any], version: int) -> tuple[Step, ...]:
    return moment.recent[len(moment.recent) - (moment.version - version) :]


def _drawn_after(moment: Moment[Any], seat: Seat, version: int) -> str:
    return draw_entries(
        entry
        for step in _steps_after(moment, version)
        for entry in entries_of(moment.game, step, seat, moment.undos)
    )


_drawn_alike = Alike(_drawn_after)


def _entries_after(moment: Moment[Any], seat: Seat, version: int) -> str:
    # A note goes by the person, and not by the characters that tell one seat from another.
    has_note = any(
        isinstance(event, Noted) and event.reaches(seat, step.row.seat)
        for step in _steps_after(moment, version)
        for event in step.events
    )
    return (_drawn_after if has_note else _drawn_alike)(moment, seat, version)


def _reader(seat: Seat) -> str:
    """Changes whenever a seat may read more of the chronicle than it could, or less."""
    return f"{seat.id} {sorted(seat.characters)} {sorted(seat.owns or ())} {len(seat.former_ids)}"


def recent_chronicle(sight: Sight) -> dict[str, Any]:
    """The latest entries, with what a page needs to judge whether its older ones still hold."""
    moment = sight.moment
    after = moment.version - len(moment.recent)
    return {
        "html": _entries_after(moment, sight.seat, after),
        "after": after,
        "upto": moment.version,
        "reader": _reader(sight.seat),
        "undo": moment.undos.latest,
        "rewound": moment.undos.unchanged_upto(after),
    }


class Screen:
    """Remembers what one socket has been sent, so that only changes follow."""

    def __init__(self) -> None:
        self._sight: Sight | None = None
        self._shown: dict[str, int] = {}
        """A hash of each region. Keeping the regions would give the garbage collector work."""

    def message(self, sight: Sight) -> str | None:
        before, self._sight = self._sight, sight
        if before and before.moment is sight.moment and before.roster is sight.roster:
            return None
        regions, shown = regions_of(sight), self._shown
        self._shown = now = {id: hash(each.key()) for id, each in regions.items()}
        message: dict[str, Any] = {"version": sight.moment.version}
        if before is None:
            message["build"] = build()
        changed = {id: draw(regions[id]) for id, key in now.items() if key != shown.get(id)}
        changed |= dict.fromkeys(shown.keys() - now.keys(), "")
        if changed:
            message["regions"] = changed
        if before and _only_grew(before, sight):
            html = _entries_after(sight.moment, sight.seat, before.moment.version)
            message["chronicle"] = {"html": html, "upto": sight.moment.version}
        else:
            message["chronicle"] = recent_chronicle(sight)
        return msgspec.json.encode(message).decode()


def _only_grew(before: Sight, now: Sight) -> bool:
    """Whether a page's chronicle needs only the newest entries added to it."""
    return (
        _reader(before.seat) == _reader(now.seat)
        and before.moment.undos.latest == now.moment.undos.latest
        and now.moment.version - before.moment.version <= len(now.moment.recent)
    )
