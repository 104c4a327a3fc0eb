"""Saying that a change made no difference, and asking the game why."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any, TypeVar

from tenfold.core.names import unnumbered
from tenfold.core.text import listed
from tenfold.sim.cells import Label
from tenfold.sim.measures import Figures, rounded
from tenfold.sim.scenario import Scenario
from tenfold.sim.variables import Variable

K = TypeVar("K", bound=Hashable)

_MOST_GROUPS = 3


@dataclass(frozen=True)
class Version:
    """One version of a scene, and how it came out."""

    scenario: Scenario
    figures: Figures
    values: Mapping[str, Label] = field(default_factory=dict)
    """Its place in a sweep."""

    @cached_property
    def outcome(self) -> Hashable:
        return tuple(rounded(self.figures).items())


@dataclass(frozen=True)
class Idle:
    """A variable, and some versions of a scene in which its value made no difference."""

    variable: Variable
    versions: Sequence[Version]

    @property
    def is_rule(self) -> bool:
        return any(path[0] == "rules" for path in self.variable.paths)

    @property
    def path(self) -> tuple[str | int, ...]:
        """Within the rules or the sheet, such as `("prices", 1)` or `("tactic",)`."""
        if not self.variable.paths:
            return ("tactic",)
        path = self.variable.paths[0]
        return path[2:] if isinstance(path[1], int) else path[1:]

    @property
    def tactics(self) -> list[str]:
        """Everyone's."""
        names = (name for each in self.versions for name in each.scenario.tactic_names.values())
        return list(dict.fromkeys(names))

    def never(self, measure: str) -> bool:
        return not any(each.figures.get(measure) for each in self.versions)

    def members(self) -> Iterator[tuple[Any, Any]]:
        """Those in play whom the variable concerns, each with its version's scenario."""
        for scenario in (each.scenario for each in self.versions):
            for id, side in scenario.sides.items():
                member = scenario.state.by_id(id)
                names = (member.name, unnumbered(member.name), side)
                if self.is_rule or self.variable.owner in names:
                    yield scenario, member


def idle_axes(
    axes: Sequence[Variable], cells: Sequence[Version], why: Callable[[Idle], str]
) -> Iterator[str]:
    """A sentence for each axis of a sweep that changed nothing, everywhere or in some part."""

    def sentence(finding: str, axis: Variable, versions: Sequence[Version]) -> str:
        return f"{finding}. {why(Idle(axis, versions))}".strip()

    for axis in axes:
        if _is_idle(axis, cells):
            yield sentence(f"{axis.name} changed nothing", axis, cells)
            continue
        for values, alike in islice(_alike_values(axis, cells), _MOST_GROUPS):
            yield sentence(f"{axis.name} gives the same figures at {listed(values)}", axis, alike)
        for other in (each.name for each in axes if each is not axis):
            parts = _grouped((cell.values[other], cell) for cell in cells)
            if idle := {value: part for value, part in parts.items() if _is_idle(axis, part)}:
                where = f"{axis.name} changed nothing where {other} is {listed(idle, 'or')}"
                yield sentence(where, axis, [cell for part in idle.values() for cell in part])


def _is_idle(axis: Variable, cells: Sequence[Version]) -> bool:
    lines = _grouped((_elsewhere(axis, cell), cell) for cell in cells).values()
    return any(len(line) > 1 for line in lines) and all(
        cell.outcome == line[0].outcome for line in lines for cell in line
    )


def _alike_values(
    axis: Variable, cells: Sequence[Version]
) -> Iterator[tuple[list[Label], list[Version]]]:
    at = _grouped((cell.values[axis.name], cell) for cell in cells)
    alike = defaultdict[Hashable, list[Label]](list)
    for value, part in at.items():
        alike[tuple((_elsewhere(axis, cell), cell.outcome) for cell in part)].append(value)
    for values in alike.values():
        if len(values) > 1:
            yield values, [cell for value in values for cell in at[value]]


def _grouped(cells: Iterable[tuple[K, Version]]) -> dict[K, list[Version]]:
    groups = defaultdict[K, list[Version]](list)
    for key, cell in cells:
        groups[key].append(cell)
    return groups


def _elsewhere(axis: Variable, cell: Version) -> tuple[Label, ...]:
    return tuple(value for name, value in cell.values.items() if name != axis.name)
