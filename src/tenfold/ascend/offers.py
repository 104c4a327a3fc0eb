"""What each seat may do now."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from tenfold.ascend import commands
from tenfold.ascend.rules.plan import plan_test
from tenfold.ascend.rules.pools import posed_call, posed_traits
from tenfold.ascend.rules.voting import ballot
from tenfold.ascend.sheet import Rated, Sheet, find
from tenfold.ascend.state import Call, Character, State
from tenfold.plugin import GAME_MASTER, Offer, Seat, Who

_ANY_SKILL = "Untrained"
"""What a Hero with an empty sheet is offered."""
_by_sheet = lru_cache(maxsize=4096)
"""Offers are listed for every seat at every move, and sheets seldom change."""


def offers(state: State, seat: Seat, *, brief: bool = False) -> Iterator[Offer]:
    """What is awaited comes first.

    `brief` is for a dock. It leaves out warnings, and what the Game Master does in a panel.
    """
    in_play = _in_play(state, seat)
    heroes = [member for member in in_play if member.is_hero]
    awaited = {id: call for call in state.calls for id in call.waiting}
    own = [hero for hero in heroes if seat.runs(hero.who)]
    for hero in own:
        if hero.torn or hero.id in awaited:
            yield from _answers(state, seat, hero, awaited.get(hero.id), brief)
    if brief and seat.is_gm:
        yield from [_never_mind(hero) for hero in own if hero.described]
    else:
        yield from _free_play(state, seat, own, heroes)
    yield from _awards(seat, heroes, brief)
    if seat.is_gm:
        yield from _calls(state, in_play, [hero for hero in heroes if hero.id not in awaited])
        yield from _cancelling(state)
        yield from () if brief else _tidying(state)


def opponents(state: State, seat: Seat) -> list[int]:
    """Whom a Test that nobody has called for can be against, unless it is their own."""
    awaited = state.called
    return [member.id for member in _in_play(state, seat) if member.id not in awaited]


def _in_play(state: State, seat: Seat) -> list[Character]:
    return [member for member in state.seen_by(seat) if not member.benched]


def _free_play(
    state: State, seat: Seat, own: list[Character], heroes: list[Character]
) -> Iterator[Offer]:
    awaited, targets, conflicts = (
        set(state.called),
        opponents(state, seat),
        _conflict_choices(state, seat),
    )
    helped = [hero for hero in heroes if hero.helpers]
    with_room = [hero.id for hero in heroes if len(hero.helpers) < state.rules.helpers]
    for hero in own:
        if hero.id not in awaited:
            yield _free_test(state, hero, targets, conflicts)
        if _can_be_torn(hero) and not posed_call(state, hero):
            yield _inner_conflict(hero)
        if hero.described:
            yield _never_mind(hero)
        yield from _help(state, hero, helped, with_room)


def _never_mind(hero: Character) -> Offer:
    label = f"Never mind {hero.name}'s Test"
    return Offer("undescribe", label, commands.Undescribe(hero.id), hero.id)


def _answers(
    state: State, seat: Seat, hero: Character, call: Call | None, brief: bool
) -> Iterator[Offer]:
    for trait in hero.torn:
        prompt = f"choose-{hero.id}-{hero.rolls}"
        yield Offer("choose", f"Choose {trait}", commands.Choose(hero.id, trait), hero.id, prompt)
    if call is None:
        return
    prompt = f"answer-{hero.id}-{call.id}"
    if call.kind == "inner":
        yield _posed_conflict(hero, posed_traits(state, hero), prompt)
        return
    choices = dict(_pool_choices(hero.sheet, state.rules.tools_per_test))
    test = _plain_test(hero.id, hero.sheet)
    if call.skill:
        untrained = find(hero.sheet.skills, call.skill) is None
        test = commands.Test(hero.id, call.skill, untrained=untrained)
        choices["skill"] = (call.skill,)
    label = f"Roll {call.skill or 'the Test'} for {hero.name}"
    if not brief and (warning := plan_test(state, test, seat).pool.warning):
        label += f". {warning}"
    yield Offer("answer", label, test, hero.id, prompt, choices)
    if call.kind == "contest":
        yield Offer("concede", f"{hero.name} concedes", commands.Concede(hero.id), hero.id, prompt)


def _free_test(
    state: State, hero: Character, targets: list[int], conflicts: tuple[int | None, ...]
) -> Offer:
    choices = _pool_choices(hero.sheet, state.rules.tools_per_test) | {
        "against": (None,),
        "conflict": conflicts,
    }
    command, prompt = _plain_test(hero.id, hero.sheet), f"test-{hero.id}-{hero.rolls}"
    return aimed(Offer("test", f"Test {hero.name}", command, hero.id, prompt, choices), targets)


def aimed(test: Offer, targets: list[int]) -> Offer:
    """The offer of a Test that nobody has called for, with these as the `opponents`."""
    others = [id for id in targets if id != test.character]
    return replace(test, choices={**test.choices, "against": (None, *others)})


@_by_sheet
def _plain_test(hero: int, sheet: Sheet) -> commands.Test:
    best = max(sheet.skills, key=lambda skill: skill.rating, default=None)
    return commands.Test(hero, best.name if best else _ANY_SKILL, untrained=best is None)


@_by_sheet
def _pool_choices(sheet: Sheet, most_tools: int) -> dict[str, tuple[Any, ...]]:
    """Traits and Tools are listed singly. The view says how many may be joined."""

    def singly(entries: tuple[Rated, ...]) -> tuple[tuple[str, ...], ...]:
        return ((), *((entry.name,) for entry in entries))

    return {
        "skill": tuple(skill.name for skill in sheet.skills) or (_ANY_SKILL,),
        "traits": singly(sheet.traits),
        "tools": singly(sheet.tools if most_tools else ()),
    }


def _conflict_choices(state: State, seat: Seat) -> tuple[int | None, ...]:
    return (None, *[c.id for c in state.conflicts if c.standing == "open" and c.is_seen_by(seat)])


def _can_be_torn(hero: Character) -> bool:
    return len(hero.sheet.traits) > 1 and not hero.torn


def _posed_conflict(hero: Character, named: tuple[str, ...], prompt: str) -> Offer:
    by_trait = {priority.trait: priority for priority in _priorities(hero.sheet)}
    given = [by_trait.pop(trait) for trait in named]
    first, second, *others = (*given, *by_trait.values())
    choices = {"first": (first, *others), "second": (second, *others)}
    return Offer(
        "posed",
        f"Roll {hero.name}'s inner conflict",
        commands.InnerConflict(hero.id, first, second),
        hero.id,
        prompt,
        dict(list(choices.items())[len(given) :]),
    )


def _inner_conflict(hero: Character) -> Offer:
    first, second, *others = _priorities(hero.sheet)
    return Offer(
        "inner",
        f"Inner conflict for {hero.name}",
        commands.InnerConflict(hero.id, first, second),
        hero.id,
        f"inner-{hero.id}-{hero.rolls}",
        {"first": (first, *others), "second": (second, *others)},
    )


@_by_sheet
def _priorities(sheet: Sheet) -> tuple[commands.Priority, ...]:
    test = _plain_test(0, sheet)
    return tuple(
        commands.Priority(trait.name, test.skill, untrained=test.untrained)
        for trait in sheet.traits
    )


def _help(
    state: State, helper: Character, helped: list[Character], with_room: list[int]
) -> Iterator[Offer]:
    """The Game Master's offers ask this for every Hero, so the cast is sifted beforehand."""
    barred = {helper.id}
    for call in state.calls:
        if call.kind == "contest" and helper.id in call.heroes:
            barred.update(call.waiting)
    for hero in helped:
        if any(offer.who.id == helper.id for offer in hero.helpers):
            label = f"{helper.name} stops helping {hero.name}"
            yield Offer("unassist", label, commands.Unassist(helper.id, hero.id), helper.id)
            barred.add(hero.id)
    could_help = [id for id in with_room if id not in barred]
    traits = tuple([trait.name for trait in helper.sheet.traits])
    if could_help and traits:
        command = commands.Assist(helper.id, traits[0], could_help[0])
        choices = {"trait": traits, "hero": tuple(could_help)}
        yield Offer("assist", f"{helper.name} helps", command, helper.id, choices=choices)


