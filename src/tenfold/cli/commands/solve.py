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
            help="A built-in tactic for a fighter or a side. Default: its sheet's.",
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Solve a duel exactly: who wins, how long it takes, and what best play does."""
    from tenfold.cli.lab.arguments import pairs
    from tenfold.cli.lab.solution import print_solution
    from tenfold.cli.output import print_json
    from tenfold.sim.game_lab import lab_of
    from tenfold.sim.simulation import scene_of

    tactics = pairs(tactic, "--tactic", "NAME=TACTIC")
    loaded = scene_of(scene)
    report = lab_of(loaded.game).solve(loaded, tactics)
    if as_json:
        print_json(report.figures)
    else:
        print_solution(report)
