"""The lines that only the terminal takes."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias

from rich.padding import Padding

from tenfold._games import load_scene
from tenfold.cli.output import heading, labelled, plain, write_output
from tenfold.cli.rulebook import all_rules, one_rule
from tenfold.cli.telling import reader, told, write_story
from tenfold.cli.terminal.help import overview, usage
from tenfold.cli.terminal.sitting import Sitting
from tenfold.core import lines
from tenfold.core.commands import Command, Load
from tenfold.core.lines import Args, Verb
from tenfold.core.names import fold, pick
from tenfold.core.refusal import Invalid
from tenfold.core.seat import GAME_MASTER
from tenfold.core.text import listed
from tenfold.table.archive import export_table
from tenfold.table.log import COMPUTER

Order: TypeAlias = Command | Callable[[Sitting], None]
"""What a line asks for: a move in the game, or something of the terminal's."""


def verbs_at(sitting: Sitting) -> list[Verb[Order]]:
    return [*sitting.table.game.verbs, *VERBS]


def read_line(sitting: Sitting, line: str) -> Order | None:
    return lines.parse(line, verbs_at(sitting))


def carry_out(sitting: Sitting, order: Order) -> None:
    if isinstance(order, Command):
        sitting.table.play(order)
    else:
        order(sitting)


def _path(text: str) -> str:
    """No shell has seen a line, so ~ is still there."""
    return os.path.expanduser(text) if text.isprintable() else text  # noqa: PTH111 (Path's raises)


def _output(args: Args) -> Path:
    if (path := Path(_path(args["FILE"]))) == Path("-"):
        raise Invalid("Give the name of a file.")
    return path


def _load(args: Args, sitting: Sitting) -> None:
    scene = load_scene(_path(args["SCENE"]), sitting.table.game)
    written = {fold(entry.name) for entry in scene.cast}
    party = [each.name for each in sitting.table.state.cast if each.who.party]
    sitting.table.play(Load(scene.data))
    if kept := [name for name in party if fold(name) in written]:
        notice = f"Kept from the party, in place of the scene's own: {listed(kept)}."
        sitting.show(plain(notice, "yellow"))


def _show(args: Args, sitting: Sitting) -> None:
    if "NAME" not in args:
        sitting.draw()
        return
    member = sitting.table.state.character(args["NAME"])
    rows = [("About", member.about), *sitting.board.sheet(member.id), ("Notes", member.notes)]
    sitting.show(heading(member.name), labelled(rows))


def _rules(args: Args, sitting: Sitting) -> None:
    game, values = sitting.table.game, sitting.table.state.rules
    if "RULE" in args:
        sitting.show(one_rule(game, pick(args["RULE"], game.rulebook.rules, "rule"), values))
    else:
        sitting.show(*all_rules(game, values))


def _why(_: Args, sitting: Sitting) -> None:
    """Explains the latest step that a rule decided, from the command that set it off."""
    table = sitting.table
    entries = [e for e in table.page(GAME_MASTER).entries if e.rules and not e.undone]
    if not entries:
        sitting.show("No rule has decided anything lately.")
        return
    asked = (step.row.version for step in table.moment.recent if step.row.seat != COMPUTER)
    since = max((version for version in asked if version <= entries[-1].version), default=0)
    entries = [entry for entry in entries if entry.version >= since]
    for entry in entries:
        working = "\n".join((*entry.working, f"By {', '.join(entry.rules)}."))
        sitting.show(plain(entry.text, "bold"), Padding(plain(working), (0, 2), expand=False))
    cited = {number for entry in entries for number in entry.rules}
    for number in table.game.rulebook.rules:
        if number in cited:
            sitting.show("", one_rule(table.game, number, table.state.rules))


def _chronicle(args: Args, sitting: Sitting) -> None:
    seat = reader(players="players" in args)
    if "FILE" in args:
        write_story(sitting.table, seat, _output(args), force="force" in args)
    else:
        sitting.show(*told(sitting.table.chronicle(seat)))


def _export(args: Args, sitting: Sitting) -> None:
    write_output(_output(args), export_table(sitting.table), force="force" in args, private=True)


def _help(args: Args, sitting: Sitting) -> None:
    if "VERB" in args:
        known = {verb.name: verb for verb in verbs_at(sitting)}
        sitting.show(*usage(known[pick(args["VERB"], known, "command")]))
    else:
        sitting.show(*overview(sitting.table.game, VERBS))


def _quit(_: Args, sitting: Sitting) -> None:
    sitting.is_over = True


def _verb(usage: str, summary: str, do: Callable[[Args, Sitting], None]) -> Verb[Order]:
    return Verb(usage, summary, lambda args: partial(do, args))


VERBS = [
    _verb("show [NAME]", "Draw the table again, or a character's sheet.", _show),
    _verb("why", "Show the working and the rules behind the last step.", _why),
    _verb("rules [RULE]", "Show the rules in force, or one by its number.", _rules),
    _verb("load SCENE", "Bring in the next scene. The party stays.", _load),
    _verb(
        "chronicle [FILE] [--players] [--force]",
        "Read the story so far, or write it to a .md or .html file.",
        _chronicle,
    ),
    _verb("export FILE [--force]", "Write the whole table to a file.", _export),
    _verb("help [VERB]", "List the lines, or explain one.", _help),
    _verb("quit", "Leave the table.", _quit),
    _verb("exit", "The same as quit.", _quit),
]
