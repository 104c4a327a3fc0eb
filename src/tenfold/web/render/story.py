"""The regions round the story. The story itself is the chronicle's entries, sent only once."""

from typing import Any

from tenfold.core.seat import Seat
from tenfold.live.audience import per_audience
from tenfold.live.room import SeatContext
from tenfold.table.version import TableVersion
from tenfold.web.render.drawing import Region, region


@per_audience
def company(current: TableVersion[Any], seat: Seat) -> Region:
    """Who is in the scene, the party first."""
    present = [each.who for each in current.state.seen_by(seat) if not each.benched]
    present.sort(key=lambda who: not who.party)
    return region("table/company.html", people=present, opens=seat.role != "spectator")


def voices(context: SeatContext) -> Region:
    """Whom this seat may speak as."""
    return region("table/voices.html")
