"""The campaign's cast, and a sheet that is still being written."""

import asyncio
from typing import Any

from litestar import get, post
from litestar.params import FromPath
from msgspec import Struct

from tenfold.core import limits
from tenfold.core.campaign import offstage
from tenfold.core.campaign.previews import Preview, preview
from tenfold.core.scene import write_entry
from tenfold.web.api import bodies
from tenfold.web.api.bodies import Request
from tenfold.web.api.spec import documented
from tenfold.web.server import auth


class CastMember(Struct):
    """One of the campaign's cast, in the scene or offstage."""

    id: int
    name: str
    offstage: bool
    sheet: dict[str, Any]
    """As one entry of a scene's cast."""


class SheetDraft(Struct, forbid_unknown_fields=True):
    """A sheet that has not been saved."""

    sheet: dict[str, Any]
    character: int | None = None
    """Whose sheet it would replace, so that the points granted to it count."""


@get(
    "/api/tables/{table_id:str}/cast",
    **documented(query={"q": "Only those with each word in their name, side, about or notes."}),
)
async def campaign_cast(request: Request, table_id: FromPath[str]) -> list[CastMember]:
    """The scene's cast, and then those offstage, the latest first. For the Game Master."""
    room = await auth.as_gm(request, table_id, "search the campaign's cast")
    game, state = room.table.game, room.table.state
    words = request.query_params.get("q", "")[: limits.NAME_LETTERS]

    def search() -> list[CastMember]:
        return [
            CastMember(each.id, each.name, is_offstage, write_entry(each, game, for_gm=True))
            for is_offstage, members in ((False, state.cast), (True, state.offstage.members[::-1]))
            for each in offstage.search(members, words)
        ]

    return await asyncio.to_thread(search)


@post("/api/tables/{table_id:str}/sheets/preview", status_code=200, **documented(SheetDraft))
async def preview_sheet(request: Request, table_id: FromPath[str]) -> Preview:
    """What a sheet would roll, and its points against the budget. Nothing is changed."""
    room, seat = await auth.seated(request, table_id)
    draft = bodies.decoded(data := await bodies.read_bytes(request), SheetDraft)
    game, state = room.table.game, room.table.state
    return await bodies.in_thread(
        request, data, lambda: preview(game, state, seat, draft.sheet, draft.character)
    )


ROUTES = [campaign_cast, preview_sheet]
