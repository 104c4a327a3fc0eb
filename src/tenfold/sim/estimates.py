"""How hard is this? A program gets one answer, and a table a first one and then sharper ones."""

import os
import pickle
import time
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from tenfold.core.arguments import must_be
from tenfold.core.campaign.party import QUESTION
from tenfold.core.commands import Load, Party
from tenfold.core.dice import SetDice
from tenfold.core.game import AnyGame
from tenfold.core.names import match
from tenfold.core.refusal import Illegal, Invalid, PartyUnknown, TooLarge
from tenfold.core.registry import stored_game
from tenfold.core.scene import Scene
from tenfold.core.state import AnyCampaign
from tenfold.core.text import listed
from tenfold.sim.arguments import as_engine, as_int, check_tactics
from tenfold.sim.counts import RunCounts
from tenfold.sim.estimate_figures import (
    Estimate,
    RangeChart,
    sampled,
    solved,
    verdict_on,
    weapons_assumed,
)
from tenfold.sim.game_lab import lab_of
from tenfold.sim.playing import play_together
from tenfold.sim.runs import Runs
from tenfold.sim.scenario import Engine, Scenario
from tenfold.sim.simulation import USUAL_RUNS, Interrupted, SceneOrName, check_runs, scene_of
from tenfold.sim.tactics import Tactics
from tenfold.sim.workers import start_workers
from tenfold.table.table import Table

MOST_WEIGHT = 1_000
"""In duels' worth: one run this large takes about a second on the referee."""
SHARPENING_SECONDS = 20
_SHARP_ENOUGH = 0.02
_FEWEST_RUNS = 1_000
_FIRST_SECONDS = 0.1
_SLICE_SECONDS = 0.2
_SEED = 0
"""Fixed, so that every server and terminal plays the same runs."""
_OWN = "with its own tactics"
_FROM_HERE = "Play goes on from the table as it now stands."
_NEXT_SCENE = "The party enters this scene as it now stands. The table is not changed."


class EstimateStep(Struct, frozen=True):
    """What one job gives back."""

    estimate: Estimate
    charts: tuple[RangeChart, ...]
    checkpoint: bytes
    """What any worker needs to go on. The server only carries it."""


class Question:
    """One scene played in each of the ways that an estimate needs, and their runs so far."""

    def __init__(
        self, game: AnyGame, state: AnyCampaign, tactics: Tactics, conflict: str | None
    ) -> None:
        lab = lab_of(game)
        state, replaced = lab.with_stand_ins(state)
        own = _contested(lab.scenario(state, tactics, conflict))
        self._stand_ins = tuple(_stand_ins(own, replaced))
        self.scenarios: dict[str, Scenario] = {}
        for play in lab.plays(state):
            theirs = {name: each for name, each in tactics.items() if name not in _party_of(own)}
            chosen = theirs | dict.fromkeys(_party_of(own), play.tactic)
            self.scenarios[play.label] = lab.scenario(state, chosen, conflict)
        self.plays = list(self.scenarios) or [_OWN]
        same = (k for k, each in self.scenarios.items() if each.tactic_names == own.tactic_names)
        self.own = _OWN if own.has_own_tactics else next(same, _OWN)
        self.scenarios.setdefault(self.own, own)
        self.counts = [RunCounts() for _ in self.scenarios]
        self.is_exact = all(each.is_always_exact for each in self.scenarios.values())

    @property
    def runs(self) -> int:
        return self.counts[0].runs

    def choose_engine(self, engine: Engine | None, work: float) -> None:
        self.scenarios = {k: each.on_engine(engine, work) for k, each in self.scenarios.items()}

    def add(self, batches: list[RunCounts]) -> None:
        self.counts = [sum_ + more for sum_, more in zip(self.counts, batches, strict=True)]

    def answer(self, seed: int, *start: str) -> Estimate:
        """`start` says where play goes on from."""
        outlooks = {
            label: solved(label, scenario) if self.is_exact else sampled(label, scenario, counts)
            for (label, scenario), counts in zip(self.scenarios.items(), self.counts, strict=True)
        }
        plays, own = tuple(outlooks[label] for label in self.plays), self.scenarios[self.own]
        widest = max(high - low for low, high in (each.interval for each in outlooks.values()))
        return Estimate(
            **asdict(outlooks[self.own]),
            title=own.state.scene.title or own.state.title,
            verdict=verdict_on(plays),
            range=(min(each.chance for each in plays), max(each.chance for each in plays)),
            plays=plays,
            exact=self.is_exact,
            runs=self.runs,
            seed=seed,
            engine="exact" if self.is_exact else own.engine,
            final=self.is_exact or (self.runs >= _FEWEST_RUNS and widest <= _SHARP_ENOUGH),
            conflict=own.conflict_name,
            conflicts=own.conflicts,
            assumes=(*start, *weapons_assumed(plays), *own.assumes),
            remarks=(*self._remarks(), *self._stand_ins),
            game=own.game,
        )

    def _remarks(self) -> Iterator[str]:
        """One that holds for only some ways of playing says which."""
        labels: dict[str, list[str]] = {}
        for label, scenario in self.scenarios.items():
            for remark in scenario.remarks:
                labels.setdefault(remark, []).append(label)
        for remark, some in labels.items():
            yield remark if len(some) == len(self.scenarios) else f"Only {listed(some)}: {remark}"


