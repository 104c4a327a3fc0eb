"""The ways in which Tenfold says no. A refusal never changes anything."""

from typing import Any, ClassVar

from tenfold.core.text import printable


class Refusal(Exception):
    """Something was not done. The message says why, and what is possible instead."""

    code: ClassVar[str] = "refused"

    def __init__(self, message: str, details: dict[str, Any] | None = None) -> None:
        self.message = printable(message)
        self.details = details or {}
        """Plain data for a program that asks the person what to do."""
        super().__init__(self.message)


class Invalid(Refusal):
    """The input is malformed, in any state of the game."""

    code = "invalid"


class SceneError(Invalid):
    """A scene, a sheet or a house rule is wrong. The message names the place."""

    code = "bad_scene"


class TooLarge(Invalid):
    """The input is past a stated limit."""

    code = "too_large"


class UnknownName(Refusal):
    """A name matches nothing, or more than one thing."""

    code = "unknown_name"


class GameMissing(UnknownName):
    """A table or a scene needs a game that is not installed, or that failed to load."""

    code = "game_not_installed"


class NotFound(Refusal):
    """There is no such table, step or page."""

    code = "not_found"


class Illegal(Refusal):
    """The command is well formed, but the rules do not allow it now."""

    code = "illegal"


class PartyUnknown(Illegal):
    """The next scene cannot be loaded until the Game Master says who the party is."""

    code = "party_unknown"


class NameClash(Illegal):
    """Someone else in a scene has the name of one of the party. `details` has the `answers`."""

    code = "name_clash"


class Forbidden(Refusal):
    """The command is not this seat's to give."""

    code = "forbidden"


class Stale(Refusal):
    """The command answers a prompt that has passed, or reuses another command's key."""

    code = "stale"


class EditConflict(Stale):
    """Two people changed one value of a sheet. `details` has the `conflicts`."""

    code = "edit_conflict"


class NewerFormat(Refusal):
    """A file or database comes from a later Tenfold, and was left untouched."""

    code = "newer_format"


class Unavailable(Refusal):
    """The store could not be read or written. Trying again later may work."""

    code = "unavailable"
