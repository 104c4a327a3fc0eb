"""Answering with a page."""

from collections.abc import Callable
from typing import Any, TypeVar

from litestar import MediaType, Response

from tenfold.core.refusal import GameMissing
from tenfold.table.log import Damaged
from tenfold.web.api.bodies import Request
from tenfold.web.render.drawing import render
from tenfold.web.server.problems import Problem
from tenfold.web.server.state import hub_of

T = TypeVar("T")

_HEADINGS = {
    401: "By invitation only",
    403: "That is not yours to see",
    404: "Nothing here",
    429: "A little too fast",
    503: "Back in a moment",
}


def html(template: str, /, **inputs: Any) -> Response[str]:
    return Response(render(template, **inputs), media_type=MediaType.HTML)


async def off_the_loop(request: Request, draw: Callable[[], T]) -> T:
    """A page of a large cast is slow to draw, and must not hold up the moves of other tables."""
    return await hub_of(request).page_jobs.run(draw)


def error_page(status: int, problem: Problem) -> str:
    heading = _HEADINGS.get(status, "Something went wrong")
    if problem.code == Damaged.code:
        heading = "This table needs repair"
    elif problem.code == GameMissing.code:
        heading = "This table's game is not installed"
    return render("error.html", status=status, heading=heading, message=problem.message)
