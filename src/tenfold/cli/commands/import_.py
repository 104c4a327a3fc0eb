"""`tenfold import`."""

import sys
from typing import Annotated

from typer import Argument

from tenfold.cli.options import AsJson

_FILE = "What tenfold export wrote, or - for standard input."


def import_(
    file: Annotated[str, Argument(metavar="FILE", help=_FILE)], as_json: AsJson = False
) -> None:
    """Store an exported table or a campaign's file, under a new id."""
    from tenfold.cli.output import print_json, tell
    from tenfold.core.limits import EXPORT_BYTES
    from tenfold.core.scene_files import read_file
    from tenfold.store import Store
    from tenfold.table.archive import import_table, is_export
    from tenfold.table.preparation import campaign_file, starting

    source = "standard input" if file == "-" else file
    data = sys.stdin.buffer.read(EXPORT_BYTES + 1) if file == "-" else read_file(file, EXPORT_BYTES)
    if campaign_file.says_it_is_one(data) and not is_export(data):
        table = starting.from_file(data, source)
    else:
        table = import_table(data, source)
    with Store.open() as store:
        info = store.info(store.create(table))
    if as_json:
        print_json(info)
    else:
        tell(f"Imported {info.title or 'a table'}. Carry on with: tenfold resume {info.id}")
