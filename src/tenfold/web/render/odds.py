"""The job that draws the odds page. Exact fractions can run to megabytes, so it is lab work."""

from tenfold.core.refusal import Refusal
from tenfold.sim.odds_options import OddsTopic, calculator_of, games_with_odds
from tenfold.sim.odds_query import RULE, Query, address, game_in, report_for, rules_in, rules_query
from tenfold.web.render.drawing import render


def odds_page(query: Query) -> tuple[Refusal | None, bytes]:
    """Any refusal, and the page. A refused question keeps its form, so that it can be mended."""
    game = game_in(query)
    calculator = calculator_of(game)
    topics = calculator.topics or (OddsTopic("Odds", None, dict.fromkeys(calculator.keys, "")),)
    # Shared links pick up keys of other sites' making, which are ignored.
    asked = {key: query[key] for key in calculator.keys if key in query}
    asked = asked or topics[0].fields
    topic = _topic_of(asked, topics)
    house = {"game": game.name} | {k: v for k, v in query.items() if k.startswith(RULE)}
    rules, report, refused = game.rulebook.defaults, None, None
    try:
        rules = rules_in(house)
        house = rules_query(game, rules)
        report = report_for(house | asked)
    except Refusal as refusal:
        refused = refusal
    exact = {"exact": "true"} if query.get("exact") == "true" else {}

    def link(each: OddsTopic) -> str:
        kept = {key: asked.get(key) or usual for key, usual in each.fields.items()}
        return address("/odds", house | kept | exact)

    page = render(
        "odds/page.html",
        game=game,
        games=games_with_odds(),
        topic=topic,
        topics=[(each, link(each)) for each in topics],
        options=[each for each in calculator.options if each.key in topic.fields],
        asked=asked,
        house=house,
        settings=game.rulebook.in_force(rules),
        report=report,
        problem=refused.message if refused else "",
        exact=bool(exact),
        here=address("/odds", house | asked | exact),
        usual=address("/odds", {"game": game.name} | asked | exact),
        json_url=address("/api/odds", house | asked),
        csv_url=address("/api/odds.csv", house | asked),
    )
    return refused, page.encode()


def _topic_of(asked: Query, topics: tuple[OddsTopic, ...]) -> OddsTopic:
    """A later topic adds to an earlier one, so the last that fits is meant."""
    fitting = [each for each in topics if each.key in asked]
    return fitting[-1] if fitting else next((t for t in topics if t.key is None), topics[0])