def _stand_ins(own: Scenario, replaced: Mapping[int, tuple[str, str]]) -> Iterator[str]:
    """A sentence for each tactic that is not played, unless the asker chose another anyway."""
    names: dict[tuple[str, str], list[str]] = {}
    for id, (tactic, stand_in) in replaced.items():
        if own.tactic_names.get(id) == stand_in:
            names.setdefault((tactic, stand_in), []).append(own.state.by_id(id).name)
    for (tactic, stand_in), some in names.items():
        yield (
            f"For {listed(some, most=3)}, {stand_in} stands in for {tactic}, which an estimate "
            "does not play. To play it: tenfold simulate"
        )


def _party_of(scenario: Scenario) -> list[str]:
    """What `tactics` calls the party: its sides, or where a character has such a name, itself."""
    names = {id: scenario.state.by_id(id).name for id in scenario.sides}
    if any(match(side, names.values()) for side in scenario.party):
        return [names[id] for id, side in scenario.sides.items() if side in scenario.party]
    return list(scenario.party)


def starting_point(
    game: AnyGame, state: AnyCampaign, scene: Scene[Any] | None = None, party: str | None = None
) -> AnyCampaign:
    """What is played on from: `state`, or what that would be if `scene` were loaded now."""
    lab = lab_of(game)
    if scene is not None:
        load = Load(scene.data, "rename")  # an enemy with a hero's name gets a number
        state = game.draft(lab.between_scenes(state), load, SetDice(())).state
    if party is not None:
        state = game.draft(state, Party((party,)), SetDice(())).state
    start: AnyCampaign = lab.for_estimate(state, is_next_scene=scene is not None)
    if not (scene or state.cast):
        raise Illegal("Nobody is in this story yet. Add characters, or choose a scene.")
    if state.party_open:
        how = 'Add "party: SIDE" to the scene' if scene else "Answer that at the table"
        raise PartyUnknown(f"{QUESTION} {how}, and then ask for its chances.")
    return start


def _contested(scenario: Scenario) -> Scenario:
    if not scenario.party or len(scenario.party) == len(scenario.outcomes):
        missing = "nobody against it" if scenario.party else f"nobody in this {scenario.noun}"
        raise Illegal(f"The party has {missing}. Check who is marked as one of the party.")
    if scenario.is_decided:
        raise Illegal(f"This {scenario.noun} is already decided. Choose a scene to look ahead to.")
    return scenario


