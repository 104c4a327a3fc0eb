"""What a game adds to the table page."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from tenfold.core.moves import Awaited
from tenfold.core.state import CastEntry
from tenfold.core.view import View
from tenfold.live.room import SeatContext
from tenfold.web.render.controls import Hint
from tenfold.web.render.drawing import Region

ViewT = TypeVar("ViewT", bound=View)

Query: TypeAlias = Mapping[str, str]
Panel: TypeAlias = Callable[[SeatContext, Query], Region]
"""Draws the dialog's content, on request. It raises a `Refusal` if that is not for this seat."""


class Kit(Struct, frozen=True):
    """What a game prints for play on paper. Its templates are in `templates/kit/`."""

    pages: Mapping[str, str]
    """The title of each page besides the sheets, by the name of its template."""
    inputs: Callable[[Any], dict[str, Any]]
    """More for those templates, from the rules in force."""


class PlayArea(ABC, Generic[ViewT]):
    """A game's stage, dock and panels. Its `web` part names one as `AREA`."""

    sheet_template: str
    """The game's own fields in the sheet panel."""

    panels: Mapping[str, Panel] = {}
    """Dialogs of the game's own, by name."""

    kit: Kit | None = None

    tells_by_audience = False
    """The game's tellers ask a seat only what it sees, hears and knows, so seats can share them."""

    assets: tuple[str, ...] = ()
    """Shared folders of styles and scripts that the page loads before the game's own."""

    @abstractmethod
    def view(self, context: SeatContext) -> ViewT:
        """The seat's view. It is built for each push, and may lack what no region shows."""

    @abstractmethod
    def regions(self, context: SeatContext, view: ViewT) -> dict[str, Region]:
        """By id: `stage`, `dock`, perhaps `brief`, and one for each `slot()` that they open."""

    @abstractmethod
    def still(self, context: SeatContext, view: ViewT) -> dict[str, Region]:
        """The stage alone, with nothing on it to tap, for the replay."""

    def asks(self, context: SeatContext, view: ViewT) -> str:
        """The status line of a seat that play is waiting for."""
        return view.status

    def takes_stage(self, context: SeatContext, view: ViewT) -> bool:
        """Whether the game's own stage has the screen now. If not, the story has it."""
        return bool(context.current.awaited().characters)

    def announcements(self, context: SeatContext, view: ViewT) -> Sequence[str]:
        """Short sentences that are true for this seat now. A screen reader speaks each new one."""
        return ()

    def standings(self, context: SeatContext, view: ViewT) -> Sequence[str]:
        """Where everyone stands, a sentence for each character. It is built only on request."""
        return [f"{each.name} is here." for each in context.current.state.seen_by(context.seat)]

    @abstractmethod
    def new_entry(self, context: SeatContext, *, opposes: bool) -> dict[str, Any]:
        """What a new sheet starts with, as a scene writes it, for the party or its opposition."""

    def scene_hints(self, cast: tuple[CastEntry, ...]) -> Mapping[str, Hint]:
        """What the types of the game's `setup_keys` cannot tell the scene editor."""
        return {}

    def sheet_inputs(self, context: SeatContext, character: int | None) -> dict[str, Any]:
        """More for `sheet_template`. The character is None on a new sheet."""
        return {}


def left_to_seat(context: SeatContext) -> tuple[int, ...]:
    """The awaited characters that are this seat's to answer for."""
    awaited = context.current.awaited().characters
    return tuple(id for id in awaited if Awaited((id,)).includes(context.seat))
