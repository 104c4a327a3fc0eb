"""The jobs behind "How hard is this?": a first estimate, and then sharper ones."""

import pickle
import time
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from tenfold import ascend
from tenfold.core.game import AnyGame
from tenfold.core.refusal import Illegal, TooLarge
from tenfold.core.registry import installed_games
from tenfold.core.scene import Scene
from tenfold.core.state import AnyCampaign
from tenfold.core.text import listed
from tenfold.sim.findings import Fate, Length
from tenfold.sim.prospects import entered, party_trial, prospects
from tenfold.sim.tally import Tally
from tenfold.sim.trial import Trial

MOST_WEIGHT = 1_000
"""In duels' worth: one run of a fight this large takes about a second."""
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
    """In Ascend, the long conflict that was played."""
    conflicts: tuple[str, ...]
    """All those that could be asked about."""
    assumes: tuple[str, ...]
    remarks: tuple[str, ...]
    """Who is on which side if there are more than two, or that everyone rolls untrained."""


class Progress(Struct, frozen=True):
    estimate: Estimate
    bookmark: bytes
    """What any worker needs to go on. The server only carries it."""


class _Study(Struct):
    trial: Trial
    conflicts: tuple[str, ...]
    assumes: tuple[str, ...]
    tally: Tally


def first_estimate(
    game: str,
    state: AnyCampaign,
    read_scene: Callable[[AnyGame], Scene[Any]] | None,
    conflict: str | None,
) -> Progress:
    scene = read_scene(installed_games()[game]) if read_scene else None
    start = (
        "The party enters this scene as it now stands. The table is not changed."
        if scene
        else "Play goes on from the table as it now stands."
    )
    conflicts: tuple[str, ...] = ()
    if isinstance(state, ascend.State):
        loaded = entered(state, scene) if scene else state
        assert isinstance(loaded, ascend.State)
        conflicts = tuple(each.name for each in loaded.conflicts if each.standing == "open")
        if not conflicts:
            raise Illegal(
                f"{'That scene has no' if scene else 'There is no open'} long conflict, so there "
                "is nothing to play out. For a single Test, see the odds page."
            )
        trial, assumes = party_trial(loaded, conflict=conflict), _CONFLICT_ASSUMES
    else:
        if not (scene or state.cast):
            raise Illegal("Nobody is in this story yet. Add characters, or choose a scene.")
        trial = party_trial(state, scene, conflict)
        if trial.state.is_decided:
            raise Illegal("This fight is already decided. Choose a scene to look ahead to.")
        assumes = _fight_assumes(trial)
    if trial.weight > MOST_WEIGHT:
        raise TooLarge(
            f"One run of this is as much work as {trial.weight:,.0f} plain duels, and the limit "
            f"at a table is {MOST_WEIGHT:,}. Use a smaller cast, or: tenfold simulate"
        )
    return _played(_Study(trial, conflicts, (start, *assumes), Tally()), _FIRST_SECONDS)


def sharper_estimate(bookmark: bytes) -> Progress:
    return _played(pickle.loads(bookmark), _SLICE_SECONDS)


_CONFLICT_ASSUMES: tuple[str, ...] = (
    "The Heroes take turns. Each uses its highest Skill that suits, and the highest Traits and "
    "Tools that the rules allow, whether or not the story would.",
    "A Hero with no suitable Skill passes. Nobody helps, and no new award is given.",
    "Long conflicts are a house ruling (A17), and this table's house rules apply.",
)


def _fight_assumes(trial: Trial) -> tuple[str, ...]:
    split = f"The party's sides, {listed(trial.party)}, fight each other too. Either may win."
    return (
        "Everyone attacks by the tactic named beside them, until one side is left. Nobody "
        "heals, sets up, flees or has a clever idea, so real players often do better.",
        "Hidden characters fight from the start, and benched ones stay out.",
        *([split] if len(trial.party) > 1 else []),
        "This table's house rules apply. The result table's hits are house numbers (R23).",
    )


def _played(study: _Study, seconds: float) -> Progress:
    trial, until = study.trial, time.monotonic() + seconds
    size = max(1, int(8 / trial.weight))
    while True:
        done = study.tally.runs
        study.tally += trial.batch(_SEED, range(done + 1, done + 1 + size))
        if time.monotonic() > until:
            return Progress(_estimate(study), pickle.dumps(study))


def _estimate(study: _Study) -> Estimate:
    found = prospects(study.trial, study.tally, _SEED)
    detail, (low, high) = found.detail, found.interval
    return Estimate(
        title=detail.title,
        chance=found.chance,
        interval=found.interval,
        unfinished=detail.unfinished,
        runs=detail.runs,
        final=detail.runs >= _FEWEST_RUNS and high - low <= _SHARP_ENOUGH,
        length=detail.length,
        party=tuple(each for each in detail.cast if each.side in study.trial.party),
        others=tuple(each for each in detail.cast if each.side not in study.trial.party),
        conflict=detail.conflict,
        conflicts=study.conflicts,
        assumes=study.assumes,
        remarks=detail.remarks,
    )
