"""What one open page has been sent, and the messages that keep it up to date."""

from typing import Any

import msgspec

from tenfold.live.room import SeatContext
from tenfold.web.render.assets import build
from tenfold.web.render.chronicle import chronicle_since, recent_chronicle
from tenfold.web.render.drawing import draw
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

    def message(self, context: SeatContext) -> bytes | None:
        before, self._context = self._context, context
        if before and before.current is context.current and before.roster is context.roster:
            return None
        regions, shown = self._memory.run(regions_of, context), self._shown
        changed = {}
        for id, each in regions.items():
            if (key := each.digest or each.key()) != shown.get(id):
                shown[id], changed[id] = key, draw(each)
        for id in shown.keys() - regions.keys() if len(shown) > len(regions) else ():
            changed[id] = ""
            del shown[id]
        message: dict[str, Any] = {
            "version": context.current.version,
            "chronicle": chronicle_since(before, context) if before else recent_chronicle(context),
        }
        if before is None:
            message["build"] = build()
        if changed:
            message["regions"] = changed
        return _encode(message)
