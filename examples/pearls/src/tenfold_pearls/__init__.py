"""Pearls: dive as often as you dare, and come up before the shark does."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from tenfold.plugin import (
    Awaited,
    BaseGame,
    Campaign,
    Command,
    Die,
    Draft,
    Event,
    Faces,
    Facts,
    Help,
    Illegal,
    Member,
    Offer,
    Passage,
    Ref,
    Rulebook,
    Seat,
    Setting,
    Verb,
    Who,
    rule,
)
from tenfold.plugin.text import counted

SHARK = 9


class Sheet(Struct, frozen=True):
    eye: Annotated[int, Meta(ge=1, le=8)] = 5
    lungs: Annotated[int, Meta(ge=1, le=5)] = 3


class Diver(Member[Sheet], frozen=True):
    hand: int = 0
    basket: int = 0


class HouseRules(Struct, frozen=True):
    goal: int = 10


class State(Campaign[Diver, HouseRules], frozen=True):
    last_up: int = 0  # the id of the diver whose turn ended last
    moves: int = 0

    @property
    def winner(self) -> Diver | None:
        return next((each for each in self.cast if each.basket >= self.rules.goal), None)

    @property
    def diver(self) -> Diver | None:
        """Whose turn it is."""
        divers = [each for each in self.cast if not each.benched and not self.winner]
        return min(divers, key=lambda each: (each.id <= self.last_up, each.id), default=None)


RULES = (
    rule("P1", "Turns", ("stated", "Divers take turns, in the order of the cast.")),
    rule("P2", "Diving", ("stated", "Roll up to Lungs d10s. Each under Eye is a pearl in hand.")),
    rule("P3", "Sharks", ("stated", "A 9 is a shark. Drop the pearls in hand, and end the turn.")),
    rule("P4", "Surfacing", ("stated", "Move the pearls in hand to the basket, and end the turn.")),
    rule("P5", "Winning", ("stated", "The first basket to reach the goal wins.")),
)
GOAL = Setting("goal", "P5", "stated", "Pearls needed to win.", lambda field: field.number(1, 99))


class Dive(Command, frozen=True, tag="dive"):
    character: Ref
    depth: int = 1
    roll: Faces | None = None


class Surface(Command, frozen=True, tag="surface"):
    character: Ref


class Dived(Event, frozen=True, tag="dived"):
    who: Who
    dice: tuple[Die, ...]
    found: int


class TurnEnded(Event, frozen=True, tag="turn_ended"):
    who: Who
    kept: int
    shark: bool


def whose_turn(draft: Draft[State], character: Ref) -> Diver:
    diver = draft.state.character(character, draft.seat)
    draft.seat.must_run(diver.who)
    if diver != draft.state.diver:
        raise Illegal(f"It is not {diver.name}'s turn. {GAME.status(draft.state, draft.seat)}")
    return diver


def dive(draft: Draft[State], command: Dive) -> None:
    diver = whose_turn(draft, command.character)
    if not 1 <= command.depth <= diver.sheet.lungs:
        raise Illegal(f"{diver.name} can dive to a depth of 1 to {diver.sheet.lungs}.")
    faces = draft.roll(command.depth, command.roll).faces
    dice = tuple(Die(face, success=face < diver.sheet.eye) for face in faces)
    who, found = diver.who, sum(1 for die in dice if die.success)
    draft.emit(Dived(who, dice, found, rules=("P2",), audience=who.witnesses))
    if SHARK in faces:
        draft.emit(TurnEnded(who, 0, shark=True, rules=("P3",), audience=who.witnesses))


def surface(draft: Draft[State], command: Surface) -> None:
    diver = whose_turn(draft, command.character)
    who = diver.who
    draft.emit(TurnEnded(who, diver.hand, shark=False, rules=("P4",), audience=who.witnesses))


def apply_dive(state: State, event: Dived) -> State:
    diver = state.by_id(event.who.id)
    state = state.with_changed(diver.id, hand=diver.hand + event.found)
    return replace(state, moves=state.moves + 1)


def apply_end(state: State, event: TurnEnded) -> State:
    diver = state.by_id(event.who.id)
    state = state.with_changed(diver.id, hand=0, basket=diver.basket + event.kept)
    return replace(state, last_up=diver.id, moves=state.moves + 1)


def tell_dive(event: Dived, seat: Seat) -> Passage:
    if not seat.knows(event.who):
        return Passage("roll", f"{event.who.name} dives.")
    faces, found = " ".join(str(die.face) for die in event.dice), counted(event.found, "pearl")
    return Passage("roll", f"{event.who.name} rolls {faces} and finds {found}.", dice=event.dice)


def tell_end(event: TurnEnded, seat: Seat) -> Passage:
    if event.shark:
        return Passage("outcome", f"A shark! {event.who.name} flees with empty hands.")
    kept = counted(event.kept, "pearl") if seat.knows(event.who) else "a closed fist"
    return Passage("outcome", f"{event.who.name} surfaces with {kept}.")


class Pearls(BaseGame[State]):
    name = "pearls"
    title = "Pearls"
    pitch = "Dive as often as you dare, and come up before the shark does."
    state_type = State
    rulebook = Rulebook(RULES, (GOAL,), HouseRules())
    sheet_help = {
        "eye": Help("Each die that shows less than this is a pearl."),
        "lungs": Help("The most dice in one dive. Each die could be a shark."),
    }
    ready_made = ({"name": "Ama", "about": "Sharp-eyed, and never greedy.", "eye": 7, "lungs": 1},)
    deciders = {Dive: dive, Surface: surface}
    appliers = {Dived: apply_dive, TurnEnded: apply_end}
    tellers = {Dived: tell_dive, TurnEnded: tell_end}
    verbs = (
        Verb(
            "dive NAME [--depth N] [--roll F,F,...]",
            "Roll a die for each step of depth.",
            lambda args: Dive(args["NAME"], args.number("depth", 1), args.faces("roll")),
        ),
        Verb("surface NAME", "Keep the pearls in hand.", lambda args: Surface(args["NAME"])),
    )

    def own_offers(self, state: State, seat: Seat) -> Iterator[Offer]:
        if (diver := state.diver) and seat.runs(diver.who):
            id, prompt = diver.id, f"{diver.id}-{state.moves}"
            depths = tuple(range(1, diver.sheet.lungs + 1))
            yield Offer("dive", "Dive", Dive(id), id, prompt, choices={"depth": depths})
            yield Offer("surface", "Surface", Surface(id), id, prompt)

    def awaited(self, state: State) -> Awaited:
        return Awaited((state.diver.id,) if state.diver else ())

    def status(self, state: State, seat: Seat) -> str:
        if state.winner:
            return f"{seat.calls(state.winner.who)} has won."
        return super().status(state, seat)

    def table_facts(self, state: State, seat: Seat) -> Facts:
        return {"Goal": state.rules.goal}

    def member_facts(self, state: State, member: Diver, seat: Seat) -> Facts:
        return {"In hand": member.hand, "Basket": member.basket} if seat.knows(member.who) else {}

    def sheet_preview(self, state: State, sheet: Sheet) -> list[str]:
        return [f"Rolls up to {sheet.lungs}d10. Each die is a pearl {sheet.eye} times in 10."]

    def new_scene(self, state: State) -> State:
        cast = tuple(replace(each, hand=0, basket=0) for each in state.cast)
        return replace(state, cast=cast, last_up=0)


GAME = Pearls()
