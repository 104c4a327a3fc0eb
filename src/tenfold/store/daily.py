"""The backups that Tenfold keeps of a SQLite file by itself: the last seven days with a change."""

import re
import time
from datetime import date
from pathlib import Path

from tenfold.core.refusal import Unavailable
from tenfold.store import backup_file
from tenfold.store.backup import Survey, survey
from tenfold.store.bulk import PRACTICE
from tenfold.store.database import Database
from tenfold.store.deferred import Deferred
from tenfold.store.location import backups_folder
from tenfold.store.long_job import long_job

_DAYS = 7
_MOST_IN_A_DAY = 9
_FIRST_SECONDS = 2.0
_LEAST_SECONDS = 60.0
_BYTES_A_SECOND = 100_000
"""A larger file is saved less often, so that saving takes the same small share of the time."""
_QUICK_BYTES = 20_000_000
"""Up to this size, a backup does not hold up a stop."""
_NAME = re.compile(r"(\d{4}-\d\d-\d\d)(?:-(\d+))?\.backup")


def own_backups(file: Path) -> list[Path]:
    """The newest first. The copies from before migrations come last."""
    folder = backups_folder(file)
    copies = sorted(folder.glob("before-format-*.db"), key=lambda each: each.stat().st_mtime)
    return [*copies, *(path for _, _, path in _dated(folder))][::-1]


class DailyBackups:
    """Today's backup is renewed soon after each change, and as the store closes."""

    def __init__(self, database: Database, file: Path) -> None:
        self._database = database
        self._file = file
        self._folder = backups_folder(file)
        self._tried = 0.0
        self._job = Deferred(self._save, lambda: max(_FIRST_SECONDS, self._seconds_to_wait()))
        database.on_write = self._job.request

    def finish(self) -> None:
        self._job.finish(run=self._size() <= _QUICK_BYTES or self._seconds_to_wait() <= 0)

    def _size(self) -> int:
        try:
            return self._file.stat().st_size
        except OSError:
            return 0

    def _seconds_to_wait(self) -> float:
        try:
            saved = [path.stat().st_mtime for _, path in self._of_today()]
        except OSError:
            saved = []
        pause = max(_LEAST_SECONDS, self._size() / _BYTES_A_SECOND)
        return min(pause, max([self._tried, *saved]) + pause - time.time())

    def _of_today(self) -> list[tuple[int, Path]]:
        today = date.today().isoformat()
        return [(number, path) for day, number, path in _dated(self._folder) if day == today]

    @long_job()
    def _save(self) -> None:
        self._tried = time.time()
        found = survey(self._database)
        if not found.healthy:
            return
        try:
            self._folder.mkdir(mode=0o700, exist_ok=True)
            found.write(self._path_for(found))
            if not found.damaged:  # an old backup may be the last to hold a damaged table whole
                self._prune()
        except OSError as error:
            raise Unavailable(
                f"{self._folder}: No backup can be kept ({error.strerror})."
            ) from None

    def _path_for(self, found: Survey) -> Path:
        """Today's file is replaced only by one that has all its play, or once the day has many."""
        if not (earlier := self._of_today()):
            return self._folder / f"{date.today()}.backup"
        number, path = earlier[-1]
        if (number >= _MOST_IN_A_DAY and not found.damaged) or _has_all_of(found, path):
            return path
        return self._folder / f"{date.today()}-{number + 1}.backup"

    def _prune(self) -> None:
        dated = _dated(self._folder)
        kept = sorted({day for day, _, _ in dated})[-_DAYS:]
        for day, _, path in dated:
            if day not in kept and day != date.today().isoformat():
                path.unlink(missing_ok=True)


def _dated(folder: Path) -> list[tuple[str, int, Path]]:
    """Each daily backup with its day and its number in that day, oldest first."""
    named = ((_NAME.fullmatch(path.name), path) for path in folder.glob("*.backup"))
    return sorted((name[1], int(name[2] or 1), path) for name, path in named if name)


def _has_all_of(found: Survey, path: Path) -> bool:
    logs = {table.record.id: table.log for table in found.healthy}
    for contents in backup_file.contents_of(path):
        record, latest = contents.record, contents.latest
        if latest and not record.creator.startswith(PRACTICE):
            log = logs.get(record.id)
            if not log or log.rows(latest.version - 1, latest.version) != [latest]:
                return False
    return True
