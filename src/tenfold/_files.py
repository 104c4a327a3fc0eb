"""Writing a file so that it is there whole or not at all."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from boltons.fileutils import atomic_save  # type: ignore[import-untyped]


@contextmanager
def atomic_file(
    path: Path, *, private: bool = False, overwrite: bool = True
) -> Iterator[IO[bytes]]:
    """A draft that takes the path's place once it is on the disk. It can be read back meanwhile.

    A private file is its owner's alone. Any other keeps the permissions of the one it replaces.
    Unless `overwrite`, a file that is there first stays, and `FileExistsError` is raised.
    """
    with atomic_draft(path, private=private, overwrite=overwrite) as (_, file):
        yield file


@contextmanager
def atomic_draft(
    path: Path, *, private: bool = False, overwrite: bool = True
) -> Iterator[tuple[Path, IO[bytes]]]:
    """The same with the draft's own path, for a writer that opens files by name."""
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".tenfold-{secrets.token_hex(4)}.part")
    mode = 0o600 if private else None
    try:
        with atomic_save(path, part_file=draft.name, file_perms=mode, overwrite=overwrite) as file:
            yield draft, file
    finally:
        draft.unlink(missing_ok=True)  # boltons leaves it behind when the disk is full
