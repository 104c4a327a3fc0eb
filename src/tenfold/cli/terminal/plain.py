"""The board of a game that has no terminal part, drawn from its view and offers."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from msgspec.structs import asdict, fields
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from tenfold.cli.output import heading, labelled, plain
from tenfold.cli.terminal.board import Board, Hint, word_for
from tenfold.core.commands import Command, Party, Redo, Undo
from tenfold.core.dice import SeededDice
from tenfold.core.lines import Slot, Verb
from tenfold.core.moves import Offer
from tenfold.core.refusal import Refusal
from tenfold.core.summary import CharacterFacts, Fact, character_facts, facts, table_facts

_NAME_WIDTH = 20
_MOST_HINTS = 6
_HINTED_ELSEWHERE = (Party, Undo, Redo)


class PlainBoard(Board):
    def draw(self, *, whole: bool) -> Iterator[RenderableType]:
        if about_table := table_facts(self.view):
            yield heading(self.game.title)
            yield labelled((fact.label, fact.value) for fact in about_table)
        about, awaited = character_facts(self.view), self.game.awaited(self.state).characters
        for party, title, colour in ((True, "The party", "cyan"), (False, "Others", "red")):
            grid = Table.grid(padding=(0, 2))
            grid.add_column(max_width=_NAME_WIDTH, no_wrap=True)
            grid.add_column(overflow="fold")
            for member in (each for each in self.state.cast if each.who.party == party):
                own = about.get(member.id, CharacterFacts())
                marks = ["hidden"] * member.who.hidden + ["benched"] * member.benched
                words = [*map(_figure, own.play), *(Text(mark, "magenta") for mark in marks)]
                words += [_figure(fact, "dim") for fact in own.sheet if whole]
                name = plain(member.name, f"bold {colour}")
                pointer = "▸ " if member.id in awaited else "  "
                grid.add_row(Text.assemble(pointer, name), Text("  ").join(words))
            if grid.row_count:
                yield heading(title)
                yield grid

    def sheet(self, id: int) -> list[tuple[str, str | Text]]:
        written = facts(self.game.write_sheet(self.state.by_id(id).sheet))
        in_play = character_facts(self.view).get(id, CharacterFacts()).play
        return [(fact.label, fact.value) for fact in (*written, *in_play)]

    def hints(self) -> list[Hint]:
        awaited = self.game.awaited(self.state).characters
        offers = [o for o in self.view.offers if not isinstance(o.command, _HINTED_ELSEWHERE)]
        offers.sort(key=lambda offer: offer.character not in awaited)
        return [Hint(line, o.label) for o in offers[:_MOST_HINTS] if (line := self.line_for(o))]

    def words(self, verb: str, label: str, subject: str) -> Iterable[str]:
        if label == "NAME":
            return [member.name for member in self.state.cast]
        offered = (offer.choices.get(label.lower(), ()) for offer in self.view.offers)
        return [str(value) for values in offered for value in values]

    def line_for(self, offer: Offer) -> str:
        """A line that does just what the offer does, or nothing if no verb's usage gives one."""
        tag = offer.command.__struct_config__.tag
        wanted = self.game.decide(self.state, offer.command, SeededDice(0))
        for verb in (each for each in self.game.verbs if each.name in (tag, offer.kind)):
            with suppress(Refusal):
                line = " ".join(self._filled(verb, offer))
                command = self.game.parse(line)
                if command and self.game.decide(self.state, command, SeededDice(0)) == wanted:
                    return line
        return ""

    def _filled(self, verb: Verb[Command], offer: Offer) -> Iterator[str]:
        """Options take the fields of their names, and arguments take the others in order."""
        values = asdict(offer.command)
        defaults = {field.name: field.default for field in fields(offer.command)}
        keys = {option: option.replace("-", "_") for option in verb.options}
        yield verb.name
        others = (key for key in values if key not in keys.values())
        for slot, key in zip(verb.arguments, others, strict=False):
            yield from self._typed(slot, values[key])
        for option, key in keys.items():
            if key in values and (values[key] != defaults[key] or key in offer.choices):
                slot = verb.options[option]
                if slot.label:
                    yield from (f"--{option} {word}" for word in self._typed(slot, values[key]))
                elif values[key]:
                    yield f"--{option}"

    def _typed(self, slot: Slot, value: object) -> Iterator[str]:
        for each in value if isinstance(value, tuple) else (value,):
            if slot.label == "NAME" and isinstance(each, int):
                yield self.named(each)
            elif each is not None:
                yield word_for(str(each))


def _figure(fact: Fact, style: str = "") -> Text:
    return Text.assemble(plain(f"{fact.label} ", "dim"), plain(fact.value, style or "bold"))
