"""A guide's steps, and which of them a table has reached."""

from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

from tenfold.core.dice import SetDice
from tenfold.core.game import AnyGame
from tenfold.core.refusal import NotFound
from tenfold.core.registry import game_called
from tenfold.core.scene import Scene
from tenfold.core.scene_files import parse_scene
from tenfold.table.table import Table

_INCIDENTAL = {"about", "chapter", "id", "next_id", "notes", "options", "say"}
"""Fields of a state that a learner may change, or an undo renumber, and still be on the script."""


class GuideStep(Struct, frozen=True, forbid_unknown_fields=True):
    """What the guide says once the steps before it have been played. The last has no `line`."""

    title: str
    says: str
    """What has just happened, and why."""
    rules: tuple[str, ...]
    house: str = ""
    """Which part of that is Tenfold's own ruling."""
    look: str = ""
    """A selector for the part of the stage that shows it."""
    do: str = ""
    taps: tuple[str, ...] = ()
    """A selector for each control that `do` names, in order."""
    line: str = ""
    """The same move, as a terminal would take it."""
    dice: tuple[int, ...] = ()


class _File(Struct, forbid_unknown_fields=True):
    scene: dict[str, Any]
    steps: tuple[GuideStep, ...]


class Guide:
    """Progress is not stored. A table is at the step whose state it has, however it got there."""

    def __init__(self, scene: Scene[Any], steps: tuple[GuideStep, ...]) -> None:
        self.scene, self.steps = scene, steps
        table = Table.start(scene, SetDice(face for step in steps for face in step.dice))
        self._states = []
        for step in steps:
            self._states.append(_scripted_part(table.state))
            table.play(step.line)

    def step_reached(self, state: object) -> int | None:
        """Counted from 0. None is off the script."""
        essence = _scripted_part(state)
        return self._states.index(essence) if essence in self._states else None


def has_guide(game: AnyGame) -> bool:
    return (game.files / "guide.yaml").is_file()


@cache
def guide_to(game: str) -> Guide:
    found = game_called(game)
    if not has_guide(found):
        raise NotFound(f"{found.title} has no guided scene.")
    file = msgspec.yaml.decode((found.files / "guide.yaml").read_bytes(), type=_File)
    return Guide(parse_scene(file.scene), file.steps)


def _scripted_part(state: object) -> object:
    def stripped(data: object) -> object:
        if isinstance(data, dict):
            return {key: stripped(item) for key, item in data.items() if key not in _INCIDENTAL}
        return list(map(stripped, data)) if isinstance(data, list | tuple) else data

    return stripped(msgspec.to_builtins(state))
