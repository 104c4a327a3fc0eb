"""Who is in a duel, and what each may choose."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

from msgspec.structs import replace

from tenfold.plugin import Command, Invalid, Scene, SetDice
from tenfold.plugin.lab import TacticChoice, Tactics, assign
from tenfold.plugin.shared import Load
from tenfold.rev03 import GAME, Allow, Begin, Character, Hold, Settle, State
from tenfold.rev03.rules.outcome import can_move_other, outcome_of
from tenfold.rev03.tactics import BUILT_IN, attack, defence

Move: TypeAlias = Literal["roll", "buy", "hold", "allow", "settle", "move other", "as told"]

_NAMES = (*BUILT_IN, "best")
_SOLVABLE = ("steady", "spender", "guard", "best")
_INSTEAD = "Estimate it with tenfold simulate."


def line_up(scene: Scene[Any], tactics: Tactics) -> tuple[State, dict[int, TacticChoice]]:
    """A scene's challenge at Tick 0, and the tactics that replace those on the sheets."""
    if scene.game.name != GAME.name:
        raise Invalid(
            f"Only Rev03 has duels, and this scene is for {scene.game.title}. "
            "Try tenfold odds or tenfold simulate."
        )
    _must_be_two(len(scene.cast))
    state = GAME.start()
    for command in (Load(scene.data), Begin()):
        state = GAME.draft(state, command, SetDice(())).state
    return state, assign(tactics, ((each, each.side) for each in state.cast), _NAMES)


def duellists(state: State, tactics: Mapping[int, TacticChoice]) -> tuple[State, list[str]]:
    """The state with only its two fighters, and the tactic of each."""
    fighters, action = state.on_track(), state.action
    _must_be_two(len(fighters))
    first, second = fighters
    if not first.opposes(second):
        raise Invalid(f"{first.name} and {second.name} are on one side. Give each its own.")
    if action and (action.heals or action.proposal or {*action.parties} - {first.id, second.id}):
        raise Invalid("The pending action is no part of a duel. Settle it first.")
    chosen = [_named(tactics.get(each.id, each.sheet.tactic)) for each in fighters]
    return replace(state, cast=(first, second)), chosen


def _must_be_two(count: int) -> None:
    if count != 2:
        way_out = _INSTEAD if count > 2 else "Add an opponent."
        raise Invalid(f"A duel has two fighters, and this has {count}. {way_out}")


def _named(tactic: TacticChoice) -> str:
    name = next((name for name, each in BUILT_IN.items() if tactic in (name, each)), tactic)
    if isinstance(name, str) and name in _SOLVABLE:
        return name
    whose = f"The tactic {name}" if isinstance(name, str) else "A tactic of your own"
    raise Invalid(f"{whose} may look at hits, so it cannot be solved. {_INSTEAD}")


def moves(tactic: str, state: State, me: Character) -> dict[Move, Command]:
    """What a fighter chooses among. Of equally good moves, the first is played."""
    if tactic != "best":
        return {"as told": BUILT_IN[tactic](state, me)}
    found: dict[Move, Command | None]
    if state.action is None:
        found = {"roll": attack(state, me, buy=False), "buy": attack(state, me, buy=True)}
        if not (any(found.values()) and _would_stall(state)):
            found["hold"] = Hold(me.id)
    elif state.action.asked:
        found = {"allow": Allow(me.id), "roll": defence(state, me, buy=False)}
        found["buy"] = defence(state, me, buy=True)
    else:
        found, outcome = {"settle": Settle()}, outcome_of(state, state.action)
        can_move = can_move_other(state, state.action, outcome, outcome.movement)
        if can_move and not outcome.other_needs_consent:
            found["move other"] = Settle(outcome.other)
    return {move: command for move, command in found.items() if command}


def _would_stall(state: State) -> bool:
    """The other has Held, and another Tick would bring neither any Will."""
    return any(each.held for each in state.cast) and not any(c.will.expended for c in state.cast)
