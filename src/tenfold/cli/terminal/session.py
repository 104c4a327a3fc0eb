"""One person's time at a table: what they have been shown, and what comes next."""

from collections.abc import Callable
from typing import Any

from rich.console import Console, RenderableType
from rich.text import Text

from tenfold.cli.output import plain
from tenfold.cli.telling import told
from tenfold.cli.terminal.board import Board, Hint
from tenfold.cli.terminal.boards import board_of, board_type
from tenfold.core.campaign.party import QUESTION
from tenfold.core.names import fold
from tenfold.core.refusal import Refusal
from tenfold.core.state import AnyCampaign
from tenfold.table.chronicle import Entry
from tenfold.table.table import Table

_RECAP_STEPS = 5


class Session:
    def __init__(self, table: Table[Any], screen: Console) -> None:
        self.table = table
        self.screen = screen
        self.is_over = False
        self.ask: Callable[[str], str] | None = None
        """Puts a question to the person at the prompt. A script has nobody to ask."""
        self._told = max(0, table.version - _RECAP_STEPS)
        self._drawn: AnyCampaign | None = None
        self._doubts: list[str] = []

    @property
    def board(self) -> Board:
        return board_of(self.table)

    @property
    def has_news(self) -> bool:
        return self.table.version > self._told

    def show(self, *parts: RenderableType) -> None:
        for part in parts:
            self.screen.print(part)

    def agrees(self, warning: str, question: str) -> bool:
        """Whether to go on in spite of a warning, if there is one. A script always does."""
        if not (warning and self.ask):
            return True
        self.show(plain(warning, "bold yellow"))
        return fold(self.ask(f"{question} [y/N] ")) in ("y", "yes")

    def let_the_computer_move(self) -> None:
        """Its moves may have been cut short when the table was last played."""
        while self.table.commit_computer_move():
            pass

    def tell_news(self) -> None:
        """Tell what has happened since last time, whoever did it."""
        while self.has_news:
            seen = self._told
            news = self.table.since(seen)
            self._told = news.upto
            self.show(*told(news.entries))
            reworded = self.table.current.index.wording.changed(seen, news.upto)
            self.show(*told(e for e in news.replacements if e.version in reworded and _is_new(e)))
        self._told = min(self._told, self.table.version)  # the store may have gone back

    def catch_up(self) -> None:
        """Tell the news, and draw the table if it has changed."""
        self.tell_news()
        if self.table.state != self._drawn:
            known, self._doubts = self._doubts, self.board.doubts()
            self.show(*(plain(doubt, "yellow") for doubt in self._doubts if doubt not in known))
            self.draw(whole=self._drawn is None or self._drawn.scenes != self.table.state.scenes)

    def draw(self, *, whole: bool = True) -> None:
        """The table as it stands, whose call it is, and lines that could be typed next."""
        self._drawn, board = self.table.state, self.board
        self.show("", *board.draw(whole=whole), "", plain(board.view.status, "bold"))
        self._suggest(board.hints())
        if answers := board.party_answers():
            why = "Until you say, players can read none of these sheets."
            self.show("", plain(f"{QUESTION} {why}", "bold yellow"))
            self._suggest(answers)

    def _suggest(self, hints: list[Hint]) -> None:
        room = [len(hint.line) for hint in hints if self._fits(hint, len(hint.line))]
        for hint in hints:
            line = Text.assemble("  ", plain(hint.line, "cyan"))
            for width in (max(room, default=0), len(hint.line)):
                if width >= len(hint.line) and self._fits(hint, width):
                    line.pad_right(width - len(hint.line))
                    line.append(plain(f"  # {hint.remark}", "dim"))
                    break
            # Left for the terminal to wrap, so that it can be copied as one line.
            self.screen.print(line, soft_wrap=True)
            if odds := self.odds(hint.line):
                self.show(plain(f"    # {odds}", "dim"))

    def odds(self, line: str) -> str:
        """In a few words. Empty for a line that has none, or is only half typed."""
        try:
            command = self.table.game.parse(line)
        except Refusal:
            return ""
        table = self.table
        forecast = command and board_type(table.game).forecast(table.state, command)
        return forecast.headline if forecast else ""

    def _fits(self, hint: Hint, width: int) -> bool:
        return width + len(f"    # {hint.remark}") <= self.screen.width


def _is_new(entry: Entry) -> bool:
    return entry.corrected or entry.withdrawn
