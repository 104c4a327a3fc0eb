"""The job that draws the odds page. Exact fractions can run to megabytes, so it is lab work."""

from msgspec import Struct

from tenfold.ascend.sheet import HIGHEST_SKILL
from tenfold.core.refusal import Refusal
from tenfold.core.registry import installed_games
from tenfold.live.errors import status_of
from tenfold.rev03.odds.report import DEFENCES, DIFFICULTIES
from tenfold.web.lab.odds import (
    KEYS,
    RULE,
    Query,
    address,
    game_in,
    report_for,
    rules_in,
    rules_query,
)
from tenfold.web.render.drawing import render


class Topic(Struct, frozen=True):
    """One tab of the page."""

    label: str
    sign: str | None
    """The key by which a query is known to be about it. None takes the rest."""
    fields: dict[str, str]
    """What its form asks, and the values that it starts with."""


_POOL = {"dice": "5", "skill": "3", "difficulty": "0"}
TOPICS = {
    "ascend": (
        Topic("One Test", "dice", _POOL | {"need": "1", "grid": "true"}),
        Topic("Hero against Hero", "rival_dice", _POOL | {"rival_dice": "4", "rival_skill": "3"}),
        Topic("Long conflict", "goal", _POOL | {"need": "1", "goal": "6", "limit": "3"}),
        Topic("Every pool", None, {"need": "1"}),
    ),
    "rev03": (
        Topic("Roll or buy?", None, {"extra": ""}),
        Topic("Uncontested", "difficulty", {"difficulty": "3", "extra": ""}),
        Topic("Attack", "defence", {"defence": "roll", "extra": ""}),
    ),
}


def odds_page(query: Query) -> tuple[int, bytes]:
    """The status and the page. A refused question keeps its form, so that it can be mended."""
    game = game_in(query)
    topics = TOPICS[game.name]
    # Shared links pick up keys of other sites' making, which are ignored.
    asked = {key: query[key] for key in KEYS[game.name] if key in query}
    asked = asked or topics[0].fields
    topic = _topic_of(asked, topics)
    house = {"game": game.name} | {k: v for k, v in query.items() if k.startswith(RULE)}
    rules, report, problem, status = game.rulebook.defaults, None, "", 200
    try:
        rules = rules_in(house)
        house = rules_query(game, rules)
        report = report_for(house | asked)
    except Refusal as refusal:
        problem, status = refusal.message, status_of(refusal)
    exact = {"exact": "true"} if query.get("exact") == "true" else {}

    def link(each: Topic) -> str:
        kept = {key: asked.get(key) or usual for key, usual in each.fields.items()}
        return address("/odds", house | kept | exact)

    page = render(
        "odds/page.html",
        game=game,
        games=installed_games(),
        topic=topic,
        topics=[(each, link(each)) for each in topics],
        asked=asked,
        house=house,
        settings=game.rulebook.in_force(rules),
        report=report,
        problem=problem,
        exact=bool(exact),
        here=address("/odds", house | asked | exact),
        usual=address("/odds", {"game": game.name} | asked | exact),
        json_url=address("/api/odds", house | asked),
        csv_url=address("/api/odds.csv", house | asked),
        highest_skill=HIGHEST_SKILL,
        difficulties={str(each or "none"): each or "none" for each in DIFFICULTIES},
        defences=DEFENCES,
    )
    return status, page.encode()


def _topic_of(asked: Query, topics: tuple[Topic, ...]) -> Topic:
    """A later topic adds to an earlier one, so the last that fits is meant."""
    fitting = [each for each in topics if each.sign in asked]
    return fitting[-1] if fitting else next(each for each in topics if each.sign is None)
