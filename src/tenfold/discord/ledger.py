"""What is stored about one channel, as its relay reads and writes it."""

import asyncio
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from tenfold.live.channels import Link, Progress
from tenfold.store.channels import ChannelRecord, Channels, Post


class Ledger:
    """A write raises `VersionConflict` if another server has written since this one read."""

    def __init__(self, channels: Channels, record: ChannelRecord) -> None:
        self.channels = channels
        self.table_id = record.table_id
        self.link = Link.of(record)
        self.progress = Progress.of(record)
        self._record = record

    async def save(self, posts: Sequence[Post] = (), **changes: Any) -> None:
        progress = replace(self.progress, **changes)
        if posts or progress != self.progress:
            text = msgspec.json.encode(progress).decode()
            await asyncio.to_thread(self.channels.write_progress, self._record, text, posts)
            self.progress, self._record = progress, replace(self._record, progress=text)
