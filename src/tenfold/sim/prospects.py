"""The party's chances, for a Game Master who asks how hard something is.

trial = party_trial(table.state)
tally = trial.batch(seed, range(1, 101))        # in any process: both of them pickle
tally += trial.batch(seed, range(101, 1001))
prospects(trial, tally).chance
"""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tenfold import rev03
from tenfold.core.campaign.party import QUESTION
from tenfold.core.commands import Load
from tenfold.core.dice import SetDice
from tenfold.core.refusal import Illegal, PartyUnknown
from tenfold.core.scene import Scene
from tenfold.core.state import AnyCampaign
from tenfold.rev03.rules.sides import PARTY
from tenfold.sim.findings import Simulation, findings, interval
from tenfold.sim.simulation import trial_of
from tenfold.sim.tally import Tally
from tenfold.sim.trial import Trial


class Prospects(Struct, frozen=True):
    chance: float
    """The share of runs that the party won."""
    interval: tuple[float, float]
    detail: Simulation


def party_trial(
    state: AnyCampaign, scene: Scene[Any] | None = None, conflict: str | int | None = None
) -> Trial:
    """Play on from `state`, or from what it would be if `scene` were loaded now.

    Rev03 characters play as they were handed to the computer, or else by their sheets, with
    `steady` for `best` as at a table. Those of the party who have no side stand together.
    """
    if scene is not None:
        state = entered(state, scene)
    if state.party_open:
        how = 'Add "party: SIDE" to the scene' if scene else "Answer that at the table"
        raise PartyUnknown(f"{QUESTION} {how}, and then ask for its chances.")
    if isinstance(state, rev03.State):
        state = _as_a_party(state)
    trial = trial_of(state, None, conflict)
    if not trial.party or len(trial.party) == len(trial.outcomes):
        missing = "nobody to fight" if trial.party else "nobody in this fight"
        raise Illegal(f"The party has {missing}. Check who is marked as one of the party.")
    return trial


def entered(state: AnyCampaign, scene: Scene[Any]) -> AnyCampaign:
    """The table once the scene is loaded, with any enemy who has a hero's name numbered."""
    if isinstance(state, rev03.State):
        state = replace(state, action=None)  # it would bar the way to the next scene
    after: AnyCampaign = scene.game.draft(state, Load(scene.data, "rename"), SetDice(())).state
    return after


def prospects(trial: Trial, tally: Tally, seed: int = 0) -> Prospects:
    won = sum(tally.wins[side] for side in trial.party)
    detail = findings(trial, tally, seed, tally.runs)
    return Prospects(won / max(1, tally.runs), interval(won, tally.runs), detail)


def _as_a_party(state: rev03.State) -> rev03.State:
    sides = [each.side for each in state.party if each.sheet.side or each.default_side]
    ours = sides[0] if sides else PARTY
    cast = []
    for each in state.cast:
        # In a format 1 table, a party member may have no side at all.
        side = each.sheet.side or each.default_side or (ours if each.who.party else "")
        tactic = "steady" if each.sheet.tactic == "best" else each.sheet.tactic
        cast.append(replace(each, sheet=replace(each.sheet, side=side, tactic=tactic)))
    return replace(state, cast=tuple(cast))
