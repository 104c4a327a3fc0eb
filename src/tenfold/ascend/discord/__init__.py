"""Ascend in Discord: its calls and conflicts on the board. `menus.py` has the choices."""

from collections.abc import Iterator, Sequence

from tenfold.ascend import odds, summary
from tenfold.ascend.discord.menus import MENUS
from tenfold.ascend.view import AscendView
from tenfold.plugin import Command, Offer
from tenfold.plugin.discord import Entry, Fact, Line, Menu, Surface
from tenfold.plugin.odds import Forecast

_LONGEST_METER = 20


class AscendSurface(Surface[AscendView]):
    def board(self) -> Iterator[Line]:
        view = self.view
        yield from (Line(summary.call(call)) for call in view.calls)
        for each in view.conflicts:
            yield Line(f"{each.name}: {each.standing}", "strong")
            yield Line(f"Successes {_meter(each.successes, each.goal)}")
            yield Line(f"Failures {_meter(each.failures, each.limit)}")
            yield Line(summary.tests_of(each), "small")
        in_play = [each for each in view.cast if not each.benched]
        if heroes := [each for each in in_play if each.kind == "hero"]:
            yield Line("The Heroes", "strong")
        yield from (Line(summary.standing(hero)) for hero in heroes)
        if others := [each for each in in_play if each.kind != "hero"]:
            yield Line("Against them", "strong")
        yield from (Line(summary.standing(other)) for other in others)

    def sheet(self, id: int) -> Sequence[Fact]:
        character = next(each for each in self.view.cast if each.id == id)
        facts = [Fact("Kind", character.kind.title())]
        facts.append(Fact("Difficulty", str(character.difficulty or "")))
        if sheet := character.sheet:
            parts = {"Skills": sheet.skills, "Traits": sheet.traits, "Tools": sheet.tools}
            for label, entries in parts.items():
                facts.append(Fact(label, ", ".join(f"{e.name} {e.rating}" for e in entries)))
            moments = (f"{each.fundamental} over {each.sacrificed}" for each in sheet.moments)
            facts.append(Fact("Moments", ", ".join(moments)))
        return [*facts, Fact("Now", ", ".join(summary.marks(character)))]

    def forecast(self, command: Command) -> Forecast | None:
        return odds.forecast(self.state, command, self.seat)

    def menu(self, offers: Sequence[Offer]) -> Menu:
        return MENUS.get(offers[0].kind, Menu)(self, offers)

    def reply_to(self, entry: Entry) -> str:
        return "Award" if entry.kind == "description" and self._described() else ""

    def replies(self, menus: Sequence[Menu]) -> Sequence[Menu]:
        awards = (menu for menu in menus if menu.first.kind in ("vote", "award"))
        return [menu for menu in awards if menu.first.character in self._described()]

    def _described(self) -> list[int]:
        return [each.id for each in self.view.cast if each.described]


def _meter(count: int, size: int) -> str:
    marks = "●" * min(count, size) + "○" * (size - count) if size <= _LONGEST_METER else ""
    return f"{marks} {count} of {size}".strip()


SURFACE = AscendSurface
