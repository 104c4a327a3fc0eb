"""The jobs behind "How hard is this?": a first estimate, and then sharper ones."""

import pickle
import time
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from tenfold.core.campaign.party import QUESTION
from tenfold.core.commands import Load
from tenfold.core.dice import SetDice
from tenfold.core.game import AnyGame
from tenfold.core.refusal import Illegal, PartyUnknown, TooLarge
from tenfold.core.registry import stored_game
from tenfold.core.scene import Scene
from tenfold.core.state import AnyCampaign
from tenfold.sim.counts import RunCounts
from tenfold.sim.game_lab import CastChart, lab_of
from tenfold.sim.scenario import Scenario
from tenfold.sim.summary import Fate, Length, interval, summarise

MOST_WEIGHT = 1_000
"""In duels' worth: one run this large takes about a second."""
SHARPENING_SECONDS = 20
_SHARP_ENOUGH = 0.02
_FEWEST_RUNS = 1_000
_FIRST_SECONDS = 0.1
_SLICE_SECONDS = 0.2
_SEED = 0
"""Fixed, so that every server plays the same runs."""


class Estimate(Struct, frozen=True):
    """The party's chances, from the runs played so far."""

    title: str
    chance: float
    interval: tuple[float, float]
    """The 95% Wilson interval of the chance."""
    unfinished: float
    """The share of runs that nobody won."""
    runs: int
    final: bool
    """No sharper estimate follows."""
    length: Length | None
    party: tuple[Fate, ...]
    others: tuple[Fate, ...]
    conflict: str | None
    """The one that was played, in a game whose scenes can hold several."""
    conflicts: tuple[str, ...]
    """All those that could be asked about."""
    assumes: tuple[str, ...]
    remarks: tuple[str, ...]
    """What a reader would not expect, such as a third side."""


class EstimateStep(Struct, frozen=True):
    """What one job gives back."""

    estimate: Estimate
    charts: tuple[CastChart, ...]
    checkpoint: bytes
    """What any worker needs to go on. The server only carries it."""


class _Checkpoint(Struct):
    scenario: Scenario
    assumes: tuple[str, ...]
    counts: RunCounts


def party_scenario(
    game: AnyGame, state: AnyCampaign, scene: Scene[Any] | None = None, conflict: str | None = None
) -> Scenario:
    """The party's play from `state`, or from what that would be if `scene` were loaded now."""
    lab = lab_of(game)
    if scene is not None:
        load = Load(scene.data, "rename")  # an enemy with a hero's name gets a number
        state = game.draft(lab.between_scenes(state), load, SetDice(())).state
    start = lab.for_estimate(state, is_next_scene=scene is not None)
    if not (scene or state.cast):
        raise Illegal("Nobody is in this story yet. Add characters, or choose a scene.")
    if state.party_open:
        how = 'Add "party: SIDE" to the scene' if scene else "Answer that at the table"
        raise PartyUnknown(f"{QUESTION} {how}, and then ask for its chances.")
    scenario = lab.scenario(start, {}, conflict)
    if not scenario.party or len(scenario.party) == len(scenario.outcomes):
        missing = "nobody against it" if scenario.party else f"nobody in this {scenario.noun}"
        raise Illegal(f"The party has {missing}. Check who is marked as one of the party.")
    if scenario.is_decided:
        raise Illegal(f"This {scenario.noun} is already decided. Choose a scene to look ahead to.")
    return scenario


def first_estimate(
    game_name: str,
    state: AnyCampaign,
    read_scene: Callable[[AnyGame], Scene[Any]] | None,
    conflict: str | None,
) -> EstimateStep:
    """`read_scene` is called here, so that reading a large file is a worker's job too."""
    game = stored_game(game_name)
    scene = read_scene(game) if read_scene else None
    scenario = party_scenario(game, state, scene, conflict)
    if scenario.weight > MOST_WEIGHT:
        raise TooLarge(
            f"One run of this is as much work as {scenario.weight:,.0f} plain duels, and the "
            f"limit at a table is {MOST_WEIGHT:,}. Use a smaller cast, or: tenfold simulate"
        )
    scenario = scenario.on_engine(None, 0)  # someone is waiting, so nothing may start slowly
    start = (
        "The party enters this scene as it now stands. The table is not changed."
        if scene
        else "Play goes on from the table as it now stands."
    )
    return _play(_Checkpoint(scenario, (start, *scenario.assumes), RunCounts()), _FIRST_SECONDS)


def sharper_estimate(checkpoint: bytes) -> EstimateStep:
    return _play(pickle.loads(checkpoint), _SLICE_SECONDS)


def _play(so_far: _Checkpoint, seconds: float) -> EstimateStep:
    scenario, until = so_far.scenario, time.monotonic() + seconds
    size = max(1, int(8 / scenario.cost))
    while True:
        done = so_far.counts.runs
        so_far.counts += scenario.batch(_SEED, range(done + 1, done + 1 + size))
        if time.monotonic() > until:
            found = _estimate(so_far)
            charts = lab_of(stored_game(scenario.game)).charts(found.party, found.others)
            return EstimateStep(found, charts, pickle.dumps(so_far))


def _estimate(so_far: _Checkpoint) -> Estimate:
    scenario, counts = so_far.scenario, so_far.counts
    detail = summarise(scenario, counts, _SEED, counts.runs)
    won = sum(counts.wins[side] for side in scenario.party)
    low, high = interval(won, counts.runs)
    return Estimate(
        title=detail.title,
        chance=won / counts.runs,
        interval=(low, high),
        unfinished=detail.unfinished,
        runs=detail.runs,
        final=detail.runs >= _FEWEST_RUNS and high - low <= _SHARP_ENOUGH,
        length=detail.length,
        party=tuple(each for each in detail.cast if each.side in scenario.party),
        others=tuple(each for each in detail.cast if each.side not in scenario.party),
        conflict=detail.conflict,
        conflicts=scenario.conflicts,
        assumes=so_far.assumes,
        remarks=detail.remarks,
    )
