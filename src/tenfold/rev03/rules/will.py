"""A character's Will, and its three places."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from tenfold.plugin import Invalid
from tenfold.rev03.sheet import INFLUENCES, MOST_WILL, Influence

Pile: TypeAlias = Annotated[int, Meta(ge=0, le=MOST_WILL)]
_NONE_EXERTED = (0,) * len(INFLUENCES)


class Will(Struct, frozen=True, gc=False):
    """A character's Will: in the Source, exerted on an Influence, or expended (R1)."""

    source: Pile
    on: Annotated[tuple[Pile, ...], Meta(min_length=6, max_length=6)] = _NONE_EXERTED
    """What is exerted on each Influence, in the order of a sheet."""
    expended: Pile = 0

    @property
    def exerted(self) -> int:
        return sum(self.on)

    @property
    def total(self) -> int:
        return self.source + self.exerted + self.expended

    def exerting(self, cost: int, influence: Influence) -> "Will":
        on = list(self.on)
        on[INFLUENCES.index(influence)] += cost
        return Will(self.source - cost, tuple(on), self.expended)

    def expending(self, cost: int) -> "Will":
        return Will(self.source - cost, self.on, self.expended + cost)

    def refreshed(self, life: int) -> "Will":
        spent = self.expended + sum(self.on)
        back = life if life < spent else spent
        return Will(self.source + back, _NONE_EXERTED, spent - back)

    def rearranged(
        self,
        total: int,
        source: int | None = None,
        exerted: int | None = None,
        expended: int | None = None,
    ) -> "Will":
        """The given piles, with the others changed as little as makes up `total`."""
        wanted = (source, exerted, expended)
        piles = [
            old if new is None else new
            for old, new in zip((self.source, self.exerted, self.expended), wanted, strict=True)
        ]
        # What the Source loses is expended. Any other change is made up from the Source first.
        for place in (2, 1) if source is not None else (0, 2, 1):
            if wanted[place] is None:
                piles[place] = max(0, piles[place] + total - sum(piles))
        if sum(piles) != total:
            raise Invalid(f"The Source, exerted and expended Will must add up to {total}.")
        return Will(piles[0], self._spread(piles[1]), piles[2])

    def _spread(self, exerted: int) -> tuple[int, ...]:
        """That much exerted Will, lying where it did as far as it can."""
        on: list[int] = []
        for pile in self.on:
            on.append(min(pile, exerted - sum(on)))
        on[on.index(max(on))] += exerted - sum(on)
        return tuple(on)
