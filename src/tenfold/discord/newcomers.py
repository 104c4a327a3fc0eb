"""The menus in which a player takes a character, or makes one."""

from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from tenfold.core.commands import Add, Command
from tenfold.core.document import read_document
from tenfold.core.moves import Offer
from tenfold.core.refusal import Invalid
from tenfold.core.summary import facts, label
from tenfold.discord.surface import Action, Menu, Option, Picks, Question, Select, Surface
from tenfold.discord.text import Line
from tenfold.live.room import SeatContext

_OWN_BOXES = ("name", "about")


class Take(Command, frozen=True, tag="take_character"):
    """No game decides it: it changes the roster."""

    character: int


def menus(context: SeatContext, surface: Surface[Any]) -> list[Menu]:
    if context.seat.role != "player":
        return []
    party = (each for each in surface.state.seen_by(context.seat) if each.who.party)
    free = tuple(each.id for each in party if not context.roster.runner(each.id))
    making = MakeMenu(surface, [Offer("make", "Make a character", Add({}))])
    if not free:
        return [making]
    taking = Offer("take", "Take a character", Take(free[0]), choices={"character": free})
    return [TakeMenu(surface, [taking]), making]


class TakeMenu(Menu):
    def selects(self) -> list[Select]:
        free = [self.surface.state.by_id(id) for id in self.first.choices["character"]]
        options = [Option(each.id, each.name, each.about) for each in free]
        return [Select("character", "Character", options, (free[0].id,))]

    def actions(self, picks: Picks) -> list[Action]:
        (id,) = picks["character"]
        return [Action(f"Play {self.surface.names[id]}", Take(id))]

    def remarks(self, picks: Picks) -> Iterator[Line]:
        for fact in self.surface.sheet(picks["character"][0]):
            if fact.value:
                yield Line(f"{fact.label}: {fact.value}", "small")


class MakeMenu(Menu):
    """It starts from one of the game's ready-made sheets, whose numbers can be typed over."""

    def selects(self) -> list[Select]:
        sheets = enumerate(self.surface.current.game.ready_made)
        options = [Option(n, f"Start from {s['name']}", s.get("about", "")) for n, s in sheets]
        return [Select("start", "Start from", options, (0,))] if options else []

    def _start(self, picks: Picks) -> tuple[Mapping[str, Any], dict[str, Any]]:
        """The whole sheet, and the part of it that has no box of its own."""
        sheet = self.surface.current.game.ready_made[picks["start"][0]] if picks else {}
        return sheet, {key: value for key, value in sheet.items() if key not in _OWN_BOXES}

    def remarks(self, picks: Picks) -> Iterator[Line]:
        for fact in facts(self._start(picks)[1]):
            yield Line(f"{fact.label}: {fact.value}")
        for key, help in self.surface.current.game.sheet_help.items():
            if key in self._start(picks)[1] or not picks:
                yield Line(f"{label(key)}: {help.sentence}", "small")

    def actions(self, picks: Picks) -> list[Action]:
        sheet, numbers = self._start(picks)
        written = yaml.safe_dump(numbers, sort_keys=False, allow_unicode=True) if numbers else ""
        questions = (
            Question("name", "Name", required=True, default=sheet.get("name", "")),
            Question("about", "Who are they?", long=True, default=sheet.get("about", "")),
            Question("sheet", "The sheet: change what you like", long=True, default=written),
        )
        return [Action("Name and make…", Add(dict(sheet)), "", questions, _made)]


def _made(_: Add, answers: Mapping[str, str]) -> Add:
    typed = answers.get("sheet")
    sheet = read_document(typed, "The sheet").plain() if typed else {}
    if not isinstance(sheet, dict):
        raise Invalid('Write the sheet with a "key: value" on each line.')
    return Add(sheet | {key: answers[key] for key in _OWN_BOXES if key in answers})
