"""Answering with a page."""

from typing import Any

from litestar import MediaType, Response

from tenfold.core.refusal import GameMissing
from tenfold.table.log import Damaged
from tenfold.web.render.drawing import render
from tenfold.web.server.problems import Problem

_HEADINGS = {
    401: "By invitation only",
    403: "That is not yours to see",
    404: "Nothing here",
    429: "A little too fast",
    503: "Back in a moment",
}


def html(template: str, /, **inputs: Any) -> Response[str]:
    return Response(render(template, **inputs), media_type=MediaType.HTML)


def error_page(status: int, problem: Problem) -> str:
    heading = _HEADINGS.get(status, "Something went wrong")
    if problem.code == Damaged.code:
        heading = "This table needs repair"
    elif problem.code == GameMissing.code:
        heading = "This table's game is not installed"
    return render("error.html", status=status, heading=heading, message=problem.message)
