"""The panel where a seat chooses its signals, and the worker that shows its notifications."""

import secrets

from litestar import Response, get
from litestar.params import FromPath

from tenfold.live.signals.choosing import signals_of
from tenfold.live.signals.waits import WORDS
from tenfold.web.api.bodies import Request
from tenfold.web.pages.responses import html
from tenfold.web.render.assets import assets
from tenfold.web.server import auth

_MINUTE, _HOUR, _DAY = 60, 60 * 60, 24 * 60 * 60
_REMINDERS = {
    0: "Never",
    2 * _MINUTE: "After 2 minutes",
    10 * _MINUTE: "After 10 minutes",
    _HOUR: "After an hour",
    6 * _HOUR: "After 6 hours",
    _DAY: "After a day",
    3 * _DAY: "After 3 days",
    7 * _DAY: "After a week",
}


@get("/t/{table_id:str}/panels/signals")
async def panel(request: Request, table_id: FromPath[str]) -> Response[str]:
    access = await auth.access(request, table_id)
    signals = await signals_of(access)
    seconds = signals.reminder_seconds
    return html(
        "panels/signals.html",
        signals=signals,
        seat=access.seat,
        reminders=sorted(({seconds: f"After {seconds:,} seconds"} | _REMINDERS).items()),
        suggestion=f"tenfold-{secrets.token_hex(8)}",
        trial=WORDS["trial"],
    )


@get("/signal-worker.js")
async def worker() -> Response[bytes]:
    """A browser keeps a worker by its address, so this one does not change with the build."""
    script = assets()["js/signal-worker.js"]
    return Response(script.content, media_type=script.media_type)


ROUTES = [panel, worker]
