"""Playing a scene with and without some house rules, on the same dice."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from operator import ne
from typing import Any

from tenfold.core.arguments import must_be
from tenfold.core.refusal import Invalid, Refusal
from tenfold.core.rulebook import spell
from tenfold.core.scene import Scene
from tenfold.core.text import listed, printable
from tenfold.sim import paired
from tenfold.sim.arguments import as_engine, as_int
from tenfold.sim.comparison import Difference, RuleChange
from tenfold.sim.comparison_files import Comparison
from tenfold.sim.game_lab import lab_of
from tenfold.sim.idle import Idle, Version
from tenfold.sim.measures import Measure, Reading, are_alike, exact_figures, measures_of
from tenfold.sim.playing import play_together
from tenfold.sim.runs import Runs
from tenfold.sim.setups import NewRule, read_rules, rules_of, tactics_in, weapons_in
from tenfold.sim.simulation import (
    USUAL_RUNS,
    Interrupted,
    SceneOrName,
    check_runs,
    scenario_of,
    scene_of,
    seed_of,
)
from tenfold.sim.tactics import Tactics
from tenfold.sim.variables import SceneVariables
from tenfold.sim.workers import start_workers
from tenfold.table.table import Table

_FIRST_RUNS = 100
"""Most rules show in so many runs that they do something, and need no more watching."""


def compare(
    scene: SceneOrName,
    rules: Mapping[str, object],
    runs: int = USUAL_RUNS,
    *,
    seed: int | None = None,
    tactics: Tactics | None = None,
    conflict: str | None = None,
    exact: bool = True,
    engine: str | None = None,
    workers: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Comparison:
    """Play a scene as it stands and with these house `rules`, `runs` times each on the same dice.

    A key of `rules` may name a part of a rule, as a sweep's does. In a game that can work out
    every measure, the answer is exact unless `exact` is false.
    `progress` is called with the runs played and planned. Ctrl-C raises `Interrupted`.
    """
    must_be("exact", exact, bool)
    must_be("progress", progress, Callable, None)
    runs, seed = as_int("runs", runs), seed_of(seed)
    trial = _Trial(scene_of(scene), rules, tactics, conflict)
    weight = sum(each.weight for each in trial.versions)
    trial.versions = [each.on_engine(as_engine(engine), runs * weight) for each in trial.versions]
    check_runs(runs, weight)
    tally = _PairedRuns()
    try:
        if exact and (solved := trial.solved(seed)):
            return solved
        with start_workers(workers, runs * sum(each.cost for each in trial.versions[:2])) as pool:
            ready = [each.prepared() for each in trial.versions]
            numbers = range(1, runs + 1)
            for stage in (numbers[:_FIRST_RUNS], numbers[_FIRST_RUNS:]):
                watched = [n for n in range(2, len(ready)) if n not in tally.active]
                fold = partial(_paired, trial.measures, watched)
                playing = [ready[n] for n in (0, 1, *watched)]
                for batch in play_together(pool, playing, seed, stage, fold):
                    tally.add(batch)
                    if progress:
                        progress(tally.runs, runs)
    except KeyboardInterrupt:
        raise Interrupted(trial.simulated(tally, seed, runs)) from None
    return trial.simulated(tally, seed, runs)


@dataclass
class _PairedRuns:
    runs: int = 0
    differing: int = 0
    pairs: dict[str, Counter[tuple[Reading, Reading]]] = field(default_factory=dict)
    active: set[int] = field(default_factory=set)
    """The places of the versions that have gone differently from that with every new rule."""

    def add(self, other: "_PairedRuns") -> None:
        for key, pairs in other.pairs.items():
            self.pairs.setdefault(key, Counter()).update(pairs)
        self.active |= other.active
        self.runs, self.differing = self.runs + other.runs, self.differing + other.differing


def _paired(
    measures: Sequence[Measure], watched: Sequence[int], played: Iterator[Runs]
) -> _PairedRuns:
    old, new = next(played), next(played)
    differing = sum(map(ne, zip(*old.columns, strict=True), zip(*new.columns, strict=True)))
    pairs = {m.key: Counter(zip(m.readings(old), m.readings(new), strict=True)) for m in measures}
    active = {place for place, runs in zip(watched, played, strict=True) if runs != new}
    return _PairedRuns(len(old.numbers), differing, pairs, active | ({0} if differing else set()))


class _Trial:
    """The versions are: before, after, and, of several rules, after without each one."""

    def __init__(
        self,
        scene: Scene[Any],
        rules: Mapping[str, object],
        tactics: Tactics | None,
        conflict: str | None,
    ) -> None:
        self.scene, self.lab = scene, lab_of(scene.game)
        self._variables = SceneVariables(scene, self.lab.variables)
        self.rules = read_rules(self._variables, rules)
        if not self.rules:
            keys = listed(scene.game.rulebook.settings, "or", most=24) or "none in this game"
            raise Invalid(f"Name a house rule to change, as KEY=VALUE. The keys are {keys}.")
        play = partial(scenario_of, tactics=tactics, conflict=conflict)
        self.versions = [play(Table.start(each)) for each in (scene, self._with(self.rules))]
        self._without: dict[int, NewRule] = {0: self.rules[0]} if len(self.rules) == 1 else {}
        for rule in () if self._without else self.rules:
            try:
                rest = self._with([each for each in self.rules if each is not rule])
            except Refusal:  # the others are legal only with this one, so it does something
                continue
            self._without[len(self.versions)] = rule
            self.versions.append(play(Table.start(rest)))
        self.measures = measures_of(self.versions[0], self.lab.measures)

    def _with(self, rules: list[NewRule]) -> Scene[Any]:
        return self._variables.scene_with(rules)

    def solved(self, seed: int) -> Comparison | None:
        if not all(each.is_always_exact for each in self.versions):
            return None
        results = [each.solve() for each in self.versions]
        old, new, *_ = figures = list(map(exact_figures, results))
        if any(each.key not in old for each in self.measures):
            return None
        found = [_difference(each, old[each.key], new[each.key], 0) for each in self.measures]
        active = {place for place, each in enumerate(figures) if not are_alike(each, new)}
        lengths = dict(results[0].lengths), dict(results[1].lengths)
        return self._result(found, lengths, _PairedRuns(active=active), seed, 0)

    def simulated(self, tally: _PairedRuns, seed: int, planned: int) -> Comparison:
        found = []
        for each in self.measures:
            pairs = tally.pairs.get(each.key, Counter())
            old, new = (each.figure(dict(paired.one_version(pairs, n))) for n in (0, 1))
            found.append(_difference(each, old, new, paired.reach(pairs, each.kind)))
        before, after = (paired.one_version(tally.pairs.get("length", {}), n) for n in (0, 1))
        return self._result(found, (_shares(before), _shares(after)), tally, seed, planned)

    def _result(
        self,
        found: list[Difference],
        lengths: tuple[dict[int, float], dict[int, float]],
        tally: _PairedRuns,
        seed: int,
        planned: int,
    ) -> Comparison:
        old, new = self.versions[:2]
        idle = self._idle_rules(found, tally) if tally.runs or not planned else ()
        return Comparison(
            game=self.scene.game.name,
            title=self.scene.title,
            conflict=old.conflict_name,
            seed=seed,
            changes=tuple(map(self._change, self.rules)),
            method="simulated" if planned else "exact",
            runs=tally.runs,
            planned=planned,
            engine=old.engine if planned else None,
            differing=tally.differing,
            win={each.measure.side: each for each in found if each.measure.side is not None},
            measures={each.measure.key: each for each in found if each.measure.side is None},
            unit=old.unit,
            lengths=lengths,
            tactics=tactics_in((old, new)),
            weapons=weapons_in((old, new)),
            rules=rules_of(self.scene),
            remarks=tuple(dict.fromkeys((*old.remarks, *new.remarks, *idle))),
        )

    def _change(self, rule: NewRule) -> RuleChange:
        old = self._variables.value_of(rule.variable)
        new = SceneVariables(self._with(self.rules), self.lab.variables).value_of(rule.variable)
        if isinstance(old, dict) and isinstance(new, dict) and old != new:
            same = {key for key in old if old[key] == new.get(key)}
            old, new = ({k: v for k, v in each.items() if k not in same} for each in (old, new))
        return RuleChange(rule.key, printable(spell(old)), printable(spell(new)))

    def _idle_rules(self, found: list[Difference], tally: _PairedRuns) -> Iterator[str]:
        figures = {each.measure.key: each.after for each in found}
        for place, rule in self._without.items():
            if place in tally.active:
                continue
            one, other = self.versions[place], self.versions[1]
            if one.state.rules == other.state.rules:
                why = "The scene has that value already."
            else:
                versions = Version(one, figures), Version(other, figures)
                why = self.lab.why_idle(Idle(rule.variable, versions))
            given = ", given the other rules" if place else ""
            yield f"{rule.key} changed nothing{given}. {why}".strip()


def _difference(
    measure: Measure, before: float | None, after: float | None, reach: float | None
) -> Difference:
    if before is None or after is None:
        return Difference(measure, before, after, None, None, False)
    change = round(after - before, 12)
    if reach is None:
        return Difference(measure, before, after, change, None, False)
    low, high = change - reach, change + reach
    span = (max(-1, low), min(1, high)) if measure.kind == "share" else (low, high)
    return Difference(measure, before, after, change, span, abs(change) > reach)


def _shares(lengths: Counter[Reading]) -> dict[int, float]:
    finished = {length: count for length, count in lengths.items() if length is not None}
    total = sum(finished.values())
    return {length: count / total for length, count in sorted(finished.items())}
