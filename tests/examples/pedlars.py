"""A game in one file with no scenes, whose sheet and offers have every shape of value."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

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


class Cart(Struct, frozen=True):
    wheels: int = 2
    covered: bool = False


class Ware(Struct, frozen=True):
    name: str
    price: int = 1


class Sheet(Struct, frozen=True):
    purse: Annotated[int, Meta(ge=0, le=50)]
    motto: str = ""
    licensed: bool = True
    trade: Literal["tinker", "tailor"] = "tinker"
    debt: int | None = None
    tongues: tuple[str, ...] = ("Common",)
    cart: Cart = Cart()
    wares: tuple[Ware, ...] = ()


class Pedlar(Member[Sheet], frozen=True):
    pass


class State(Campaign[Pedlar, NoHouseRules], frozen=True):
    pass


class Haggle(Command, frozen=True, tag="haggle"):
    character: Ref
    other: Ref
    price: int = 1
    loudly: bool = False


class Haggled(Event, frozen=True, tag="haggled"):
    who: Who
    other: Who
    price: int
    loudly: bool


def haggle(draft, command):
    who, other = (
        draft.state.character(ref, draft.seat).who for ref in (command.character, command.other)
    )
    draft.seat.must_run(who)
    draft.emit(Haggled(who, other, command.price % 100, command.loudly))


def tell(event, seat):
    verb = "shouts" if event.loudly else "offers"
    text = f"{seat.calls(event.who)} {verb} {event.price} to {seat.calls(event.other)}."
    return Passage("outcome", text)


DECIDERS, TELLERS = {Haggle: haggle}, {Haggled: tell}


class Pedlars(BaseGame[State]):
    name = "pedlars"
    title = "Pedlars"
    state_type = State
    deciders = DECIDERS
    tellers = TELLERS
    verbs = (
        Verb(
            "haggle NAME --other NAME [--price N] [--loudly]",
            "Name a price.",
            lambda args: Haggle(
                args["NAME"], args["other"], args.number("price", 1), "loudly" in args
            ),
        ),
    )

    def own_offers(self, state, seat):
        seen = state.seen_by(seat)
        for each in seen:
            if seat.runs(each.who) and (others := tuple(o.id for o in seen if o is not each)):
                choices = {"other": others, "price": tuple(range(1, 10)), "loudly": (False, True)}
                command = Haggle(each.id, others[0], loudly=not each.sheet.licensed)
                yield Offer("haggle", "Haggle", command, each.id, choices=choices)


GAME = Pedlars()

MARKET = {
    "game": "pedlars",
    "title": "Market Day",
    "cast": [
        {"name": "Old Meg", "party": True, "purse": 7, "wares": [{"name": "Pan, tin", "price": 3}]},
        {"name": "Tam", "party": True, "purse": 2, "licensed": False},
        {"name": "<b>Reeve</b>", "party": False, "purse": 44, "motto": "Pay up"},
    ],
}
