"""Following a duel's chances forward, from its start, once every choice is fixed."""

import numpy as np
from msgspec import Struct

from tenfold.rev03.lab.solver.arrays import Choices, Duel, Floats, Mask, sums
from tenfold.rev03.lab.solver.size import MOST_ROUNDS, too_slow

_NEGLIGIBLE = 1e-14


class PlaySummary(Struct, frozen=True):
    wins: tuple[float, float]
    unfinished: float
    ticks: float
    actions: float
    visits: Floats
    """For each score and node, how often one duel comes there on average."""


def follow(duel: Duel, choices: Choices) -> PlaySummary:
    scores, nodes = choices.shape
    # A row holds what enters its score, until that score's turn makes it the visits.
    visits = np.zeros((scores + 2, nodes))
    visits[0, 0] = 1
    unfinished = ticks = actions = 0.0
    play = _Play(duel, choices[0])
    for score in range(scores):
        if not visits[score].any():
            continue
        if not np.array_equal(play.choices, choices[score]):
            play = _Play(duel, choices[score])
        seen = visits[score] = play.circulate(visits[score])
        unfinished += seen[play.stuck].sum()
        actions += seen[play.acts].sum()
        misses, hits = play.misses, play.hits
        leaving, after = seen[hits.node] * hits.chance, duel.after[score, hits.blow]
        np.add.at(visits.reshape(-1), after * nodes + hits.to, leaving)
        ticks += (seen[misses.node] * misses.chance * misses.ticks).sum()
        ticks += (leaving * hits.ticks)[after < scores].sum()  # no Tick follows the last blow
    one, two = visits[scores:].sum(axis=1)
    total = one + two + unfinished
    wins = (float(one / total), float(two / total))
    return PlaySummary(
        wins, float(unfinished / total), float(ticks), float(actions), visits[:scores]
    )


class _Play:
    """The steps that are left when every node plays its choice."""

    def __init__(self, duel: Duel, choices: Choices) -> None:
        self.choices = choices
        self.acts = duel.acts[np.arange(len(choices)), choices]
        self.hits, self.misses = (
            each.where(each.option == choices[each.node]) for each in (duel.hits, duel.misses)
        )
        self.stuck = ~self._can_come_to_hits()
        self.misses = self.misses.where(~self.stuck[self.misses.node])

    def _can_come_to_hits(self) -> Mask:
        can = np.zeros(len(self.choices), np.bool_)
        found = self.hits.node
        while len(found):
            can[found] = True
            found = self.misses.node[can[self.misses.to] & ~can[self.misses.node]]
        return can

    def circulate(self, entering: Floats) -> Floats:
        """How often each node is visited before the next hit."""
        misses, seen, moving = self.misses, entering.copy(), entering
        negligible = entering.sum() * _NEGLIGIBLE
        for _ in range(MOST_ROUNDS):
            moving = sums(misses.to, moving.take(misses.node) * misses.chance, len(seen))
            seen += moving
            if moving.sum() <= negligible:
                return seen
        raise too_slow()
