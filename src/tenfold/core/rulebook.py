"""A game's rules as people read them, and the keys by which a group changes them."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, Literal, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tenfold.core.events import Change
from tenfold.core.field import Field
from tenfold.core.state import RulesT

Origin: TypeAlias = Literal["stated", "inferred", "house"]

ORIGINS: dict[Origin, str] = {
    "stated": "the designer's text says so",
    "inferred": "the text implies it, without saying so",
    "house": "a house ruling, not the designer's",
}


class Clause(Struct, frozen=True):
    """A part of a rule that has one origin."""

    origin: Origin
    text: str
    reason: str = ""

    @property
    def why(self) -> str:
        """The reason as a sentence, to show after the text."""
        return self.reason and f"Why: {self.reason}."


class Rule(Struct, frozen=True):
    """A numbered rule, as the manual and "Why?" show it."""

    number: str
    title: str
    clauses: tuple[Clause, ...]
    question: str = ""
    """What the designer's text leaves open, and this rule answers."""

    @property
    def origin(self) -> str:
        """`stated`, or for a rule of mixed origin, `stated, then house`."""
        return ", then ".join(dict.fromkeys(clause.origin for clause in self.clauses))


def rule(
    number: str,
    title: str,
    *clauses: tuple[Origin, str] | tuple[Origin, str, str],
    question: str = "",
) -> Rule:
    """A rule whose clauses are each an origin, a text and, if it is inferred, the reason."""
    return Rule(number, title, tuple(Clause(*clause) for clause in clauses), question)


def spell(value: object) -> str:
    """A value as a scene would write it, on one line."""
    data = msgspec.to_builtins(value)
    if isinstance(data, dict):
        return "{" + ", ".join(f"{key}: {spell(item)}" for key, item in data.items()) + "}"
    if isinstance(data, list | tuple):
        return "[" + ", ".join(map(spell, data)) + "]"
    return data if isinstance(data, str) else str(data).lower()


class Setting(Struct, frozen=True):
    """One key of the `rules:` block."""

    key: str
    rule: str
    origin: Origin
    """Of the default value. Any other value is the table's own house rule."""
    summary: str
    read: Callable[[Field], object]
    spell: Callable[[Any], str] = spell
    """Gives YAML that `read` takes back."""
    labels: tuple[str, ...] = ()
    """For a list of fixed length, what a form calls each place."""
    written_as: Any = None
    """The type of what `spell` writes, for a form, if that is not the type of the value."""


class InForce(Struct, frozen=True):
    """A setting with one table's value."""

    key: str
    rule: str
    origin: Origin
    summary: str
    value: str
    default: str

    @property
    def changed(self) -> bool:
        return self.value != self.default


class Rulebook(Generic[RulesT]):
    """A game's numbered rules, its house rules' settings, and a struct of their defaults."""

    def __init__(
        self, rules: tuple[Rule, ...], settings: tuple[Setting, ...], defaults: RulesT
    ) -> None:
        self.rules = {each.number: each for each in rules}
        self.settings = {setting.key: setting for setting in settings}
        self.defaults = defaults

    def read(self, block: Field) -> dict[str, object]:
        """The values that a `rules:` block sets."""
        fields = block.record(self.settings).fields
        return {key: self.settings[key].read(field) for key, field in fields.items()}

    def amended(self, values: Any, changes: Mapping[str, object]) -> RulesT:
        amended: RulesT = replace(values, **changes)
        return amended

    def in_force(self, values: RulesT) -> list[InForce]:
        found = []
        for key, setting in self.settings.items():
            value, default = (setting.spell(getattr(v, key)) for v in (values, self.defaults))
            origin: Origin = setting.origin if value == default else "house"
            found.append(InForce(key, setting.rule, origin, setting.summary, value, default))
        return found

    def changes(self, before: RulesT, after: RulesT) -> tuple[Change, ...]:
        pairs = zip(self.in_force(before), self.in_force(after), strict=True)
        return tuple(Change(old.key, old.value, new.value) for old, new in pairs if old != new)
