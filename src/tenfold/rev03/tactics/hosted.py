"""A tactic that a host has added. Whatever it does, the table plays on."""

import logging
from collections.abc import Callable
from functools import cache
from importlib.metadata import entry_points
from inspect import getdoc
from itertools import repeat
from typing import Any

from msgspec.structs import replace

from tenfold.plugin import Command, Move, Options, Refusal, Seat, SetDice
from tenfold.plugin.text import clean_text
from tenfold.rev03.commands import Act, Allow, Defend, Hold, Settle, Yield
from tenfold.rev03.state import Character, State
from tenfold.rev03.tactics.plain import steady
from tenfold.rev03.tactics.sight import as_known_to

_log = logging.getLogger(__name__)


def commands_open(state: State) -> tuple[type[Command], ...]:
    """The kinds of command among which a tactic chooses just now."""
    if state.action is None:
        return Act, Hold, Yield
    return (Defend, Allow) if state.action.asked else (Settle,)


class Hosted:
    def __init__(self, name: str, function: Callable[[State, Character], Any]) -> None:
        self.name, self.function = name, function
        self.__doc__ = (getdoc(function) or "The host's own.").partition("\n")[0]

    def __call__(self, state: State, me: Character) -> Move:
        known = as_known_to(state, me)
        try:
            given = self.function(known, known.by_id(me.id))
            move = given if isinstance(given, Move) else Move(given)
            _must_be_a_players(known, me, move.command)
            return replace(move, reason=clean_text(move.reason))
        except (Exception, SystemExit):
            _log.exception("The tactic %s failed, playing %s.", self.name, me.name)
            command = steady(known, known.by_id(me.id))
            return Move(command, f"The tactic {self.name} failed, so steady chose.")


@cache
def _game() -> Any:
    """Found as a host's tactic is, since the game is put together from the tactics."""
    return entry_points(group="tenfold.games")["rev03"].load()


def _must_be_a_players(state: State, me: Character, command: Command) -> None:
    """A player could give it as it stands, with no real die and no consent."""
    if type(command) not in commands_open(state):
        raise Refusal(f"{command!r} is not what play waits for.")
    seat = Seat("tactic", "A tactic", "player", frozenset([me.id]))
    after = (
        _game().draft(replace(state, options=Options()), command, SetDice(repeat(0)), seat).state
    )
    if after.action and after.action.proposal:
        raise Refusal("Those terms need the prime's consent.")
