"""What happens in Ascend. Tags and field names are part of the stored format."""

from tenfold.ascend.rules.arithmetic import Standing
from tenfold.ascend.sheet import Moment
from tenfold.ascend.state import Call, Conflict, Count, Helper, Result
from tenfold.plugin import Event, Who


class Called(Event, frozen=True, tag="called"):
    call: Call
    heroes: tuple[Who, ...]
    against: Who | None = None
    conflict: str = ""


class Described(Event, frozen=True, tag="described"):
    who: Who
    say: str
    skill: str = ""
    traits: tuple[str, ...] = ()
    tools: tuple[str, ...] = ()
    against: Who | None = None
    conflict: int | None = None


class Recounted(Event, frozen=True, tag="recounted"):
    """The words of a Test that is rolled at once. They come before its dice."""

    who: Who
    say: str


class DescriptionDropped(Event, frozen=True, tag="description_dropped"):
    who: Who


class Rolled(Event, frozen=True, tag="rolled"):
    result: Result
    call: int | None = None
    """The call that this answers."""
    spent_award: bool = False
    spent_help: bool = False
    say: str = ""
    """Only in format 1, which had no `Recounted`."""


class AnsweredInSecret(Event, frozen=True, tag="answered_in_secret"):
    """All that players learn when a secret roll answers a call."""

    who: Who


class Excused(Event, frozen=True, tag="excused"):
    """A group Test goes on without this Hero."""

    call: int
    who: Who


class Cancelled(Event, frozen=True, tag="cancelled"):
    call: int
    heroes: tuple[Who, ...]


class GroupJudged(Event, frozen=True, tag="group_judged"):
    call: int
    passers: tuple[Who, ...]
    failers: tuple[Who, ...]
    passed: bool


class ContestJudged(Event, frozen=True, tag="contest_judged"):
    call: int
    heroes: tuple[Who, Who]
    """The winner first."""
    successes: tuple[int, int]
    winning_roll: int | None
    """None for a stalemate."""
    degree: str


class Conceded(Event, frozen=True, tag="conceded"):
    call: int
    who: Who
    to: Who
    winning_roll: int | None
    """None if the other had not rolled either."""


class Torn(Event, frozen=True, tag="torn"):
    """An inner conflict is tied."""

    who: Who
    traits: tuple[str, str]
    successes: int


class TieRenamed(Event, frozen=True, tag="tie_renamed"):
    """A Trait of a tied inner conflict has a new name."""

    who: Who
    traits: tuple[str, str]


class TieDropped(Event, frozen=True, tag="tie_dropped"):
    who: Who


class MomentKept(Event, frozen=True, tag="moment_kept"):
    who: Who
    moment: Moment
    winning_roll: int | None = None
    """None if the player chose."""
    successes: tuple[int, ...] = ()
    degree: str = ""
    say: str = ""


class HelpOffered(Event, frozen=True, tag="help_offered"):
    who: Who
    helper: Helper
    say: str = ""


class HelpWithdrawn(Event, frozen=True, tag="help_withdrawn"):
    who: Who
    helper: Who


class Voted(Event, frozen=True, tag="voted"):
    who: Who
    seat: str
    voter: str
    votes: int
    needed: int


class Awarded(Event, frozen=True, tag="awarded"):
    who: Who
    by_vote: bool
    traits: int = 3
    """How many it allows."""
    described: bool = False
    """It is for a Test that the group has heard described."""


class ConditionSet(Event, frozen=True, tag="condition_set"):
    who: Who
    condition: str
    on: bool


class ConflictOpened(Event, frozen=True, tag="conflict_opened"):
    conflict: Conflict


class ConflictMoved(Event, frozen=True, tag="conflict_moved"):
    before: Conflict
    successes: Count
    failures: Count
    standing: Standing


class ConflictMissed(Event, frozen=True, tag="conflict_missed"):
    """A Test is against a long conflict's own opponent, and not toward that conflict."""

    name: str


class ConflictRevealed(Event, frozen=True, tag="conflict_revealed"):
    conflict: Conflict
    """As it now is: hidden again, if that is what was asked."""


class ConflictDropped(Event, frozen=True, tag="conflict_dropped"):
    conflict: Conflict
