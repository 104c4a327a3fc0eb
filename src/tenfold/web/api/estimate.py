"""How hard is this? One request holds the whole of an estimate, so any server can give it."""

import time
from collections.abc import AsyncIterator
from functools import partial
from typing import Any

import msgspec
from litestar import Response, post
from litestar.params import FromPath
from litestar.response import Stream
from msgspec.structs import replace

from tenfold.core.refusal import Refusal
from tenfold.core.registry import example, parse_scene
from tenfold.live.errors import Problem
from tenfold.live.hub import hub_of
from tenfold.web.api import bodies
from tenfold.web.api.bodies import Request
from tenfold.web.api.spec import SCENE_QUERY, documented
from tenfold.web.lab.estimates import (
    SHARPENING_SECONDS,
    Estimate,
    Progress,
    first_estimate,
    sharper_estimate,
)
from tenfold.web.lab.service import lab_of, while_wanted
from tenfold.web.render.drawing import render
from tenfold.web.server import auth

_LINES = "application/x-ndjson"
_QUERY = SCENE_QUERY | {"conflict": "In Ascend, the long conflict. Default: the first open one."}


@post(
    "/api/tables/{table_id:str}/estimate",
    status_code=200,
    opt=documented(dict[str, Any], Estimate, query=_QUERY),
)
async def estimate(request: Request, table_id: FromPath[str]) -> Response[Any]:
    """The party's chances in a scene, or with no scene from here. It changes nothing.

    With `Accept: application/x-ndjson`, sharper estimates follow the first, one on each line.
    """
    room = await auth.as_gm(request, table_id, "ask for the party's chances")
    data, query, table = await bodies.read_bytes(request), request.query_params, room.table
    read_scene = None
    if name := query.get("example"):
        read_scene = partial(example, name)
    elif data or "name" in query:
        read_scene = partial(parse_scene, data, source=bodies.file_name(request, "scene"))
    conflict = query.get("conflict") or None
    job = partial(first_estimate, table.game.name, table.state, read_scene, conflict)
    progress = await while_wanted(request, lab_of(request).estimates.run(job, room.id))
    if _LINES not in request.headers.get("accept", ""):
        return Response(progress.estimate)
    unbuffered = {"X-Accel-Buffering": "no"}  # or nginx would hold the lines back
    return Stream(_sharpening(request, room.id, progress), media_type=_LINES, headers=unbuffered)


async def _sharpening(request: Request, table_id: str, progress: Progress) -> AsyncIterator[bytes]:
    """Work is asked for a slice at a time, so it ends when the client hangs up."""
    until = time.monotonic() + SHARPENING_SECONDS
    found = progress.estimate
    try:
        while True:
            # The table may have been deleted, or the seat taken away.
            auth.seat_in(request, await hub_of(request).room(table_id))
            yield _line(request, found)
            if found.final:
                return
            job = partial(sharper_estimate, progress.bookmark)
            progress = await lab_of(request).estimates.run(job, table_id, lane="sharpening")
            found = progress.estimate
            if time.monotonic() > until:
                found = replace(found, final=True)
    except Refusal as refusal:
        yield msgspec.json.encode(Problem(refusal.code, refusal.message)) + b"\n"


def _line(request: Request, found: Estimate) -> bytes:
    if request.query_params.get("format") != "html":
        return msgspec.json.encode(found) + b"\n"
    html = render("panels/estimate_result.html", found=found)
    return msgspec.json.encode({"html": html, "final": found.final}) + b"\n"


ROUTES = [estimate]
