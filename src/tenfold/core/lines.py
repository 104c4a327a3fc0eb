"""The syntax of a typed line. A verb's usage text is also its parser."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from typing import Generic, NamedTuple, TypeVar

from tenfold.core import limits
from tenfold.core.names import fold, match, pick, suggest
from tenfold.core.numbers import whole
from tenfold.core.refusal import Invalid, TooLarge
from tenfold.core.text import quoted

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

_DOUBLE, _SINGLE = '"“”„«»', "'‘’"
# Quotes count only at the start of a word, which keeps O'Hara whole.
_WORD = re.compile(r"\S+")
_CLOSERS = {quote: re.compile(f"[{kind}](?!\\S)") for kind in (_DOUBLE, _SINGLE) for quote in kind}
# Phones turn two hyphens into a dash.
_FLAG = re.compile(r"(?:--|[—–]-?)([^\W\d][\w-]*)(=?)")
_USAGE_PART = re.compile(r"(\[?)(?:--([\w-]+) ?)?([^\s\[\]]*?)\]?(\.\.\.)?(?: |$)")
_NUMBER = re.compile(r"#?\d+")
# "Halt!", she says. "Go." starts and ends with a quote, yet no one pair encloses it.
_CLOSED_EARLY = re.compile(f"[{_DOUBLE}][^{_DOUBLE}]*[^\\s{_DOUBLE}][{_DOUBLE}].", re.DOTALL)
_FREE_TEXT = ("TEXT", "TITLE")
SLASH = "/"
"""The name of the verb that takes every line that starts with a slash, as typed."""


class Word(NamedTuple):
    text: str
    raw: str
    """As typed, with any quotes."""
    is_flag: bool = False
    gap: str = ""
    """The spacing before it."""
    is_unclosed: bool = False
    """Whether it opens a double quote that nothing closes."""

    @property
    def is_quoted(self) -> bool:
        return not self.is_flag and self.raw != self.text


def split(line: str) -> list[Word]:
    """The words of a line that has no free text, up to any comment."""
    return [_closed(word) for word in takewhile(lambda word: word.raw != "#", _words(line))]


def _words(line: str) -> Iterator[Word]:
    """Every word. Only the verb can tell whether a lone # starts a comment."""
    if len(line) > limits.LINE_LETTERS:
        raise TooLarge(f"A line can have at most {limits.LINE_LETTERS:,} letters.")
    line = line.removeprefix("\ufeff")
    if line.lstrip().startswith("#"):
        return
    at, unclosed = 0, set[re.Pattern[str]]()
    while found := _WORD.search(line, at):
        gap = line[at : found.start()]
        start, at = found.span()
        closer = _CLOSERS.get(line[start])
        if flag := _FLAG.match(line, start):
            at = flag.end()
            yield Word(flag[1], flag[0], is_flag=True, gap=gap)
        elif closer and closer not in unclosed and (end := closer.search(line, start + 1)):
            at = end.end()
            yield Word(line[start + 1 : at - 1], line[start:at], gap=gap)
        else:
            if closer:
                unclosed.add(closer)  # an apostrophe, as in 'Tis: no need to search again
            is_last = line[start] in _DOUBLE and all(line.find(q, start + 1) < 0 for q in _DOUBLE)
            yield Word(found[0], found[0], gap=gap, is_unclosed=is_last)


def _closed(word: Word) -> Word:
    if word.is_unclosed:
        raise Invalid(f"The quote before {quoted(word.raw[1:])} is never closed.")
    return word


class Slot(NamedTuple):
    """One argument or option of a verb."""

    label: str
    """What stands there, such as NAME. Empty for an option that takes no value."""
    optional: bool
    repeats: bool

    @property
    def is_free_text(self) -> bool:
        return self.label in _FREE_TEXT


class Args:
    """What a line gave for each slot. Arguments go by their label, options by their name."""

    def __init__(self, values: dict[str, list[str]]) -> None:
        self._values = values

    def __getitem__(self, key: str) -> str:
        return self._values[key][0]

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def get(self, key: str, default: T) -> str | T:
        return self._values[key][0] if key in self else default

    def all(self, key: str) -> tuple[str, ...]:
        return tuple(self._values.get(key, ()))

    def number(self, key: str, default: T) -> int | T:
        return _number(self[key], key) if key in self else default

    def faces(self, key: str) -> str | None:
        """As typed: only the rules know how many dice there are, which tells 10 from 1 and 0."""
        return self.get(key, None)

    def pairs(self, key: str) -> dict[str, str]:
        """A repeated option whose values are written NAME=VALUE."""
        for text in self.all(key):
            if "=" not in text:
                raise Invalid(f"--{key} takes NAME=VALUE, and {quoted(text)} has no equals sign.")
        return {name: value for name, _, value in (t.rpartition("=") for t in self.all(key))}

    def is_on(self, key: str) -> bool:
        return pick(self[key], ("on", "off"), "setting") == "on"


def _number(text: str, key: str) -> int:
    number = whole(text)
    if number is None:
        what = key if key.isupper() else f"--{key}"
        raise Invalid(f"{what} takes a whole number, and {quoted(text)} is not one.")
    return number


