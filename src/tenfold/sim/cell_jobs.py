"""Working out the cells of a sweep: by their solutions, by runs, or by both."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from tenfold.core.refusal import TooLarge
from tenfold.sim.cells import Cell, Label
from tenfold.sim.measures import Figures, Measure, Sample, exact_figures, win_key
from tenfold.sim.playing import batches
from tenfold.sim.scenario import Scenario
from tenfold.sim.summary import interval
from tenfold.sim.workers import Workers


@dataclass(frozen=True)
class CellJob:
    values: dict[str, Label]
    scenario: Scenario
    measures: tuple[Measure, ...]
    runs: int

    @property
    def further_measures(self) -> tuple[Measure, ...]:
        """Those that have no field of their own in a `Cell`."""
        others = (each for each in self.measures if each.side is None)
        return tuple(each for each in others if each.key not in ("unfinished", "length"))

    def work(self, *, exact: bool) -> float:
        """In duels' worth."""
        solving = self.scenario.solving_weight if exact else 0
        is_enough = exact and self.scenario.is_always_exact
        return solving + (0 if is_enough else self.runs * self.scenario.cost)

    def whole(self, seed: int, *, exact: bool) -> Cell | None:
        """In one piece, since each piece would have to solve it again. None if it is too large."""
        try:
            known = exact_figures(self.scenario.solve()) if exact else {}
            if all(each.key in known for each in self.measures):
                return self.cell(known, None)
            ready = self.scenario.prepared()
        except TooLarge:
            return None
        first, *rest = batches(range(1, self.runs + 1), [ready])
        sample = Sample(self.measures, ready.runs(seed, first))
        for batch in rest:
            sample.add(Sample(self.measures, ready.runs(seed, batch)))
        return self.cell(known, sample)

    def part(self, seed: int, numbers: range) -> Sample:
        return Sample(self.measures, self.scenario.runs(seed, numbers))

    def cell(self, known: Figures, sample: Sample | None) -> Cell:
        figures = (sample.figures if sample else {}) | known
        win = {side: figures[win_key(side)] or 0.0 for side in self.scenario.outcomes}
        further = [each.key for each in self.further_measures]
        return Cell(
            values=self.values,
            method="exact" if known else "simulated",
            runs=None if known else self.runs,
            win=win,
            interval={
                side: (share, share) if known else interval(round(share * self.runs), self.runs)
                for side, share in win.items()
            },
            unfinished=figures["unfinished"] or 0.0,
            length=figures["length"],
            engine=self.scenario.engine if sample else None,
            measures={key: figures[key] for key in further},
            sampled=tuple(key for key in further if known and key not in known),
        )


def figures_of(cell: Cell) -> Figures:
    wins: Figures = {win_key(side): share for side, share in cell.win.items()}
    return wins | {"unfinished": cell.unfinished, "length": cell.length} | cell.measures


def work_out(
    pool: Workers, jobs: list[CellJob], seed: int, *, exact: bool
) -> Iterator[tuple[int, Cell | None]]:
    """Each cell by its index. None is one whose tactic needs a solution that is too large."""
    left = dict(enumerate(jobs))
    whole = [
        (index, partial(job.whole, seed, exact=exact))
        for index, job in left.items()
        if (job.scenario.solving_weight if exact else job.scenario.needs_solver)
    ]
    for index, cell in pool.run(whole):
        if cell or jobs[index].scenario.needs_solver:
            del left[index]
            yield index, cell
    samples: dict[int, Sample] = {}
    parts = (
        (index, partial(job.part, seed, batch))
        for index, job in left.items()
        for batch in batches(range(1, job.runs + 1), [job.scenario])
    )
    for index, sample in pool.run(parts):
        if samples.setdefault(index, sample) is not sample:
            samples[index].add(sample)
        if samples[index].runs == jobs[index].runs:
            yield index, jobs[index].cell({}, samples.pop(index))
