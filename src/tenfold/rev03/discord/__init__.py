"""Rev03 in Discord: the Challenge Track in words, and settling. `track.py` draws the track."""

from collections.abc import Iterator, Sequence
from types import MappingProxyType

from msgspec.structs import asdict, replace

from tenfold.plugin import Command, Offer
from tenfold.plugin.discord import (
    Action,
    Fact,
    Line,
    Menu,
    Option,
    Picks,
    Picture,
    Question,
    Select,
    Surface,
)
from tenfold.plugin.odds import Forecast
from tenfold.plugin.text import counted, fold
from tenfold.rev03 import odds, summary
from tenfold.rev03.commands import Settle
from tenfold.rev03.discord import track
from tenfold.rev03.view import CharacterView, View

_TITLES = {"attack": "attacks", "act": "acts, uncontested", "defend": "defends"}


class ActionMenu(Menu):
    """Acting and defending: a button for each way to pay."""

    labels = MappingProxyType({"on": "Target", "helps": "For", "setup": "Set up"})

    @property
    def title(self) -> str:
        return f"{self.surface.names[self.first.character or 0]} {_TITLES[self.first.kind]}"

    @property
    def me(self) -> CharacterView:
        view: View = self.surface.view
        return next(each for each in view.cast if each.id == self.first.character)

    def select(self, field: str) -> Select:
        """The likeliest options come first, as only those may have buttons."""
        plain, view = super().select(field), self.surface.view
        if field == "on":
            allies = {(c.id,) for c in view.cast if fold(c.side) == fold(self.me.side)}
            return replace(plain, options=sorted(plain.options, key=lambda o: o.value in allies))
        if field != "influence" or not (sheet := self.me.sheet):
            return plain
        ratings = asdict(sheet.influences)
        rated = {name: f"{name.title()} {rating}" for name, rating in ratings.items()}
        rated |= {each.name: f"{each.name} ({rated[each.influence]})" for each in sheet.specialties}
        ratings |= {each.name: ratings[each.influence] for each in sheet.specialties}
        means = [each.value for each in plain.options]
        means.sort(key=lambda name: (name not in plain.default, -ratings.get(name, 0)))
        return replace(plain, options=[Option(name, rated.get(name, name)) for name in means])

    def remarks(self, picks: Picks) -> Iterator[Line]:
        yield Line(self.me.called or "", "quote")
        yield from _in_hand(self.surface.view)
        yield Line(_standing(self.me), "small")


class SettleMenu(Menu):
    """Whoever controls an action describes it, and may declare other numbers."""

    def actions(self, picks: Picks) -> list[Action]:
        questions = (
            Question("say", "Tell what happens", long=True),
            Question("hits", "Hits, if not as the table suggests", is_number=True),
            Question("movement", "Movement, if not as the table suggests", is_number=True),
        )
        found = []
        for offer in self.offers:
            label = (
                "Describe and settle…" if offer.kind == "settle" else f"{offer.label}, with words…"
            )
            if isinstance(offer.command, Settle):
                found.append(Action(label, offer.command, offer.prompt, questions))
            found.append(Action(offer.label, offer.command, offer.prompt))
        return found

    def remarks(self, picks: Picks) -> Iterator[Line]:
        yield from _in_hand(self.surface.view)


class ConsentMenu(Menu):
    def remarks(self, picks: Picks) -> Iterator[Line]:
        yield from _in_hand(self.surface.view)


_MENUS: dict[str, type[Menu]] = {
    **dict.fromkeys(_TITLES, ActionMenu),
    "settle": SettleMenu,
    "consent": ConsentMenu,
}


class Rev03Surface(Surface[View]):
    def board(self) -> Iterator[Line]:
        view = self.view
        yield from _in_hand(view)
        cast = [each for each in view.cast if not each.benched]
        if view.challenge:
            yield Line(
                f"Tick {view.tick}" + ", hits are passing" * view.challenge.passing, "strong"
            )
            for hex in reversed(view.rules.track):
                place = "Top" if hex == view.rules.top else f"Hex {hex}"
                yield from (Line(f"{place}: {_standing(c)}") for c in cast if c.hex == hex)
        if others := [each for each in cast if each.hex is None]:
            yield Line("Off the track" if view.challenge else "No challenge", "strong")
            yield from (Line(_standing(each)) for each in others)

    def picture(self) -> Picture | None:
        if self.view.challenge is None:
            return None
        return Picture(
            track.draw, track.of(self.view), "The Challenge Track, as the text gives it."
        )

    def sheet(self, id: int) -> Sequence[Fact]:
        character = next(each for each in self.view.cast if each.id == id)
        return [Fact(*each) for each in summary.sheet(character, self.view.rules.top)]

    def forecast(self, command: Command) -> Forecast | None:
        return odds.forecast(self.state, command, self.seat)

    def menu(self, offers: Sequence[Offer]) -> Menu:
        return _MENUS.get(offers[0].kind, Menu)(self, offers)

    def menus(self) -> list[Menu]:
        """Outside a challenge an attack is seldom what is meant, so it comes last."""
        is_calm = self.view.challenge is None
        return sorted(super().menus(), key=lambda menu: is_calm and menu.first.kind == "attack")


def _in_hand(view: View) -> Iterator[Line]:
    if view.action:
        yield Line(" ".join(summary.action_in_hand(view.action)))


def _standing(character: CharacterView) -> str:
    hits = [counted(character.hits, "hit")] * bool(character.hits)
    if sheet := character.sheet:
        hits = [f"hits {character.hits}/{sheet.endurance}", f"Will {character.source}"]
    remarks = ", ".join([*hits, *summary.marks(character)])
    return f"{character.name} ({remarks})" if remarks else character.name


SURFACE = Rev03Surface
