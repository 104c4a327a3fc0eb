"""A question about the odds, as a URL's query asks it. The keys are those of `tenfold odds`."""

from collections.abc import Mapping
from typing import Any, TypeAlias
from urllib.parse import urlencode

from tenfold.core.document import read_document
from tenfold.core.field import Field
from tenfold.core.game import AnyGame
from tenfold.core.refusal import Invalid, SceneError
from tenfold.core.registry import game_called
from tenfold.sim.odds import OddsReport
from tenfold.sim.odds_options import calculator_of, games_with_odds

Query: TypeAlias = Mapping[str, str]

RULE = "rules."


def game_in(query: Query) -> AnyGame:
    """The game that a query names, or else the first that has odds."""
    if name := query.get("game", "").strip():
        return game_called(name)
    for game in games_with_odds().values():
        return game
    raise Invalid("No installed game has tables of odds.")


def rules_in(query: Query) -> Any:
    rulebook = game_in(query).rulebook
    block = {
        key.removeprefix(RULE): read_document(text, key).plain()
        for key, text in query.items()
        if key.startswith(RULE) and text.strip()
    }
    return rulebook.amended(rulebook.defaults, rulebook.read(Field.of(block, "House rules")))


def rules_query(game: AnyGame, rules: Any) -> dict[str, str]:
    """The shortest query that gives these rules."""
    changed = (each for each in game.rulebook.in_force(rules) if each.changed)
    return {"game": game.name} | {RULE + each.key: each.value for each in changed}


def address(path: str, query: Query) -> str:
    return f"{path}?{urlencode({key: text for key, text in query.items() if text.strip()})}"


def report_for(query: Query) -> OddsReport:
    """A blank value is one that was not given."""
    given = {k: v for k, v in query.items() if v.strip() and k != "game" and not k.startswith(RULE)}
    try:
        return calculator_of(game_in(query)).answer(given, rules_in(query))
    except SceneError as error:  # a scene's readers are used, but this is no scene
        raise Invalid(error.message) from None


def odds_json(query: Query) -> bytes:
    return report_for(query).json().encode()


def odds_csv(query: Query) -> bytes:
    return report_for(query).csv().encode()
