"""How hard is this? One request holds the whole of an estimate, so any server can give it."""

import asyncio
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
from tenfold.core.scene_files import example, parse_scene
from tenfold.core.state import AnyCampaign
from tenfold.core.text import listed
from tenfold.sim.estimate_figures import Estimate
from tenfold.sim.estimates import (
    SHARPENING_SECONDS,
    EstimateStep,
    first_estimate,
    sharper_estimate,
)
from tenfold.table.preparation import scenes
from tenfold.table.table import Table
from tenfold.web.api import bodies
from tenfold.web.api.bodies import Request
from tenfold.web.api.lab_jobs import lab_workers, while_wanted
from tenfold.web.api.spec import SCENE_QUERY, documented
from tenfold.web.render.drawing import render
from tenfold.web.server import auth
from tenfold.web.server.problems import Problem
from tenfold.web.server.state import hub_of

_LINES = "application/x-ndjson"
_QUERY = SCENE_QUERY | {
    "scene": "The id of one of the campaign's scenes, in place of a body.",
    "conflict": "Which one, if there are several. Default: the first open one.",
}


@post(
    "/api/tables/{table_id:str}/estimate",
    status_code=200,
    **documented(dict[str, Any], Estimate, query=_QUERY),
)
async def estimate(request: Request, table_id: FromPath[str]) -> Response[Any]:
    """The party's chances in a scene, or with no scene from here. It changes nothing.

    With `Accept: application/x-ndjson`, sharper estimates follow the first, one on each line.
    """
    room = await auth.as_gm(request, table_id, "ask for the party's chances")
    data, query, table = await bodies.read_bytes(request), request.query_params, room.table
    read_scene, state, remarks = None, table.state, tuple[str, ...]()
    if id := query.get("scene"):
        scene, state, remarks = await asyncio.to_thread(_prepared, table, id)
        read_scene = partial(parse_scene, scene, source="")
    elif name := query.get("example"):
        read_scene = partial(example, name)
    elif data or "name" in query:
        read_scene = partial(parse_scene, data, source=bodies.file_name(request, "scene"))
    conflict = query.get("conflict") or None
    job = partial(first_estimate, table.game.name, state, read_scene, conflict)
    step = await while_wanted(request, lab_workers(request).estimates.run(job, room.id))
    step = _with_remarks(step, remarks)
    if _LINES not in request.headers.get("accept", ""):
        return Response(step.estimate)
    unbuffered = {"X-Accel-Buffering": "no"}  # or nginx would hold the lines back
    lines = _sharpening(request, room.id, step, remarks)
    return Stream(lines, media_type=_LINES, headers=unbuffered)


def _prepared(table: Table[Any], id: str) -> tuple[dict[str, Any], AnyCampaign, tuple[str, ...]]:
    """A scene, the table that it will meet, and a remark if that has to be made up."""
    stored, state = scenes.stored(table, id), scenes.state_before(table, id)
    if state.party or scenes.summary_of(stored).has_party or not table.game.ready_made:
        return scenes.data_of(stored), state, ()
    state = replace(scenes.stand_ins(table.game), rules=state.rules)
    names = listed(each.name for each in state.party)
    remark = f"There is no party yet, so the ready-made {names} stand in."
    return scenes.data_of(stored), state, (remark,)


def _with_remarks(step: EstimateStep, remarks: tuple[str, ...]) -> EstimateStep:
    return replace(step, estimate=replace(step.estimate, remarks=remarks + step.estimate.remarks))


async def _sharpening(
    request: Request, table_id: str, step: EstimateStep, remarks: tuple[str, ...]
) -> AsyncIterator[bytes]:
    """Work is asked for a slice at a time, so it ends when the client hangs up."""
    until = time.monotonic() + SHARPENING_SECONDS
    try:
        while True:
            # The table may have been deleted, or the seat taken away.
            auth.seat_in(request, await hub_of(request).room(table_id))
            yield _line(request, step)
            if step.estimate.final:
                return
            job = partial(sharper_estimate, step.checkpoint)
            step = await lab_workers(request).estimates.run(job, table_id, queue="sharpening")
            step = _with_remarks(step, remarks)
            if time.monotonic() > until:
                step = replace(step, estimate=replace(step.estimate, final=True))
    except Refusal as refusal:
        yield msgspec.json.encode(Problem(refusal.code, refusal.message)) + b"\n"


def _line(request: Request, step: EstimateStep) -> bytes:
    found = step.estimate
    if request.query_params.get("format") != "html":
        return msgspec.json.encode(found) + b"\n"
    html = render("panels/estimate_result.html", found=found, charts=step.charts)
    return msgspec.json.encode({"html": html, "final": found.final}) + b"\n"


ROUTES = [estimate]
