"""The report of a search for sheets."""

from collections.abc import Sequence

from markupsafe import Markup

from tenfold.core.registry import stored_game
from tenfold.sim.builds.result import Build, BuildsFigures
from tenfold.sim.game_lab import lab_of
from tenfold.sim.report import render
from tenfold.sim.report.charts import LABEL_LETTERS, Span, draw_bars, draw_spans

_MOST_SPANS = 12


def builds_report(found: BuildsFigures) -> str:
    game = stored_game(found.game)
    return render(
        "builds.html",
        game,
        found.conflict or found.title or "A search for sheets",
        "builds",
        found=found,
        lab=lab_of(game),
        leaders=_chances(found.builds, f"Chance for {found.side}", found.current),
        prices=_prices(found),
        steps=_steps(found),
        counters=_chances(found.counters, f"Chance for {found.rival}", None),
    )


def _chances(builds: Sequence[Build], across: str, own: Build | None) -> Markup | None:
    shown = builds[:_MOST_SPANS]
    spans = [Span(_brief(each, shown), each.win, *each.interval, each.confirmed) for each in shown]
    return draw_spans(spans, across, line=own.win if own else 0.5) if spans else None


def _brief(build: Build, among: Sequence[Build]) -> str:
    """Only the ratings in which these sheets differ, with names cut to fit."""
    names = [n for n, value in build.ratings.items() if any(b.ratings[n] != value for b in among)]
    letters = max(1, (LABEL_LETTERS + 2) // max(1, len(names)) - 4)
    return ", ".join(f"{n[:letters].strip()} {build.ratings[n]}" for n in names) or build.in_words


def _prices(found: BuildsFigures) -> Markup | None:
    """The best chance that each number of points can buy."""
    if not found.builds:
        return None
    costs = [each.points for each in found.builds]
    points = range(min(costs), min(found.points, max(costs) + 8) + 1)
    best = [next(b.win for b in found.builds if b.points <= most) for most in points]
    return draw_bars(points, [best], "Points", "Best chance to win", shares=True)


def _steps(found: BuildsFigures) -> Markup | None:
    spans = [
        Span(f"{each.rating} {each.value + by}", step.change, *step.interval, not each.idle)
        for each in found.worth
        for by, step in ((-1, each.less), (1, each.more))
        if step
    ]
    return draw_spans(spans[: 2 * _MOST_SPANS], "Change, in percentage points") if spans else None