class Verb(Generic[T_co]):
    """A kind of line, such as `hold NAME`, and what to make of it."""

    def __init__(self, usage: str, summary: str, build: Callable[[Args], T_co]) -> None:
        self.usage = usage
        self.summary = summary
        self.build = build
        self.name, _, rest = usage.partition(" ")
        self.arguments: list[Slot] = []
        self.options: dict[str, Slot] = {}
        for bracket, option, label, dots in _USAGE_PART.findall(rest):
            slot = Slot(label, optional=bool(bracket), repeats=bool(dots))
            if option:
                self.options[option] = slot
            elif label:
                self.arguments.append(slot)

    def read(self, words: list[Word]) -> T_co:
        """Build from the words that follow the verb."""
        loose, options = self._sort(words)
        values = self._place(loose)
        for name, group in options:
            slot = self.options[name]
            if slot.label and not group:
                raise self._misuse(f"--{name} needs {slot.label} after it.")
            if name in values and slot.label and not slot.repeats:
                raise self._misuse(f"--{name} is given twice.")
            values.setdefault(name, []).append(_joined(group, slot))
        for name, slot in self.options.items():
            if not slot.optional and name not in values:
                raise self._misuse(f"--{name} is missing.")
        return self.build(Args(values))

    def _sort(self, words: list[Word]) -> tuple[list[Word], list[tuple[str, list[Word]]]]:
        """Tell the options and their values from the arguments, and drop any comment."""
        loose: list[Word] = []
        options: list[tuple[str, list[Word]]] = []
        value: list[Word] | None = None
        for word in words:
            if word.is_flag and (name := match(word.text, self.options)):
                options.append((name, []))
                value = options[-1][1] if self.options[name].label else None
                continue
            # Once the arguments are all there, a value may have spaces without quotes.
            if value is not None and (not value or self._runs_on(*options[-1], loose)):
                group = value
                text = value if self.options[options[-1][0]].is_free_text else None
            else:
                group, value = loose, None
                text = self._free_text(loose)
            if word.raw == "#" and (text is None or _is_enclosed(text)):
                break
            if text is None or (self.options and not text):
                _closed(word)
            if word.is_flag and word.raw.startswith("--") and (self.options or text is None):
                advice = suggest(f"--{word.text}", (f"--{name}" for name in self.options))
                raise self._misuse(f"{self.name} has no option {quoted(word.raw)}. {advice}")
            group.append(word)
        return loose, options

    def _free_text(self, loose: list[Word]) -> list[Word] | None:
        """The free text so far, if the next argument would be part of it."""
        before = len(self.arguments) - 1
        is_due = 0 <= before <= len(loose) and self.arguments[-1].is_free_text
        return loose[before:] if is_due else None

    def _runs_on(self, option: str, value: list[Word], loose: list[Word]) -> bool:
        """Whether the next word belongs to an option's value, and not among the arguments."""
        slots = self.arguments
        if not any(slot.repeats for slot in slots):
            return len(loose) >= len(slots)
        # A list of names has no end, so it gets whatever follows a quoted value.
        return not value[0].is_quoted and (bool(loose) or self.options[option].is_free_text)

    def _place(self, loose: list[Word]) -> dict[str, list[str]]:
        values: dict[str, list[str]] = {}
        for place, slot in enumerate(self.arguments):
            if not loose:
                if not slot.optional:
                    raise self._misuse(f"{slot.label} is missing.")
                break
            later = len(self.arguments) - place - 1
            if slot.repeats:
                values[slot.label] = [word.text for word in loose]
                return values
            has_spare = slot.label == "NAME" and len(loose) > later + 1
            is_numbered = has_spare and is_number(loose[1])
            take = len(loose) if not later else 2 if is_numbered else 1  # Bandit 1, unquoted
            values[slot.label], loose = [_joined(loose[:take], slot)], loose[take:]
        if loose:
            advice = " A comment needs a space after its #." * loose[0].raw.startswith("#")
            raise self._misuse(f"{quoted(loose[0].raw)} is not expected here.{advice}")
        return values

    def _misuse(self, problem: str) -> Invalid:
        return Invalid(f"{problem} Usage: {self.usage}")


class TextVerb(Verb[T_co]):
    """A verb such as `say [--as NAME] TEXT`. Its options count only before its text."""

    def _sort(self, words: list[Word]) -> tuple[list[Word], list[tuple[str, list[Word]]]]:
        options: list[tuple[str, list[Word]]] = []
        while words and words[0].is_flag and (name := match(words[0].text, self.options)):
            options.append((name, [_closed(word) for word in words[1:2]]))
            words = words[2:]
        has_comment = _is_enclosed(words[:1]) and [word.raw for word in words[1:2]] == ["#"]
        return words[:1] if has_comment else words, options


def is_number(word: Word) -> bool:
    """Whether a word may end a numbered name, as in Bandit 1 or Guard #2."""
    return _NUMBER.fullmatch(word.raw) is not None


def _is_enclosed(text: list[Word]) -> bool:
    return len(text) == 1 and text[0].is_quoted and not _CLOSED_EARLY.match(text[0].raw)


def _joined(words: list[Word], slot: Slot) -> str:
    if slot.is_free_text and not _is_enclosed(words):
        return "".join(word.gap + word.raw for word in words).lstrip()
    if len(words) == 1 and not words[0].is_flag:
        return words[0].text
    return " ".join(word.raw for word in words)


def parse(line: str, verbs: Iterable[Verb[T]]) -> T | None:
    """What a line asks for, or None if it is blank or only a comment."""
    words = list(_words(line))
    if not words:
        return None
    known = {verb.name: verb for verb in verbs}
    if words[0].raw.startswith(SLASH) and SLASH in known:
        return known[SLASH].build(Args({"TEXT": [line.removeprefix("\ufeff").strip()]}))
    verb = known.get(fold(words[0].raw)) or known[pick(words[0].raw, known, "command")]
    return verb.read(words[1:])
