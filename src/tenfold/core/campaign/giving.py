"""Passing an item, or a piece of a game's own gear, from one sheet to another."""

from typing import Any

from msgspec.structs import replace

from tenfold.core import limits
from tenfold.core.campaign import fairness
from tenfold.core.commands import Edit, Give
from tenfold.core.events import Edited, ItemGiven
from tenfold.core.game import AnyGame, Draft
from tenfold.core.items import Item, write_items
from tenfold.core.names import fold, free_names, match, suggest
from tenfold.core.refusal import Illegal, Invalid, TooLarge, UnknownName
from tenfold.core.seat import EVERYONE, GAME_MASTER
from tenfold.core.state import Member
from tenfold.core.text import quoted


def give(draft: Draft[Any], command: Give) -> None:
    """Move an item or a piece of gear. Whoever runs the giver may."""
    state, seat = draft.state, draft.seat
    giver, taker = (state.character(ref, seat) for ref in (command.character, command.to))
    seat.must_run(giver.who)
    if giver.id == taker.id:
        raise Illegal(f"{giver.name} cannot give something to themselves.")
    if command.count < 1:
        raise Invalid("The count must be 1 or more.")
    key, name = _find(draft, giver, command.item)
    if key is None:
        patches = _item_patches(giver, taker, name, command.count)
    elif command.count > 1:
        raise Illegal(f"{giver.name} has only one {name}.")
    else:
        patches = _gear_patches(draft, giver, taker, key, name)
    is_open = EVERYONE in (giver.who.confidants, taker.who.confidants)
    audience = EVERYONE if is_open else (giver.id, taker.id)
    draft.emit(ItemGiven(giver.who, taker.who, name, command.count, audience=audience))
    # As edits, so that the game follows a change of gear as it does any other.
    for member, patch in zip((giver, taker), patches, strict=True):
        edit = draft.game.draft(draft.state, Edit(member.id, patch), draft.dice, GAME_MASTER)
        for event in edit.events:
            draft.emit(replace(event, told=False) if isinstance(event, Edited) else event)
    if not seat.is_gm and taker.who.party and seat.knows(taker.who):
        fairness.must_fit_budget(draft, taker, draft.state.by_id(taker.id))


def givable(game: AnyGame, member: Member[Any]) -> dict[str, str | None]:
    """All that a character could give, by name: the key of its sheet, or None for an item."""
    written = game.write_sheet(member.sheet)
    gear = {name: key for key in game.gear for name in written.get(key, {})}
    return gear | dict.fromkeys(item.name for item in member.items)


def _find(draft: Draft[Any], giver: Member[Any], typed: str) -> tuple[str | None, str]:
    things = givable(draft.game, giver)
    if (name := match(typed, things)) is None:
        advice = suggest(typed, things) if things else "There is nothing to give."
        raise UnknownName(f"{giver.name} has no {quoted(typed)}. {advice}")
    return things[name], name


def _item_patches(
    giver: Member[Any], taker: Member[Any], name: str, count: int
) -> list[dict[str, Any]]:
    item = next(each for each in giver.items if each.name == name)
    if count > item.count:
        raise Illegal(f"{giver.name} has only {item.count:,} of {name}.")
    held = next((each for each in taker.items if fold(each.name) == fold(name)), Item(name, 0))
    if held.count + count > limits.ITEM_COUNT:
        raise TooLarge(f"A sheet can hold at most {limits.ITEM_COUNT:,} of one item.")
    note = "; ".join(dict.fromkeys(filter(None, (*held.note.split("; "), *item.note.split("; ")))))
    after = (replace(item, count=item.count - count), Item(held.name, held.count + count, note))
    return [{"items": write_items((each,))} for each in after]


def _gear_patches(
    draft: Draft[Any], giver: Member[Any], taker: Member[Any], key: str, name: str
) -> list[dict[str, Any]]:
    gear, held = (draft.game.write_sheet(each.sheet).get(key, {}) for each in (giver, taker))
    # A refusal would tell a player what is on a closed sheet, so a second one gets a number.
    new_name = next(free_names(name, 1, held)) if match(name, held) else name
    return [{key: {name: None}}, {key: {new_name: gear[name]}}]
