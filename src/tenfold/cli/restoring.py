"""What `tenfold restore` does, and says that it did."""

from pathlib import Path

from tenfold.cli.output import tell
from tenfold.core.refusal import Invalid, UnknownName
from tenfold.core.text import counted, quoted
from tenfold.store import NoDatabase, Store
from tenfold.store.backup import survey
from tenfold.store.backup_file import Lost
from tenfold.store.daily import own_backups
from tenfold.store.location import locate
from tenfold.store.restore import Restored, restore, restore_from_own
from tenfold.table.log import Damaged


def from_file(file: Path, only: str) -> None:
    with Store.open() as store:
        results = list(restore(store.database, file, only))
        damaged = [each.message for each in results if isinstance(each, Lost)]
        done = [each for each in results if isinstance(each, Restored)]
        if only and not results:
            raise UnknownName(f"{file} holds no table {quoted(only)}.")
        if not only:
            damaged += [each.message for each in survey(store.database).damaged]
    if done or not damaged:
        _report(file, done)
    if damaged:
        raise Damaged("\n".join(damaged))


def from_own_backups(only: str) -> None:
    if not isinstance(place := locate(None), Path):
        raise Invalid("Tenfold keeps no backups of PostgreSQL. Name one: tenfold restore FILE")
    if not (wanted := [only] if only else _damaged_tables()):
        tell("No stored table is damaged.")
        if kept := own_backups(place):
            tell("To bring back what one of these backups holds, run: tenfold restore FILE")
        for path in kept:
            tell(f"  {path}")
        return
    missing = []
    with Store.open() as store:
        for id in wanted:
            if found := restore_from_own(store.database, id):
                _report(*found)
            else:
                missing.append(f"None of Tenfold's own backups holds table {id} whole.")
    if missing:
        raise Damaged("\n".join([*missing, "Name another backup: tenfold restore FILE"]))


def _damaged_tables() -> list[str]:
    try:
        with Store.open(create=False) as store:
            return [each.id for each in survey(store.database).damaged]
    except NoDatabase:
        return []


def _report(file: Path, done: list[Restored]) -> None:
    for table in done:
        if news := _news(table):
            tell(f"Table {table.id} {news}")
        if table.documents:
            what = "of its scenes, templates, pictures and journal entries"
            tell(f"Table {table.id} got back {table.documents:,} {what}.")
    if count := sum(table.how != "present" for table in done):
        tell(f"Restored {counted(count, 'table')} from {file}.")
    else:
        tell(f"Nothing to restore: all that it could take from {file} is already here.")


def _news(table: Restored) -> str:
    match table.how:
        case "copied":
            return f"is here with other play, and stays. The backup's is now {table.copy}."
        case "forwarded" if table.version > table.reached:
            return f"was brought forward from step {table.reached} to step {table.version}."
        case "forwarded" if not table.documents:
            return "has the backup's later seats."
        case "repaired" if table.version < table.reached:
            return (
                f"was repaired up to step {table.version} of {table.reached}. "
                "The backup does not reach further, so the later steps were set aside."
            )
        case "repaired":
            return f"was repaired, with all its {counted(table.version, 'step')}."
    return ""