def estimate(
    scene: SceneOrName | Table[Any],
    runs: int = USUAL_RUNS,
    *,
    table: Table[Any] | None = None,
    party: str | None = None,
    seed: int | None = None,
    tactics: Tactics | None = None,
    conflict: str | None = None,
    engine: str | None = None,
    workers: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Estimate:
    """The party's chances from plain to sharp play, in a scene or from where a table stands.

    With `table`, it is that table's party that enters the scene. `party` names a side or a
    character to take for the party. The rest is as for `simulate`, but the seed is 0 by default.
    """
    must_be("scene", scene, Scene, Table, str, os.PathLike)
    must_be("table", table, Table, None)
    must_be("party", party, str, None)
    must_be("conflict", conflict, str, None)
    must_be("progress", progress, Callable, None)
    check_tactics(tactics)
    runs, seed = as_int("runs", runs), _SEED if seed is None else as_int("seed", seed)
    game, state, start = _asked(scene, table, party)
    question = Question(game, state, tactics or {}, conflict)
    weight = sum(each.weight for each in question.scenarios.values())
    question.choose_engine(as_engine(engine), runs * weight)
    check_runs(runs, weight)
    if question.is_exact:
        return question.answer(seed, *start)
    scenarios = [each.prepared() for each in question.scenarios.values()]
    try:
        with start_workers(workers, runs * sum(each.cost for each in scenarios)) as pool:
            for batches in play_together(pool, scenarios, seed, range(1, runs + 1), _counted):
                question.add(batches)
                if progress:
                    progress(question.runs, runs)
    except KeyboardInterrupt:
        raise Interrupted(replace(question.answer(seed, *start), final=False)) from None
    return replace(question.answer(seed, *start), final=True)


def _asked(
    asked: SceneOrName | Table[Any], table: Table[Any] | None, party: str | None
) -> tuple[AnyGame, AnyCampaign, tuple[str, ...]]:
    if isinstance(asked, Table):
        if table is not None:
            raise Invalid("A table's party can enter a scene, and not another table.")
        return asked.game, starting_point(asked.game, asked.state, None, party), (_FROM_HERE,)
    scene = scene_of(asked)
    game = scene.game
    if table is None:
        return game, starting_point(game, game.start(), scene, party), ()
    if table.game.name != game.name:
        raise Invalid(f"That is a scene of {game.title}, and the table plays {table.game.title}.")
    return game, starting_point(game, table.state, scene, party), (_NEXT_SCENE,)


def _counted(runs: Iterator[Runs]) -> list[RunCounts]:
    return [RunCounts.of(each) for each in runs]


def first_estimate(
    game_name: str,
    state: AnyCampaign,
    read_scene: Callable[[AnyGame], Scene[Any]] | None,
    conflict: str | None,
) -> EstimateStep:
    """`read_scene` is called here, so that reading a large file is a worker's job too."""
    game = stored_game(game_name)
    scene = read_scene(game) if read_scene else None
    question = Question(game, starting_point(game, state, scene), {}, conflict)
    start = _NEXT_SCENE if scene else _FROM_HERE
    if question.is_exact:
        return _step(question, start)
    if (weight := max(each.weight for each in question.scenarios.values())) > MOST_WEIGHT:
        raise TooLarge(
            f"One run of this is as much work as {weight:,.0f} plain duels, and the limit at a "
            f"table is {MOST_WEIGHT:,}. Use a smaller cast, or: tenfold estimate"
        )
    # No work is declared, so nothing is compiled: that would hold up this and the next asker.
    question.choose_engine(None, 0)
    return _play(question, start, _FIRST_SECONDS)


def sharper_estimate(checkpoint: bytes) -> EstimateStep:
    question, start = pickle.loads(checkpoint)
    return _play(question, start, _SLICE_SECONDS)


def _play(question: Question, start: str, seconds: float) -> EstimateStep:
    scenarios, until = question.scenarios.values(), time.monotonic() + seconds
    size = max(1, int(8 / sum(each.cost for each in scenarios)))
    while True:
        numbers = range(question.runs + 1, question.runs + 1 + size)
        question.add([each.batch(_SEED, numbers) for each in scenarios])
        if time.monotonic() > until:
            return _step(question, start)


def _step(question: Question, start: str) -> EstimateStep:
    found = question.answer(_SEED, start)
    return EstimateStep(found, tuple(found.charts()), pickle.dumps((question, start)))
