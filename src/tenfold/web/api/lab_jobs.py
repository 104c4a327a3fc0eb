"""Giving a request's work to the lab's processes."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from litestar import Request

from tenfold.live.errors import TooSlow
from tenfold.live.lab import LabWorkers

T = TypeVar("T")


def lab_workers(request: Request[Any, Any, Any]) -> LabWorkers:
    lab: LabWorkers = request.app.state["lab"]
    return lab


async def while_wanted(request: Request[Any, Any, Any], work: Coroutine[Any, Any, T]) -> T:
    """Gives the work up if the client hangs up. The request's body must have been read."""

    async def hang_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    answer, gone = asyncio.create_task(work), asyncio.create_task(hang_up())
    try:
        await asyncio.wait([answer, gone], return_when=asyncio.FIRST_COMPLETED)
        if not answer.done():
            raise TooSlow("The client did not wait for its answer.")
        return answer.result()
    finally:
        answer.cancel()
        gone.cancel()
