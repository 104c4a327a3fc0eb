"""The least that a game can be: characters roll a d6 for coins."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from tenfold.plugin import (
    BaseGame,
    Campaign,
    Command,
    Event,
    Member,
    NoHouseRules,
    Offer,
    Passage,
    Ref,
    Verb,
    Who,
)


class Pet(Struct, frozen=True):
    name: str
    legs: Annotated[int, Meta(ge=0, lt=9)] = 4


class Sheet(Struct, frozen=True):
    luck: Annotated[int, Meta(ge=1, le=5)]
    left_handed: bool = False
    trade: Literal["miner", "cook"] = "miner"
    motto: Annotated[str, Meta(max_length=20)] = ""
    pets: Annotated[tuple[Pet, ...], Meta(max_length=2)] = ()
    age: int | None = None


class Character(Member[Sheet], frozen=True):
    coins: int = 0


class State(Campaign[Character, NoHouseRules], frozen=True):
    digs: int = 0


class Dig(Command, frozen=True, tag="dig"):
    character: Ref
    roll: str | None = None


class Found(Event, frozen=True, tag="found"):
    who: Who
    coins: int


class Counted(Event, frozen=True, tag="counted"):
    """Changes the state, and is never told."""


class Cheered(Event, frozen=True, tag="cheered"):
    """Is told, and changes nothing."""


def dig(draft, command):
    member = draft.state.character(command.character, draft.seat)
    draft.seat.must_run(member.who)
    (face,) = draft.roll_sided(1, 6, command.roll).faces
    draft.emit(Found(member.who, member.coins + face, audience=member.who.witnesses))
    draft.emit(Counted())
    draft.emit(Cheered())


DECIDERS = {Dig: dig}
APPLIERS = {
    Found: lambda state, event: state.with_changed(event.who.id, coins=event.coins),
    Counted: lambda state, event: replace(state, digs=state.digs + 1),
}
TELLERS = {
    Found: lambda event, seat: Passage("roll", f"{event.who.name} has {event.coins}."),
    Cheered: lambda event, seat: Passage("detail", "Hurrah!"),
}


class Tiny(BaseGame[State]):
    name = "tiny"
    title = "Tiny"
    state_type = State
    deciders = DECIDERS
    appliers = APPLIERS
    tellers = TELLERS
    verbs = (Verb("dig NAME [--roll FACE]", "Dig.", lambda a: Dig(a["NAME"], a.faces("roll"))),)

    def own_offers(self, state, seat):
        return [Offer("dig", "Dig", Dig(m.id), m.id) for m in state.cast if seat.runs(m.who)]


GAME = Tiny()
