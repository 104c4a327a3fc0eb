"""Who plays by which tactic, and tactics that users write themselves."""

import runpy
import sys
import traceback
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import redirect_stdout
from itertools import repeat
from pathlib import Path
from typing import Any, ClassVar, TypeAlias

from tenfold.core.commands import Command
from tenfold.core.dice import SetDice
from tenfold.core.game import AnyGame
from tenfold.core.names import match, pick, suggest, unnumbered
from tenfold.core.refusal import Invalid, Refusal, UnknownName
from tenfold.core.seat import Seat
from tenfold.core.state import Member
from tenfold.core.text import quoted

TacticFunction: TypeAlias = Callable[[Any, Any], Command | None]
TacticChoice: TypeAlias = str | TacticFunction
"""The name of a built-in tactic, or a function of a state and a character."""
Tactics: TypeAlias = Mapping[str, TacticChoice]
"""By the name of a character, a group or a side. Where two overlap, the later one counts."""


class TacticError(Refusal):
    """A user's tactic could not be loaded, failed, or gave a command that the rules refuse."""

    code = "bad_tactic"


def assign(
    tactics: Tactics, sides: Iterable[tuple[Member[Any], str]], built_in: Collection[str]
) -> dict[int, TacticChoice]:
    """The tactic of each character that `tactics` names, by id."""
    members = list(sides)
    # A character's own name comes last, so that it beats a side or a group of the same name.
    called: dict[str, list[int]] = {}
    for member, side in members:
        for group in {side, unnumbered(member.name)}:
            called.setdefault(group, []).append(member.id)
    called |= {member.name: [member.id] for member, _ in members}
    assigned: dict[int, TacticChoice] = {}
    for name, choice in tactics.items():
        ids = called[pick(str(name), reversed(called), "character or side in play")]
        tactic = choice if callable(choice) else pick(str(choice), built_in, "tactic")
        assigned |= dict.fromkeys(ids, tactic)
    return assigned


def name_of(choice: TacticChoice) -> str:
    return choice if isinstance(choice, str) else getattr(choice, "__name__", type(choice).__name__)


def read_tactic(text: str) -> TacticChoice:
    """A built-in tactic's name as it is, or the function that `file.py:function` names."""
    file, colon, name = (part.strip() for part in text.rpartition(":"))
    if not colon:
        if name.lower().endswith(".py"):
            raise Invalid(f"Name the function too, as in {name}:my_tactic.")
        return name
    path = Path(file).expanduser()
    try:
        path.read_bytes()
    except OSError as error:
        raise TacticError(f"{file} cannot be read: {error.strerror}.") from None
    sys.path.append(str(path.resolve().parent))  # so that it can import the files beside it
    try:
        with redirect_stdout(sys.stderr):
            defined = runpy.run_path(str(path))
    except (Exception, SystemExit) as error:
        raise TacticError(f"{file} could not be loaded. {_failure(error)}") from error
    functions = [key for key, value in defined.items() if callable(value)]
    if (found := name if name in functions else match(name, functions)) is None:
        raise UnknownName(f"{file} has no function {quoted(name)}. {suggest(name, functions)}")
    function: TacticFunction = defined[found]
    return function


class UserTactic:
    """A user's function, which may give only such commands as a player could."""

    game: ClassVar[AnyGame]

    def __init__(self, function: TacticFunction, characters: Iterable[int]) -> None:
        self.function = function
        self.seat = Seat("tactic", name_of(function), "player", frozenset(characters))

    def ask(self, state: Any, me: Member[Any], when: str) -> Any:
        """What the function gives. `when` names the moment, for the message if it fails."""
        try:
            return self.function(state, me)
        except (Exception, SystemExit) as error:
            raise self.error(me, when, f"failed. {_failure(error)}") from error

    def try_out(self, state: Any, me: Member[Any], when: str, command: Command) -> Any:
        """The state that the command would lead to, if it is legal. It uses no run's dice."""
        try:
            return self.game.draft(state, command, SetDice(repeat(0)), self.seat).state
        except Refusal as refusal:
            raise self.error(me, when, f"gave an illegal {_kind(command)}. {refusal}") from None
        except (TypeError, AttributeError, ValueError) as error:
            # A command's constructor checks no types.
            problem = f"gave {command!r}, where a field has the wrong type."
            raise self.error(me, when, problem) from error

    def wrong_kind(self, me: Member[Any], when: str, given: object, wanted: str) -> TacticError:
        return self.error(me, when, f"gave {_kind(given)}, and has to give {wanted}.")

    def error(self, me: Member[Any], when: str, problem: str) -> TacticError:
        return TacticError(f"The tactic {self.seat.name}, playing {me.name} {when}, {problem}")


def _kind(given: object) -> str:
    return type(given).__name__ if isinstance(given, Command) else repr(given)[:60]


def _failure(error: BaseException) -> str:
    """The exception, and the line of the user's code that it came from."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [f for f in frames if f.filename != __file__ and "runpy" not in f.filename]
    where = f" ({theirs[0].filename}, line {theirs[0].lineno})" if theirs else ""
    return f"{type(error).__name__}: {error}{where}"
