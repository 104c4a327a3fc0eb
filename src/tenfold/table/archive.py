"""A whole table as one versioned file. It says who made each step, but holds no seat's tokens."""

import hashlib
import json
import re
from collections import deque
from collections.abc import Mapping, Reversible
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from tenfold.core import limits
from tenfold.core.arguments import must_be
from tenfold.core.dice import Dice, check_dice
from tenfold.core.document import decode
from tenfold.core.game import AnyGame
from tenfold.core.refusal import Invalid, NewerFormat, Refusal, TooLarge
from tenfold.core.registry import stored_game
from tenfold.core.seat import GAME_MASTER
from tenfold.core.text import printable
from tenfold.table import history
from tenfold.table.log import COMPUTER, Damaged, MemoryLog, Row
from tenfold.table.preparation.packing import Packed, packed, unpacked
from tenfold.table.snapshots import snapshot_for
from tenfold.table.table import Table

FORMAT = 2
_KIND = "tenfold-table"
_LONG_NUMBER = re.compile(r"\d{13}")
_CHECKED_STEPS = 200
"""Looking at a state costs far more than reaching it, so only those near the end are looked at."""
_CHECKED_BYTES = 5_000_000
"""And fewer of them, if they are large."""
_YEAR_3000 = 32_503_680_000
_UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, RuntimeError)
_Name = Annotated[str, Meta(max_length=limits.NAME_LETTERS)]


class _Header(Struct):
    kind: str = ""
    format: int = 0


class _Line(Struct, omit_defaults=True, forbid_unknown_fields=True):
    time: Annotated[float, Meta(ge=0, le=_YEAR_3000)]
    events: Raw
    rewind: int | None = None
    computer: bool = False
    seat: _Name = ""
    name: _Name = ""
    digest: str = ""


class _Archive(Struct, forbid_unknown_fields=True, kw_only=True, omit_defaults=True):
    kind: str
    format: int
    game: str
    steps: int = 0
    """How many there should be, since no digest shows that the last ones are gone."""
    log: Annotated[list[Raw], Meta(min_length=1)]
    preparation: Packed | None = None
    digest: str = ""
    """Of the preparation."""


def export_table(table: Table[Any]) -> bytes:
    """Every command that the table has seen and all that was prepared, secrets included."""
    must_be("table", table, Table)
    log, digest = [], ""
    for row in table.log.rows(0):
        line = _Line(row.time, Raw(row.events), row.rewind, computer=row.seat == COMPUTER)
        if not line.computer:
            line.seat, line.name = row.seat, row.name
        line.digest = digest = _digest(line, digest)
        log.append(Raw(msgspec.json.encode(line)))
    archive = _Archive(kind=_KIND, format=FORMAT, game=table.game.name, steps=len(log), log=log)
    if (prepared := packed(table.log.preparation)) != Packed():
        archive.preparation, archive.digest = prepared, _preparation_digest(prepared)
    return msgspec.json.encode(archive) + b"\n"


def _preparation_digest(preparation: Packed | None) -> str:
    if preparation is None:
        return ""
    data = msgspec.json.encode(preparation, order="sorted")
    return hashlib.blake2b(data, digest_size=8).hexdigest()


def _digest(line: _Line, previous: str) -> str:
    """Of what a step says and not of its text, so a file may be indented or sorted."""
    said = (line.time, line.rewind, line.computer, line.seat, line.name)
    data = msgspec.json.encode((previous, said, msgspec.json.decode(line.events)), order="sorted")
    return hashlib.blake2b(data, digest_size=8).hexdigest()


def is_export(data: bytes) -> bool:
    """Whether a file says that it is an export, whole or not."""
    try:
        return msgspec.json.decode(decode(data, ""), type=_Header).kind == _KIND
    except (Refusal, ValueError, RecursionError):
        return False


def import_table(data: bytes, source: str = "export", dice: Dice | None = None) -> Table[Any]:
    """A table in memory, from what `export_table` wrote.

    The whole log is replayed and told, so a damaged one fails here.
    """
    must_be("data", data, bytes, bytearray)
    must_be("source", source, str)
    check_dice(dice)
    return read_archive(data, source, {}, dice)


