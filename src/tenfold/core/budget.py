"""The optional `budget` house rule: the most that a player's sheet may spend, by kind."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct, defstruct

from tenfold.core import limits
from tenfold.core.field import Field
from tenfold.core.rulebook import Setting, spell
from tenfold.core.state import Budget


class Allowance(Struct, frozen=True):
    """One kind of points on one sheet."""

    kind: str
    spent: int
    allowed: int
    """The table's budget, and what the Game Master has granted this character."""
    left: int
    """Negative for a sheet that is over."""

    @classmethod
    def of(cls, kind: str, spent: int, allowed: int) -> "Allowance":
        return cls(kind, spent, allowed, allowed - spent)


def budget_setting(rule: str, kinds: Sequence[str], summary: str) -> Setting:
    """The `budget` key of a game's house rules. A kind that a table leaves out has no limit."""

    def read(field: Field) -> Budget:
        given = field.record(kinds).fields
        return tuple(
            (kind, given[kind].number(0, limits.POINTS))
            for kind in kinds
            if kind in given and not given[kind].is_nothing
        )

    points = Annotated[int, Meta(ge=0, le=limits.POINTS)]
    written_as = defstruct("Points", [(kind, points | None, None) for kind in kinds])
    return Setting("budget", rule, "house", summary, read, _spelled, written_as=written_as)


def _spelled(budget: Budget) -> str:
    return spell(dict(budget)) if budget else "none"
