"""Ascend in the terminal: the Heroes, what they face, and what may be typed next."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from tenfold.ascend import commands, odds, summary
from tenfold.ascend.rules.arithmetic import most_traits
from tenfold.ascend.rules.plan import plan_test
from tenfold.ascend.rules.suiting import untrained_remark
from tenfold.ascend.sheet import KINDS, Rated, Sheet, find, highest
from tenfold.ascend.state import Character, State
from tenfold.ascend.view import AscendView, CharacterView, ConflictView, DescriptionView
from tenfold.plugin import Command, Offer
from tenfold.plugin.terminal import Board, Hint, heading, labelled, meter, plain, word_for

_NAME_WIDTH = 18
_FOR_HEROES = (
    "test",
    "describe",
    "undescribe",
    "pose",
    "award",
    "cancel",
    "concede",
    "inner",
    "choose",
    "assist",
    "unassist",
)


class AscendBoard(Board):
    state: State
    view: AscendView
    forecast = staticmethod(odds.forecast)

    def draw(self, *, whole: bool) -> Iterator[RenderableType]:
        view = self.view
        yield heading("The Heroes")
        awaited = {id for call in view.calls for id in call.waiting}
        grid = Table.grid(padding=(0, 2))
        grid.add_column(max_width=_NAME_WIDTH, no_wrap=True)
        grid.add_column(overflow="fold")
        for hero in (each for each in view.cast if each.kind == "hero"):
            is_awaited = hero.id in awaited or bool(hero.torn)
            name = Text.assemble("▸ " if is_awaited else "  ", plain(hero.name, "bold cyan"))
            grid.add_row(name, _hero(hero, whole=whole or is_awaited))
        if others := [summary.standing(each) for each in view.cast if each.kind != "hero"]:
            grid.add_row(Text("  Against them", "red"), plain(", ".join(others)))
        yield grid
        for conflict in view.conflicts:
            yield heading(f"{conflict.name}: {conflict.standing}{', hidden' * conflict.hidden}")
            yield _conflict(conflict)
        if view.calls:
            yield ""
            yield from (plain(summary.call(each)) for each in view.calls)

    def sheet(self, id: int) -> list[tuple[str, str | Text]]:
        character = next(each for each in self.view.cast if each.id == id)
        sheet = character.sheet or Sheet()
        moments = (f"{each.fundamental} over {each.sacrificed}" for each in sheet.moments)
        return [
            ("Kind", sheet.kind.title()),
            ("Difficulty", str(sheet.difficulty or "")),
            ("Skills", _rated(sheet.skills)),
            ("Traits", _rated(sheet.traits)),
            ("Tools", _rated(sheet.tools)),
            ("Moments", ", ".join(moments)),
            ("Now", ", ".join(summary.marks(character))),
        ]

    def doubts(self) -> list[str]:
        remarks = (untrained_remark(self.state, conflict) for conflict in self.state.conflicts)
        return [remark for remark in remarks if remark]

    def warning(self, command: Command) -> str:
        """A6. Real dice have fallen already, and the chronicle says why they failed."""
        if isinstance(command, commands.Test) and command.roll is None:
            return plan_test(self.state, command).pool.warning
        return ""

    def hints(self) -> list[Hint]:
        if awaited := self.offered("choose", "answer", "concede", "posed"):
            offers = [offer for offer in awaited if offer.character == awaited[0].character]
            return [self._answer(offer) for offer in offers] + self._awards()
        if described := [o for o in self.offered("test") if self._proposal(o.character)]:
            return [Hint(self._test(described[0]), "roll what was described"), *self._awards()]
        # The spotlight goes round: the Hero who rolled longest ago is suggested.
        rolled = {test.hero: place for place, test in enumerate(self.view.tests)}
        tests = sorted(
            self.offered("test"), key=lambda o: rolled.get(self._name_of(o.character), -1)
        )
        if not tests:
            return [Hint("add Rook --party yes --skill Climbing=3 --trait Bold=2", "add a Hero")]
        hints = [Hint(self._test(tests[0]), "a plain Test")]
        for conflict in (each for each in self.view.conflicts if each.standing == "open"):
            if conflict.hidden:
                hints.append(Hint(f"reveal {word_for(conflict.name)}", "show it to the players"))
                continue
            line = f"{self._test(tests[0], conflict.skills)} --conflict {word_for(conflict.name)}"
            hints.append(Hint(line, "toward the goal"))
        return hints + [self._group_call(offer) for offer in self.offered("group")]

    def _proposal(self, id: int | None) -> DescriptionView | None:
        return next(each.described for each in self.view.cast if each.id == id)

    def _awards(self) -> list[Hint]:
        heard = (offer for offer in self.offered("award") if self._proposal(offer.character))
        return [Hint(f"award {self.named(o.character)}", "for that description") for o in heard]

    def _group_call(self, offer: Offer) -> Hint:
        """A call that names nobody is for the party, so other Heroes have to be named."""
        assert isinstance(offer.command, commands.CallTest)
        heroes = offer.command.heroes
        names = [] if self.state.character(heroes[0]).who.party else map(self.named, heroes)
        return Hint(" ".join(("call", *names, "--group")), "call for a group Test")

    def _name_of(self, id: int | None) -> str:
        return "" if id is None else self.state.by_id(id).name

    def _answer(self, offer: Offer) -> Hint:
        name = self.named(offer.character)
        match offer.command:
            case commands.Choose(trait=trait):
                return Hint(f"choose {name} {word_for(trait)}", "this Trait is fundamental")
            case commands.Concede():
                return Hint(f"concede {name}", "give way without rolling")
            case commands.InnerConflict(first=first, second=second):
                sides = (
                    f"{word_for(first.trait)} {word_for(first.skill)} --or {word_for(second.trait)}"
                )
                return Hint(f"inner {name} {sides}{' --untrained' * first.untrained}", "roll it")
        return Hint(self._test(offer), self.warning(offer.command) or "roll it")

    def _test(self, offer: Offer, suited: tuple[str, ...] = ()) -> str:
        """The offered Test with the Hero's strongest Trait, and a suited Skill if it has one."""
        test = offer.command
        assert isinstance(test, commands.Test)
        hero = self.state.character(test.hero)
        sheet = hero.sheet
        call = self.state.call_for(hero.id)
        if (proposal := self._proposal(hero.id)) and proposal.skill:
            if call:  # whose terms come first
                skill = call.skill or proposal.skill
                proposal = replace(proposal, skill=skill, against=None, conflict=None)
            return self._as_proposed(hero, proposal)
        skill = _best(filter(None, (find(sheet.skills, name) for name in suited))) or test.skill
        trait = _best(sheet.traits)
        words = ["test", self.named(test.hero), word_for(skill)]
        words += ["--trait", word_for(trait)] if trait else []
        return " ".join(words + ["--untrained"] * test.untrained)

    def _as_proposed(self, hero: Character, proposal: DescriptionView) -> str:
        """With the strongest Trait that is left, once the group has awarded it."""
        sheet = hero.sheet
        traits = [trait for trait in proposal.traits if find(sheet.traits, trait)]
        if hero.awarded:
            traits += highest((each for each in sheet.traits if each.name not in traits), 1)
        options = [
            *(("trait", trait) for trait in traits[: most_traits(self.state.rules, hero.awarded)]),
            *(("tool", tool) for tool in proposal.tools if find(sheet.tools, tool)),
            *(("conflict", c.name) for c in self.view.conflicts if c.id == proposal.conflict),
        ]
        words = ["test", self.named(hero.id), word_for(proposal.skill)]
        words += [f"--{option} {word_for(value)}" for option, value in options]
        words += [f"--against {self.named(proposal.against)}"] if proposal.against else []
        return " ".join(words + ["--untrained"] * (not find(sheet.skills, proposal.skill)))

    def words(self, verb: str, label: str, subject: str) -> Iterable[str]:
        sheets = [each.sheet for each in self.meant(subject)]
        only_heroes = not subject and verb in _FOR_HEROES
        words = {
            "NAME": [each.name for each in self.state.cast if each.is_hero or not only_heroes],
            "SKILL": [entry.name for sheet in sheets for entry in sheet.skills],
            "TRAIT": [entry.name for sheet in sheets for entry in sheet.traits],
            "TOOL": [entry.name for sheet in sheets for entry in sheet.tools],
            "CONDITION": [condition for sheet in sheets for condition in sheet.conditions],
            "CONFLICT": [conflict.name for conflict in self.view.conflicts],
            "KIND": list(KINDS),
        }
        if verb in ("hide", "reveal"):
            words["NAME"] += words["CONFLICT"]
        return () if (verb, label) == ("add", "NAME") else words.get(label, ())


