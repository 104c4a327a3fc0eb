"""The database in the latest format. A change here needs a migration and a new format."""

from sqlalchemy import (
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    # A number is never used twice, so a log held open cannot stray into another table.
    Column("number", Integer, primary_key=True),
    # A table that is being copied in or cleared away has no id, and then nobody can see it.
    Column("id", Text),
    Column("hidden_since", Double),
    Column("game", Text, nullable=False),
    Column("title", Text, nullable=False),  # unless a row of its log gives one
    Column("creator", Text, nullable=False),
    Column("created", Double, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("roster", Text, nullable=False),
    Index("tables_by_id", "id", unique=True),
    Index("tables_by_creator", "creator"),
    sqlite_autoincrement=True,
)

_KEYED = text('"key" IS NOT NULL')
_UNDO = text("rewind IS NOT NULL")
_TITLED = text("title IS NOT NULL")

log = Table(
    "log",
    metadata,
    Column("table_number", Integer, ForeignKey("tables.number"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("seat", Text, nullable=False),
    Column("time", Double, nullable=False),
    Column("rewind", Integer),
    Column("key", Text),
    Column("request_hash", Text, key="request", nullable=False),
    Column("events", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("title", Text),
    Column("parent", Text, nullable=False),
    Column("digest", Text, nullable=False),
    Index(
        "log_keys",
        *("table_number", "seat", "key"),
        unique=True,
        sqlite_where=_KEYED,
        postgresql_where=_KEYED,
    ),
    Index(
        "log_undos",
        *("table_number", "version", "rewind"),
        sqlite_where=_UNDO,
        postgresql_where=_UNDO,
    ),
    Index("log_titles", "table_number", "version", sqlite_where=_TITLED, postgresql_where=_TITLED),
)

snapshots = Table(
    "snapshots",
    metadata,
    Column("table_number", Integer, ForeignKey("tables.number"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("state", Text, nullable=False),
    Column("digest", Text, nullable=False),
)

# Scenes, templates, pictures and journals. The content is last, so that a list need not read it.
documents = Table(
    "documents",
    metadata,
    Column("table_number", Integer, ForeignKey("tables.number"), primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("place", Double, nullable=False),
    Column("version", Integer, nullable=False),
    Column("time", Double, nullable=False),
    Column("size", Integer, nullable=False),
    Column("digest", Text, nullable=False),
    Column("summary", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("data", LargeBinary, nullable=False),
)

# A table's link to a chat channel, and how far the channel has been told. Neither is exported.
channels = Table(
    "channels",
    metadata,
    Column(
        "table_number", Integer, ForeignKey("tables.number", ondelete="CASCADE"), primary_key=True
    ),
    Column("channel", Text),
    Column("link", Text, nullable=False),
    Column("progress", Text, nullable=False),
    Index("channels_by_id", "channel", unique=True),
)

# Which messages tell which versions, so that an undo or a withdrawal can find them.
posts = Table(
    "posts",
    metadata,
    Column(
        "table_number", Integer, ForeignKey("tables.number", ondelete="CASCADE"), primary_key=True
    ),
    Column("reader", Text, primary_key=True),
    Column("start", Integer, primary_key=True),
    Column("upto", Integer, nullable=False),
    Column("messages", Text, nullable=False),
    Column("status", Text, nullable=False),
)

# Whom a table waits for, and which signals have gone out. It is not exported.
waits = Table(
    "waits",
    metadata,
    Column(
        "table_number", Integer, ForeignKey("tables.number", ondelete="CASCADE"), primary_key=True
    ),
    Column("version", Integer),
    Column("due", Double),
    Column("text", Text, nullable=False),
)

# How far each seat has read. It is not exported.
bookmarks = Table(
    "bookmarks",
    metadata,
    Column(
        "table_number", Integer, ForeignKey("tables.number", ondelete="CASCADE"), primary_key=True
    ),
    Column("seat", Text, primary_key=True),
    Column("version", Integer, nullable=False),
)

# A job that only one of a database's servers may do at a time.
leases = Table(
    "leases",
    metadata,
    Column("name", Text, primary_key=True),
    Column("stamp", Text, nullable=False),
    Column("note", Text, nullable=False),
)

# What a repair took out of a log. Tenfold never reads it: it is for a person to salvage from.
damaged_rows = Table(
    "damaged_rows",
    metadata,
    Column("table_number", Integer, ForeignKey("tables.number"), nullable=False),
    Column("repaired", Double, nullable=False),
    Column("version", Integer),
    Column("seat", Text),
    Column("name", Text),
    Column("time", Double),
    Column("rewind", Integer),
    Column("events", Text),
)

# One row, on SQLite only. It tells the file in use from another, or from an older copy of itself.
checkpoints = Table(
    "checkpoints",
    metadata,
    Column("file", Text, nullable=False),
    Column("number", Integer, nullable=False),
)
