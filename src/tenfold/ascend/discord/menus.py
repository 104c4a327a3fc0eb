"""Putting a Test together, calling for one, and an inner conflict's two sides."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from tenfold.ascend import summary
from tenfold.ascend.commands import Describe, Test
from tenfold.ascend.rules.plan import plan_test
from tenfold.ascend.rules.ratings import as_rolled
from tenfold.ascend.sheet import Rated, Sheet
from tenfold.ascend.view import AscendView, CharacterView
from tenfold.plugin import Command, Offer, Refusal
from tenfold.plugin.discord import Action, Line, Menu, Option, Picks, Question, Select
from tenfold.plugin.text import counted

_MOST_IN_A_POOL = 9
"""Of Traits and Tools: as many as a button can name beside the Skill and the opponent."""
_MOST_SKILL_BUTTONS = 7
"""With more Skills than this, one is picked first."""


class _AscendMenu(Menu):
    @property
    def view(self) -> AscendView:
        view: AscendView = self.surface.view
        return view

    @cached_property
    def hero(self) -> CharacterView:
        return next(each for each in self.view.cast if each.id == self.first.character)

    @cached_property
    def sheet(self) -> Sheet:
        assert self.hero.sheet, "whoever may act for a Hero may read the sheet"
        return as_rolled(self.view.rules, self.hero.sheet)

    def aim(self, against: int | None = None, conflict: int | None = None) -> list[Select]:
        """An opponent or a long conflict. One that is a long conflict's own counts toward it."""
        choices = self.first.choices
        conflicts = [c for c in self.view.conflicts if c.id in choices.get("conflict", ())]
        toward = {each.id for each in conflicts}
        others = [each for each in self.view.cast if each.id in choices.get("against", ())]
        options = [Option((None, each.id), f"Toward {each.name}") for each in conflicts] + [
            Option((o.id, o.conflict if o.conflict in toward else None), f"Against {o.name}")
            for o in sorted(others, key=lambda each: each.kind == "hero")
        ]
        default = [o.value for o in options if o.value == (against, conflict)] or [
            each.value for each in options if against and each.value[0] == against
        ]
        select = Select("aim", "Against, or toward…", options, tuple(default), optional=True)
        return [select] if options else []

    def aimed(self, command: Any, picks: Picks) -> Any:
        for against, conflict in picks.get("aim", ()):
            return replace(command, against=against, conflict=conflict)
        return command


