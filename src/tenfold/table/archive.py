"""A whole table as one versioned file. Seats and their tokens are not in it."""

import json
import re
from collections.abc import Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct

from tenfold.core import limits
from tenfold.core.dice import Dice
from tenfold.core.document import decode
from tenfold.core.game import AnyGame
from tenfold.core.names import pick
from tenfold.core.refusal import Invalid, NewerFormat, Refusal, TooLarge
from tenfold.core.seat import GAME_MASTER
from tenfold.table import history
from tenfold.table.log import COMPUTER, MemoryLog, Row
from tenfold.table.table import Table

FORMAT = 1
_KIND = "tenfold-table"
_LONG_NUMBER = re.compile(r"\d{13}")
_CHECKED_STEPS = 200
"""Looking at a state costs far more than reaching it, so only those near the end are looked at."""
_YEAR_3000 = 32_503_680_000


class _Header(Struct):
    kind: str = ""
    format: int = 0


class _Line(Struct, omit_defaults=True, forbid_unknown_fields=True):
    time: Annotated[float, Meta(ge=0, le=_YEAR_3000)]
    events: Raw
    rewind: int | None = None
    computer: bool = False


class _Archive(Struct, forbid_unknown_fields=True):
    kind: str
    format: int
    game: str
    log: Annotated[list[_Line], Meta(min_length=1)]


def export_table(table: Table[Any]) -> bytes:
    """Every command that the table has seen, secrets included."""
    log = [
        _Line(row.time, Raw(row.events), row.rewind, row.seat == COMPUTER)
        for row in table.log.rows(0)
    ]
    return msgspec.json.encode(_Archive(_KIND, FORMAT, table.game.name, log)) + b"\n"


def is_export(data: bytes) -> bool:
    """Whether a file says that it is an export, whole or not."""
    try:
        return msgspec.json.decode(decode(data, ""), type=_Header).kind == _KIND
    except (Refusal, ValueError, RecursionError):
        return False


def read_archive(
    data: bytes, source: str, games: Mapping[str, AnyGame], dice: Dice | None = None
) -> Table[Any]:
    """A table in memory. The whole log is replayed and told, so a damaged one fails here."""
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
        game = games[pick(archive.game, games, "game")]
        table = Table(game, _checked_log(game, archive.log), dice)
    except (ValueError, LookupError, TypeError, AttributeError, RuntimeError) as error:
        raise Invalid(
            f"{source}: This is not a whole Tenfold export ({str(error)[:200]}). Export it again."
        ) from None
    return table


def _checked_log(game: AnyGame, lines: list[_Line]) -> MemoryLog:
    rows = []
    standing: list[int] = []
    for version, line in enumerate(lines, 1):
        if (target := line.rewind) is None:
            standing.append(version)
        else:
            while standing and standing[-1] > target:
                standing.pop()
            if standing[-1:] != [target]:
                raise ValueError(f"step {version} goes back to a step that does not stand")
        seat = COMPUTER if line.computer else GAME_MASTER.id
        if _LONG_NUMBER.search(events := bytes(line.events).decode()):
            json.loads(events, parse_int=_check_number)
        rows.append(Row(version, seat, line.time, events, target))
    log, kept = MemoryLog(rows), 0
    for step, state in history.replay(game, log, game.start(), rows):
        for event in step.events:
            game.tell(event)
        if len(state.cast) > limits.CHARACTERS:
            raise ValueError(f"it has more than {limits.CHARACTERS} characters at once")
        if step.row.version > len(rows) - _CHECKED_STEPS:
            _check_state(game, state)
        if snapshot := history.snapshot_for(step.row, state):
            log.snapshots.append(snapshot)
            if (kept := kept + len(snapshot.state)) > limits.EXPORT_BYTES:
                raise ValueError(f"it would take more than {limits.EXPORT_BYTES:,} bytes to store")
    return log


def _check_number(digits: str) -> None:
    if _LONG_NUMBER.search(digits):
        raise ValueError("it holds a number that no game reaches")


def _check_state(game: AnyGame, state: Any) -> None:
    """Events that are each well formed can still add up to a state that play could not reach."""
    msgspec.json.decode(msgspec.json.encode(state), type=game.state_type)
    game.view(state)
    game.next_move(state)
