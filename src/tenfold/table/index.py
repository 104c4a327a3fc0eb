"""What a table keeps in memory of its older steps, so that showing them needs no log."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from tenfold.core.events import ChapterBegun, Event, SceneOpened
from tenfold.core.game import AnyGame
from tenfold.core.talk.events import DiceRolled, Reworded, Shown
from tenfold.core.talk.words import words_in
from tenfold.table.history import ROWS_AT_A_TIME, Step, Undos, read_step
from tenfold.table.log import Log, Row
from tenfold.table.wording import Wording, change_in, step_after, versions_of

ASSURED = 12
"""How many steps of each thread are always at hand."""
_KEPT = 2 * ASSURED
"""The rest are there for undo."""
_MOST_STEPS = 400
_LOOKED_AT = 2_000
"""How much talk is read on opening, once there is something for everyone."""
_SCENES = 3
_MOST_REWORDED = 40
_LANDMARKS = (SceneOpened, ChapterBegun, Shown, DiceRolled)
_HAS_WORDS = re.compile(r'say":\s*"[^"]')


class _Told(Struct, frozen=True):
    step: Step
    thread: Hashable
    """The kind of talk and its readers. Each has its own share, so none crowds another out."""
    is_public: bool


class Index(Struct, frozen=True):
    """All of its steps are as they read now, oldest first. Some may be undone."""

    wording: Wording = Wording()
    story: tuple[_Told, ...] = ()
    """The latest talk, and other steps with words. It stays the same object until one changes."""
    shown: tuple[Step, ...] = ()
    """Every handout."""
    reworded: tuple[Step, ...] = ()
    """The steps whose words were changed last."""
    floor: int = 0
    """An undo to before this version leaves too little in `story`."""

    def after(self, game: AnyGame, step: Step, undos: Undos, log: Log) -> "Index":
        row = step.row
        if row.rewind is not None:
            if row.rewind >= self.floor:
                return self
            return Sieve().index(game, log, row.version - 1, undos, self.reworded)
        if change := change_in(step):
            rows = [log.rows(version - 1, version)[0] for version in versions_of(change)]
            return self._with_change(row.version, change, [Step.of(game, each) for each in rows])
        return self.with_step(step, undos)

    def with_step(self, step: Step, undos: Undos) -> Self:
        if (told := _as_told(step)) is None:
            return self
        # Play has gone on, so what is undone by now can never be redone.
        story = [each for each in self.story if undos.stands(each.step.row.version)]
        story.append(told)
        floor, thread = self.floor, [each for each in story if each.thread == told.thread]
        if len(thread) > _KEPT:
            story = [each for each in story if each is not thread[0]]
            floor = max(floor, thread[ASSURED].step.row.version)
        if len(story) > _MOST_STEPS:
            del story[next((at for at, each in enumerate(story) if not each.is_public), 0)]
        shown = (*self.shown, told.step) if _shows(step) else self.shown
        return replace(self, story=tuple(story), shown=shown, floor=floor)

    def _with_change(self, version: int, change: Reworded, stored: list[Step]) -> Self:
        wording = self.wording.with_changes([(version, change)])
        others = (each for each in self.reworded if each.row.version not in versions_of(change))
        reworded = (*others, *(wording.step(each).trimmed() for each in stored))
        return replace(
            self,
            wording=wording,
            story=tuple(replace(each, step=step_after(each.step, change)) for each in self.story),
            shown=tuple(step_after(each, change) for each in self.shown),
            reworded=reworded[-_MOST_REWORDED:],
        )


class Sieve:
    """Picks out the rows that an index needs by their text, since decoding them all is slow."""

    def __init__(self) -> None:
        self._rows: list[Row] = []
        self._upto = 0

    def add(self, rows: Sequence[Row]) -> None:
        """The next rows of the log."""
        self._upto += len(rows)
        self._rows += [
            row
            for row in rows
            # All talk has a speaker, and scenes and chapters have a title.
            if "speaker" in (text := row.events) or "title" in text or _HAS_WORDS.search(text)
        ]

    def index(
        self, game: AnyGame, log: Log, version: int, undos: Undos, reworded: tuple[Step, ...] = ()
    ) -> Index:
        """Reads whatever has not been added, up to this version."""
        for after in range(self._upto, version, ROWS_AT_A_TIME):
            self.add(log.rows(after, min(after + ROWS_AT_A_TIME, version)))
        rows = [row for row in self._rows if row.rewind is None]

        def tagged(kind: type[Event]) -> list[Step]:
            return [read_step(game, log, row) for row in _with_tag(rows, kind)]

        made = ((step.row.version, change_in(step)) for step in tagged(Reworded))
        wording = Wording().with_changes((at, change) for at, change in made if change)
        shown = tuple(wording.step(step).trimmed() for step in tagged(Shown) if _shows(step))
        # A scene's row is large, and only the last few openings are ever on show.
        scenes = [row.version for row in _with_tag(rows, SceneOpened) if undos.stands(row.version)]
        past_scenes = set(scenes[:-_SCENES])
        wanted = (row for row in reversed(rows) if row.version not in past_scenes)
        story, floor = _latest((wording.step(read_step(game, log, row)) for row in wanted), undos)
        return Index(
            wording, story, shown, reworded, max(floor, scenes[-_SCENES] if past_scenes else 0)
        )


def _with_tag(rows: list[Row], kind: type[Event]) -> list[Row]:
    """Inside people's words a quote has a backslash, so they cannot pass for a tag."""
    name = str(kind.__struct_config__.tag)
    tag = re.compile(rf'"event"\s*:\s*"{name}"')
    return [row for row in rows if name in row.events and tag.search(row.events)]


def _latest(newest_first: Iterable[Step], undos: Undos) -> tuple[tuple[_Told, ...], int]:
    """The `story` and the `floor` of an index."""
    story: list[_Told] = []
    counts: Counter[Hashable] = Counter()
    assured: dict[Hashable, int] = {}
    floor, has_public = 0, False
    for looked_at, step in enumerate(newest_first):
        version = step.row.version
        if looked_at >= _LOOKED_AT and has_public:
            floor = max(floor, version)
            break
        if (told := _as_told(step)) is None:
            continue
        if undos.stands(version):  # the others are kept too, for a redo
            has_public = has_public or told.is_public
            counts[told.thread] += 1
            if counts[told.thread] == ASSURED:
                assured[told.thread] = version
            if counts[told.thread] > _KEPT:
                floor = max(floor, assured[told.thread])
                continue
        if told.is_public or len(story) < _MOST_STEPS:
            story.append(told)
    return tuple(reversed(story)), floor


def _as_told(step: Step) -> _Told | None:
    for event in step.events:
        if isinstance(event, _LANDMARKS) or words_in(event):
            manner, audience = getattr(event, "manner", ""), event.audience
            readers = audience is not None and (step.row.seat, getattr(event, "readers", ()))
            is_public = audience is None and manner != "ooc"
            return _Told(step.trimmed(), (type(event), manner, audience, readers), is_public)
    return None


def _shows(step: Step) -> bool:
    return any(isinstance(event, Shown) for event in step.events)
