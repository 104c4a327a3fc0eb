"""What the table page shows of a guide."""

from tenfold.core.refusal import Illegal
from tenfold.core.registry import installed_games
from tenfold.core.scene_files import adventure_of
from tenfold.live.guide import guide_to, has_guide
from tenfold.live.room import SeatContext
from tenfold.table.why import rules_numbered
from tenfold.web.render.area import Query
from tenfold.web.render.drawing import Region, region


def guide_card(context: SeatContext) -> Region:
    game = context.current.game
    if not context.seat.is_gm:
        return region("guide/guest.html")
    guide = guide_to(game.name)
    if (place := guide.step_reached(context.current.state)) is None:
        return region("guide/astray.html")
    return region(
        "guide/step.html",
        table_id=context.table_id,
        step=guide.steps[place],
        number=place + 1,
        count=len(guide.steps),
        can_be_kept=context.can_be_kept,
        adventure=next(iter(adventure_of(game)), "") if place + 1 == len(guide.steps) else "",
        others={
            name: other.title
            for name, other in installed_games().items()
            if other is not game and has_guide(other)
        },
    )


def guide_panel(context: SeatContext, query: Query) -> Region:
    """The rules that the present step rests on, and the way out."""
    context.seat.must_be_gm("follow the guide")
    if not context.roster.guided:
        raise Illegal("No guide is running at this table.")
    game, guide = context.current.game, guide_to(context.current.game.name)
    place = guide.step_reached(context.current.state)
    numbers = () if place is None else guide.steps[place].rules
    return region(
        "guide/panel.html",
        rules=rules_numbered(game, numbers),
        is_practice=context.is_practice,
        can_be_kept=context.can_be_kept,
    )
