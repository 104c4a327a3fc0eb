"""`tenfold tables`."""

from tenfold.cli.options import AsJson


def tables(as_json: AsJson = False) -> None:
    """List the stored tables, the latest first."""
    from datetime import datetime

    from tenfold.cli.output import columns, console, plain, print_json
    from tenfold.cli.stored import NOTHING_YET
    from tenfold.store import NoDatabase, Store

    try:
        with Store.open(create=False) as store:
            found = store.tables()
    except NoDatabase:
        found = []
    if as_json:
        print_json(found)
    elif not found:
        print(NOTHING_YET)
    else:
        rows = (
            (
                plain(info.id, "cyan"),
                info.game,
                f"{datetime.fromtimestamp(info.played):%Y-%m-%d %H:%M}",
                f"{info.version:,}",
                info.title,
            )
            for info in found
        )
        listing = columns(("Id", "Game", "Last played", "Steps", "Title"), rows)
        for column in listing.columns[:-1]:
            column.no_wrap = True
        console().print(listing)
