"""What a sweep can vary in a Rev03 scene, besides plain values of sheets and house rules."""

from collections.abc import Mapping
from typing import Any, ClassVar

import msgspec

from tenfold.plugin import Field
from tenfold.plugin.lab import KeyPath, SweepVariables
from tenfold.plugin.text import fold
from tenfold.rev03.house import Rules
from tenfold.rev03.sheet import INFLUENCES


class Rev03Variables(SweepVariables):
    example = "Mara.life=1..3 or rules.graze=0,1,2"
    rated_keys = ("influences", "weapons", "specialties")
    implied_key = "influences"
    blocks: ClassVar[Mapping[str, tuple[str, ...]]] = {"challenge": ("surprised", "passing")}
    merged_rules = ("results",)

    def expand(self, data: dict[str, Any], rules: Rules) -> None:
        rows = dict(enumerate(msgspec.to_builtins(rules.results)))
        data["rules"]["results"] = Field.of(rows).plain()
        for entry in data["cast"]:
            if isinstance(rating := entry.get("influences"), str):
                entry["influences"] = dict.fromkeys(INFLUENCES, rating)

    def as_written(self, path: KeyPath, value: object) -> object:
        is_nobody = path == ("challenge", "surprised") and fold(str(value)) == "none"
        return "" if is_nobody else value
