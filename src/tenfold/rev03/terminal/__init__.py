"""Rev03 in the terminal: what may be typed next. `track.py` draws it."""

from collections.abc import Iterable, Iterator

from rich.console import RenderableType
from rich.text import Text

from tenfold.plugin import Offer
from tenfold.plugin.terminal import Board, Hint, word_for
from tenfold.plugin.text import fold, listed, look_alikes, quoted
from tenfold.rev03 import commands, odds, summary
from tenfold.rev03.sheet import LAB_TACTIC, NO_WEAPON
from tenfold.rev03.state import State
from tenfold.rev03.tactics import TACTICS
from tenfold.rev03.terminal import track
from tenfold.rev03.view import View

_TAKE_SIDES = (
    "begin",
    "join",
    "call",
    "hand",
    "take",
    "party",
    "hide",
    "reveal",
    "bench",
    "unbench",
    "remove",
)
_FOR_THE_PRIME = {
    "free": ("begin", "rest"),
    "tick": ("advance", "tick", "end"),
    "consent": ("consent", "veto"),
}
_FOR_THE_AWAITED = ("attack", "act", "hold", "decline", "defend", "allow", "settle", "settle_other")


class Rev03Board(Board):
    state: State
    view: View
    forecast = staticmethod(odds.forecast)

    def draw(self, *, whole: bool) -> Iterator[RenderableType]:
        return track.draw(self.view, legend=whole)

    def sheet(self, id: int) -> list[tuple[str, str | Text]]:
        character = next(each for each in self.view.cast if each.id == id)
        return [*summary.sheet(character, self.view.rules.top)]

    def doubts(self) -> list[str]:
        cast = self.state.cast
        sides = (each.sheet.side for each in cast if each.sheet.side)
        doubts = [
            f"{quoted(one)} and {quoted(other)} are two sides, and will fight each other. "
            "If they are one, spell them alike."
            for one, other in look_alikes(sides)
        ]
        party = {fold(each.side): quoted(each.side) for each in cast if each.who.party}
        if self.state.scenes > 1 and len(party) > 1:  # one scene may well mean a party to quarrel
            doubts.append(
                f"The party is now on the sides {listed(party.values())}, which will fight each "
                "other. To join them, use: edit NAME --side SIDE"
            )
        return doubts

    def hints(self) -> list[Hint]:
        view = self.view
        if self.state.is_decided and (ending := self.offered("end")):
            return [self._hint(offer) for offer in ending]
        offers = self.offered(*_FOR_THE_PRIME.get(view.phase, ()))
        if view.phase == "free":
            offers[1:1] = self.offered("act")[:1]
        # One character's plain choices. The status names the others, and help has the options.
        is_left_to_prime = view.phase == "settlement" and not view.awaited
        offers += [
            offer
            for offer in self.offered(*_FOR_THE_AWAITED)
            if _is_plain(offer)
            and (
                offer.character in view.awaited[:1] or (is_left_to_prime and "settle" in offer.kind)
            )
            and not (offer.kind == "attack" and view.phase == "called")
        ]
        return [self._hint(offer) for offer in offers]

    def _hint(self, offer: Offer) -> Hint:
        words = [offer.kind]
        match offer.command:
            case commands.Act() | commands.Defend() as command:
                verb = "act" if isinstance(command, commands.Act) else "defend"
                words = [verb, self.named(command.character), word_for(command.influence)]
                if isinstance(command, commands.Act):
                    words += [f"--on {self.named(target)}" for target in command.on]
                words += ["--mundane"] * self._is_magic(command) + ["--buy"] * command.buy
                way = "buy" if command.buy else "roll"
                alone = "uncontested: " * (offer.kind == "act")
                return Hint(" ".join(words), f"{alone}{way} for {offer.cost} Will")
            case commands.Hold() | commands.Allow() | commands.Decline() as command:
                words.append(self.named(command.character))
            case commands.Settle(move=move) if move is not None:
                words = ["settle", "--move", self.named(move)]
        return Hint(" ".join(words), _REMARKS.get(offer.kind, offer.label.lower()))

    def _is_magic(self, command: commands.Act | commands.Defend) -> bool:
        """Such a specialty is Extra-Normal unless the line says otherwise."""
        specialties = self.state.character(command.character).sheet.specialties
        return any(s.name == command.influence and s.is_extra_normal for s in specialties)

    def words(self, verb: str, label: str, subject: str) -> Iterable[str]:
        meant, cast = self.meant(subject), self.state.cast
        sides = [each.side for each in cast if each.side != each.name]
        # Whoever play waits for is the likeliest subject.
        names = [self.state.by_id(id).name for id in self.view.awaited if not subject]
        names += [each.name for each in cast] + sides * (verb in _TAKE_SIDES)
        words = {
            "NAME": [] if verb == "add" else names,
            "SIDE": [each.side for each in cast],
            "INFLUENCE": [means for each in meant for means in each.sheet.means],
            "WEAPON": [w.name for each in meant for w in each.sheet.weapons] + [NO_WEAPON],
            "EFFECT": [effect.name for each in meant for effect in each.effects],
            "TACTIC": [*TACTICS] + [LAB_TACTIC] * (verb != "hand"),
        }
        return words.get(label, ())


_REMARKS = {
    "hold": "stay on top",
    "decline": "turn the call down",
    "allow": "do not defend, and stay on top",
    "settle": "as the table suggests",
    "settle_other": "move that token instead",
    "tick": "call one Tick",
    "consent": "accept the declared terms",
    "veto": "turn them down",
}


def _is_plain(offer: Offer) -> bool:
    command = offer.command
    if isinstance(command, commands.Act | commands.Defend):
        return not (command.extra or (command.buy and offer.kind == "act"))
    return True


BOARD = Rev03Board
