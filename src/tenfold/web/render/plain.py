"""The play area of a game that has no templates, drawn from its views and offers."""

from typing import Any

from msgspec import Struct

from tenfold.core.choices import choices_in_words
from tenfold.core.commands import Party, Redo, Undo
from tenfold.core.moves import Offer
from tenfold.core.summary import (
    CharacterFacts,
    character_facts,
    label,
    table_facts,
)
from tenfold.core.view import View
from tenfold.live.room import SeatContext
from tenfold.table.chronicle import Entry, entries_of
from tenfold.web.render.area import PlayArea, left_to_seat
from tenfold.web.render.cast import cards
from tenfold.web.render.drawing import Region, region
from tenfold.web.render.plain_sheet import blank_sheet, sheet_fields

_DRAWN_ELSEWHERE = (Party, Undo, Redo)
_STEPS_A_ROLL_STAYS = 10


class _Option(Struct, frozen=True):
    value: Any
    label: str
    chosen: bool


class _Button(Struct, frozen=True):
    offer: Offer
    takes_real_dice: bool
    choices: tuple[tuple[str, str, tuple[_Option, ...]], ...]
    """Each field's name, label and options."""


class PlainArea(PlayArea[View]):
    sheet_template = "plain/sheet.html"
    assets = ("plain",)

    def view(self, context: SeatContext) -> View:
        return context.current.view(context.seat)

    def regions(self, context: SeatContext, view: View) -> dict[str, Region]:
        if context.seat.role == "spectator":
            return self.still(context, view)
        return _stage(context, view, opens_sheets=True) | _dock(context, view)

    def still(self, context: SeatContext, view: View) -> dict[str, Region]:
        return _stage(context, view, opens_sheets=False)

    def new_entry(self, context: SeatContext, *, opposes: bool) -> dict[str, Any]:
        return blank_sheet(context.current.game)

    def sheet_inputs(self, context: SeatContext, character: int | None) -> dict[str, Any]:
        return {"sheet_fields": sheet_fields(context, character)}


def _stage(context: SeatContext, view: View, *, opens_sheets: bool) -> dict[str, Region]:
    cast, facts = cards(context), character_facts(view)
    awaited = context.current.game.awaited(context.current.state).characters
    groups = [[card.id for card in cast if card.party == party] for party in (True, False)]
    return {
        "stage": region("plain/stage.html", party=groups[0], others=groups[1]),
        "facts": region("plain/facts.html", facts=table_facts(view), roll=_last_roll(context)),
    } | {
        f"card-{card.id}": region(
            "plain/card.html",
            card=card,
            facts=facts.get(card.id, CharacterFacts()),
            awaited=card.id in awaited,
            opens_sheet=opens_sheets and card.known,
        )
        for card in cast
    }


def _last_roll(context: SeatContext) -> Entry | None:
    current = context.current
    for step in reversed(current.recent[-_STEPS_A_ROLL_STAYS:]):
        for entry in reversed(entries_of(current.game, step, context.seat, current.undos)):
            if entry.undone:
                break
            if entry.dice or entry.kind == "scene":
                return entry if entry.dice else None
    return None


def _dock(context: SeatContext, view: View) -> dict[str, Region]:
    """The offers by character. Those whom play waits for come first, and the rest fold away."""
    cast = context.current.state.seen_by(context.seat)
    names = {member.id: member.name for member in cast}
    may_reveal = {member.id for member in cast if member.who.hidden and context.seat.is_gm}
    buttons: dict[int, list[_Button]] = {}
    for offer in view.offers:
        if not isinstance(offer.command, _DRAWN_ELSEWHERE):
            buttons.setdefault(offer.character or 0, []).append(_button(context, offer, names))
    awaited = [id for id in left_to_seat(context) if id in buttons]
    others = [id for id in buttons if id and id not in awaited]
    is_waiting = bool(context.current.game.awaited(context.current.state).characters)
    folds = context.seat.is_gm and (is_waiting or len(others) > 1)
    shown = [*awaited, *([] if folds else others), *([0] if 0 in buttons else [])]
    return {"dock": region("plain/dock.html", shown=shown, folded=others if folds else [])} | {
        f"offers-{id}": region(
            "plain/offers.html",
            id=id,
            name=names.get(id, ""),
            buttons=own,
            awaited=id in awaited,
            may_reveal=id in may_reveal,
        )
        for id, own in buttons.items()
    }


def _button(context: SeatContext, offer: Offer, names: dict[int, str]) -> _Button:
    may_type_dice = context.seat.is_gm or context.current.state.options.player_dice
    choices = tuple(
        (field, label(field), _options(offer, field, names))
        for field, values in offer.choices.items()
        if values
    )
    return _Button(offer, may_type_dice and hasattr(offer.command, "roll"), choices)


def _options(offer: Offer, field: str, names: dict[int, str]) -> tuple[_Option, ...]:
    given = getattr(offer.command, field)
    named = choices_in_words(offer, field, names)
    return tuple(_Option(value, words, value == given) for value, words in named)


AREA = PlainArea()
