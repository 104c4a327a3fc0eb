"""The log as one seat may read it."""

from msgspec import Struct
from msgspec.structs import astuple, replace

from tenfold.core.events import Benched, Event, PartyChanged, Removed, Revealed
from tenfold.core.game import AnyGame
from tenfold.core.passage import Passage, PassageKind
from tenfold.core.seat import Seat
from tenfold.core.talk.words import words_in
from tenfold.table.history import Step, Undos

ONLY_WORDS: tuple[PassageKind, ...] = (
    "handout",
    "narration",
    "speech",
    "action",
    "description",
    "ooc",
    "note",
)
_COMINGS_AND_GOINGS = (Revealed, Removed, Benched, PartyChanged)


class Entry(Passage, frozen=True, kw_only=True):
    """A passage with its place in the log."""

    version: int
    place: int
    """Its position among this seat's entries of that version."""
    time: float
    rules: tuple[str, ...]
    secret: bool
    """Not everyone at the table can read it."""
    undone: bool
    routine: bool = False
    """It only keeps the books or runs the table, and a story can do without it."""
    words: str = ""
    """The id that `correct` and `unsay` take, if it has somebody's words."""
    own: bool = False
    """This seat wrote those words."""
    correctable: bool = False
    """This seat may correct or withdraw them."""
    corrected: bool = False
    withdrawn: bool = False
    moderated: bool = False
    """The Game Master corrected or withdrew words that were somebody else's."""

    @property
    def is_void(self) -> bool:
        """It was only its words, and they have been withdrawn."""
        return self.withdrawn and self.kind in ONLY_WORDS


class Page(Struct, frozen=True):
    entries: list[Entry]
    """Oldest first."""
    earlier: int | None
    """The `before` that gives the page before this one, if there is one."""


def entries_of(game: AnyGame, step: Step, seat: Seat, undos: Undos) -> list[Entry]:
    """The step must be as it reads now: from a table's memory, or from `TableVersion.read`."""
    row = step.row
    undone = row.rewind is None and undos.standing(row.version) != row.version
    if undone and not seat.is_gm:
        return []  # an undo may be taking back something shown by mistake
    entries: list[Entry] = []
    for index, event in enumerate(step.events):
        if passage := game.tell(event, seat, row.seat):
            entry = Entry(
                *astuple(passage),
                version=row.version,
                place=len(entries),
                time=row.time,
                rules=event.rules,
                secret=event.audience is not None,
                undone=undone,
                routine=_is_routine(passage, event),
            )
            if passage.say or passage.picture or step.marks:
                entry = _with_its_words(entry, step, index, seat)
            entries.append(entry)
    return entries


def _is_routine(passage: Passage, event: Event) -> bool:
    if passage.say:
        return False
    if passage.kind == "ruling":
        return not isinstance(event, _COMINGS_AND_GOINGS)
    # A detail that no rule worked out, such as an entrance, is part of the story.
    return passage.kind == "tick" or (passage.kind == "detail" and bool(event.rules))


def _with_its_words(entry: Entry, step: Step, index: int, seat: Seat) -> Entry:
    change = dict(step.marks).get(index)
    withdrawn = change is not None and not change.after
    if words_in(step.events[index]) is None or not (entry.say or entry.picture or withdrawn):
        return entry
    # Its index would show how many secret events the step has.
    earlier = sum(words_in(event) is not None for event in step.events[:index])
    author = getattr(step.events[index], "author", "") or step.row.seat
    own = seat.role != "spectator" and seat.is_person(author)
    return replace(
        entry,
        words=f"{entry.version}.{earlier + 1}" if earlier else str(entry.version),
        own=own,
        correctable=(own or seat.is_gm) and not (withdrawn or entry.undone),
        corrected=change is not None and not withdrawn,
        withdrawn=withdrawn,
        moderated=change is not None and change.moderated,
    )


def is_personal(step: Step) -> bool:
    """Whether two people who may see the same characters could still read it differently."""
    return bool(step.marks) or any(
        type(event).reaches is not Event.reaches or words_in(event) for event in step.events
    )


def told_events(game: AnyGame, step: Step, seat: Seat) -> list[Event]:
    """The event behind each of a seat's entries, by the entry's `place`."""
    return [event for event in step.events if game.tell(event, seat, step.row.seat)]
