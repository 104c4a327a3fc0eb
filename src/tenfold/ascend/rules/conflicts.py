"""Long conflicts: opening, hiding and dropping them, and counting Tests toward them."""

from collections.abc import Container, Sequence

from msgspec.structs import replace

from tenfold.ascend.commands import DropConflict, OpenConflict, RevealConflict
from tenfold.ascend.events import (
    ConflictDropped,
    ConflictMissed,
    ConflictMoved,
    ConflictOpened,
    ConflictRevealed,
)
from tenfold.ascend.rules.arithmetic import standing_of, tally
from tenfold.ascend.rules.plan import Terms, conflict_named, missed_conflict
from tenfold.ascend.rules.suiting import skills_of, slip_in
from tenfold.ascend.sheet import HIGHEST_DIFFICULTY
from tenfold.ascend.state import HIGHEST_GOAL, Conflict, Result, State
from tenfold.plugin import (
    EVERYONE,
    GM_ONLY,
    Audience,
    Draft,
    Illegal,
    TooLarge,
    UnknownName,
    limits,
)
from tenfold.plugin.text import clean_name, clean_text, fold, within


def open_conflict(draft: Draft[State], command: OpenConflict, vouched: Container[str] = ()) -> None:
    """`vouched` holds the folded Skills that are known to be no slips."""
    draft.seat.must_be_gm("open a long conflict")
    name = clean_name(command.name)
    for other in draft.state.conflicts:
        if fold(other.name) == fold(name):
            if other.standing == "open":
                raise Illegal(f"{other.name} is already open. Drop it, or choose another name.")
            drop(draft, other)
    if max(len(draft.state.conflicts) + 1, len(command.skills)) > limits.SHEET_ENTRIES:
        most = limits.SHEET_ENTRIES
        raise TooLarge(f"A table holds {most} long conflicts of {most} Skills at most. Drop some.")
    against = None if command.against is None else draft.state.character(command.against)
    if against and against.is_hero:
        raise Illegal(f"{against.name} is a Hero. Name an Obstacle or an Adversary.")
    if command.difficulty is not None:
        within(command.difficulty, 0, HIGHEST_DIFFICULTY, "A Difficulty")
    skills = tuple(clean_name(skill, "Skill") for skill in command.skills)
    known = skills_of(member.sheet for member in draft.state.cast)
    for skill in skills:
        if fold(skill) not in vouched and (slip := slip_in(skill, known)):
            raise UnknownName(f"{name}: {slip}")
    conflict = Conflict(
        id=draft.state.next_conflict,
        name=name,
        goal=within(command.goal, 1, HIGHEST_GOAL, "The goal"),
        limit=within(command.limit, 1, HIGHEST_GOAL, "The limit"),
        against=against.id if against else None,
        difficulty=command.difficulty,
        skills=skills,
        about=clean_text(command.about),
        hidden=command.hidden,
    )
    draft.emit(ConflictOpened(conflict, audience=_audience(conflict), rules=("A17",)))


def reveal_conflict(draft: Draft[State], command: RevealConflict) -> None:
    draft.seat.must_be_gm("hide or reveal a long conflict")
    conflict = conflict_named(draft.state, command.conflict)
    if conflict.hidden == command.hidden:
        raise Illegal(f"{conflict.name} is {'already' if conflict.hidden else 'not'} hidden.")
    conflict = replace(conflict, hidden=command.hidden)
    draft.emit(ConflictRevealed(conflict, audience=_audience(conflict), rules=("A17",)))


def drop_conflict(draft: Draft[State], command: DropConflict) -> None:
    draft.seat.must_be_gm("drop a long conflict")
    drop(draft, conflict_named(draft.state, command.conflict))


def drop(draft: Draft[State], conflict: Conflict) -> None:
    draft.emit(ConflictDropped(conflict, audience=_audience(conflict), rules=("A17",)))


def count_toward(draft: Draft[State], conflict: Conflict, results: Sequence[Result]) -> None:
    """Count Tests together, so that their order decides nothing."""
    successes, failures = conflict.successes, conflict.failures
    for result in results:
        gained, failed = tally(result.successes, result.need)
        successes, failures = successes + gained, failures + failed
    standing = standing_of(successes, failures, conflict.goal, conflict.limit)
    audience = _audience(conflict)
    draft.emit(
        ConflictMoved(conflict, successes, failures, standing, audience=audience, rules=("A17",))
    )


def remark_if_missed(draft: Draft[State], terms: Terms, audience: Audience) -> None:
    """`audience` is who hears of the Test itself."""
    if terms.against and (conflict := missed_conflict(draft.state, terms, draft.seat)):
        if conflict.hidden or terms.against.who.hidden:
            audience = GM_ONLY
        draft.emit(ConflictMissed(conflict.name, audience=audience, rules=("A17",)))


def _audience(conflict: Conflict) -> Audience:
    return GM_ONLY if conflict.hidden else EVERYONE
