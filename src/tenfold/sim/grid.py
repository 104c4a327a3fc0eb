"""The grid of a sweep: what varies, over which values, and the scene of each cell."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations, islice, product
from math import prod
from typing import Any

from tenfold.core import limits
from tenfold.core.arguments import must_be
from tenfold.core.document import read_document
from tenfold.core.field import Field
from tenfold.core.numbers import whole
from tenfold.core.refusal import Invalid, SceneError, TooLarge
from tenfold.core.rulebook import spell
from tenfold.core.scene import Scene
from tenfold.core.text import printable, quoted
from tenfold.sim.cells import Label
from tenfold.sim.game_lab import lab_of
from tenfold.sim.tactics import TacticChoice, name_of, read_tactic
from tenfold.sim.variables import SceneVariables, Variable

MOST_CELLS = 2_500
MOST_AXES = 8

_RANGE = re.compile(r"(-?\d{1,18}) *(?:\.{2,3}|…|–|-) *(-?\d{1,18})(?: *(?::|by) *(\d{1,18}))?")


@dataclass(frozen=True)
class Axis:
    variable: Variable
    values: tuple[Any, ...]

    @property
    def name(self) -> str:
        return self.variable.name

    @property
    def labels(self) -> tuple[Label, ...]:
        return tuple(map(_label, self.values))


class Grid:
    def __init__(self, scene: Scene[Any], vary: Mapping[str, Iterable[object] | str]) -> None:
        variables = lab_of(scene.game).variables
        if not vary:
            raise Invalid(f"Name something to vary, as in {variables.example}.")
        if len(vary) > MOST_AXES:
            raise TooLarge(f"A sweep can vary at most {MOST_AXES} things. Split it into several.")
        self.scene = scene
        self._variables = SceneVariables(scene, variables)
        self.axes = [self._axis(name, values) for name, values in vary.items()]
        self.size = prod(len(axis.values) for axis in self.axes)
        if self.size > MOST_CELLS:
            raise _too_many(f"This grid has {self.size:,} cells")
        for one, other in combinations(self.axes, 2):
            if one.variable.overlaps(other.variable):
                raise Invalid(f"{one.name} and {other.name} set the same thing. Vary only one.")

    def _axis(self, typed: str, given: Iterable[object] | str) -> Axis:
        must_be("Each key of vary", typed, str)
        variable = self._variables.find(typed)
        name = variable.name
        if isinstance(given, str):
            given = read_values(given, name)
        elif not isinstance(given, Iterable):
            given = [given]
        listed = list(islice(given, MOST_CELLS + 1))
        if not listed:
            raise Invalid(f"{name} has no values. Give some, as in 1..3 or 2,4,6.")
        if len(listed) > MOST_CELLS:
            raise _too_many(f"{name} has over {MOST_CELLS:,} values")
        values = [_plain(value, name, is_tactic=not variable.paths) for value in listed]
        distinct = {v if callable(v) else _label(v): v for v in values}
        axis = Axis(variable, tuple(distinct.values()))
        if len(set(axis.labels)) < len(axis.values):
            raise Invalid(f"Two functions for {name} have the same name. Give each its own.")
        return axis

    @property
    def conflict(self) -> str | None:
        """The conflict that an axis changes, which is then the one to play."""
        paths = (path for axis in self.axes for path in axis.variable.paths)
        names = map(self._variables.conflict_at, paths)
        return next(filter(None, names), None)

    def points(self) -> Iterator[tuple[Any, ...]]:
        """A value from each axis. The last axis turns fastest."""
        return product(*(axis.values for axis in self.axes))

    def labels(self, point: tuple[Any, ...]) -> dict[str, Label]:
        return {axis.name: _label(value) for axis, value in zip(self.axes, point, strict=True)}

    def scene_at(self, point: tuple[Any, ...]) -> Scene[Any]:
        variables = (axis.variable for axis in self.axes)
        return self._variables.scene_with(zip(variables, point, strict=True))

    def tactics_at(self, point: tuple[Any, ...]) -> dict[str, TacticChoice]:
        pairs = zip(self.axes, point, strict=True)
        return {axis.variable.owner: value for axis, value in pairs if not axis.variable.paths}


def read_values(text: str, name: str) -> Iterator[object]:
    """`1..6`, `4..20:4`, `this,that` or `[2,3,4,5],[3,4,5,6]`."""
    try:
        items = read_document(f"[{text}]", name).items(limits.SCENE_VALUES)
    except SceneError:
        raise Invalid(
            f"The values of {name}, {quoted(text)}, cannot be read. Write a range such as 1..6, "
            "or values with commas between them and a list's brackets closed."
        ) from None
    for item in items:
        found = _RANGE.fullmatch(item.value) if isinstance(item.value, str) else None
        if found is None:
            yield item.plain()
            continue
        first, last, step = int(found[1]), int(found[2]), int(found[3] or 1)
        if not step:
            raise Invalid(f"The step of {name} is 0. Write 1 or more.")
        yield from range(first, last + 1, step) if first <= last else range(first, last - 1, -step)


def _plain(value: object, name: str, *, is_tactic: bool) -> Any:
    if is_tactic and callable(value):
        return value
    plain = Field.of(value, name).plain()
    return read_tactic(plain) if is_tactic and isinstance(plain, str) else plain


def _label(value: Any) -> Label:
    if callable(value):
        return printable(name_of(value))
    number = whole(value) if isinstance(value, str) else None
    return printable(spell(value)) if number is None else number


def _too_many(problem: str) -> TooLarge:
    return TooLarge(
        f"{problem}, and the limit is {MOST_CELLS:,} cells. Take larger steps, as in 2..30:4, "
        "or split the sweep."
    )
