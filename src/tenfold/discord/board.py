"""The one pinned message that shows how things stand, as a spectator sees them."""

import asyncio
from concurrent.futures import Executor
from typing import Any

import discord
from msgspec import Struct
from msgspec.structs import replace

from tenfold.discord.buttons import Tap
from tenfold.discord.ledger import Ledger
from tenfold.discord.sending import Attachment, Message, Place
from tenfold.discord.surface import Picture, surface_of
from tenfold.discord.text import Line, clipped, messages, one_message
from tenfold.live.roster import SPECTATOR
from tenfold.table.version import TableVersion

_ALT_LETTERS = 1_024
_NO_FILES = "The bot may not attach the board's picture. Allow it Attach Files in the channel."
_NO_PIN = "The bot could not pin the board. Allow it Pin Messages in the channel."


class _Look(Struct, frozen=True):
    text: str
    picture: Picture | None
    whole: str
    """All of the text, for a file, if the message cannot hold it."""


def _look(current: TableVersion[Any]) -> _Look:
    surface = surface_of(current, SPECTATOR)
    view = surface.view
    lines = [Line(view.title or current.game.title, "heading")]
    if view.scene.title != view.title:
        lines.append(Line(view.scene.title, "small"))
    lines += [Line(view.status), *surface.board()]
    whole = "\n".join(line.text for line in lines) if messages(lines)[1:] else ""
    return _Look(one_message(lines, "The attached file has all of it."), surface.picture(), whole)


def _files(look: _Look) -> list[Attachment]:
    files = [Attachment("board.txt", look.whole.encode())] if look.whole else []
    if picture := look.picture:
        alt = clipped(picture.alt, _ALT_LETTERS)
        files.insert(0, Attachment("board.png", picture.draw(picture.of), alt))
    return files


class Board:
    def __init__(self, client: discord.Client, ledger: Ledger, painter: Executor) -> None:
        self.version = 0
        """The one that the channel shows."""
        self.trouble = ""
        self._ledger = ledger
        self._painter = painter
        self._place = Place(client, int(ledger.link.channel))
        self._shown: _Look | None = None

    async def show(self, current: TableVersion[Any]) -> None:
        look = await asyncio.get_running_loop().run_in_executor(self._painter, _look, current)
        if look != self._shown or self.trouble:
            self.trouble = ""
            try:
                await self._put(look)
            except discord.Forbidden:
                await self._put(_Look(look.text, None, ""))
                self.trouble = _NO_FILES
            await self._pin()
        self.version = current.version

    async def _put(self, look: _Look) -> None:
        ledger, table, before = self._ledger, self._ledger.table_id, self._shown
        buttons = [
            Tap("open", table).button("Your choices", primary=True),
            Tap("join", table).button("Join"),
        ]
        message, old = Message(look.text, [buttons], None), ledger.progress.board
        if not before or (before.picture, before.whole) != (look.picture, look.whole):
            message = await self._with_files(message, look)
        if not (old and await self._place.edit(old, message)):
            if message.files is None:
                message = await self._with_files(message, look)
            if old:
                await self._place.delete(old)
            new = await self._place.send(message, table, "board", ledger.link.since, old)
            await ledger.save(board=new, pinned=False)
        self._shown = look

    async def _with_files(self, message: Message, look: _Look) -> Message:
        files = await asyncio.get_running_loop().run_in_executor(self._painter, _files, look)
        return replace(message, files=files)

    async def _pin(self) -> None:
        if self._ledger.progress.pinned:
            return
        try:
            await self._place.pin(self._ledger.progress.board)
        except discord.HTTPException as refusal:
            if refusal.status not in (400, 403):  # 400: the channel has no room for another
                raise
            self.trouble = _NO_PIN
        else:
            await self._ledger.save(pinned=True)
