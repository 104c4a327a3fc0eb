"""One value of a scene, which knows where it stands and words its own errors."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import NoReturn, TypeAlias, TypeVar

from tenfold.core import limits
from tenfold.core.names import clean_name, clean_text, fold, match, suggest
from tenfold.core.numbers import whole
from tenfold.core.refusal import Invalid, SceneError
from tenfold.core.text import listed, quoted

T = TypeVar("T")
Plain: TypeAlias = "str | list[Plain] | dict[str, Plain]"

TOO_DEEP = f"This is nested more than {limits.NESTING} deep. Flatten it."
_NOTHING = {"", "~", "null", "none"}
_FLAGS = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)


class Field:
    """Text, a list or a mapping. Every scalar is text until a reader asks for more."""

    __slots__ = ("key", "line", "parent", "value")

    def __init__(self, key: str = "", parent: Field | None = None, line: int = 0) -> None:
        self.key = key
        """The key or the list position. For the outermost field, the file's name."""
        self.parent = parent
        self.line = line
        self.value: str | list[Field] | dict[str, Field] = ""
        """A mapping is indexed by folded key."""

    @classmethod
    def of(cls, data: object, source: str = "") -> Field:
        """The field for data that is already parsed, as from a command."""
        root = cls(source)
        pending, count = [(root, data)], 0
        while pending:
            field, value = pending.pop()
            if isinstance(value, Mapping | list | tuple):
                count += len(value)
                field.check_count(count)
                field.open(mapping=isinstance(value, Mapping))
                pairs = value.items() if isinstance(value, Mapping) else enumerate(value)
                pending.extend((field.add(str(key), 0), item) for key, item in pairs)
            elif value is not None:
                field.value = str(value).lower() if isinstance(value, bool) else str(value)
        return root

    def open(self, *, mapping: bool) -> None:
        """Become an empty mapping or list, to be filled by `add`."""
        if len(self._lineage()) > limits.NESTING:
            self.refuse(TOO_DEEP)
        self.value = {} if mapping else []

    def add(self, key: str, line: int) -> Field:
        if isinstance(self.value, list):
            self.value.append(child := Field(str(len(self.value) + 1), self, line))
            return child
        assert isinstance(self.value, dict)
        child = Field(key, self, line)
        if self.value.setdefault(fold(key), child) is not child:
            child.refuse("This key is given twice. Remove one.")
        return child

    def check_count(self, count: int) -> None:
        if count > limits.SCENE_VALUES:
            self.refuse(f"A scene can hold at most {limits.SCENE_VALUES:,} values. Split it.")

    def refuse(self, problem: str) -> NoReturn:
        """Raise a `SceneError` that names the file, the line and this field."""
        root, *path = self._lineage()
        place = (root.key, self.line and f"line {self.line}", ".".join(f._label() for f in path))
        where = ", ".join(part for part in place if part)
        details = {"path": [field._place() for field in path], "problem": problem}
        raise SceneError(f"{where}: {problem}" if where else problem, details)

    def _place(self) -> str | int:
        """The key as it was written, or the index in a list."""
        is_listed = self.parent and isinstance(self.parent.value, list)
        return int(self.key) - 1 if is_listed else self.key

    def _lineage(self) -> list[Field]:
        return [*self.parent._lineage(), self] if self.parent else [self]

    def _label(self) -> str:
        """A list's item goes by its name, if it has one."""
        if self.parent and isinstance(self.parent.value, list) and isinstance(self.value, dict):
            name = self.value.get("name")
            if name and isinstance(name.value, str) and name.value.strip():
                return " ".join(name.value[:40].split())
        return " ".join(self.key[:40].split())

    def plain(self) -> Plain:
        if isinstance(self.value, dict):
            return {field.key: field.plain() for field in self.value.values()}
        if isinstance(self.value, list):
            return [field.plain() for field in self.value]
        return self.value

    @property
    def is_nothing(self) -> bool:
        """Blank, or one of the words that people write for an empty list."""
        return isinstance(self.value, str) and self.value.strip().lower() in _NOTHING

    def _scalar(self, fix: str) -> str:
        if not isinstance(self.value, str):
            found = "a list" if isinstance(self.value, list) else "a mapping"
            self.refuse(f"This is {found}. {fix}")
        return self.value

    def _cleaned(self, clean: Callable[[str], str]) -> str:
        text = self._scalar("Write plain text, in quotes if it has a colon or brackets.")
        try:
            return clean(text)
        except Invalid as refusal:
            self.refuse(refusal.message)

    def name(self) -> str:
        return self._cleaned(clean_name)

    def text(self) -> str:
        return self._cleaned(clean_text)

    def number(self, low: int, high: int) -> int:
        fix = f"Write a whole number from {low} to {high}."
        text = self._scalar(fix)
        number = whole(text)
        if number is None:
            if ":" in self.key and not text:  # YAML reads {Stealth:2} as one key
                self.refuse("Put a space after the colon.")
            self.refuse(
                f"{quoted(text)} is not a whole number. {fix}"
                if text.strip()
                else f"This is blank. {fix}"
            )
        if not low <= number <= high:
            self.refuse(f"{number} is too {'low' if number < low else 'high'}. {fix}")
        return number

    def flag(self) -> bool:
        text = self._scalar("Write true or false.")
        if fold(text) not in _FLAGS:
            self.refuse(f"{quoted(text)} is neither true nor false. Write one of the two.")
        return _FLAGS[fold(text)]

    def choice(self, options: Collection[str]) -> str:
        text = self._scalar(f"Write {listed(options, 'or')}.")
        found = match(text, options)
        if found is None:
            self.refuse(f"{quoted(text)} is not known here. {suggest(text, options)}")
        return found

    def items(self, most: int = limits.SHEET_ENTRIES) -> list[Field]:
        if self.is_nothing or self.value == {}:
            return []
        if not isinstance(self.value, list):
            self.refuse('This should be a list. Start each item on its own line with "- ".')
        if len(self.value) > most:
            self.refuse(f"This has {len(self.value):,} items, and the limit is {most}.")
        return self.value

    def _mapping(self) -> dict[str, Field]:
        if self.is_nothing or self.value == []:
            return {}
        if not isinstance(self.value, dict):
            self.refuse('This should be "key: value" pairs, with a space after each colon.')
        return self.value

    def named(self, what: str) -> list[tuple[str, Field]]:
        """A mapping whose keys are the writer's own, such as Skills."""
        fields = self._mapping().values()
        if len(fields) > limits.SHEET_ENTRIES:
            self.refuse(f"This has {len(fields):,} items, and the limit is {limits.SHEET_ENTRIES}.")
        pairs = []
        for field in fields:
            try:
                pairs.append((clean_name(field.key, what), field))
            except Invalid as refusal:
                field.refuse(refusal.message)
        return pairs

    def peek(self, key: str) -> Field | None:
        """One value of a mapping whose other keys are not known yet."""
        return self._mapping().get(fold(key))

    def record(self, keys: Collection[str]) -> Record:
        """A mapping with fixed keys. Any other key is refused with a suggestion."""
        known = {fold(key): key for key in keys}
        fields = {}
        for folded, field in self._mapping().items():
            if folded not in known:
                hint = " Put a space after the colon." if ":" in field.key else ""
                field.refuse(f"This key is not known.{hint} {suggest(field.key, keys)}")
            fields[known[folded]] = field
        return Record(self, fields)


