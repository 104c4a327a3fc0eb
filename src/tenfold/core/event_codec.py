"""A step's events as the log stores them, in any version of their game."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any

import msgspec

from tenfold.core.events import Event
from tenfold.core.refusal import NewerFormat


class _Versioned(msgspec.Struct):
    """The stored form from version 2 on. Version 1 is the bare array."""

    version: Annotated[int, msgspec.Meta(ge=1)]
    events: msgspec.Raw


class EventCodec:
    def __init__(
        self,
        title: str,
        event_type: Any,
        version: int,
        upgrade: Callable[[dict[str, Any], int], dict[str, Any]],
    ) -> None:
        self._title = title
        self._version = version
        self._upgrade = upgrade
        self._decoder: msgspec.json.Decoder[tuple[Event, ...]]
        self._decoder = msgspec.json.Decoder(tuple[event_type, ...])

    def encode(self, events: Sequence[Event]) -> str:
        data = msgspec.json.encode(events)
        if self._version > 1:
            data = msgspec.json.encode(_Versioned(self._version, msgspec.Raw(data)))
        return data.decode()

    def decode(self, text: str) -> tuple[Event, ...]:
        data: str | bytes
        version, data = 1, text
        if text.startswith("{"):
            stored = msgspec.json.decode(text, type=_Versioned)
            version, data = stored.version, bytes(stored.events)
        if version > self._version:
            raise NewerFormat(
                f"This table was played with a newer {self._title}, whose events are in version "
                f"{version}. This one reads up to {self._version}. Upgrade the game."
            )
        if version < self._version:
            events = msgspec.json.decode(data, type=list[dict[str, Any]])
            for old in range(version, self._version):
                events = [self._upgrade(event, old) for event in events]
            data = msgspec.json.encode(events)
        return self._decoder.decode(data)
