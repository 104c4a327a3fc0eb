"""For a game's `terminal` part."""

from tenfold.cli.output import heading, labelled, plain
from tenfold.cli.terminal.board import Board, Hint, meter, word_for

__all__ = ["Board", "Hint", "heading", "labelled", "meter", "plain", "word_for"]
