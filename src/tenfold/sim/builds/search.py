"""Finding the best sheet, what each of its ratings is worth, and what beats it."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from tenfold.core import limits
from tenfold.core.arguments import must_be
from tenfold.core.refusal import Invalid, TooLarge
from tenfold.core.scene import Scene
from tenfold.sim.arguments import as_engine, as_int
from tenfold.sim.builds.casting import Casting, Role, Settings
from tenfold.sim.builds.contest import Contest, as_build
from tenfold.sim.builds.files import Builds
from tenfold.sim.builds.judging import Entry, Judge
from tenfold.sim.builds.result import Build, Step, Worth
from tenfold.sim.game_lab import lab_of
from tenfold.sim.scenario import Engine, Scenario
from tenfold.sim.setups import read_rules, rules_of, tactics_in, weapons_in
from tenfold.sim.sheets import Rating, Sheets, Values, with_value
from tenfold.sim.simulation import (
    MOST_WORK,
    USUAL_RUNS,
    Interrupted,
    SceneOrName,
    check_runs,
    scene_of,
    seed_of,
)
from tenfold.sim.tactics import Tactics
from tenfold.sim.variables import SceneVariables
from tenfold.sim.workers import start_workers


def builds(
    scene: SceneOrName,
    name: str,
    points: int | None = None,
    runs: int = USUAL_RUNS,
    *,
    against: str | None = None,
    rules: Mapping[str, object] | None = None,
    seed: int | None = None,
    tactics: Tactics | None = None,
    conflict: str | None = None,
    engine: str | None = None,
    workers: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Builds:
    """Find the best sheet for a character, with ratings that add up to `points` or fewer.

    By default those are the points that it has now. The opponent called `against`, or else the
    first, then gets as many to beat it with. The leaders are confirmed in `runs` fresh runs.
    `rules` are house rules to add, as `compare` takes them.
    `progress` is called with the trials done and planned. Ctrl-C raises `Interrupted`.
    """
    must_be("name", name, str)
    must_be("against", against, str, None)
    must_be("progress", progress, Callable, None)
    runs, seed = as_int("runs", runs), seed_of(seed)
    casting = Casting(_with_rules(scene_of(scene), rules), tactics, conflict)
    role = casting.role(name)
    search = _Search(casting, role, casting.rival_of(role, against), _points(role, points), runs)
    work = search.checked_work(as_engine(engine))
    done, planned = 0, runs * search.size

    def advance(trials: int) -> None:
        nonlocal done
        done += trials
        if progress and trials:
            progress(done, planned)

    judge = None
    try:
        with start_workers(workers, work) as pool:
            search.run(judge := Judge(pool, seed, runs, advance, exact=search.is_exact))
            advance(planned - done)
    except KeyboardInterrupt:
        raise Interrupted(search.result(seed, judge.played if judge else 0, stopped=True)) from None
    return search.result(seed, judge.played, stopped=False)


def _with_rules(scene: Scene[Any], rules: Mapping[str, object] | None) -> Scene[Any]:
    if rules is None:
        return scene
    variables = SceneVariables(scene, lab_of(scene.game).variables)
    return variables.scene_with(read_rules(variables, rules))


def _points(role: Role, points: int | None) -> int:
    if points is None:
        return sum(role.sheets.now)
    points, least = as_int("points", points), sum(role.sheets.lowest)
    if points < least:
        raise Invalid(f"The lowest sheet for {role.name} costs {least} points. Give at least that.")
    if points > limits.POINTS:
        raise TooLarge(f"The limit is {limits.POINTS:,} points. Give fewer.")
    return points


class _Search:
    """It keeps what it has found as it goes, so that there is a result at any moment."""

    def __init__(
        self, casting: Casting, role: Role, rival: Role | None, points: int, runs: int
    ) -> None:
        self.casting, self.role, self.points, self.runs = casting, role, points, runs
        self.contest = Contest(role, points)
        self.answers = rival and Contest(rival, max(points, sum(rival.sheets.lowest)))
        self.pressure = None if rival else casting.lab.pressure(casting.scenario)
        self.is_exact = casting.scenario.is_always_exact or casting.scenario.needs_solver
        opposing = self.answers.size if self.answers else 0
        opposing += len(self.pressure.values) if self.pressure else 0
        self.size = self.contest.size + 2 + 2 * len(role.sheets.ratings) + opposing
        """The most entries that will be judged."""
        self._engine: Engine | None = None
        self._current: Entry | None = None
        self._worth: tuple[Worth, ...] = ()
        self._pressed: list[Entry] = []

    def checked_work(self, engine: Engine | None) -> float:
        """In duels' worth, on the engine that will play."""
        self._engine, scenario = engine, self.casting.scenario
        cost = self._on_engine(scenario).cost
        check_runs(self.runs, 0 if self.is_exact else self.size * scenario.weight)
        work = self.size * (scenario.solving_weight if self.is_exact else self.runs * cost)
        if work > MOST_WORK:
            raise TooLarge("Solving all these sheets is past the limit. Use other tactics.")
        return work

    def _on_engine(self, scenario: Scenario) -> Scenario:
        return scenario.on_engine(self._engine, self.size * self.runs * scenario.weight)

    def _scenario(self, values: Values, others: Settings | None = None) -> Scenario:
        settings = self.role.settings(values) + (others or [])
        return self._on_engine(self.casting.scenario_with(settings))

    def run(self, judge: Judge) -> None:
        self.contest.hold(judge, self._scenario)
        best = self.contest.finalists[0]
        own = self._on_engine(self.casting.scenario)
        self._current = Entry(self.role.sheets.now, own, self.role.side)
        judge.afresh([self._current], 1)
        self._worth = self._weigh_ratings(judge, best.again())
        if self.answers:
            rival = self.answers.role
            self.answers.hold(judge, lambda v: self._scenario(best.values, rival.settings(v)))
        elif self.pressure:
            variable = self.casting.variables.find(self.pressure.variable)
            for value in self.pressure.values:
                scenario = self._scenario(best.values, [(variable, value)])
                self._pressed.append(entry := Entry((value,), scenario, self.pressure.side))
                judge.afresh([entry], 2)
                if _is_winning(entry.interval):
                    break

    def _weigh_ratings(self, judge: Judge, best: Entry) -> tuple[Worth, ...]:
        """By a point less and a point more of each, whatever that would cost."""
        sheets = self.role.sheets
        entries = {sheets.plays_as(best.values): best}

        def neighbour(place: int, value: int) -> Entry | None:
            if value not in sheets.ratings[place].scale:
                return None
            values = with_value(best.values, place, value)
            if (way := sheets.plays_as(values)) not in entries:
                entries[way] = Entry(values, self._scenario(values), best.side)
            return entries[way]

        pairs = [(neighbour(n, v - 1), neighbour(n, v + 1)) for n, v in enumerate(best.values)]
        judge.afresh(list(entries.values()), 2)
        ratings = sheets.labelled(best.values).items()
        return tuple(_worth(*each, best, *pair) for each, pair in zip(ratings, pairs, strict=True))

    def result(self, seed: int, played: int, *, stopped: bool) -> Builds:
        scene, scenario, sheets = self.casting.scene, self.casting.scenario, self.role.sheets
        found, counters, own = self.contest.builds(), self._counters(), None
        if self._current and self._current.is_judged:
            own = as_build(self._current, sheets, self.contest.finalists[0])
        shown = [each.scenario for each in self.contest.finalists[:1]] or [scenario]
        rival = self.answers.role.name if self.answers else self.pressure and self.pressure.side
        return Builds(
            game=scene.game.name,
            title=scene.title,
            conflict=scenario.conflict_name,
            seed=seed,
            name=self.role.name,
            side=self.role.side,
            points=self.points,
            method="exact" if self.is_exact else "simulated",
            engine=None if self.is_exact else self._on_engine(scenario).engine,
            sheets=sum(kind.sheets for kind in self.contest.kinds),
            played=played,
            stopped=stopped,
            best=found[0] if found else None,
            current=own,
            builds=tuple(found),
            worth=self._worth,
            idle=tuple(each.rating for each in self._worth if each.idle),
            rival=rival or None,
            counters=tuple(counters),
            beaten_by=next((each for each in counters if _is_winning(each.interval)), None),
            tactics=tactics_in(shown),
            weapons=weapons_in(shown),
            rules=rules_of(scene),
            remarks=(*shown[0].remarks, *self._remarks()),
        )

    def _counters(self) -> list[Build]:
        if self.answers:
            return self.answers.builds()[: len(self.answers.finalists)]
        if not self.pressure:
            return []
        dial = Sheets((Rating(self.pressure.label, "", self.pressure.values, 0),))
        judged = [each for each in self._pressed if each.is_judged]
        return [as_build(each, dial, judged[-1]) for each in judged]

    def _remarks(self) -> Iterator[str]:
        yield from self.role.sheets.remarks
        yield from self.answers.role.sheets.remarks if self.answers else ()
        for best in self.contest.finalists[:1]:
            state = best.scenario.state
            member = state.by_id(self.role.member.id)
            for each in self.casting.scene.game.allowances(state, member.sheet):
                if each.left < 0:
                    yield (
                        f"The best sheet is over this scene's budget: {each.spent} of "
                        f"{each.allowed} for {each.kind}. The search keeps only to its own points."
                    )


def _worth(rating: str, value: int, best: Entry, less: Entry | None, more: Entry | None) -> Worth:
    is_idle = {each.trace for each in (less, more) if each} == {best.trace}
    return Worth(rating, value, _step(less, best), _step(more, best), is_idle)


def _step(entry: Entry | None, best: Entry) -> Step | None:
    if entry is None:
        return None
    change, reach = (0, 0) if entry is best else entry.lead_over(best)
    return Step(change, (change - reach, change + reach))


def _is_winning(interval: tuple[float, float]) -> bool:
    return interval[0] > 0.5