class TestMenu(_AscendMenu):
    """Each Skill's button rolls. It starts from what was described, so an award is one pick."""

    __test__ = False  # or pytest collects it wherever it is imported

    @cached_property
    def skills(self) -> list[str]:
        """The described one is first, or else the best."""
        told, plain = self.hero.described, self.first.command
        assert isinstance(plain, Test)
        usual = told and told.skill, plain.skill
        return sorted(
            self.first.choices["skill"], key=lambda name: [name != each for each in usual]
        )

    def selects(self) -> list[Select]:
        sheet, told = self.sheet, self.hero.described
        tools = sheet.tools if self.view.rules.tools_per_test else ()
        found = []
        if len(self.skills) > _MOST_SKILL_BUTTONS:
            found.append(Select("skill", "Skill", _rated(sheet.skills), (self.skills[0],)))
        options = [
            Option((kind, each.name), f"{kind}: {each.name} {each.rating}")
            for kind, entries in (("Trait", sheet.traits), ("Tool", tools))
            for each in entries
        ]
        if options:
            most = self.hero.most_traits + self.view.rules.tools_per_test
            named = (
                [("Trait", n) for n in told.traits] + [("Tool", n) for n in told.tools]
                if told
                else []
            )
            pool = tuple(each.value for each in options if each.value in named)
            most = min(most, _MOST_IN_A_POOL)
            found.append(Select("pool", self._allowance(), options, pool, most, True))
        return found + (self.aim(told.against, told.conflict) if told else self.aim())

    def _allowance(self) -> str:
        words = f"Pick up to {counted(self.hero.most_traits, 'Trait')}"
        tools = self.view.rules.tools_per_test if self.sheet.tools else 0
        return f"{words} and {counted(tools, 'Tool')}" if tools else words

    def _tests(self, picks: Picks) -> list[Test]:
        traits, tools = (
            tuple(name for kind, name in picks.get("pool", ()) if kind == wanted)
            for wanted in ("Trait", "Tool")
        )
        test = self.aimed(replace(self.first.command, traits=traits, tools=tools), picks)
        return [replace(test, skill=skill) for skill in picks.get("skill", self.skills)]

    def actions(self, picks: Picks) -> list[Action]:
        tests, prompt = self._tests(picks), self.first.prompt
        test, others = tests[0], tests[1:]
        proposal = Describe(
            test.hero,
            "",
            "" if others else test.skill,
            test.traits,
            test.tools,
            test.against,
            test.conflict,
            test.untrained,
        )
        questions = [Question("say", "What do you do? The group may award it.", True, True)]
        if others:
            questions.append(Question("skill", "Skill, if you have chosen one"))
        return [
            *(Action(f"Roll {each.skill}", each, prompt) for each in tests),
            Action("Describe it first…", proposal, prompt, tuple(questions)),
            *(Action(offer.label, offer.command, offer.prompt) for offer in self.offers[1:]),
        ]

    @property
    def title(self) -> str:
        return f"A Test for {self.hero.name}"

    def remarks(self, picks: Picks) -> Iterator[Line]:
        state, seat = self.surface.state, self.surface.seat
        for call in (each for each in self.view.calls if self.hero.id in each.waiting):
            yield from (Line(summary.call(call)), Line(call.say, "quote"))
        if self.hero.awarded:
            yield Line(f"You have an award, so you may use {self.hero.most_traits} Traits.")
        elif "pool" in picks:
            yield Line(f"{self._allowance()}, and then roll.", "small")
        try:
            plans = [plan_test(state, test, seat) for test in self._tests(picks)]
        except Refusal as refusal:
            yield Line(refusal.message)
            return
        targets = [
            f"Target {plan.pool.target}" + f" for {plan.pool.skill.name}" * (len(plans) > 1)
            for plan in plans
        ]
        is_known = plans[0].is_known(state, seat)
        dice = counted(plans[0].pool.dice, "die", "dice")
        yield Line(f"{dice} at {', '.join(targets) if is_known else 'an unknown Target'}.")
        if is_known and not plans[1:]:
            yield Line(plans[0].pool.warning)


class CallMenu(_AscendMenu):
    def selects(self) -> list[Select]:
        return [*([self.select("heroes")] if "heroes" in self.first.choices else []), *self.aim()]

    def actions(self, picks: Picks) -> list[Action]:
        call = self.aimed(self.chosen(self.first, picks), picks)
        questions = (
            Question("say", "What is at stake", long=True),
            Question("skill", "Skill, if you name one"),
            Question("difficulty", "Difficulty, if you set one", is_number=True),
        )
        label = self.first.label
        return [Action(label, call), Action("With words and terms…", call, "", questions)]


class InnerMenu(_AscendMenu):
    """A Trait and a Skill for each side."""

    def selects(self) -> list[Select]:
        found, skills = [], _rated(self.sheet.skills)
        for side in ("first", "second"):
            given = getattr(self.first.command, side)
            if sides := self.first.choices.get(side):
                options = [Option(each, f"{side.title()} Trait: {each.trait}") for each in sides]
                found.append(Select(side, f"{side.title()} Trait", options, (given,)))
            if skills[1:]:
                options = [
                    replace(each, label=f"{side.title()} Skill: {each.label}") for each in skills
                ]
                found.append(
                    Select(f"{side} skill", f"{side.title()} Skill", options, (given.skill,))
                )
        return found

    def chosen(self, offer: Offer, picks: Picks) -> Command:
        command = super().chosen(offer, picks)
        for side in ("first", "second"):
            for skill in picks.get(f"{side} skill", ()) if hasattr(command, side) else ():
                command = replace(command, **{side: replace(getattr(command, side), skill=skill)})
        return command


def _rated(entries: Iterable[Rated]) -> list[Option]:
    return [Option(each.name, f"{each.name} {each.rating}") for each in entries]


MENUS: dict[str, type[Menu]] = {
    "test": TestMenu,
    "answer": TestMenu,
    "call": CallMenu,
    "group": CallMenu,
    "inner": InnerMenu,
    "posed": InnerMenu,
}
