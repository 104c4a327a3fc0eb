"""Deciding a correction or a withdrawal. Unlike a game's commands, it has to read the log."""

import re
from collections.abc import Iterator
from typing import Any

from tenfold.core.events import SceneOpened
from tenfold.core.refusal import Forbidden, Illegal, NotFound
from tenfold.core.seat import GM_ONLY, Seat
from tenfold.core.talk import voices
from tenfold.core.talk.commands import Correct, Unsay
from tenfold.core.talk.events import Reworded
from tenfold.core.talk.words import holds, is_talk, words_in
from tenfold.core.text import quoted
from tenfold.table import history
from tenfold.table.chronicle import Entry, entries_of, told_events
from tenfold.table.history import Step
from tenfold.table.latest import newest_first
from tenfold.table.log import Log
from tenfold.table.version import TableVersion

_ID = re.compile(r"#?(([0-9]{1,9})(?:\.[0-9]{1,4})?)")
_ROWS_AT_A_TIME = 50


def decide(current: TableVersion[Any], log: Log, command: Correct | Unsay, seat: Seat) -> Reworded:
    if seat.role == "spectator":
        raise Forbidden("A spectator can only watch.")
    reader = _Reader(current, log)
    step, entry = reader.find(command.id.strip() or _own_latest(current, seat), seat)
    if entry.withdrawn:
        raise Illegal("Those words have been withdrawn already.")
    event = told_events(current.game, step, seat)[entry.place]
    version, before = entry.version, words_in(event) or ""
    held: list[tuple[int, int]] = []
    copies: list[int] = []
    scene, first = None, step
    if is_talk(event):
        if any(isinstance(each, SceneOpened) for each in step.events):
            scene, held = reader.state(version).scenes, [(version, current.version)]
    else:
        first = reader.origin(step, before)
        held, copies = reader.trace(first.row.version, before)
    is_own = seat.is_person(first.row.seat)
    if not (is_own or seat.is_gm):
        raise Forbidden("You can change only your own words. Ask the Game Master.")
    after = ""
    if isinstance(command, Correct) and entry.secret:
        after = voices.words(command.text)
    elif isinstance(command, Correct):
        after = voices.public_words(command.text, current.state, seat)
    return Reworded(
        seat.name,
        version,
        next(index for index, each in enumerate(step.events) if each is event),
        before,
        after,
        moderated=not is_own,
        held=tuple(held),
        copies=tuple(each for each in copies if each != version),
        in_play=bool(held) and held[-1][1] == current.version,
        scene=scene,
        audience=GM_ONLY,
    )


def _own_latest(current: TableVersion[Any], seat: Seat) -> str:
    for entry in newest_first(current, seat):
        if entry.own and (entry.kind == "handout" or not entry.markdown):
            return entry.words
    raise NotFound("You have said nothing lately. To change older words, give their id.")


class _Reader:
    """Follows words through a log, as it reads now."""

    def __init__(self, current: TableVersion[Any], log: Log) -> None:
        self._current, self._log = current, log
        self._game, self._wording = current.game, current.index.wording

    def find(self, id: str, seat: Seat) -> tuple[Step, Entry]:
        """One answer for words that do not exist and for those that are secret from the seat."""
        current = self._current
        if (found := _ID.fullmatch(id)) and 1 <= (version := int(found[2])) <= current.version:
            (step,) = self._steps(version - 1, version)
            for entry in entries_of(self._game, step, seat, current.undos):
                if entry.words == found[1] and not entry.undone:
                    return step, entry
        raise NotFound(
            f"Your chronicle has no words with the id {quoted(id)}. They may have been undone."
        )

    def state(self, version: int) -> Any:
        return self._wording.state(history.state_at(self._game, self._log, version)[1], version)

    def origin(self, step: Step, words: str) -> Step:
        """Where words were first said, if the state has carried them to this step."""
        while step.row.version > 1 and holds(self.state(step.row.version - 1), words):
            earlier = (each for each in self._before(step.row.version) if _has(each, words))
            if (found := next(earlier, None)) is None:
                break
            step = found
        return step

    def trace(self, origin: int, words: str) -> tuple[list[tuple[int, int]], list[int]]:
        """The stretches in which the state held the words, and the steps that have them."""
        held: list[tuple[int, int]] = []
        steps: list[int] = []
        reached = 0
        for start, target in ((origin, None), *self._current.undos.rewinds):
            comes_back = target is None or any(first <= target <= last for first, last in held)
            if start <= reached or not comes_back:
                continue
            last = start - 1
            for step, state in self._from(start):
                reached = step.row.version
                steps += [reached] * _has(step, words)
                if not holds(state, words):
                    break
                last = reached
            held += [(start, last)] * (last >= start)
        return held, steps

    def _from(self, version: int) -> Iterator[tuple[Step, Any]]:
        """Each step from this one on, with the state after it."""
        state, last = self.state(version - 1), self._current.version
        for after in range(version - 1, last, _ROWS_AT_A_TIME):
            rows = self._log.rows(after, min(after + _ROWS_AT_A_TIME, last))
            for step, state in history.replay(self._game, self._log, state, rows):  # noqa: B020
                yield self._wording.step(step), self._wording.state(state, step.row.version)

    def _before(self, version: int) -> Iterator[Step]:
        for upto in range(version - 1, 0, -_ROWS_AT_A_TIME):
            yield from reversed(self._steps(max(0, upto - _ROWS_AT_A_TIME), upto))

    def _steps(self, after: int, upto: int) -> list[Step]:
        return self._current.read(self._log.rows(after, upto))


def _has(step: Step, words: str) -> bool:
    return any(not is_talk(event) and words_in(event) == words for event in step.events)
