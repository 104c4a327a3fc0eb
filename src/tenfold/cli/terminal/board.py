"""What the terminal needs to know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from rich.console import RenderableType
from rich.text import Text

from tenfold.core.campaign import party
from tenfold.core.commands import Command, Party
from tenfold.core.game import AnyGame
from tenfold.core.lines import Word, split
from tenfold.core.moves import Offer
from tenfold.core.odds import Forecast
from tenfold.core.refusal import Refusal
from tenfold.core.seat import GAME_MASTER
from tenfold.core.state import AnyCampaign, Ref
from tenfold.core.view import View


class Hint(NamedTuple):
    line: str
    """Accepted as it stands."""
    remark: str


def word_for(text: str) -> str:
    """A name as a line has to write it: in quotes, if it would not be read whole without."""
    is_bare = text and text[0] not in "\"“”„«»'‘’"
    for raw in (*([text] if is_bare else []), f'"{text}"', f"'{text}'"):
        with suppress(Refusal):
            if split(raw) == [Word(text, raw)]:
                return raw
    return "".join(text.split())  # names match whatever their spacing


def meter(filled: int, size: int, style: str, most: int = 12) -> Text:
    """A box for each point, or for a long measure, `most` boxes that fill in proportion."""
    boxes = min(size, most)
    full = boxes if filled >= size else min(boxes - 1, -(-filled * boxes // size))
    return Text.assemble(("■" * full, style), ("□" * (boxes - full), "dim"))


class Board(ABC):
    """A table at one moment, as the Game Master sees it."""

    def __init__(self, game: AnyGame, state: AnyCampaign, view: Any) -> None:
        self.game = game
        self.state = state
        self.view: View = view

    @abstractmethod
    def draw(self, *, whole: bool) -> Iterator[RenderableType]:
        """Unless `whole`, it leaves out what does not change from step to step."""

    @abstractmethod
    def sheet(self, id: int) -> list[tuple[str, str | Text]]:
        """A character's sheet, as labelled rows."""

    @abstractmethod
    def hints(self) -> list[Hint]:
        """The offers that matter most now, as lines."""

    @abstractmethod
    def words(self, verb: str, label: str, subject: str) -> Iterable[str]:
        """What may stand for a label of a verb's usage, in a line about `subject`."""

    @staticmethod
    def forecast(state: Any, command: Command, /) -> Forecast | None:
        """A command's odds. It is asked at every keystroke, so it does without a view."""
        return None

    def warning(self, command: Command) -> str:
        """What a person should hear before a command is carried out."""
        return ""

    def doubts(self) -> list[str]:
        """What looks like a slip in the cast, though the rules allow it."""
        return []

    def party_answers(self) -> list[Hint]:
        """While the Game Master has yet to say who the party is, the lines that would."""
        return [
            Hint(f"party {self._all_of(offer.command)}", offer.label)
            for offer in party.offers(self.state, GAME_MASTER)
            if isinstance(offer.command, Party)
        ]

    def _all_of(self, answer: Party) -> str:
        """By their side, unless that is also the name of someone else."""
        if not answer.characters:
            return party.NOBODY
        side = self.state.character(answer.characters[0]).side
        with suppress(Refusal):
            if tuple(each.id for each in self.state.named((side,))) == answer.characters:
                return word_for(side)
        return " ".join(map(self.named, answer.characters))

    def offered(self, *kinds: str) -> list[Offer]:
        return [offer for offer in self.view.offers if offer.kind in kinds]

    def named(self, ref: Ref | None) -> str:
        """The word for a character in a line. Two of one name go by their ids."""
        member = self.state.character(-1 if ref is None else ref)
        with suppress(Refusal):
            (word,) = split(word_for(member.name))
            if self.state.character(word.text) is member:
                return word.raw
        return f"@{member.id}"

    def meant(self, subject: str) -> list[Any]:
        """The character that a half-typed line is about, or failing that, all of them."""
        try:
            return [self.state.character(subject)]
        except Refusal:
            return list(self.state.cast)
