"""A game's questions about the odds, declared once for the command line, the page and the API."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

from msgspec import Struct

from tenfold.core.field import Field
from tenfold.core.game import AnyGame
from tenfold.core.names import pick
from tenfold.core.numbers import whole
from tenfold.core.refusal import Invalid
from tenfold.core.registry import installed_games
from tenfold.core.text import quoted
from tenfold.sim.odds import OddsReport

_RESERVED = ("game", "rules", "exact", "scene", "json", "as_json", "csv", "as_csv", "help")


class OddsOption(Struct, frozen=True):
    """One input: `--KEY` at the command line, `KEY=` in an address, and a control on the page."""

    key: str
    label: str
    """Beside its control."""
    help: str
    kind: Literal["number", "choice", "flag"] = "number"
    low: int | None = None
    high: int | None = None
    """A number outside these two is for the game's `report` to refuse, in its own words."""
    choices: dict[str, str] = {}
    """Each value of a choice, with its label."""
    default: int | None = None
    """The number that `report` gets when none is given."""

    def read(self, field: Field) -> Any:
        text = field.name()
        if self.kind == "choice":
            return pick(text, self.choices, self.key)
        if (number := whole(text)) is None:
            field.refuse(f"{quoted(text)} is not a whole number. Write one, such as 3.")
        return number


class OddsTopic(Struct, frozen=True):
    """One tab of the odds page."""

    label: str
    key: str | None
    """A question with this option is about this topic, or a later one. None takes the rest."""
    fields: dict[str, str]
    """The options that its form has, and the values that they start with."""
    fixed: tuple[str, ...] = ()
    """Those of them that keep that value, and have no control."""


class OddsCalculator(Struct, frozen=True):
    """A game's `odds` part names one of these `ODDS`, to get `tenfold odds GAME` and a page."""

    help: str
    report: Callable[..., OddsReport]
    """Is called with `rules` and every option as keywords. One left out is None or False."""
    options: tuple[OddsOption, ...] = ()
    topics: tuple[OddsTopic, ...] = ()
    """Without any, the page has one form with every option."""

    def __post_init__(self) -> None:
        for key in self.keys:
            if not key.isidentifier() or key in _RESERVED:
                raise ValueError(f"An option of the odds cannot be called {key!r}.")

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(option.key for option in self.options)

    def answer(self, given: Mapping[str, str], rules: Any) -> OddsReport:
        """The report for options given as text."""
        asked = Field.of(given, "The question").record(self.keys)
        values = {
            each.key: asked.flag(each.key)
            if each.kind == "flag"
            else asked.read(each.key, each.read, each.default)
            for each in self.options
        }
        return self.report(**values, rules=rules)


def has_odds(game: AnyGame) -> bool:
    return hasattr(game.part("odds"), "ODDS")


def games_with_odds() -> dict[str, AnyGame]:
    return {name: game for name, game in installed_games().items() if has_odds(game)}


def calculator_of(game: AnyGame) -> OddsCalculator:
    calculator: OddsCalculator | None = getattr(game.load_part("odds"), "ODDS", None)
    if calculator is None:
        raise Invalid(f"{game.title} has no tables of odds.")
    return calculator