def _awards(seat: Seat, heroes: list[Character], brief: bool) -> list[Offer]:
    """A dock names only those with votes or a description, and has one button for the rest."""
    found: list[Offer] = []
    is_gm = seat.is_gm
    for hero in heroes:
        if hero.awarded or (brief and found and not (hero.votes or hero.described)):
            continue
        vote, award = _award_offers(hero.who, hero.rolls)
        can_vote = seat.id not in hero.votes or ballot(hero, seat).is_open_to(seat)
        # Alone at the table, the Game Master has nobody to vote with.
        if can_vote and hero.id not in seat.characters and (seat.others or not is_gm):
            found.append(vote)
        if is_gm:
            found.append(award)
    return found


@lru_cache(maxsize=64)  # a table's seats ask one after another
def _award_offers(who: Who, rolls: int) -> tuple[Offer, Offer]:
    prompt = f"award-{who.id}-{rolls}"
    return (
        Offer("vote", f"Vote to award {who.name}", commands.Vote(who.id), who.id, prompt),
        Offer("award", f"Award {who.name}", commands.Award(who.id), who.id, prompt),
    )


def _calls(state: State, in_play: list[Character], free: list[Character]) -> Iterator[Offer]:
    ids = tuple(hero.id for hero in free)
    if not ids:
        return
    terms: dict[str, tuple[Any, ...]] = {
        "against": (None, *(member.id for member in in_play if not member.is_hero)),
        "conflict": _conflict_choices(state, GAME_MASTER),
    }
    each = {"heroes": tuple((id,) for id in ids)}
    yield Offer("call", "Call for a Test", commands.CallTest(ids[:1]), choices=each | terms)
    if torn := tuple(hero.id for hero in free if _can_be_torn(hero)):
        label = "Pose an inner conflict"
        yield Offer("pose", label, commands.PoseInner(torn[0]), choices={"hero": torn})
    if len(ids) > 1:
        members = tuple(hero.id for hero in free if hero.who.party) or ids
        group = commands.CallTest(members, group=True)
        yield Offer("group", "Call for a group Test", group, choices=terms)
        contest = commands.CallTest(ids[:1], against=ids[1])
        yield Offer("contest", "Call for Hero against Hero", contest, choices={"against": ids[1:]})


def _cancelling(state: State) -> Iterator[Offer]:
    for call in state.calls:
        hero = state.by_id(call.waiting[0])
        label = "Cancel the group Test" if call.kind == "group" else f"Cancel {hero.name}'s Test"
        yield Offer("cancel", label, commands.Cancel(hero.id), hero.id, f"cancel-{call.id}")
    for member in state.cast:
        if member.torn:
            label, prompt = f"Cancel {member.name}'s tie", f"untie-{member.id}-{member.rolls}"
            yield Offer(
                "cancel_tie", label, commands.Cancel(member.id, tie=True), member.id, prompt
            )


def _tidying(state: State) -> Iterator[Offer]:
    for member in state.cast:
        for condition in member.sheet.conditions:
            clear = commands.SetCondition(member.id, condition, on=False)
            yield Offer("condition", f"Clear {condition} from {member.name}", clear, member.id)
    for conflict in state.conflicts:
        kind = "reveal" if conflict.hidden else "hide"
        turned = commands.RevealConflict(conflict.id, hidden=not conflict.hidden)
        yield Offer(kind, f"{kind.title()} {conflict.name}", turned)
        yield Offer("drop", f"Drop {conflict.name}", commands.DropConflict(conflict.id))
