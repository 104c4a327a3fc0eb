"""Digests that show damage, people's names, present titles, preparation, and damaged rows."""

import secrets

from alembic import op
from sqlalchemy import Column, Connection, Double, ForeignKey, Integer, LargeBinary, Text, text

from tenfold.store.from_format_1 import upgraded
from tenfold.table.log import Row

revision = "format_2"
down_revision = "format_1"

_ROWS = text(
    "SELECT version, seat, time, events, rewind FROM log WHERE table_number = :number ORDER BY 1"
)
_FILL = text(
    "UPDATE log SET title = :title, parent = :parent, digest = :digest "
    "WHERE table_number = :number AND version = :version"
)
_MAKE_ORDINARY = text("UPDATE tables SET creator = :creator WHERE number = :number")


def upgrade() -> None:
    # A format 1 server that is still running names this column in every read and write of a step.
    # From here on it fails at once, and so cannot store a step without a digest.
    op.execute("ALTER TABLE log RENAME COLUMN request TO request_hash")
    for name in ("name", "parent", "digest"):
        op.add_column("log", Column(name, Text, nullable=False, server_default=""))
    op.add_column("log", Column("title", Text))
    _fill(op.get_bind())
    titled = text("title IS NOT NULL")
    op.create_index(
        "log_titles",
        "log",
        ["table_number", "version"],
        sqlite_where=titled,
        postgresql_where=titled,
    )
    op.drop_table("snapshots")  # nothing says which shape of state they hold
    op.create_table(
        "snapshots",
        Column("table_number", Integer, ForeignKey("tables.number"), primary_key=True),
        Column("version", Integer, primary_key=True),
        *(Column(name, Text, nullable=False) for name in ("state", "digest")),
    )
    op.create_table(
        "damaged_rows",
        Column("table_number", Integer, ForeignKey("tables.number"), nullable=False),
        Column("repaired", Double, nullable=False),
        Column("version", Integer),
        Column("seat", Text),
        Column("name", Text),
        Column("time", Double),
        Column("rewind", Integer),
        Column("events", Text),
    )
    op.create_table(
        "documents",
        Column("table_number", Integer, ForeignKey("tables.number"), primary_key=True),
        *(Column(name, Text, primary_key=True) for name in ("kind", "id")),
        Column("place", Double, nullable=False),
        Column("version", Integer, nullable=False),
        Column("time", Double, nullable=False),
        Column("size", Integer, nullable=False),
        *(Column(name, Text, nullable=False) for name in ("digest", "summary", "text")),
        Column("data", LargeBinary, nullable=False),
    )
    _add_channels()
    _add_signals()
    checkpoints = op.create_table(
        "checkpoints",
        Column("file", Text, nullable=False),
        Column("number", Integer, nullable=False),
    )
    op.bulk_insert(checkpoints, [{"file": secrets.token_hex(8), "number": 0}])


def _table_number() -> Column[int]:
    owner = ForeignKey("tables.number", ondelete="CASCADE")
    return Column("table_number", Integer, owner, primary_key=True)


def _add_signals() -> None:
    op.create_table(
        "waits",
        _table_number(),
        Column("version", Integer),
        Column("due", Double),
        Column("text", Text, nullable=False),
    )
    op.create_table(
        "bookmarks",
        _table_number(),
        Column("seat", Text, primary_key=True),
        Column("version", Integer, nullable=False),
    )


def _add_channels() -> None:
    op.create_table(
        "channels",
        _table_number(),
        Column("channel", Text),
        *(Column(name, Text, nullable=False) for name in ("link", "progress")),
    )
    op.create_index("channels_by_id", "channels", ["channel"], unique=True)
    op.create_table(
        "posts",
        _table_number(),
        Column("reader", Text, primary_key=True),
        Column("start", Integer, primary_key=True),
        Column("upto", Integer, nullable=False),
        *(Column(name, Text, nullable=False) for name in ("messages", "status")),
    )
    op.create_table(
        "leases",
        Column("name", Text, primary_key=True),
        *(Column(name, Text, nullable=False) for name in ("stamp", "note")),
    )


def _fill(connection: Connection) -> None:
    tables = connection.execute(text("SELECT number, creator, roster FROM tables")).all()
    for number, creator, roster in tables:
        table = {"number": number}
        old = [Row(*each) for each in connection.execute(_ROWS, table)]
        rows, now = upgraded(old, creator, roster)
        added = ("version", "title", "parent", "digest")
        if values := [table | {name: getattr(row, name) for name in added} for row in rows]:
            connection.execute(_FILL, values)
        if now != creator:
            connection.execute(_MAKE_ORDINARY, table | {"creator": now})
