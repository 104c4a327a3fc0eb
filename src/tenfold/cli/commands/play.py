"""`tenfold play`."""

from typing import Annotated

from typer import Option

from tenfold.cli.lab.options import HostTactics
from tenfold.cli.options import AsJson, SceneName, Seed

_SAVE = "Store the table. By default play at the prompt is stored, and a script is not."


def play(
    scene: SceneName,
    seed: Seed = None,
    as_json: AsJson = False,
    save: Annotated[bool | None, Option("--save/--no-save", help=_SAVE, show_default=False)] = None,
    tactic: HostTactics = None,
) -> None:
    """Play a scene or a campaign's file, at a prompt or from a script.

    You are the Game Master. A script comes from standard input, and stops at the first line that
    is refused.
    """
    from tenfold.cli import terminal
    from tenfold.cli.lab.hosting import add_tactics
    from tenfold.table.preparation import starting
    from tenfold.table.table import Table

    add_tactics(tactic)
    dice = terminal.dice_for(seed)
    table = starting.from_source(scene, dice)
    script = terminal.waiting_script()
    if not (script is None if save is None else save):
        terminal.sit(table, None, script, as_json=as_json)
        return

    from tenfold.store import Store

    with Store.open() as store:
        id = store.create(table)
        terminal.sit(Table(table.game, store.log(id), dice), id, script, as_json=as_json)
