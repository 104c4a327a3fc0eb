"""What a game's `lab` part gives the simulator, sweeps and estimates."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, Literal

from msgspec import Struct

from tenfold.core.game import AnyGame
from tenfold.core.refusal import Invalid
from tenfold.core.scene import Scene
from tenfold.core.state import StateT
from tenfold.sim.idle import Idle
from tenfold.sim.scenario import Scenario
from tenfold.sim.sheets import Pressure, Sheets, bounded_numbers
from tenfold.sim.summary import Fate
from tenfold.sim.tactics import TacticFunction, Tactics
from tenfold.sim.variables import SweepVariables


class Bar(Struct, frozen=True):
    """One character in a `CastChart`."""

    name: str
    share: float
    """How long the bar is, from 0 to 1."""
    text: str
    note: str = ""


class CastChart(Struct, frozen=True):
    """One figure for each of some characters, shown under an estimate."""

    heading: str
    bars: tuple[Bar, ...]
    whose: Literal["ours", "theirs", ""] = ""
    """The party's or its opponents', which are coloured differently."""


class Play(Struct, frozen=True):
    """One end of an estimate's range."""

    label: str
    """It follows a chance, as in "with sharp play"."""
    tactic: str
    """For everyone in the party."""


class SolutionReport(Struct, frozen=True):
    """What `tenfold solve` prints."""

    figures: Any
    """For `--json`. It has at least `win`, each side's chance."""
    outcomes: tuple[tuple[str, str, float], ...]
    """A name, its tactic and its chance."""
    length: str
    advice: dict[str, tuple[str, ...]] = {}
    """Sentences, by their heading."""
    note: str = ""


class Lab(ABC, Generic[StateT]):
    """A game's `lab` part names an instance of this `LAB`. Only `scenario` is required."""

    variables: ClassVar[SweepVariables] = SweepVariables()
    cast_columns: ClassVar[Mapping[str, str]] = {
        "name": "Character",
        "side": "Side",
        "tactic": "Tactic",
        "actions": "Actions",
    }
    """The fields of `Fate` that `tenfold simulate` prints, with their headings."""
    cast_note: ClassVar[str] = ""
    """Printed under those columns."""
    measures: ClassVar[Mapping[str, str]] = {"actions": "Actions"}
    """What sweeps and comparisons measure besides wins and length, each with its heading.

    Name those that `Scenario.play` tallies, of: actions, margin, comebacks, first_mover, starved,
    starved_ticks, bought, defended and held.
    """
    measures_note: ClassVar[str] = ""
    """What those mean in this game."""
    points_note: ClassVar[str] = ""
    """What `tenfold builds` spends points on."""
    caveat: ClassVar[str] = ""
    """What every figure rests on, for the end of a balance report."""
    too_large_hint: ClassVar[str] = ""
    """What to change when a sweep leaves out cells whose tactic needs them solved."""

    @abstractmethod
    def scenario(self, state: StateT, tactics: Tactics, conflict: str | None) -> Scenario:
        """How play goes on from `state`. Raises a `Refusal` if there is nothing to play out."""

    def solve(self, scene: Scene[StateT], tactics: Tactics) -> SolutionReport:
        """The answer to `tenfold solve`."""
        raise Invalid(
            f"{scene.game.title} has no duels to solve. Try tenfold odds or tenfold simulate."
        )

    def why_idle(self, idle: Idle) -> str:
        """Why a rule or an axis changed nothing, in a sentence or two, if the game can tell."""
        return ""

    def sheets(self, scenario: Scenario, member: Any, entry: Mapping[str, Any]) -> Sheets:
        """What `tenfold builds` may change for a character, whom `entry` writes in the scene."""
        return Sheets(bounded_numbers(member.sheet))

    def pressure(self, scenario: Scenario) -> Pressure | None:
        """What `tenfold builds` raises to beat a sheet, if no opponent has ratings."""
        return None

    def add_table_tactic(self, name: str, function: TacticFunction) -> None:
        """Take a host's own tactic, in a game whose characters can be handed to the computer."""

    def between_scenes(self, state: StateT) -> StateT:
        """The state without anything that would keep the next scene from loading."""
        return state

    def for_estimate(self, state: StateT, *, is_next_scene: bool) -> StateT:
        """The state that "How hard is this?" plays on from. It may raise a `Refusal`."""
        return state

    def with_stand_ins(self, state: StateT) -> tuple[StateT, Mapping[int, tuple[str, str]]]:
        """The state with tactics fit for an estimate, and by id each old one and its stand-in."""
        return state, {}

    def plays(self, state: StateT) -> tuple[Play, ...]:
        """How the party may play, from the plainest to the best. None keeps their own tactics."""
        return ()

    def charts(self, party: tuple[Fate, ...], others: tuple[Fate, ...]) -> tuple[CastChart, ...]:
        """What an estimate shows of each character."""
        return ()


def has_lab(game: AnyGame) -> bool:
    return hasattr(game.part("lab"), "LAB")


def lab_of(game: AnyGame) -> Lab[Any]:
    lab: Lab[Any] | None = getattr(game.load_part("lab"), "LAB", None)
    if lab is None:
        raise Invalid(f"{game.title} has no lab, so its scenes cannot be simulated or solved.")
    return lab
