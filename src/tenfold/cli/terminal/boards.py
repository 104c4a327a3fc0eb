"""Finding the board that draws a game."""

from functools import cache
from typing import Any

from tenfold.cli.terminal.board import Board
from tenfold.cli.terminal.plain import PlainBoard
from tenfold.core.game import AnyGame
from tenfold.table.table import Table


@cache
def board_type(game: AnyGame) -> type[Board]:
    part = game.part("terminal")
    found: type[Board] = part.BOARD if part else PlainBoard
    return found


def board_of(table: Table[Any]) -> Board:
    return board_type(table.game)(table.game, table.state, table.view())
