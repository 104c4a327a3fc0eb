"""`tenfold solve`."""

from typing import Annotated

from typer import Option

from tenfold.cli.options import AsJson, SceneName


def solve(
    scene: SceneName,
    tactic: Annotated[
        list[str] | None,
        Option(
            metavar="NAME=TACTIC",
            help="steady, spender, guard or best, for a fighter or a side. Default: its sheet's.",
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Solve a Rev03 duel exactly: who wins, how long it takes, and what best play does."""
    from tenfold.cli.duel import print_solution
    from tenfold.cli.output import print_json
    from tenfold.cli.trials import pairs
    from tenfold.rev03.lab import solver

    tactics = pairs(tactic, "--tactic", "Mara=best")
    solution = solver.solve(scene, tactics)
    if as_json:
        print_json(solution)
    else:
        print_solution(solution)
