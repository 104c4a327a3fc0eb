"""Tables' links to chat channels, and the messages that were posted there."""

from collections.abc import Sequence
from itertools import starmap
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import ColumnElement, ScalarSelect, delete, insert, select, text, update
from sqlalchemy.exc import IntegrityError

from tenfold.store.database import Database
from tenfold.store.ids import is_id, no_such_table
from tenfold.store.schema import channels, posts, tables
from tenfold.table.log import VersionConflict

_RECORDS = select(tables.c.id, *channels.c["channel", "link", "progress"]).join_from(
    channels, tables
)
_POSTS = select(*posts.c["reader", "start", "upto", "messages", "status"]).order_by(posts.c.start)
# These run while moves wait for SQLite's one lock, so they are built beforehand.
_NUMBER = "(SELECT number FROM tables WHERE id = :table_id)"
_ADVANCE = text(
    f"UPDATE channels SET progress = :progress WHERE table_number = {_NUMBER} "
    "AND channel = :linked AND progress = :before"
)
_PUT = text(
    "INSERT INTO posts (table_number, reader, start, upto, messages, status) "
    f"VALUES ({_NUMBER}, :reader, :start, :upto, :messages, :status) "
    "ON CONFLICT (table_number, reader, start) DO UPDATE "
    "SET upto = excluded.upto, messages = excluded.messages, status = excluded.status"
)


class ChannelRecord(Struct, frozen=True):
    """The two texts have different writers, and each is written only over what was read."""

    table_id: str
    channel: str | None = None
    link: str = ""
    progress: str = ""


class Post(Struct, frozen=True):
    """The messages that tell one reader the versions from `start` to `upto`."""

    reader: str
    start: int
    upto: int
    messages: tuple[int, ...] = ()
    status: Literal["new", "revised", "sent"] = "new"


class Channels:
    def __init__(self, database: Database) -> None:
        self._database = database

    def linked(self) -> list[ChannelRecord]:
        return self._records(channels.c.channel.is_not(None) & tables.c.id.is_not(None))

    def of_table(self, id: str) -> ChannelRecord:
        """A blank one if the table was never linked."""
        found = self._records(tables.c.id == id) if is_id(id) else ()
        return found[0] if found else ChannelRecord(id)

    def of_channel(self, channel: str) -> ChannelRecord | None:
        found = self._records((channels.c.channel == channel) & tables.c.id.is_not(None))
        return found[0] if found else None

    def write_link(self, before: ChannelRecord, channel: str | None, link: str) -> None:
        """A change of channel forgets what was posted. Raises `VersionConflict` if overtaken."""
        with self._database.transaction() as connection:
            number = connection.scalar(select(_number_of(before.table_id)))
            if number is None:
                raise no_such_table(before.table_id)
            values: dict[str, str | None] = {"channel": channel, "link": link}
            if channel != before.channel or not before.link:
                values["progress"] = ""
                connection.execute(delete(posts).where(posts.c.table_number == number))
            unchanged = (channels.c.table_number == number) & (channels.c.link == before.link)
            try:
                if not before.link:
                    connection.execute(insert(channels), values | {"table_number": number})
                elif not connection.execute(update(channels).where(unchanged), values).rowcount:
                    raise VersionConflict
            except IntegrityError:
                raise VersionConflict from None

    def write_progress(self, before: ChannelRecord, progress: str, changed: Sequence[Post]) -> None:
        """Both are stored or neither. Raises `VersionConflict` if overtaken, or unlinked."""
        which = {"table_id": before.table_id, "linked": before.channel, "before": before.progress}
        rows = [
            asdict(post)
            | {"table_id": before.table_id, "messages": " ".join(map(str, post.messages))}
            for post in changed
        ]
        with self._database.transaction() as connection:
            if not connection.execute(_ADVANCE, which | {"progress": progress}).rowcount:
                raise VersionConflict
            if rows:
                connection.execute(_PUT, rows)

    def unsent(self, id: str) -> list[Post]:
        return self._posts(id, posts.c.status != "sent")

    def posts_from(self, id: str, reader: str, version: int) -> list[Post]:
        """Those that tell this version or a later one."""
        return self._posts(id, (posts.c.reader == reader) & (posts.c.upto >= version))

    def _records(self, which: ColumnElement[bool]) -> list[ChannelRecord]:
        return list(starmap(ChannelRecord, self._database.read(_RECORDS.where(which))))

    def _posts(self, id: str, which: ColumnElement[bool]) -> list[Post]:
        rows = self._database.read(_POSTS.where(posts.c.table_number == _number_of(id), which))
        return [
            Post(reader, start, upto, tuple(map(int, messages.split())), status)
            for reader, start, upto, messages, status in rows
        ]


def _number_of(id: str) -> ScalarSelect[int]:
    return select(tables.c.number).where(tables.c.id == id).scalar_subquery()
