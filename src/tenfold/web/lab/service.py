"""The server's lab, as its routes use it."""

import asyncio
import os
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from litestar import Request

from tenfold.live.errors import TooSlow
from tenfold.web.lab.pool import Pool

T = TypeVar("T")


class Lab:
    """Anyone may ask for odds that take seconds, so they have a process that no estimate needs."""

    def __init__(self, idle_seconds: float) -> None:
        self.odds = Pool(1, idle_seconds)
        self.estimates = Pool(min(3, max(1, (os.cpu_count() or 1) - 2)), idle_seconds)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self.odds.running(), self.estimates.running():
            yield


def lab_of(request: Request[Any, Any, Any]) -> Lab:
    lab: Lab = request.app.state["lab"]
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