class Record:
    """A mapping whose keys have been checked."""

    def __init__(self, field: Field, fields: dict[str, Field]) -> None:
        self.field = field
        self.fields = fields

    def need(self, key: str, example: str) -> Field:
        """A required key. `example` is a value to suggest if it is missing."""
        if key not in self.fields:
            self.field.refuse(f'"{key}" is missing. Add it, as in "{key}: {example}".')
        return self.fields[key]

    def read(self, key: str, reader: Callable[[Field], T], default: T) -> T:
        return reader(self.fields[key]) if key in self.fields else default

    def number(self, key: str, low: int, high: int, default: T) -> int | T:
        return self.fields[key].number(low, high) if key in self.fields else default

    def items(self, key: str, most: int = limits.SHEET_ENTRIES) -> list[Field]:
        return self.fields[key].items(most) if key in self.fields else []

    def named(self, key: str, what: str) -> list[tuple[str, Field]]:
        return self.fields[key].named(what) if key in self.fields else []

    def flag(self, key: str) -> bool:
        return self.read(key, Field.flag, False)

    def text(self, key: str) -> str:
        return self.read(key, Field.text, "")

    def name(self, key: str) -> str:
        """A name that may be left out or blank, and is then empty."""
        return self.fields[key].name() if self.text(key) else ""
