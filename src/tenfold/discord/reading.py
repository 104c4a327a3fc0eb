"""What a seat can look up in private: a sheet, a roll's reasons, and what happened lately."""

from collections.abc import Iterator
from typing import Any

from tenfold.core.refusal import NotFound
from tenfold.core.seat import Seat
from tenfold.core.state import Ref
from tenfold.discord import story
from tenfold.discord.surface import surface_of
from tenfold.discord.text import Line
from tenfold.table import latest
from tenfold.table.chronicle import Entry
from tenfold.table.table import Table
from tenfold.table.version import TableVersion
from tenfold.table.why import why

_RECAP_ENTRIES = 15
_RECAP_SECRETS = 10


def sheet(current: TableVersion[Any], seat: Seat, character: Ref) -> Iterator[Line]:
    if not character:
        own = [each.id for each in current.state.seen_by(seat) if each.id in seat.characters]
        if not own:
            raise NotFound("You play no character. Name one, or take one with /tenfold play.")
        character = own[0]
    member = current.state.character(character, seat)
    is_open = seat.knows(member.who)
    yield Line(member.name, "heading")
    if is_open and member.about:
        yield Line(member.about, "quote")
    for fact in surface_of(current, seat).sheet(member.id):
        if fact.value:
            yield Line(f"{fact.label}: {fact.value}")
    if is_open and member.items:
        yield Line("Items: " + ", ".join(f"{each.name} ×{each.count}" for each in member.items))
    if seat.is_gm and member.notes:
        yield from (Line("Notes:"), Line(member.notes, "quote"))
    if not is_open:
        yield Line("The rest of this sheet is closed to you.", "small")


def explicable(current: TableVersion[Any], seat: Seat) -> list[Entry]:
    """The latest entries that a rule or some arithmetic decided, newest first."""
    entries = story.standing(current.told(current.recent, seat))
    return [entry for entry in reversed(entries) if entry.rules or entry.working]


def explanation(table: Table[Any], seat: Seat, which: str) -> Iterator[Line]:
    """`which` is VERSION.PLACE, some words of the entry, or nothing for the latest roll."""
    version, _, place = which.partition(".")
    if not (version.isdecimal() and place.isdecimal() and len(which) < 20):
        found = [
            e for e in explicable(table.current, seat) if which.casefold() in e.text.casefold()
        ]
        entry = next((e for e in found if e.kind == "roll"), None) or next(iter(found), None)
        if entry is None:
            raise NotFound("There is no such roll among the latest steps.")
        version, place = str(entry.version), str(entry.place)
    reasons = why(table, seat, int(version), int(place))
    yield Line(reasons.entry.text, "strong")
    yield from map(Line, (*reasons.entry.working, reasons.nature, reasons.reason))
    for rule in reasons.rules:
        yield Line(f"{rule.number} {rule.title}", "strong")
        yield from (Line(f"({clause.origin}) {clause.text}") for clause in rule.clauses)
    for setting in reasons.settings:
        yield Line(f"House rule {setting.key}: {setting.value}", "small")


def recap(current: TableVersion[Any], seat: Seat) -> Iterator[Line]:
    """The latest entries, after any older secrets that the seat may have missed."""
    recent = story.standing(current.told(current.recent, seat))[-_RECAP_ENTRIES:]
    shown = {(entry.version, entry.place) for entry in recent}
    candidates = [*latest.newest_first(current, seat), *current.told(current.recent, seat)]
    secrets = {(e.version, e.place): e for e in story.standing(candidates) if e.secret}
    older = [secrets[key] for key in sorted(secrets.keys() - shown)[-_RECAP_SECRETS:]]
    if older:
        yield from (Line("Earlier, and not for everyone", "heading"), *story.lines(older))
    yield from (Line("Lately", "heading"), *story.lines(recent))
