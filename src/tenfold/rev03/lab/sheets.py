"""What a search for sheets changes in Rev03: the six Influences."""

from collections.abc import Hashable, Mapping
from typing import Any

from tenfold.plugin.lab import Rating, Scenario, Sheets
from tenfold.plugin.text import listed
from tenfold.rev03 import Character
from tenfold.rev03.rules import attempt
from tenfold.rev03.sheet import INFLUENCES, MOST_RATING
from tenfold.rev03.tactics import BUILT_IN

_POISE = INFLUENCES.index("poise")
_NEVER_DEFEND = ("steady", "spender")


class InfluenceSheets(Sheets):
    """A fight reads Poise, and the rating that a token resets to after an attack or a defence."""

    def __init__(self, scenario: Scenario, me: Character, entry: Mapping[str, Any]) -> None:
        scale, sheet = range(1, MOST_RATING + 1), me.sheet
        super().__init__(
            tuple(Rating(n.title(), "influences", scale, sheet.influences[n]) for n in INFLUENCES)
        )
        tactic = scenario.tactic_names[me.id]
        is_own = tactic not in (*BUILT_IN, "best")
        keys = ("attacks_with",) if tactic in _NEVER_DEFEND else ("attacks_with", "defends_with")
        named = {key: getattr(sheet, key) for key in keys if entry.get(key)}
        self._read = [
            _POISE,
            *(INFLUENCES.index(attempt.means(me, name, None)[0]) for name in named.values()),
        ]
        self._reads_highest = len(named) < len(keys) or tactic not in (*_NEVER_DEFEND, "guard")
        if named and not self._reads_highest:
            held = listed(f'"{key}: {name}"' for key, name in named.items())
            self.remarks = (
                f"{me.name} is held to the sheet's {held}. "
                "Remove that to let each sheet use its highest Influence.",
            )
        elif is_own:
            self.remarks = (
                f"The tactic {tactic} is taken to read only Poise, the highest Influence and "
                "those that the sheet names.",
            )

    def plays_as(self, values: tuple[int, ...]) -> Hashable:
        return *(values[place] for place in self._read), self._reads_highest and max(values)
