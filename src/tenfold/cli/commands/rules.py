"""`tenfold rules`."""

from typing import Annotated

from typer import Option

from tenfold.cli.options import AsJson, GameName

_SCENE = "Show this scene's house rules in place of the usual ones."
_OPEN = "Print only the questions that the designer's text leaves open, with our rulings."


def rules(
    game: GameName,
    scene: Annotated[str | None, Option("--scene", metavar="SCENE", help=_SCENE)] = None,
    only_open: Annotated[bool, Option("--open", help=_OPEN)] = False,
    markdown: Annotated[bool, Option("--markdown", help="Print them as Markdown.")] = False,
    csv: Annotated[bool, Option("--csv", help="Print them as CSV.")] = False,
    as_json: AsJson = False,
) -> None:
    """Print the rules in force, each with its origin."""
    from tenfold.cli.output import console, print_json, write_output
    from tenfold.cli.rulebook import all_rules, house_rules
    from tenfold.core.refusal import Invalid
    from tenfold.core.registry import game_called

    chosen = game_called(game)
    if markdown + csv + as_json > only_open:
        raise Invalid("Give one of --markdown, --csv and --json, together with --open.")
    if not only_open:
        console().print(*all_rules(chosen, house_rules(scene, chosen)), sep="\n")
        return
    from tenfold.cli.lab.agenda import agenda_of
    from tenfold.sim.questions import open_questions

    agenda = open_questions(chosen, scene)
    if markdown or csv:
        write_output(None, (agenda.markdown() if markdown else agenda.csv()).encode())
    elif as_json:
        print_json(agenda)
    else:
        console().print(*agenda_of(agenda), sep="\n")
