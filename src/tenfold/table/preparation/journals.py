"""A journal for each player, and one that the group shares.

A journal is a list of entries, each with one author, so people who write at once never meet.
"""

from typing import Any

import msgspec
from msgspec import Struct

from tenfold.core.names import clean_text
from tenfold.core.refusal import EditConflict, Forbidden, Invalid, NotFound
from tenfold.core.seat import Seat
from tenfold.table.chronicle import Entry
from tenfold.table.latest import handouts
from tenfold.table.preparation import limits
from tenfold.table.preparation.documents import Document, Listing, must_have_room, new_id, now
from tenfold.table.table import Table

SHARED = "shared"


class Heading(Struct, frozen=True):
    journal: str
    """`shared`, or the id of the person whose journal it is."""
    owner: str
    """That person's name, for when they have no seat."""
    author: str
    name: str


class JournalEntry(Struct, frozen=True):
    """What one person wrote at one time, as plain text."""

    id: str
    version: int
    author: str
    name: str
    time: float
    text: str
    mine: bool
    """Whether this seat may change it."""


class Journal(Struct, frozen=True):
    """Its `id` is `shared`, or that of the player whose it is. Entries are oldest first."""

    id: str
    name: str
    entries: list[JournalEntry]
    handouts: list[Entry]
    """Those that its player was shown, as the chronicle tells them."""


_heading = msgspec.json.Decoder(Heading).decode


def heading_of(entry: Document | Listing) -> Heading:
    return _heading(entry.summary)


def document_for(heading: Heading, text: str, id: str, time: float) -> Document:
    summary = msgspec.json.encode(heading).decode()
    return Document("journal", id, summary, _words(text), place=time, time=now())


def journals(table: Table[Any], seat: Seat) -> list[Journal]:
    """The shared one first. The Game Master also gets those of people who have no seat."""
    _must_play(seat)
    players = seat.players if seat.is_gm else (seat,)
    found = {SHARED: Journal(SHARED, "The group", [], [])}
    for player in players:
        shown = list(handouts(table.current, player))
        found[player.id] = Journal(player.id, player.name, [], shown)
    given = {former: player.id for player in players for former in player.former_ids}
    for document in table.log.preparation.documents("journal"):
        heading = heading_of(document)
        if _may_read(seat, id := given.get(heading.journal, heading.journal)):
            journal = found.setdefault(id, Journal(id, heading.owner, [], []))
            journal.entries.append(_entry(document, seat))
    return list(found.values())


def owners(table: Table[Any]) -> dict[str, str]:
    """The id and the name of each person who has a private journal."""
    headings = map(heading_of, table.log.preparation.listings("journal"))
    return {each.journal: each.owner for each in headings if each.journal != SHARED}


def write(
    table: Table[Any], seat: Seat, journal: str, text: str, key: str | None = None
) -> JournalEntry:
    """Add an entry. A repeat with the same `key` adds none."""
    _must_play(seat)
    names = {SHARED: ""} | {each.id: each.name for each in (*seat.players, seat) if not each.is_gm}
    if journal not in names or not _may_read(seat, journal):
        raise NotFound("You have no such journal.")
    preparation, id = table.log.preparation, new_id(f"{seat.id} {key}".encode() if key else None)
    document = document_for(Heading(journal, names[journal], seat.id, seat.name), text, id, now())
    _must_have_room(table, seat, document)
    return _entry(document if preparation.put(document) else _own(table, seat, journal, id), seat)


def rewrite(
    table: Table[Any], seat: Seat, journal: str, id: str, text: str, version: int
) -> JournalEntry:
    """`version` is the one that the writer opened."""
    while (document := _own(table, seat, journal, id)).text != _words(text):
        if document.version != version:
            raise EditConflict(
                "This entry was changed on another device too. Read it, and save again.",
                {"text": document.text, "version": document.version},
            )
        _must_have_room(table, seat, revised := document.revised(text=_words(text)))
        if table.log.preparation.put(revised):
            return _entry(revised, seat)
    return _entry(document, seat)


def erase(table: Table[Any], seat: Seat, journal: str, id: str) -> None:
    table.log.preparation.remove(_own(table, seat, journal, id).id, "journal")


def _must_play(seat: Seat) -> None:
    if seat.role == "spectator":
        raise Forbidden("Journals are for those who play.")


def _may_read(seat: Seat, journal: str) -> bool:
    return journal == SHARED or seat.is_gm or seat.is_person(journal)


def _may_change(seat: Seat, heading: Heading) -> bool:
    return seat.is_gm or seat.is_person(heading.author)


def _own(table: Table[Any], seat: Seat, journal: str, id: str) -> Document:
    _must_play(seat)
    document = table.log.preparation.get("journal", id)
    if not (
        document and _may_read(seat, journal) and _may_read(seat, heading_of(document).journal)
    ):
        raise NotFound("That entry is not in the journal. It may have been deleted.")
    if not _may_change(seat, heading_of(document)):
        raise Forbidden("Only its writer or the Game Master can change an entry.")
    return document


def _entry(document: Document, seat: Seat) -> JournalEntry:
    by = heading_of(document)
    mine = _may_change(seat, by)
    return JournalEntry(
        document.id, document.version, by.author, by.name, document.place, document.text, mine
    )


def _words(text: str) -> str:
    if not (cleaned := clean_text(text)):
        raise Invalid("The entry is blank. Write something.")
    return cleaned


def _must_have_room(table: Table[Any], seat: Seat, entry: Document) -> None:
    listed = table.log.preparation.listings("journal")
    theirs = [e for e in listed if e.id != entry.id and heading_of(e).author == seat.id]
    most = limits.JOURNAL_ENTRIES, limits.JOURNAL_BYTES
    must_have_room(theirs, entry.size, *most, "journal entries", "One writer")
