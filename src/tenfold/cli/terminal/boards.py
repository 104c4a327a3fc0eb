"""Each game as the terminal draws it."""

from collections.abc import Callable
from typing import Any

from tenfold.ascend import odds as ascend_odds
from tenfold.ascend.terminal import AscendBoard
from tenfold.cli.terminal.board import Board, Hint
from tenfold.core.commands import Command
from tenfold.core.odds import Forecast
from tenfold.rev03 import odds as rev03_odds
from tenfold.rev03.terminal import Rev03Board
from tenfold.table.table import Table

__all__ = ["Board", "Hint", "board_of", "forecast_at"]

_BOARDS: dict[str, type[Board]] = {"ascend": AscendBoard, "rev03": Rev03Board}
_FORECASTS: dict[str, Callable[[Any, Command], Forecast | None]] = {
    "ascend": ascend_odds.forecast,
    "rev03": rev03_odds.forecast,
}


def board_of(table: Table[Any]) -> Board:
    return _BOARDS[table.game.name](table.state, table.view())


def forecast_at(table: Table[Any], command: Command) -> Forecast | None:
    """Asked at every keystroke, so it does without a board and its view."""
    return _FORECASTS[table.game.name](table.state, command)
