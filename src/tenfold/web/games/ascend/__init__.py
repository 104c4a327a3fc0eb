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
from tenfold.core.seat import Seat
from tenfold.table.moment import Moment
from tenfold.web.alike import Alike
from tenfold.web.drawing import Region
from tenfold.web.games.area import PlayArea
from tenfold.web.games.ascend.dock import dock_regions
from tenfold.web.games.ascend.panels import PANELS
from tenfold.web.games.ascend.stage import stage_regions
from tenfold.web.room import Sight


@Alike
def _seen(moment: Moment[State], seat: Seat, players: tuple[Seat, ...], others: int) -> AscendView:
    return as_onlooker(moment.state, replace(seat, players=players, others=others))


class AscendArea(PlayArea[AscendView]):
    sheet_template = "ascend/sheet.html"
    panels = PANELS

    def view(self, sight: Sight) -> AscendView:
        moment, seat = sight.moment, sight.seat
        # Votes leave with their voters, and a spectator's seat does not list the players.
        players = seat.players or tuple(Seat(each.id, each.name) for each in sight.roster.players)
        return replace(_seen(moment, seat, players, seat.others), offers=moment.offers(seat))

    def regions(self, sight: Sight, view: AscendView) -> dict[str, Region]:
        seat, seen = sight.seat, replace(view, offers=())
        stage = stage_regions(sight.moment, seat, seen, plays=seat.role != "spectator")
        return stage | dock_regions(sight, view)

    def still(self, sight: Sight, view: AscendView) -> dict[str, Region]:
        return stage_regions(sight.moment, sight.seat, view, plays=False)

    def new_entry(self, sight: Sight, *, opposes: bool) -> dict[str, Any]:
        return {"kind": "adversary" if opposes else "hero"}

    def sheet_inputs(self, sight: Sight, character: int | None) -> dict[str, Any]:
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
