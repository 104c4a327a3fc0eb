"""For a game's `web` part."""

from tenfold.live.audience import per_audience
from tenfold.live.room import SeatContext
from tenfold.table.version import TableVersion
from tenfold.web.render.area import Kit, Panel, PlayArea, Query, left_to_seat
from tenfold.web.render.controls import Hint
from tenfold.web.render.drawing import Region, draw, region
from tenfold.web.render.plain import PlainArea
from tenfold.web.render.reuse import map_reused, reused

__all__ = [
    "Hint",
    "Kit",
    "Panel",
    "PlainArea",
    "PlayArea",
    "Query",
    "Region",
    "SeatContext",
    "TableVersion",
    "draw",
    "left_to_seat",
    "map_reused",
    "per_audience",
    "region",
    "reused",
]
