"""Where the tables are kept."""

import os
import re
from itertools import chain, count
from pathlib import Path

import platformdirs
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from tenfold.core.refusal import Invalid, Unavailable
from tenfold.store import backup_file

_FORMS = "Give a file's path, or a URL such as postgresql://user:password@host/database."
_NOT_A_PATH = re.compile(r"://|password=|^(postgres|postgresql|sqlite):", re.IGNORECASE)


def data_folder() -> Path:
    """The user's own folder for Tenfold. It may not exist yet."""
    return platformdirs.user_data_path("tenfold", appauthor=False)


def locate(location: str | None) -> Path | URL:
    """A SQLite file or a PostgreSQL URL. No message repeats a URL, which may hold a password."""
    text = (location or os.environ.get("TENFOLD_DB", "")).strip()
    if not text:
        return _default_file()
    if not _NOT_A_PATH.search(text):
        return _file(text)
    scheme, separator, rest = text.partition("://")
    try:
        url = make_url(scheme.lower() + separator + rest)
    except (ArgumentError, ValueError):
        raise Invalid(f"The database's URL cannot be read. {_FORMS}") from None
    if "@" in f"{url.host}" or (url.password and "@" in f"{url.database}"):
        raise Invalid("The database's URL cannot be read. Write an @ in a password as %40.")
    match url.get_backend_name():
        case "postgres" | "postgresql":
            return url.set(drivername="postgresql+psycopg")
        case "sqlite" if url.database and not url.host:
            return _file(url.database)
    raise Invalid(f"Tenfold keeps tables in a SQLite file or in PostgreSQL. {_FORMS}")


def backups_folder(database: Path) -> Path:
    """Where Tenfold keeps its own backups of a SQLite file. It may not exist yet."""
    return database.with_name(f"{database.name}-backups")


def unused_name(path: Path) -> Path:
    """The path, or if that is taken, the same with a number."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(each for each in chain([path], numbered) if not os.path.lexists(each))


def is_part_of(database: object, path: Path) -> bool:
    """Judged by name, since opening and closing the file would drop SQLite's locks on it."""
    parts = [f"{database}{end}" for end in ("", "-wal", "-shm")]
    return isinstance(database, Path) and os.path.realpath(path) in parts


def must_not_hold_tables(path: Path) -> None:
    """Refuse to write over the database or a backup, which may be a copy of a database."""
    if is_part_of(locate(None), path):
        raise Invalid(f"{path} holds your stored tables. Choose another name.")
    if backup_file.is_backup(path) or backup_file.is_database(path):
        raise Invalid(f"{path} is a backup or a database. Choose another name.")


def _file(name: str) -> Path:
    if name == ":memory:" or "\0" in name:
        raise Invalid(f"A SQLite database must be a file. {_FORMS}")
    return Path(os.path.realpath(os.path.expanduser(name)))  # noqa: PTH111 (Path's can raise)


def _default_file() -> Path:
    folder = data_folder()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Unavailable(
            f"The folder {folder} cannot be made ({error.strerror}). "
            "Set TENFOLD_DB to a file somewhere else."
        ) from None
    return folder / "tenfold.db"
