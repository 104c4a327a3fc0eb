"""Adding characters, and setting them aside."""

from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any, TypeVar

from msgspec.structs import replace

from tenfold.core import limits
from tenfold.core.campaign.party import placed_in_play
from tenfold.core.commands import Add, Bench, Duplicate, Remove, Reveal
from tenfold.core.events import Added, Benched, Removed, Revealed, WentOffstage
from tenfold.core.field import Field
from tenfold.core.game import Draft
from tenfold.core.names import free_names, match, unnumbered
from tenfold.core.refusal import Illegal, Invalid, TooLarge
from tenfold.core.scene import GM_KEYS, read_entries, write_entry
from tenfold.core.seat import Audience, Who
from tenfold.core.state import CastEntry, Member, StateT

_GroupCommandT = TypeVar("_GroupCommandT", bound=Remove | Bench | Reveal)


def add(draft: Draft[Any], command: Add) -> None:
    """Add a character, or several numbered ones."""
    entries = read(draft, command.sheet)
    group = entries[0].group or entries[0].name
    if Field.of(command.sheet).peek("count") and (last := draft.state.last_number(group)):
        names = _names_after(draft, group, last)
        entries = [replace(entry, name=next(names), group=group) for entry in entries]
    for entry in entries:
        enter(draft, placed_in_play(draft, entry))


def enter(draft: Draft[Any], entry: CastEntry) -> None:
    must_have_room(draft, entry.name)
    who = Who(draft.state.next_id, entry.name, bool(entry.party), entry.hidden)
    written = (entry.sheet, entry.about, entry.notes, entry.portrait, entry.items)
    draft.emit(Added(who, *written, audience=who.witnesses))


def must_have_room(draft: Draft[Any], name: str) -> None:
    if len(draft.state.cast) >= limits.CHARACTERS:
        raise TooLarge(f"A table can have at most {limits.CHARACTERS} characters. Remove some.")
    must_be_free(draft, name)


def duplicate(draft: Draft[Any], command: Duplicate) -> None:
    """Add a copy of a character's sheet, under a new name."""
    member = draft.state.character(command.character, draft.seat)
    draft.seat.must_run(member.who)
    group = unnumbered(member.name)
    last = max(1, draft.state.last_number(group, draft.seat))
    name = command.name or next(_names_after(draft, group, last))
    add(draft, Add(write_entry(member, draft.game, for_gm=draft.seat.is_gm) | {"name": name}))


def copy_by_copy(decider: Callable[[Any, Duplicate], None]) -> Callable[[Any, Duplicate], None]:
    """Make a decider for one copy take a `count`."""

    def decide(draft: Draft[Any], command: Duplicate) -> None:
        if command.count != 1:
            draft.seat.must_be_gm("add several copies at once")
            if command.name or not 1 <= command.count <= limits.CHARACTERS:
                raise Invalid(f"Give a count from 1 to {limits.CHARACTERS}, or a name, not both.")
        for _ in range(command.count):
            decider(draft, replace(command, count=1))

    return decide


def _names_after(draft: Draft[Any], group: str, last: int) -> Iterator[str]:
    return free_names(group, last, (member.name for member in draft.state.seen_by(draft.seat)))


def one_by_one(
    decider: Callable[[Draft[StateT], _GroupCommandT], None],
) -> Callable[[Draft[StateT], _GroupCommandT], None]:
    """Make a decider for one character take a group or a side, member by member."""

    @wraps(decider)
    def decide(draft: Draft[StateT], command: _GroupCommandT) -> None:
        if not draft.seat.is_gm:
            return decider(draft, command)
        members = draft.state.named((command.character,))
        due = [each for each in members if _would_change(command, each)]
        # If it would change nobody, the first member's refusal says so.
        for member in due or members[:1]:
            decider(draft, replace(command, character=member.id))
        return None

    return decide


def _would_change(command: Remove | Bench | Reveal, member: Member[Any]) -> bool:
    if isinstance(command, Bench):
        return member.benched != command.benched
    return isinstance(command, Remove) or member.who.hidden != command.hidden


@one_by_one
def remove(draft: Draft[Any], command: Remove) -> None:
    """Take a character, a group or a side out of the cast."""
    draft.seat.must_be_gm("remove a character")
    who = draft.state.character(command.character).who
    if command.offstage:
        send_offstage(draft, who, who.witnesses)
    else:
        draft.emit(Removed(who, audience=who.witnesses))


def send_offstage(draft: Draft[Any], who: Who, audience: Audience) -> None:
    if len(draft.state.offstage.members) >= limits.OFFSTAGE:
        raise TooLarge(
            f"A campaign can keep at most {limits.OFFSTAGE:,} characters offstage. "
            'Make room with "forget NAME".'
        )
    draft.emit(WentOffstage(who, audience=audience))


@one_by_one
def bench(draft: Draft[Any], command: Bench) -> None:
    """Set aside a character, a group or a side, or bring it back."""
    draft.seat.must_be_gm("bench a character")
    member = draft.state.character(command.character)
    if member.benched == command.benched:
        raise Illegal(f"{member.name} is {'already' if member.benched else 'not'} on the bench.")
    draft.emit(Benched(member.who, command.benched, audience=member.who.witnesses))


@one_by_one
def reveal(draft: Draft[Any], command: Reveal) -> None:
    """Show the players a character, a group or a side, or hide it."""
    draft.seat.must_be_gm("hide or reveal a character")
    who = draft.state.character(command.character).who
    if who.hidden == command.hidden:
        raise Illegal(f"{who.name} is {'already' if who.hidden else 'not'} hidden.")
    who = replace(who, hidden=command.hidden)
    draft.emit(Revealed(who, audience=who.witnesses))


def read(draft: Draft[Any], sheet: dict[str, Any]) -> list[CastEntry]:
    field = Field.of(sheet)
    for key in GM_KEYS:
        if field.peek(key):
            draft.seat.must_be_gm(f'set "{key}" on a sheet')
    entries = read_entries(field, draft.game)
    if entries[0].returning:
        raise Invalid('"returning" is for a scene. In play, write "enter NAME".')
    return entries


def must_be_free(draft: Draft[Any], name: str) -> None:
    # Only names that the seat can see: a clash with a hidden one would give it away.
    if match(name, (member.name for member in draft.state.seen_by(draft.seat))):
        raise Illegal(f"There is already a character called {name}. Rename one of them.")
