"""Ascend's part of the table page."""

from typing import Any

from msgspec.structs import replace

from tenfold.ascend.sheet import (
    HIGHEST_DIFFICULTY,
    HIGHEST_SKILL,
    HIGHEST_TOOL,
    HIGHEST_TRAIT,
    KINDS,
)
from tenfold.ascend.state import State
from tenfold.ascend.view import AscendView, as_onlooker
from tenfold.ascend.web.dock import dock_regions
from tenfold.ascend.web.panels import PANELS
from tenfold.ascend.web.stage import stage_regions
from tenfold.plugin import Seat
from tenfold.plugin.web import Alike, PlayArea, Region, SeatContext, TableVersion


@Alike
def _seen(
    current: TableVersion[State], seat: Seat, players: tuple[Seat, ...], others: int
) -> AscendView:
    return as_onlooker(current.state, replace(seat, players=players, others=others))


class AscendArea(PlayArea[AscendView]):
    sheet_template = "ascend/sheet.html"
    panels = PANELS

    def view(self, context: SeatContext) -> AscendView:
        current, seat = context.current, context.seat
        # Votes leave with their voters, and a spectator's seat does not list the players.
        players = seat.players or tuple(Seat(each.id, each.name) for each in context.roster.players)
        return replace(_seen(current, seat, players, seat.others), offers=current.offers(seat))

    def regions(self, context: SeatContext, view: AscendView) -> dict[str, Region]:
        seat, seen = context.seat, replace(view, offers=())
        stage = stage_regions(context.current, seat, seen, plays=seat.role != "spectator")
        return stage | dock_regions(context, view)

    def still(self, context: SeatContext, view: AscendView) -> dict[str, Region]:
        return stage_regions(context.current, context.seat, view, plays=False)

    def new_entry(self, context: SeatContext, *, opposes: bool) -> dict[str, Any]:
        return {"kind": "adversary" if opposes else "hero"}

    def sheet_inputs(self, context: SeatContext, character: int | None) -> dict[str, Any]:
        return {
            "kinds": KINDS,
            "highest_difficulty": HIGHEST_DIFFICULTY,
            "ratings": (
                ("skills", "Skill", range(HIGHEST_SKILL + 1)),
                ("traits", "Trait", range(1, HIGHEST_TRAIT + 1)),
                ("tools", "Tool", range(1, HIGHEST_TOOL + 1)),
            ),
        }


AREA = AscendArea()
