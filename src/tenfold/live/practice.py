"""A served table, which has set dice while its guide is running."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tenfold.core.commands import Command
from tenfold.core.dice import SetDice
from tenfold.core.game import AnyGame, Draft
from tenfold.core.refusal import Refusal
from tenfold.core.seat import Seat
from tenfold.live.guide import guide_to
from tenfold.table.log import Log
from tenfold.table.table import Table


class GuidedTable(Table[Any]):
    def __init__(self, game: AnyGame, log: Log, is_guided: Callable[[], bool]) -> None:
        super().__init__(game, log)
        self._is_guided = is_guided

    def _decide(self, state: Any, command: Command, seat: Seat) -> Draft[Any]:
        """The set dice fall only for the script's own next move. Any other gets fair ones."""
        guide = guide_to(self.game.name) if self._is_guided() else None
        if guide and (step := guide.step_reached(state)) is not None:
            with suppress(Refusal):
                draft = self.game.draft(state, command, SetDice(guide.steps[step].dice), seat)
                if guide.step_reached(draft.state) == step + 1:
                    return draft
        return super()._decide(state, command, seat)
