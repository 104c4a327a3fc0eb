"""`tenfold games`."""

from tenfold.cli.options import AsJson


def games(as_json: AsJson = False) -> None:
    """List the installed games, and any that could not be loaded."""
    from tenfold.cli.output import columns, console, plain, print_json
    from tenfold.core.registry import plugins

    found = plugins()
    loaded = [
        {
            "name": each.name,
            "title": each.game.title,
            "package": each.package,
            "version": each.version,
        }
        for each in found
        if each.game
    ]
    skipped = [
        {"name": each.name, "package": each.package, "problem": each.problem}
        for each in found
        if not each.game
    ]
    if as_json:
        print_json({"games": loaded, "skipped": skipped})
        return
    console().print(columns(("Name", "Title", "Package", "Version"), (e.values() for e in loaded)))
    for each in skipped:
        console(stderr=True).print(plain(each["problem"], "yellow"))
