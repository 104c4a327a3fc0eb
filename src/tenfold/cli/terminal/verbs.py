"""The lines that only the terminal takes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias

from rich.padding import Padding

from tenfold.cli.output import heading, labelled, plain, write_output
from tenfold.cli.rulebook import all_rules, one_rule
from tenfold.cli.telling import reader, told, write_story
from tenfold.cli.terminal import loading
from tenfold.cli.terminal.cast import shared_rows, show_cast
from tenfold.cli.terminal.help import overview, usage
from tenfold.cli.terminal.session import Session
from tenfold.core import lines
from tenfold.core.commands import Command, Redo, Undo
from tenfold.core.lines import Args, Verb
from tenfold.core.names import match, pick
from tenfold.core.refusal import Invalid
from tenfold.core.seat import GAME_MASTER
from tenfold.table.archive import export_table
from tenfold.table.log import COMPUTER
from tenfold.table.why import why

Order: TypeAlias = Command | Callable[[Session], None]
"""What a line asks for: a move in the game, or something of the terminal's."""


def verbs_at(session: Session) -> list[Verb[Order]]:
    return [*session.table.game.verbs, *VERBS]


def read_line(session: Session, line: str) -> Order | None:
    game, verb = session.table.game, "".join(line.split(maxsplit=1)[:1])
    is_games = match(verb, {each.name for each in game.verbs} - {each.name for each in VERBS})
    return game.parse(line) if is_games else lines.parse(line, verbs_at(session))


def carry_out(session: Session, order: Order) -> None:
    if isinstance(order, Undo | Redo):
        _reverse(session, order)
    elif isinstance(order, Command):
        session.table.play(order)
    else:
        order(session)


def _reverse(session: Session, command: Undo | Redo) -> None:
    """Only the step that was last seen: it is refused if someone has played on since."""
    table, current = session.table, session.table.current
    offer = next((o for o in current.undo_offers(GAME_MASTER) if o.command == command), None)
    warning = offer.label if offer and current.is_others(offer, GAME_MASTER) else ""
    question = "It is not yours. Undo it?"
    if offer and offer.kind == "undo" and current.index.wording.latest == current.version:
        warning, question = offer.label, "A correction cannot be undone. Undo this instead?"
    if not session.agrees(warning, question):
        session.show("Nothing was undone.")
        return
    table.commit(command, prompt=offer.prompt if offer else "")
    session.let_the_computer_move()


def _output(args: Args) -> Path:
    if (path := Path(loading.expanded(args["FILE"]))) == Path("-"):
        raise Invalid("Give the name of a file.")
    return path


def _show(args: Args, session: Session) -> None:
    if "NAME" not in args:
        session.draw()
        return
    member = session.table.state.character(args["NAME"])
    sheet = (*session.board.sheet(member.id), *shared_rows(session, member))
    rows = [("About", member.about), *sheet, ("Notes", member.notes)]
    session.show(heading(member.name), labelled(rows))


def _rules(args: Args, session: Session) -> None:
    game, values = session.table.game, session.table.state.rules
    if "RULE" in args:
        session.show(one_rule(game, pick(args["RULE"], game.rulebook.rules, "rule"), values))
    else:
        session.show(*all_rules(game, values))


def _why(_: Args, session: Session) -> None:
    """Explains the latest step that a rule decided, from the command that set it off."""
    table = session.table
    entries = [e for e in table.page(GAME_MASTER).entries if e.rules and not e.undone]
    if not entries:
        session.show("No rule has decided anything lately.")
        return
    asked = (step.row.version for step in table.current.recent if step.row.seat != COMPUTER)
    since = max((version for version in asked if version <= entries[-1].version), default=0)
    entries = [entry for entry in entries if entry.version >= since]
    for entry in entries:
        working = "\n".join((*entry.working, f"By {', '.join(entry.rules)}."))
        session.show(plain(entry.text, "bold"), Padding(plain(working), (0, 2), expand=False))
    for version in dict.fromkeys(entry.version for entry in entries):
        if reason := why(table, GAME_MASTER, version, 0).reason:
            session.show(plain(f"The computer's reason: {reason}"))
    cited = {number for entry in entries for number in entry.rules}
    for number in table.game.rulebook.rules:
        if number in cited:
            session.show("", one_rule(table.game, number, table.state.rules))


def _chronicle(args: Args, session: Session) -> None:
    if "players" in args and "secrets" in args:
        raise Invalid("Give --players or --secrets, not both.")
    # A file is made for sharing, and the screen is the Game Master's own.
    seat = reader(players="players" in args or ("FILE" in args and "secrets" not in args))
    if "FILE" in args:
        write_story(session.table, seat, _output(args), force="force" in args)
    else:
        session.show(*told(session.table.chronicle(seat), ids=True))


def _search(args: Args, session: Session) -> None:
    page = session.table.search(GAME_MASTER, args["TEXT"])
    while page.earlier and not page.entries:
        page = session.table.search(GAME_MASTER, args["TEXT"], page.earlier)
    if not page.entries:
        session.show("Nothing in the chronicle has those words.")
    for entry in page.entries:
        session.show(*told([entry], ids=True))
    if page.earlier:
        session.show(plain("These are the latest. Add a word to find older ones.", "dim"))


def _export(args: Args, session: Session) -> None:
    write_output(_output(args), export_table(session.table), force="force" in args, private=True)


def _help(args: Args, session: Session) -> None:
    if "VERB" in args:
        known = {verb.name: verb for verb in verbs_at(session)}
        session.show(*usage(known[pick(args["VERB"], known, "command")]))
    else:
        session.show(*overview(session.table.game, VERBS))


def _quit(_: Args, session: Session) -> None:
    session.is_over = True


def _verb(usage: str, summary: str, do: Callable[[Args, Session], None]) -> Verb[Order]:
    return Verb(usage, summary, lambda args: partial(do, args))


VERBS = [
    _verb("show [NAME]", "Draw the table again, or a character's sheet.", _show),
    _verb("why", "Show the working and the rules behind the last step.", _why),
    _verb("rules [RULE]", "Show the rules in force, or one by its number.", _rules),
    _verb("cast [TEXT]", "List or search the campaign's cast, offstage too.", show_cast),
    _verb(*loading.SCENES, loading.list_scenes),
    _verb(*loading.LOAD, loading.load),
    _verb(
        "chronicle [FILE] [--players] [--secrets] [--force]",
        "Read the story so far, or write it to a .md or .html file.",
        _chronicle,
    ),
    _verb("search TEXT", "Find the entries that have all of these words.", _search),
    _verb("export FILE [--force]", "Write the whole table to a file.", _export),
    _verb("help [VERB]", "List the lines, or explain one.", _help),
    _verb("quit", "Leave the table.", _quit),
    _verb("exit", "The same as quit.", _quit),
]
