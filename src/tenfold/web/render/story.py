"""The regions round the story. The story itself is the chronicle's entries, sent only once."""

from typing import Any, NamedTuple

from tenfold.core.seat import Seat, Who
from tenfold.core.talk.people import colours_of
from tenfold.live.audience import per_audience
from tenfold.live.room import SeatContext
from tenfold.table.version import TableVersion
from tenfold.web.render.drawing import Region, region


class _Scene(NamedTuple):
    present: list[Who]
    """The party first."""
    company: Region
    portraits: dict[int, str]


@per_audience
def _scene(current: TableVersion[Any], seat: Seat) -> _Scene:
    cast = current.state.seen_by(seat)
    colours = colours_of(current.state)
    present = sorted([each.who for each in cast if not each.benched], key=lambda who: not who.party)
    people = [(who, colours[who.id]) for who in present]
    company = region("table/company.html", people=people, opens=seat.role != "spectator")
    return _Scene(present, company, {each.id: each.portrait for each in cast if each.portrait})


def story_regions(context: SeatContext) -> dict[str, Region]:
    """Who is in the scene, its pictures, and whom this seat may speak as."""
    seat, staging = context.seat, context.current.state.scene
    present, company, portraits = _scene(context)
    regions = {"company": company}
    if portraits or staging.picture:
        regions["pictures"] = region(
            "table/pictures.html",
            table_id=context.table_id,
            title=staging.title,
            picture=staging.picture,
            portraits=portraits,
        )
    if seat.role != "spectator":
        runs = present if seat.is_gm else [who for who in present if who.id in seat.characters]
        regions["voices"] = region("table/voices.html", runs=runs, is_gm=seat.is_gm)
    return regions
