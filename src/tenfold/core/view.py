"""What every game's view holds, and the view of a game that builds none of its own."""

from typing import Any, TypeAlias

from msgspec import Struct

from tenfold.core.budget import Allowance
from tenfold.core.items import Item
from tenfold.core.moves import Offer
from tenfold.core.shared_view import ReviewView, SceneView
from tenfold.core.state import Options

Facts: TypeAlias = dict[str, int | str | bool | tuple[int | str, ...]]
"""Values to show, each under its label, such as `{"Coins": 3}`."""


class View(Struct, frozen=True, kw_only=True):
    """All that one seat may know of a state. Each game adds its own fields."""

    game: str
    title: str
    chapter: int
    options: Options
    status: str
    """Whose call it is, in a sentence."""
    offers: tuple[Offer, ...]
    scene: SceneView = SceneView()
    """`Game.seat_view` fills in this and the next three, so that no game has to."""
    offstage: int = 0
    """How many characters are offstage. It is 0 for all but the Game Master."""
    reviews: tuple[ReviewView, ...] = ()
    budgets: dict[int, tuple[Allowance, ...]] = {}
    """By id, for each of the party whose sheet is open to the seat, if the table has a budget."""

    def abridged(self) -> "View":
        """As the API sends it: without what would grow with the square of the cast."""
        return self


class MemberView(Struct, frozen=True, kw_only=True):
    """One character, as far as a seat may know it."""

    id: int
    name: str
    side: str
    party: bool
    hidden: bool
    benched: bool
    yours: bool
    """This seat may act for the character."""
    about: str
    """Part of the sheet, and empty where that is closed."""
    notes: str
    """Empty for all but the Game Master."""
    sheet: dict[str, Any] | None
    """As a scene writes it. None if it is closed to this seat."""
    facts: Facts
    portrait: str = ""
    """A picture's id."""
    items: tuple[Item, ...] = ()
    """Part of the sheet, and empty where that is closed."""


class PlainView(View, frozen=True, kw_only=True):
    """The cast that a seat can see, and the facts that the game chooses to show it."""

    rules: Any
    cast: tuple[MemberView, ...]
    facts: Facts
