"""Keeping a tunnel up for as long as the server runs, and the server's address true."""

import asyncio
import logging
import socket
import sys
import time
from asyncio.subprocess import PIPE, STDOUT, Process
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import httpx
from msgspec.structs import replace

from tenfold.core.refusal import Refusal
from tenfold.live.hub import Hub
from tenfold.web.tunnel.entrance import Entrance
from tenfold.web.tunnel.program import Program, Unsafe

log = logging.getLogger("tenfold")

_KEEPER = (sys.executable, "-I", "-S", str(Path(__file__).with_name("keeper.py")))
_SHORTEST_PAUSE, _LONGEST_PAUSE = 1, 60
_LOOK_SECONDS, _EAGER_SECONDS = 1, 0.2
_COMPLAIN_SECONDS = 15
"""An address often takes a few seconds to work, which is not worth a warning."""


class Tunnel:
    """`announce` hears each address, once it has been reached from outside. It may block."""

    def __init__(
        self, program: Program, listener: socket.socket, announce: Callable[[str], None]
    ) -> None:
        self.listener = listener
        self.entrance = Entrance(listener.getsockname()[1])
        self._program = program
        self._announce = announce
        self._client = httpx.AsyncClient(timeout=10)

    @asynccontextmanager
    async def running(self, hub: Hub) -> AsyncIterator[None]:
        logging.getLogger("httpx").setLevel(logging.WARNING)
        async with self._client:
            task = asyncio.create_task(self._keep_up(hub))
            try:
                yield
            finally:
                task.cancel()
                await asyncio.wait([task])

    async def _keep_up(self, hub: Hub) -> None:
        pause = _SHORTEST_PAUSE
        while True:
            began = time.monotonic()
            try:
                reason = await self._run_once(hub)
            except Unsafe as danger:
                log.error("Sharing has stopped. %s", danger)
                return
            except Exception as error:
                reason = f"{type(error).__name__}: {error}"
            if time.monotonic() - began > _LONGEST_PAUSE:
                pause = _SHORTEST_PAUSE
            log.warning("The tunnel is down, and starts again in %d s. %s", pause, reason)
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)

    async def _run_once(self, hub: Hub) -> str:
        """Says why it ended."""
        keeper = await asyncio.create_subprocess_exec(
            *_KEEPER,
            *self._program.command(self.entrance.port),
            stdin=PIPE,
            stdout=PIPE,
            stderr=STDOUT,
            env=self._program.environment(),
            start_new_session=True,  # or Ctrl-C would cut off the answers that are under way
        )
        jobs = [asyncio.create_task(job) for job in (self._read(keeper), self._watch(hub))]
        try:
            done, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
            return done.pop().result()
        finally:
            for job in jobs:
                job.cancel()
            assert keeper.stdin
            keeper.stdin.close()
            await self._publish(hub, "")
            with suppress(TimeoutError):
                await asyncio.wait_for(keeper.wait(), 5)

    async def _read(self, keeper: Process) -> str:
        assert keeper.stdout
        last = "nothing"
        async for output in keeper.stdout:
            if line := output.decode(errors="replace").strip():
                self._program.read(last := line)
        return f"{self._program.name} ended, and last said: {last}"

    async def _watch(self, hub: Hub) -> str:
        """Returns if it stays without a connection, as a quick tunnel does once it has expired."""
        connected = time.monotonic()
        while time.monotonic() - connected < hub.limits.tunnel_seconds:
            site = await self._program.site()
            if site != hub.config.address.public:
                await self._publish(hub, "")
                if site and await self._reach(site):
                    await self._publish(hub, site)
            if site:
                connected = time.monotonic()
            await asyncio.sleep(_LOOK_SECONDS if site else _EAGER_SECONDS)
        return f"{self._program.name} has had no connection for {hub.limits.tunnel_seconds} s."

    async def _reach(self, site: str) -> bool:
        """Tries for as long as the program has that address."""
        await asyncio.sleep(self._program.settling_seconds)
        began, pause = time.monotonic(), _EAGER_SECONDS
        while trouble := await self.entrance.trouble_reaching(site, self._client):
            if time.monotonic() - began > _COMPLAIN_SECONDS:
                log.warning("%s does not reach this server yet: %s.", site, trouble)
            await asyncio.sleep(pause := min(1.3 * pause, 5))
            if await self._program.site() != site:
                return False
        return True

    async def _publish(self, hub: Hub, site: str) -> None:
        if site == hub.config.address.public:
            return
        hub.config.address.public = site
        if site:
            await asyncio.to_thread(self._announce, site)
        for room in [room for room in hub.rooms.values() if room.listeners]:
            with suppress(Refusal):
                await room.change_roster(replace)  # a new revision redraws an open invitation
