"""The CSV file and the HTML report that a command of the lab writes."""

import os
from pathlib import Path
from typing import Protocol

from tenfold.cli.output import write_output
from tenfold.core.refusal import Invalid


class Reportable(Protocol):
    def csv(self) -> str: ...

    def html(self) -> str: ...


class ReportFiles:
    """Checked before the work, which would be lost if they could not be written."""

    def __init__(self, out: str | None, usual: str, *, as_json: bool, force: bool) -> None:
        self._force = force
        self._paths = () if as_json and out is None else _paths(out or usual, usual)
        for path in self._paths:
            if not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
                raise Invalid(
                    f"{path} cannot be written. Make its folder, or choose another --out."
                )
            if path.is_dir():
                raise Invalid(f"{path} is a folder. Choose another --out.")
            if path.exists() and not force:
                raise Invalid(f"{path} already exists. Choose another --out, or use --force.")

    def write(self, found: Reportable) -> None:
        for path, text in zip(self._paths, (found.csv, found.html), strict=False):
            write_output(path, text().encode(), force=self._force)


def _paths(name: str, usual: str) -> tuple[Path, ...]:
    stem, ending = os.path.splitext(name)  # noqa: PTH122
    stem = stem if ending.lower() in (".csv", ".html") else name
    if stem.endswith(("/", os.sep)):
        stem += usual
    return Path(f"{stem}.csv"), Path(f"{stem}.html")
