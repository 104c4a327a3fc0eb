"""The version of the database's format, and migrating to the latest."""

import threading
from pathlib import Path

from sqlalchemy import Connection, column, exists, inspect, literal_column, select, table

from tenfold.core.refusal import NewerFormat

REVISIONS = ("format_1", "format_2")
"""Alembic's name for each format, listed here so that an ordinary start need not import it."""

FORMAT = len(REVISIONS)

_revision = table("alembic_version", column("version_num")).c.version_num
IS_PRESENT = exists().where(_revision == literal_column(f"'{REVISIONS[-1]}'"))
"""A condition of every write, since a newer Tenfold may migrate the database meanwhile."""
STILL_PRESENT = select(IS_PRESENT)
MIGRATED_AWAY = (
    "The database is no longer in this Tenfold's format, so nothing was stored. "
    "Upgrade Tenfold, and start it again."
)

_alembic_in_use = threading.Lock()  # it keeps the running migration in globals


def stored_format(connection: Connection, name: str) -> int:
    """0 for a database that has not been set up."""
    if not inspect(connection).has_table("alembic_version"):
        return 0
    found = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalars().all()
    if any(revision not in REVISIONS for revision in found):
        raise from_newer_tenfold(name)
    return REVISIONS.index(found[0]) + 1 if found else 0


def from_newer_tenfold(name: str) -> NewerFormat:
    return NewerFormat(
        f"{name} comes from a newer Tenfold, and was left untouched. "
        f"This one reads up to format {FORMAT}. Upgrade Tenfold to open it."
    )


def migrate(connection: Connection) -> None:
    """The caller holds a transaction that keeps other migrations out."""
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    settings.set_main_option("script_location", folder.replace("%", "%%"))
    with _alembic_in_use:
        command.upgrade(settings, REVISIONS[-1])