def _best(entries: Iterable[Rated]) -> str:
    return max(entries, key=lambda entry: entry.rating, default=Rated("", 0)).name


def _rated(entries: tuple[Rated, ...]) -> Text:
    each = (Text.assemble(plain(entry.name), " ", (str(entry.rating), "bold")) for entry in entries)
    return Text(", ").join(each)


def _hero(hero: CharacterView, *, whole: bool) -> RenderableType:
    sheet = Sheet() if hero.benched or hero.sheet is None else hero.sheet
    rows = {"Skills": _rated(sheet.skills)}
    if whole:
        rows |= {"Traits": _rated(sheet.traits), "Tools": _rated(sheet.tools)}
    rows["Now"] = plain(", ".join(summary.marks(hero)), "yellow")
    return labelled(rows.items(), width=len("Skills")).renderable


def _conflict(conflict: ConflictView) -> RenderableType:
    def progress(count: int, size: int, style: str) -> Text:
        return Text.assemble(meter(count, size, style, most=20), f" {count} of {size}")

    tally = Text.assemble(
        progress(conflict.successes, conflict.goal, "green"),
        ("    Failures  ", "dim"),
        progress(conflict.failures, conflict.limit, "red"),
    )
    return labelled([("Successes", tally), ("Tests", summary.tests_of(conflict))])


BOARD = AscendBoard
