"""The tactics that a table may use: Tenfold's, and those that its host has added."""

import logging
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from importlib.metadata import entry_points
from typing import TypeAlias

from tenfold.plugin import Command, Invalid, Move
from tenfold.plugin.text import fold, quoted
from tenfold.rev03.state import Character, State
from tenfold.rev03.tactics.hosted import Hosted
from tenfold.rev03.tactics.plain import Tactic, guard, spender, steady
from tenfold.rev03.tactics.skilled import cunning, cunning_with_reason, sharp

ENTRY_POINT = "tenfold.rev03.tactics"
BUILT_IN: Mapping[str, Tactic] = {
    each.__name__: each for each in (steady, spender, guard, sharp, cunning)
}

TableTactic: TypeAlias = Callable[[State, Character], Command | Move]
"""At a table, a tactic may give its reason too. Its docstring is shown on its button."""

_NAME = re.compile(r"[^\W\d_][\w-]{0,31}")
_log = logging.getLogger(__name__)


class _Registry(Mapping[str, TableTactic]):
    def __init__(self) -> None:
        self._own: dict[str, TableTactic] = {**BUILT_IN, "cunning": cunning_with_reason}

    @cached_property
    def added(self) -> dict[str, Hosted]:
        """The host's, which start as those of the installed packages."""
        found: dict[str, Hosted] = {}
        for point in sorted(entry_points(group=ENTRY_POINT), key=lambda point: point.name):
            try:
                found[self._free(point.name, found)] = Hosted(point.name, point.load())
            except (Exception, SystemExit) as error:
                _log.warning("The tactic %s (%s) was skipped: %s", point.name, point.value, error)
        return found

    def add(self, name: str, function: Callable[[State, Character], object]) -> None:
        self.added[self._free(name, self.added)] = Hosted(name, function)

    def _free(self, name: str, added: Mapping[str, Hosted]) -> str:
        if not _NAME.fullmatch(name):
            raise Invalid(f"{quoted(name)} cannot name a tactic. Use one word of up to 32 letters.")
        if fold(name) in map(fold, (*self._own, "best", *added)):
            raise Invalid(f"There is already a tactic called {name}. Give yours another name.")
        return name

    def __getitem__(self, name: str) -> TableTactic:
        return self._own.get(name) or self.added[name]

    def __iter__(self) -> Iterator[str]:
        yield from self._own
        yield from self.added

    def __len__(self) -> int:
        return len(self._own) + len(self.added)


TACTICS = _Registry()
