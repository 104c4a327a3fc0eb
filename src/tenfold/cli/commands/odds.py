"""`tenfold odds`."""

from typing import Annotated, Any

import typer
from typer import Option

from tenfold.cli.options import AsJson

app = typer.Typer(no_args_is_help=True, help="Work out exact odds, with no table.")

AsCsv = Annotated[bool, Option("--csv", help="Print CSV, with a line for each figure.")]
HouseRules = Annotated[
    str | None, Option("--scene", metavar="SCENE", help="Use the house rules of this scene.")
]


def _number(help: str) -> Any:
    return Option(metavar="N", help=help, show_default=False)


@app.command()
def ascend(
    dice: Annotated[int | None, _number("The size of the pool.")] = None,
    skill: Annotated[int | None, _number("The Skill's rating, 0 to 5.")] = None,
    difficulty: Annotated[int, _number("Taken from the Skill to give the Target.")] = 0,
    need: Annotated[int, _number("The Successes that it takes to pass. Default: 1.")] = 1,
    rival_dice: Annotated[int | None, _number("Hero against Hero: the other pool.")] = None,
    rival_skill: Annotated[int | None, _number("Hero against Hero: the other Skill.")] = None,
    goal: Annotated[int | None, _number("A long conflict: the Successes that win.")] = None,
    limit: Annotated[int | None, _number("A long conflict: the failed Tests that lose.")] = None,
    grid: Annotated[bool, Option("--grid", help="Add the grid of pool by Target.")] = False,
    scene: HouseRules = None,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
) -> None:
    """The odds of an Ascend Test. Without a pool, those of every pool and Target.

    For example: tenfold odds ascend --dice 5 --skill 3 --difficulty 1
    """
    from tenfold.ascend import GAME
    from tenfold.cli.odds import print_report
    from tenfold.cli.rulebook import house_rules
    from tenfold.sim.odds_reports import ascend_report

    report = ascend_report(
        dice,
        skill,
        difficulty,
        need=need,
        rival_dice=rival_dice,
        rival_skill=rival_skill,
        goal=goal,
        limit=limit,
        grid=grid,
        rules=house_rules(scene, GAME),
    )
    print_report(report, as_json=as_json, as_csv=as_csv)


@app.command()
def rev03(
    difficulty: Annotated[
        str | None, Option(metavar="N|d6|none", help="Show one uncontested action in full.")
    ] = None,
    defence: Annotated[
        str | None, Option(metavar="none|roll|buy", help="Show an attack on this defence in full.")
    ] = None,
    extra: Annotated[bool, Option("--extra", help="Price the action as Extra-Normal.")] = False,
    scene: HouseRules = None,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
) -> None:
    """The odds of rolling and of buying in Rev03.

    Without options: against each difficulty and each defence.
    """
    from tenfold.cli.odds import print_report
    from tenfold.cli.rulebook import house_rules
    from tenfold.rev03 import GAME
    from tenfold.sim.odds_reports import rev03_report

    rules = house_rules(scene, GAME)
    report = rev03_report(difficulty=difficulty, defence=defence, extra=extra, rules=rules)
    print_report(report, as_json=as_json, as_csv=as_csv)
