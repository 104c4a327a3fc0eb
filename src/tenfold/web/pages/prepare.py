"""The Game Master's page for a campaign: its name, scenes, templates and pictures."""

from collections.abc import Callable
from typing import Any, TypeAlias

from litestar import Response, get
from litestar.params import FromPath

from tenfold.live.room import SeatContext
from tenfold.table.preparation import limits, pictures, scenes, templates
from tenfold.table.table import Table
from tenfold.web.api.bodies import Request
from tenfold.web.pages.examples import examples_of
from tenfold.web.pages.responses import html, off_the_loop
from tenfold.web.server import auth

Inputs: TypeAlias = Callable[[SeatContext, Table[Any]], dict[str, Any]]


async def gm_page(request: Request, table_id: str, template: str, inputs: Inputs) -> Response[str]:
    room, seat = await auth.seated(request, table_id)
    seat.must_be_gm("prepare the campaign")
    context = room.context(seat)
    game, state = context.current.game, context.current.state
    shared = {
        "table_id": table_id,
        "game": game,
        "campaign": state.title or "A new campaign",
        "under_way": game.under_way(state),
    }
    return await off_the_loop(
        request, lambda: html(template, **shared, **inputs(context, room.table))
    )


def _campaign(context: SeatContext, table: Table[Any]) -> dict[str, Any]:
    outline, kept = scenes.outline(table), pictures.listed(table)
    size = sum(each.size for each in kept)
    megabytes = max(0, limits.PICTURE_BYTES - size) / 10**6
    return {
        "name": context.current.state.title,
        "outline": outline,
        "ids": [each.id for each in outline.scenes],
        "examples": examples_of(table.game.name),
        "templates": templates.listed(table),
        "pictures": kept,
        "room": f"Room for {max(0, limits.PICTURES - len(kept))} more, or {megabytes:.1f} MB",
        "share_used": max(len(kept) / limits.PICTURES, size / limits.PICTURE_BYTES),
    }


@get("/t/{table_id:str}/campaign")
async def campaign_page(request: Request, table_id: FromPath[str]) -> Response[str]:
    return await gm_page(request, table_id, "prepare/campaign.html", _campaign)
