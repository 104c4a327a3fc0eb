"""Editing a sheet, which someone else may have changed since it was opened."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from tenfold.core.campaign import cast
from tenfold.core.commands import Edit
from tenfold.core.events import Change, Edited, Revealed
from tenfold.core.field import Field
from tenfold.core.game import Draft
from tenfold.core.items import Item
from tenfold.core.merge import MergeConflict, merged, patched
from tenfold.core.names import fold, match
from tenfold.core.refusal import EditConflict, Invalid
from tenfold.core.rulebook import spell
from tenfold.core.scene import GM_KEYS, OPTIONAL_KEYS, write_entry
from tenfold.core.state import Member
from tenfold.core.text import quoted


def edit(draft: Draft[Any], command: Edit) -> None:
    """Change a sheet, merging the change with any made since it was opened."""
    member = draft.state.character(command.character, draft.seat)
    draft.seat.must_run(member.who)
    if command.base is None:
        after = _edited(draft, member, command.sheet, whole=command.whole)
    else:
        # A base without a portrait or items had none, unless the edit says nothing of them either.
        said = (key for key in OPTIONAL_KEYS if match(key, map(str, command.sheet)))
        opened = _edited(draft, member, dict.fromkeys(said) | command.base, whole=True)
        typed = _edited(draft, opened, command.sheet, whole=command.whole)
        # Each version is read and written again, so that spelling a value out is no change.
        base, yours, theirs = (_written(draft, each) for each in (opened, typed, member))
        sheet, conflicts = merged(base, yours, theirs, command.choices)
        if conflicts:
            raise _refusal(draft, conflicts, typed, member)
        after = _read(draft, member, sheet)
    who = (
        replace(after.who, party=True)
        if _joins_by_side(draft, command, member, after)
        else after.who
    )
    if fold(who.name) != fold(member.name):
        cast.must_be_free(draft, who.name)
    changes = differences(draft, member, after)
    # What was secret before the edit must not be told as the old value.
    audience = member.who.confidants or who.confidants
    written = (after.sheet, after.about, after.notes, changes, after.portrait, after.items)
    draft.emit(Edited(who, *written, audience=audience))
    if who.hidden != member.who.hidden:
        draft.emit(Revealed(who, audience=who.witnesses))


def _joins_by_side(draft: Draft[Any], command: Edit, old: Member[Any], new: Member[Any]) -> bool:
    """Whether the Game Master gives it the party's side, without saying if it is of the party."""
    if not draft.seat.is_gm or match("party", map(str, command.sheet)):
        return False
    ours = fold(draft.state.party_side)
    was, now = (fold(draft.game.side_of(each.sheet)) for each in (old, new))
    return bool(ours) and now == ours and was != ours


def _written(draft: Draft[Any], member: Member[Any]) -> dict[str, Any]:
    return write_entry(member, draft.game, for_gm=draft.seat.is_gm)


def _edited(
    draft: Draft[Any], member: Member[Any], sheet: dict[str, Any], *, whole: bool
) -> Member[Any]:
    before = _written(draft, member)
    kept = {key: value for key, value in before.items() if not whole or key in ("name", *GM_KEYS)}
    # A whole sheet from a form or a program that knows nothing of these must not wipe them.
    unsaid = [key for key in OPTIONAL_KEYS if key in before and not match(key, map(str, sheet))]
    kept |= {key: before[key] for key in unsaid if key not in draft.game.sheet_keys}
    Field.of(sheet)  # refuses what is too deep to patch
    return _read(draft, member, patched(kept, sheet))


def _read(draft: Draft[Any], member: Member[Any], sheet: dict[str, Any]) -> Member[Any]:
    entry, *more = cast.read(draft, sheet)
    if more:
        raise Invalid("An edit cannot have a count. Duplicate the character instead.")
    who, notes = replace(member.who, name=entry.name), member.notes
    if draft.seat.is_gm:
        who, notes = replace(who, party=bool(entry.party), hidden=entry.hidden), entry.notes
    written = {key: getattr(entry, key) for key in ("sheet", "about", "portrait", "items")}
    return replace(member, who=who, notes=notes, **written)


def _refusal(
    draft: Draft[Any], conflicts: list[MergeConflict], yours: Member[Any], theirs: Member[Any]
) -> EditConflict:
    def in_words(member: Member[Any], path: tuple[str, ...], value: object) -> str:
        if value is None and len(path) == 1:
            value = _as_told(draft, member).get(path[0])
        return "" if value is None else spell(value)

    rows = [
        {
            "id": each.id,
            "path": each.path,
            "what": "'s ".join(each.path[1:] or each.path),
            "yours": in_words(yours, each.path, each.yours),
            "theirs": in_words(theirs, each.path, each.theirs),
        }
        for each in conflicts
    ]
    both = "; ".join(
        f"{row['what']} is now {_or_nothing(row['theirs'])}, and you have "
        f"{_or_nothing(row['yours'])}"
        for row in rows[:5]
    )
    return EditConflict(
        f"Someone else has changed {theirs.name}'s sheet too: {both}. Choose which to keep.",
        {"conflicts": rows},
    )


def _or_nothing(value: object) -> str:
    return quoted(str(value)) if value else "nothing"


def differences(draft: Draft[Any], old: Member[Any], new: Member[Any]) -> tuple[Change, ...]:
    """What an edit changes, in words."""
    changes = [*_changes(_as_told(draft, old), _as_told(draft, new))]
    had, has = ({item.name: item for item in each.items} for each in (old, new))
    for name in had | has:
        changes.extend(_item_changes(had.get(name), has.get(name)))
    if old.portrait != new.portrait:
        gained = Change("a new portrait", "", "{}")
        changes.append(gained if new.portrait else Change("the portrait", "{}", ""))
    return tuple(changes)


def _item_changes(old: Item | None, new: Item | None) -> Iterator[Change]:
    if old and new:
        if old.count != new.count:
            yield Change(new.name, str(old.count), str(new.count))
        if old.note != new.note:
            yield Change(f"{new.name}'s note", _or_nothing(old.note), _or_nothing(new.note))
    elif new:
        yield Change(new.name, "", f"{{{new.count}}}" if new.count > 1 else "{}")
    elif old:
        yield Change(old.name, "{}", "")


def _as_told(draft: Draft[Any], member: Member[Any]) -> dict[str, Any]:
    entry = {"name": member.name, "about": member.about} | draft.game.sheet_as_told(member.sheet)
    return {key: value for key, value in entry.items() if value != ""}


def _changes(old: dict[str, Any], new: dict[str, Any]) -> Iterator[Change]:
    for key in old | new:
        before, after = old.get(key), new.get(key)
        if isinstance(before, dict) or isinstance(after, dict):
            yield from _entry_changes(before or {}, after or {})
        elif before != after:
            yield Change(key, spell(before), spell(after))


def _entry_changes(old: dict[str, Any], new: dict[str, Any]) -> Iterator[Change]:
    """Within one section of a sheet. An entry with parts, such as a weapon, goes by its name."""
    for name in old | new:
        before, after = old.get(name), new.get(name)
        if isinstance(before, dict) and isinstance(after, dict):
            yield from (replace(c, what=f"{name}'s {c.what}") for c in _changes(before, after))
        elif isinstance(after, dict):
            yield Change(name, "", spell(after))
        elif isinstance(before, dict):
            yield Change(name, spell(before), "")
        elif before != after:
            yield Change(name, spell(before), spell(after))
