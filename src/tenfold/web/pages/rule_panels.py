"""The panels that show a game's rules, and change a table's own."""

from tenfold.live.room import SeatContext
from tenfold.web.render.area import Panel, Query
from tenfold.web.render.drawing import Region, region
from tenfold.web.render.house import rule_control


def _house(context: SeatContext, query: Query) -> Region:
    rulebook, values = context.current.game.rulebook, context.current.state.rules
    settings = [
        (each, rule_control(rulebook, each.key, getattr(values, each.key), "value"))
        for each in rulebook.in_force(values)
    ]
    return region("panels/house.html", settings=settings)


def _rules(context: SeatContext, query: Query) -> Region:
    game = context.current.game
    return region(
        "panels/rules.html",
        title=game.title,
        credit=game.credit,
        rules=list(game.rulebook.rules.values()),
        settings=game.rulebook.in_force(context.current.state.rules),
    )


RULE_PANELS: dict[str, Panel] = {"house": _house, "rules": _rules}
