"""One table, played at random from every kind of seat and checked after every step."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from tenfold.core.commands import Command, Redo, Remove, Undo
from tenfold.core.dice import SeededDice
from tenfold.core.moves import Offer
from tenfold.core.refusal import Refusal
from tenfold.core.seat import GAME_MASTER, Seat
from tenfold.core.talk.commands import Correct, Unsay
from tenfold.core.view import View
from tenfold.table.archive import export_table, read_archive
from tenfold.table.chronicle import entries_of
from tenfold.table.history import Step
from tenfold.table.log import MemoryLog
from tenfold.table.table import Table
from tenfold.testing.errors import ConformanceError, require
from tenfold.testing.moves import CARRIED, HIDDEN, NOTED, OFFSTAGE, Moves, offered

_COMPUTER_MOVES = 12
"""At a time, so that people interrupt the computer too."""
_MOVES_BETWEEN_SLOW_CHECKS = 20
_MOVES_REPORTED = 8
_SECRETS = {
    HIDDEN: "a hidden character",
    NOTED: "the Game Master's notes",
    OFFSTAGE: "an offstage character",
    CARRIED: "an item on a secret sheet",
}


class _CountedDice(SeededDice):
    rolled = 0

    def roll(self, sides: int) -> int:
        self.rolled += 1
        return super().roll(sides)


class Run:
    def __init__(self, moves: Moves, seed: int | str) -> None:
        self.moves = moves
        self.game = moves.game
        self.seed = seed
        self.dice = _CountedDice(seed)
        self.table: Table[Any] = Table.start(moves.scene, self.dice)
        party = [each.id for each in self.table.state.party if not each.who.hidden]
        self.players = (
            Seat("one", "Ida", characters=frozenset(party[:1]), others=2),
            Seat("two", "Jon", characters=frozenset(party[1:3]), others=2),
        )
        self.seats = (GAME_MASTER, *self.players, Seat("tv", "Screen", "spectator"))
        self.secrets = set(_SECRETS)
        """Words that only the Game Master may be shown."""
        self.history: list[str] = []
        """Each command that was accepted."""
        self.trying = ""
        """The move that is being decided, if any."""
        self._before_each_command: list[Any] = []
        self._before_each_undo: list[tuple[Any, Any]] = []

    def play(self, moves: int, *checks: Callable[["Run"], None]) -> None:
        """Make some moves, with the slower `checks` now and then. A failure says what led to it."""
        random = Random(self.seed)
        try:
            self.check_step(self.table.current.recent[-1])
            for member in self.table.state.cast:
                if OFFSTAGE in member.name:
                    self._commit(Remove(member.id, offstage=True), GAME_MASTER)
            for count in range(moves):
                if count % _MOVES_BETWEEN_SLOW_CHECKS == 0:
                    for check in (Run.check_moment, *checks):
                        check(self)
                self.move(random)
            self.check_log()
        except ConformanceError as error:
            error.add_note(self._report())
            raise
        except Exception as error:
            problem = ConformanceError(f"The game raised {type(error).__name__}: {error}")
            problem.add_note(self._report())
            raise problem from error

    def _report(self) -> str:
        title = self.moves.scene.title or "the scene"
        latest = self.history[-_MOVES_REPORTED:] or ["(none)"]
        lines = [f"Playing {title}. The latest moves, oldest first:"]
        lines += [f"  {move}" for move in latest]
        return "\n".join([*lines, *([f"Then: {self.trying}"] if self.trying else [])])

    def move(self, random: Random) -> None:
        moves, state = self.moves, self.table.state
        seat = random.choice((GAME_MASTER, GAME_MASTER, *self.players, *self.seats))
        luck = random.random()
        if luck < 0.47:
            self._take_an_offer(seat, random)
        elif luck < 0.7:
            move = (moves.likely_move if luck < 0.63 else moves.campaign_move)(state, random)
            for each in (*self.players, GAME_MASTER):
                if self.attempt(move, each):
                    break
        elif luck < 0.77:
            self.attempt(moves.correction(state, random), seat)
        elif luck < 0.87:
            self.attempt(moves.any_line(random), seat)
        elif luck < 0.95:
            self.attempt(moves.any_command(seat, random), seat)
        elif luck < 0.98:
            self.attempt(random.choice((Undo(), Undo(), Redo())), seat)
        else:
            self.attempt(moves.house_rule(random), seat)
        for _ in range(_COMPUTER_MOVES):
            if (step := self.table.commit_computer_move()) is None:
                break
            self.check_step(step)

    def _take_an_offer(self, seat: Seat, random: Random) -> None:
        for taker in (seat, GAME_MASTER):
            if offers := self.table.offers(taker):
                (offer,) = random.choices(offers, [self.moves.weight(each) for each in offers])
                command = offered(offer, random)
                self._check_accepted(offer, command, taker)
                self._commit(command, taker, offer.prompt)
                return

    def attempt(self, move: str | Command, seat: Seat) -> bool:
        """Try a line or a command that may well be refused, and say whether it was accepted."""
        self.trying, rolled = f"{seat.name}: {move}", self.dice.rolled
        version = self.table.version
        try:
            if command := self.game.parse(move) if isinstance(move, str) else move:
                self._commit(command, seat)
        except Refusal as refusal:
            if self.table.version != version:  # not the move's own: a view or an offer raised it
                raise
            require(
                self.dice.rolled == rolled,
                f"Dice were rolled before the refusal: {refusal} Check first, and roll last.",
            )
            if not seat.is_gm:
                self.check_secrets(refusal.message, f"A refusal to {seat.name}")
            self.trying = ""
            return False
        return True

    def _commit(self, command: Command, seat: Seat, prompt: str = "") -> None:
        self.trying, before = f"{seat.name}: {command}", self.table.current
        step = self.table.commit(command, seat, prompt=prompt)
        self.history.append(self.trying)
        self.trying = ""
        if isinstance(command, Undo):
            expected = self._before_each_command.pop()
            self._before_each_undo.append((before, expected))
        elif isinstance(command, Redo):
            expected, earlier = self._before_each_undo.pop()
            self._before_each_command.append(earlier)
        else:
            expected = self.table.current
            if not isinstance(command, Correct | Unsay):  # undo passes over these
                self._before_each_undo.clear()
                self._before_each_command.append(before)
        now = self.table.current
        reworded = now.index.wording.state(expected.state, expected.version)
        require(
            now.state == replace(reworded, next_id=now.state.next_id)
            and now.state.next_id >= before.state.next_id,
            "Undo or redo gives another state. An applier must use only its arguments.",
        )
        self.check_step(step)

    def check_step(self, step: Step) -> None:
        game, table, state = self.game, self.table, self.table.state
        self.forget_what_was_revealed()
        self._check_stored(state, game.state_type, "The state")
        self._check_events(step)
        for seat in self.seats:
            view = table.view(seat)
            if not seat.is_gm:
                entries = entries_of(game, step, seat, table.current.undos)
                self.check_secrets(msgspec.json.encode(view).decode(), f"{seat.name}'s view")
                self.check_secrets(str(entries), f"{seat.name}'s chronicle")
            for offer in table.offers(seat):
                self._check_accepted(offer, offer.command, seat)
        self._check_awaited()

    def _check_stored(self, value: object, kind: Any, what: str) -> None:
        copy = msgspec.json.decode(msgspec.json.encode(value), type=kind)
        require(copy == value, f"{what} changes when it is stored: {value} comes back as {copy}.")
        try:
            hash(value)
        except TypeError as error:
            problem = f"{what} cannot be hashed ({error}). Use tuples and frozen structs."
            raise ConformanceError(problem) from None

    def _check_events(self, step: Step) -> None:
        (row,) = self.table.log.rows(step.row.version - 1, step.row.version)
        stored = Step.of(self.game, row).events
        require(stored == step.events, f"{step.events} comes back from the log as {stored}.")
        for event in step.events:
            self.game.tell(event)
            for number in event.rules:
                require(
                    number in self.game.rulebook.rules,
                    f"{type(event).__name__} cites {number}, which is not in the rulebook.",
                )

    def _check_accepted(self, offer: Offer, command: Command, seat: Seat) -> None:
        try:
            self.game.decide(self.table.state, command, SeededDice(0), seat)
        except Refusal as refusal:
            raise ConformanceError(
                f'{seat.name} is offered "{offer.label}", and {command} is refused: {refusal}'
            ) from None

    def _check_awaited(self) -> None:
        state = self.table.state
        offered_to = {offer.character for offer in self.table.offers()}
        for id in self.game.awaited(state).characters:
            name = next((each.name for each in state.cast if each.id == id), f"@{id}")
            require(id in offered_to, f"Play waits for {name}, who has no offer.")

    def forget_what_was_revealed(self) -> None:
        for member in self.table.state.cast:
            if any(seat.sees(member.who) for seat in self.players):
                self.secrets -= {word for word in (HIDDEN, OFFSTAGE) if word in member.name}
            if CARRIED in str(member.items) and any(s.knows(member.who) for s in self.players):
                self.secrets.discard(CARRIED)

    def check_secrets(self, text: str, where: str) -> None:
        for secret in sorted(self.secrets):
            if (at := text.find(secret)) >= 0:
                raise ConformanceError(
                    f"{where} gives away {_SECRETS.get(secret, 'a secret')}: "
                    f"…{text[max(0, at - 80) : at + 40]}…"
                )

    def check_moment(self) -> None:
        """The slower checks, which are made after some of the moves."""
        for seat in self.seats:
            offers = self.table.offers(seat)
            self._check_sheets(self.table.view(seat), seat)
            for offer in offers:
                for field, values in offer.choices.items():
                    for value in values:
                        self._check_accepted(offer, replace(offer.command, **{field: value}), seat)
        for offer in self.table.offers():
            self._check_repeats(offer.command)
            self._check_rights(offer)

    def _check_sheets(self, view: View, seat: Seat) -> None:
        """A game may show a part of a secret sheet, such as its side, but never all of it."""
        shown = list(_mappings_in(msgspec.to_builtins(view)))
        for member in self.table.state.cast:
            if not seat.knows(member.who):
                own = (each for each in shown if each.get("name") == member.name)
                own = (each for each in own if each.get("id", member.id) == member.id)
                forms = msgspec.to_builtins([member.sheet, self.game.write_sheet(member.sheet)])
                require(
                    not any(part and part in forms for part in _mappings_in(list(own))),
                    f"{seat.name}'s view gives away {member.name}'s sheet.",
                )

    def _check_repeats(self, command: Command) -> None:
        first, second = (self.game.decide(self.table.state, command, SeededDice(0)) for _ in "12")
        require(first == second, f"{command} has two results for the same dice. Use draft.roll.")

    def _check_rights(self, offer: Offer) -> None:
        """What the Game Master may do for a character is not for another character's player."""
        for seat in self.players:
            if offer.character is None or offer.character in seat.characters:
                continue
            if any(each.kind == offer.kind for each in self._offers_for(seat, offer.character)):
                continue
            try:
                self.game.decide(self.table.state, offer.command, SeededDice(0), seat)
            except Refusal:
                continue
            raise ConformanceError(
                f"{seat.name} can give {offer.command} for someone else's character. "
                "Call draft.seat.must_run."
            )

    def _offers_for(self, seat: Seat, character: int) -> list[Offer]:
        return [offer for offer in self.table.offers(seat) if offer.character == character]

    def check_log(self) -> None:
        """The log alone gives the same table again: reopened, replayed, or exported."""
        game, table = self.game, self.table
        imported = read_archive(export_table(table), "export", {game.name: game})
        replayed = Table(game, MemoryLog(table.log.rows(0)))
        for copy in (Table(game, table.log), replayed, imported):
            require(
                copy.state == table.state and copy.offers() == table.offers(),
                "Replaying the log gives another state. An applier must use only its arguments.",
            )
        require(
            list(imported.chronicle()) == list(table.chronicle()),
            "The same events are told in other words. A teller must use only its arguments.",
        )
        for seat in self.seats[1:]:
            self.check_secrets(str(list(imported.chronicle(seat))), f"{seat.name}'s chronicle")


def _mappings_in(data: object) -> Iterator[dict[Any, Any]]:
    if isinstance(data, dict):
        yield data
        yield from _mappings_in(list(data.values()))
    elif isinstance(data, list | tuple):
        for item in data:
            yield from _mappings_in(item)
