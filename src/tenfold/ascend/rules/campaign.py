"""What Ascend adds to the commands of every game, so that nothing waits for someone gone."""

from typing import Any

from msgspec.structs import replace

from tenfold.ascend.commands import OpenConflict, RevealConflict, SetCondition
from tenfold.ascend.events import ConditionSet
from tenfold.ascend.rules import calls, conflicts, describing, helping, inner
from tenfold.ascend.rules.ratings import must_fit
from tenfold.ascend.rules.suiting import skills_of
from tenfold.ascend.sheet import find, write_sheet
from tenfold.ascend.state import Character, State
from tenfold.plugin import Draft, Field, Illegal, TooLarge, limits, read_scene, shared
from tenfold.plugin.shared import Add, Bench, Duplicate, Edit, Load, Remove, Rest, Reveal
from tenfold.plugin.text import clean_name, match, pick


def load(draft: Draft[State], command: Load) -> None:
    scene = shared.read_loaded(draft, command)
    calls.cancel_all(draft)
    helping.withdraw(draft, lambda hero, offer: True)
    for member in draft.state.cast:
        describing.drop(draft, member)
    for conflict in draft.state.conflicts:
        conflicts.drop(draft, conflict)
    shared.open_scene(draft, scene)
    prepared: tuple[OpenConflict, ...] = scene.setup
    # A table's own party may spell a Skill otherwise than the ready-made Heroes that it replaces.
    written = read_scene(Field.of(command.scene), draft.game).cast if prepared else ()
    vouched = skills_of(entry.sheet for entry in written)
    for each in prepared:
        against = scene.renamed.get(str(each.against), each.against)
        conflicts.open_conflict(draft, replace(each, against=against), vouched)


def add(draft: Draft[State], command: Add) -> None:
    shared.add(draft, command)
    must_fit(draft.state.rules, draft.state.cast[-1].sheet)
    if not draft.state.cast[-1].is_hero:
        draft.seat.must_be_gm("add an Obstacle or an Adversary")


def edit(draft: Draft[State], command: Edit) -> None:
    before = draft.state.character(command.character, draft.seat)
    if command.whole:
        # A form that replaces the ratings must not wipe what play has written on the sheet.
        base = command.base and _with_unsaid(command.base, command.sheet, before)
        command = replace(
            command, sheet=_with_unsaid(command.sheet, command.sheet, before), base=base
        )
    shared.edit(draft, command)
    after = draft.state.by_id(before.id)
    old, new = before.sheet, after.sheet
    must_fit(draft.state.rules, new, old)
    if (old.kind, old.difficulty, old.conditions) != (new.kind, new.difficulty, new.conditions):
        draft.seat.must_be_gm("change a sheet's kind, Difficulty or conditions")
    if not after.is_hero:
        _release(draft, after)
    else:
        inner.follow_edit(draft, after, old.traits)
    helping.withdraw(
        draft, lambda _, offer: offer.who.id == after.id and not find(new.traits, offer.trait)
    )


def _with_unsaid(sheet: dict[str, Any], said: dict[str, Any], now: Character) -> dict[str, Any]:
    """`sheet`, with the present value of each key of play's own that an edit leaves out."""
    written, keys = write_sheet(now.sheet), [str(key) for key in said]
    unsaid = [key for key in ("kind", "conditions", "moments") if not match(key, keys)]
    rest = {key: value for key, value in sheet.items() if not match(str(key), unsaid)}
    return rest | {key: written[key] for key in unsaid if key in written}


def duplicate(draft: Draft[State], command: Duplicate) -> None:
    """The copy is fresh: it has lived through none of the original's moments or conditions."""
    original = draft.state.character(command.character, draft.seat)
    fresh = replace(original.sheet, conditions=(), moments=())
    aside = Draft(
        draft.game, draft.state.with_changed(original.id, sheet=fresh), draft.dice, draft.seat
    )
    shared.duplicate(aside, command)
    if not original.is_hero:
        draft.seat.must_be_gm("add an Obstacle or an Adversary")
    for event in aside.events:
        draft.emit(event)


@shared.one_by_one
def remove(draft: Draft[State], command: Remove) -> None:
    draft.seat.must_be_gm("remove a character")
    _release(draft, draft.state.character(command.character))
    shared.remove(draft, command)


@shared.one_by_one
def bench(draft: Draft[State], command: Bench) -> None:
    shared.bench(draft, command)
    _release(draft, draft.state.character(command.character))


def reveal(draft: Draft[State], command: Reveal) -> None:
    """`hide` and `reveal` take a long conflict's name too, where no character has it."""
    state, name = draft.state, command.character
    if (
        draft.seat.is_gm
        and isinstance(name, str)
        and match(name, (conflict.name for conflict in state.conflicts))
        and not match(name, (member.name for member in state.cast))
    ):
        conflicts.reveal_conflict(draft, RevealConflict(name, command.hidden))
    else:
        shared.reveal(draft, command)


def rest(draft: Draft[State], command: Rest) -> None:
    shared.rest(draft, command)
    if command.heal:
        for character in draft.state.cast:
            for condition in character.sheet.conditions:
                _mark(draft, character, condition, on=False)


def set_condition(draft: Draft[State], command: SetCondition) -> None:
    draft.seat.must_be_gm("write or remove a condition")
    character = draft.state.character(command.character)
    conditions = character.sheet.conditions
    if not command.on:
        condition = pick(command.condition, conditions, f"condition on {character.name}")
    elif match(condition := clean_name(command.condition, "condition"), conditions):
        raise Illegal(f"{character.name} already has that condition.")
    elif len(conditions) >= limits.SHEET_ENTRIES:
        raise TooLarge(f"A sheet holds at most {limits.SHEET_ENTRIES} conditions. Remove some.")
    _mark(draft, character, condition, on=command.on)


def _mark(draft: Draft[State], character: Character, condition: str, *, on: bool) -> None:
    who = character.who
    draft.emit(ConditionSet(who, condition, on, audience=who.confidants, rules=("A19",)))


def _release(draft: Draft[State], leaver: Character) -> None:
    calls.release(draft, leaver)
    describing.drop(draft, leaver)
    helping.withdraw(draft, lambda hero, offer: leaver.id in (hero.id, offer.who.id))
