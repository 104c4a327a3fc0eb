"""The players' journals, and the one that they share."""

from litestar import delete, get, post, put
from litestar.params import FromPath
from msgspec import Struct

from tenfold.live import preparing
from tenfold.table.preparation import journals
from tenfold.table.preparation.journals import Journal, JournalEntry
from tenfold.web.api import bodies
from tenfold.web.api.bodies import Request
from tenfold.web.api.spec import documented
from tenfold.web.server import auth

_JOURNALS = "/api/tables/{table_id:str}/journals"
_ENTRIES = _JOURNALS + "/{journal_id:str}/entries"
_ENTRY = _ENTRIES + "/{entry_id:str}"


class Journals(Struct):
    """Those that a seat may read, the shared one first."""

    journals: list[Journal]


class NewEntry(Struct, forbid_unknown_fields=True):
    """Plain text for a journal."""

    text: str


class EntryEdit(Struct, forbid_unknown_fields=True):
    """An entry's new text, and the `version` that its writer opened."""

    text: str
    version: int


@get(_JOURNALS, **documented())
async def list_journals(request: Request, table_id: FromPath[str]) -> Journals:
    """The shared journal and this seat's own, with its handouts. The Game Master gets them all."""
    return Journals(await preparing.journals(await auth.access(request, table_id)))


@post(_ENTRIES, **documented(NewEntry, keyed=True))
async def write_entry(
    request: Request, table_id: FromPath[str], journal_id: FromPath[str]
) -> JournalEntry:
    """Add an entry to a journal."""
    access = await auth.access(request, table_id)
    text = (await bodies.read_json(request, NewEntry)).text
    seat, key = access.seat, bodies.idempotency_key(request)
    return await preparing.change(access, lambda t: journals.write(t, seat, journal_id, text, key))


@put(_ENTRY, **documented(EntryEdit))
async def rewrite_entry(
    request: Request, table_id: FromPath[str], journal_id: FromPath[str], entry_id: FromPath[str]
) -> JournalEntry:
    """Change an entry. For its writer, or the Game Master."""
    access = await auth.access(request, table_id)
    edit, seat = await bodies.read_json(request, EntryEdit), access.seat
    return await preparing.change(
        access, lambda t: journals.rewrite(t, seat, journal_id, entry_id, edit.text, edit.version)
    )


@delete(_ENTRY, **documented())
async def erase_entry(
    request: Request, table_id: FromPath[str], journal_id: FromPath[str], entry_id: FromPath[str]
) -> None:
    """Delete an entry. For its writer, or the Game Master."""
    access = await auth.access(request, table_id)
    seat = access.seat
    await preparing.change(access, lambda t: journals.erase(t, seat, journal_id, entry_id))


ROUTES = [list_journals, write_entry, rewrite_entry, erase_entry]