def read_archive(
    data: bytes, source: str, games: Mapping[str, AnyGame], dice: Dice | None = None
) -> Table[Any]:
    """The same, with `games` that need not be installed."""
    if len(data) > limits.EXPORT_BYTES:
        raise TooLarge(f"{source}: An export can have at most {limits.EXPORT_BYTES:,} bytes.")
    text = decode(data, source)
    try:
        header = msgspec.json.decode(text, type=_Header)
        if header.kind != _KIND or header.format < 1:
            raise Invalid(f"{source}: This is not a table exported by Tenfold.")
        if header.format > FORMAT:
            raise NewerFormat(
                f"{source}: This export is in format {header.format}, from a newer Tenfold. "
                f"This one reads up to format {FORMAT}. Upgrade Tenfold to open it."
            )
        archive = msgspec.json.decode(text, type=_Archive)
        game = games.get(archive.game) or stored_game(archive.game)
        if archive.digest != _preparation_digest(archive.preparation):
            raise ValueError("a scene, a picture or a journal is missing or has been changed")
        table = Table(game, log := _replayed(game, _rows(archive)), dice)
        log.preparation.fill(unpacked(archive.preparation or Packed(), game, source))
    except _UNREADABLE as error:
        raise Invalid(
            f"{source}: This is not a whole Tenfold export ({str(error)[:200]}). Export it again."
        ) from None
    return table


def _rows(archive: _Archive) -> list[Row]:
    rows: list[Row] = []
    digest, has_digests = "", archive.format > 1
    for version, text in enumerate(archive.log, 1):
        try:
            line = msgspec.json.decode(text, type=_Line)
            if _LONG_NUMBER.search(events := bytes(line.events).decode()):
                json.loads(events, parse_int=_check_number)
        except _UNREADABLE as error:
            raise ValueError(f"step {version} cannot be read: {error}") from None
        if has_digests and line.digest != (digest := _digest(line, digest)):
            raise ValueError(f"step {version} is missing or has been changed")
        if line.rewind is not None and not 0 < line.rewind < version:
            raise ValueError(f"step {version} goes back to a step that is not before it")
        seat = COMPUTER if line.computer else printable(line.seat) or GAME_MASTER.id
        row = Row(version, seat, line.time, events, line.rewind, name=line.name)
        rows.append(row.after(rows[-1] if rows else None))
    if has_digests and archive.steps != len(rows):
        step = min(archive.steps, len(rows)) + 1
        raise ValueError(f"step {step} is {'missing' if step > len(rows) else 'one too many'}")
    return rows


def _replayed(game: AnyGame, rows: list[Row]) -> MemoryLog:
    log, state, kept = MemoryLog(rows), game.start(), 0
    titled: list[Row] = []
    latest: deque[tuple[int, Any]] = deque(maxlen=_CHECKED_STEPS)
    try:
        for step, after in history.replay(game, log, state, rows):
            for event in step.events:
                game.tell(event)
            if len(after.cast) > limits.CHARACTERS:
                raise ValueError(f"it has more than {limits.CHARACTERS} characters at once")
            latest.append((step.row.version, after))
            if snapshot := snapshot_for(game, step.row, after):
                log.snapshots.append(snapshot)
                if (kept := kept + len(snapshot.state)) > limits.EXPORT_BYTES:
                    raise ValueError(f"it would take over {limits.EXPORT_BYTES:,} bytes to store")
            title = None if after.title == state.title else printable(after.title)
            titled.append(replace(step.row, title=title))
            state = after
    except Damaged:
        raise ValueError(f"step {len(titled) + 1} cannot be played") from None
    except _UNREADABLE as error:
        raise ValueError(f"step {len(titled) + 1} cannot be played: {error}") from None
    _check_states(game, latest)
    return MemoryLog(titled, log.snapshots)


def _check_number(digits: str) -> None:
    if _LONG_NUMBER.search(digits):
        raise ValueError("it holds a number that no game reaches")


def _check_states(game: AnyGame, states: Reversible[tuple[int, Any]]) -> None:
    """Events that are each well formed can still add up to a state that play could not reach."""
    checked, trouble = 0, ""
    for version, state in reversed(states):
        if checked > _CHECKED_BYTES:
            break
        try:
            checked += len(data := msgspec.json.encode(state))
            msgspec.json.decode(data, type=game.state_type)
            game.view(state)
            game.computer_is_due(state)
        except _UNREADABLE as error:
            trouble = f"step {version} cannot be played: {error}"  # the earliest is named
    if trouble:
        raise ValueError(trouble)
