"""The command for one game's odds."""

from inspect import Parameter, Signature, signature
from typing import Annotated, Any

import typer
from typer import Option

from tenfold.cli.lab.odds import print_report
from tenfold.cli.options import AsJson
from tenfold.cli.rulebook import house_rules
from tenfold.core.game import AnyGame
from tenfold.sim.odds_options import OddsOption, calculator_of

AsCsv = Annotated[bool, Option("--csv", help="Print CSV, with a line for each figure.")]
HouseRules = Annotated[
    str | None, Option("--scene", metavar="SCENE", help="Use the house rules of this scene.")
]


def odds_command(game: AnyGame) -> Any:
    calculator = calculator_of(game)

    def run(
        *, scene: HouseRules = None, as_json: AsJson = False, as_csv: AsCsv = False, **options: Any
    ) -> None:
        given = {key: str(value) for key, value in options.items() if value is not None}
        report = calculator.answer(given, house_rules(scene, game))
        print_report(report, as_json=as_json, as_csv=as_csv)

    # Typer reads a command's options from its signature.
    *shared, _ = signature(run).parameters.values()
    run.__signature__ = Signature([*map(_parameter, calculator.options), *shared])  # type: ignore[attr-defined]
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command(game.name, help=calculator.help)(run)
    return typer.main.get_command(app)


def _parameter(option: OddsOption) -> Parameter:
    kind, metavar = {
        "number": (int | None, "N"),
        "choice": (str | None, "|".join(option.choices)),
        "flag": (bool | None, None),
    }[option.kind]
    help = option.help if option.default is None else f"{option.help} Default: {option.default}."
    flag = Option(f"--{option.key.replace('_', '-')}", metavar=metavar, help=help)
    return Parameter(
        option.key, Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind, flag]
    )
