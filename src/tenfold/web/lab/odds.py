"""A question about the odds, as a URL's query asks it. The keys are those of `tenfold odds`."""

from collections.abc import Mapping
from typing import Any, TypeAlias
from urllib.parse import urlencode

from tenfold.core.document import read_document
from tenfold.core.field import Field
from tenfold.core.game import AnyGame
from tenfold.core.numbers import whole
from tenfold.core.refusal import Invalid, SceneError
from tenfold.core.registry import game_called
from tenfold.core.text import quoted
from tenfold.sim.odds_reports import OddsReport, ascend_report, rev03_report

Query: TypeAlias = Mapping[str, str]

RULE = "rules."
KEYS = {
    "ascend": {
        "dice": "The size of the pool. Without a pool, the answer is the grid.",
        "skill": "The Skill's rating.",
        "difficulty": "Taken from the Skill to give the Target.",
        "need": "The Successes that it takes to pass.",
        "rival_dice": "Hero against Hero: the other pool.",
        "rival_skill": "Hero against Hero: the other Skill.",
        "goal": "A long conflict: the Successes that win.",
        "limit": "A long conflict: the failed Tests that lose.",
        "grid": "With true, the grid of pool by Target is added.",
    },
    "rev03": {
        "difficulty": "One uncontested action in full: 1 to 6, d6 or none.",
        "defence": "An attack on this defence in full: none, roll or buy.",
        "extra": "With true, the action is priced as Extra-Normal.",
    },
}


def game_in(query: Query) -> AnyGame:
    return game_called(query.get("game", "").strip() or "ascend")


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
    try:
        return _report(query)
    except SceneError as error:  # a scene's readers are used, but this is no scene
        raise Invalid(error.message) from None


def _report(query: Query) -> OddsReport:
    """A blank value is one that was not given."""
    game, rules = game_in(query).name, rules_in(query)
    given = {k: v for k, v in query.items() if v.strip() and k != "game" and not k.startswith(RULE)}
    asked = Field.of(given, "The question").record(KEYS[game])
    if game == "rev03":
        return rev03_report(
            difficulty=asked.read("difficulty", Field.name, None),
            defence=asked.read("defence", Field.name, None),
            extra=asked.flag("extra"),
            rules=rules,
        )
    numbers: dict[str, Any] = {
        key: _number(field) for key, field in asked.fields.items() if key != "grid"
    }
    return ascend_report(**numbers, grid=asked.flag("grid"), rules=rules)


def _number(field: Field) -> int:
    """The rules know its range, and refuse in their own words."""
    if (number := whole(text := field.name())) is None:
        field.refuse(f"{quoted(text)} is not a whole number. Write one, such as 3.")
    return number


def odds_json(query: Query) -> bytes:
    return report_for(query).json().encode()


def odds_csv(query: Query) -> bytes:
    return report_for(query).csv().encode()
