"""What one open page has been sent, and the messages that keep it up to date."""

from collections.abc import Collection, Iterator
from typing import Any

import msgspec

from tenfold.live.room import SeatContext
from tenfold.web.render.assets import build
from tenfold.web.render.chronicle import chronicle_since, recent_chronicle
from tenfold.web.render.drawing import Region, draw
from tenfold.web.render.frame import regions_of
from tenfold.web.render.reuse import Memory

_encode = msgspec.json.Encoder().encode


class Screen:
    """Remembers what one socket has been sent, so that only changes follow."""

    def __init__(self) -> None:
        self._context: SeatContext | None = None
        self._shown: dict[str, bytes] = {}
        """The key of each region."""
        self._memory = Memory()

    def update(self, context: SeatContext) -> Iterator[bytes]:
        """Yields the message last, and nothing (`b""`) after each stage of the work before it."""
        before, self._context = self._context, context
        if before and before.current is context.current and before.roster is context.roster:
            yield b"{}"  # a page cannot see protocol pings, and must tell life from silence
            return
        regions = self._memory.run(regions_of, context)
        chronicle = chronicle_since(before, context) if before else recent_chronicle(context)
        yield b""
        changed, gone = self._compare(regions)
        yield b""
        drawn = {id: draw(regions[id]) for id in changed} | dict.fromkeys(gone, "")
        yield b""
        message: dict[str, Any] = {"version": context.current.version, "chronicle": chronicle}
        if before is None:
            message["build"] = build()
        if drawn:
            message["regions"] = drawn
        encoded = _encode(message)
        yield b""
        yield encoded

    def _compare(self, regions: dict[str, Region]) -> tuple[list[str], Collection[str]]:
        """The ids of the regions that have changed and that have gone. Both now count as sent."""
        shown, changed = self._shown, []
        for id, each in regions.items():
            if (key := each.digest or each.key()) != shown.get(id):
                shown[id] = key
                changed.append(id)
        gone = shown.keys() - regions.keys() if len(shown) > len(regions) else ()
        for id in gone:
            del shown[id]
        return changed, gone
