"""Matching the names that people type, whatever their case, spacing or Unicode form."""

import difflib
import itertools
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

from tenfold.core import limits
from tenfold.core.refusal import Invalid, TooLarge, UnknownName
from tenfold.core.text import listed, printable, quoted

# U+FE0F only asks for an emoji in colour, and keyboards differ on adding it.
_SAME = str.maketrans("’‘ʼ“”", "'''\"\"", "_-\ufe0f\u200b\ufeff")
_NUMBER = re.compile(r" #?(\d{1,9})$")
_LABEL = re.compile(r"(\d+|\s\w)$")


def fold(name: str) -> str:
    """The form under which two spellings count as one name."""
    return fold_kept(name[: limits.NAME_LETTERS * 4])


@lru_cache(maxsize=4096)
def fold_kept(name: str) -> str:
    """The same, and quicker, for a name that is known to be within the limit."""
    plain = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return printable("".join(plain.split())).translate(_SAME)


def clean_name(name: str, what: str = "name") -> str:
    """A name as it is kept: on one line, printable and within the limit."""
    if len(name) > limits.NAME_LETTERS:
        raise TooLarge(f"A {what} can have at most {limits.NAME_LETTERS} letters. Shorten it.")
    if not fold(name):
        raise Invalid(f"The {what} is blank. Write one.")
    return unicodedata.normalize("NFC", printable(" ".join(name.split())))


def numbered(group: str, number: int) -> str:
    suffix = f" {number}"
    return clean_name(group[: limits.NAME_LETTERS - len(suffix)] + suffix)


def free_names(group: str, after: int, taken: Iterable[str]) -> Iterator[str]:
    """A group's numbered names from `after + 1` on, without those that are taken."""
    used = set(map(fold, taken))
    names = (numbered(group, number) for number in itertools.count(after + 1))
    return (name for name in names if fold(name) not in used)


def unnumbered(name: str) -> str:
    """The group that a numbered character is one of: Bandit, for Bandit 2."""
    return _NUMBER.sub("", name)


def number_of(name: str) -> int:
    """2 for Bandit 2, and 0 for a name without a number."""
    found = _NUMBER.search(name)
    return int(found[1]) if found else 0


def clean_text(text: str) -> str:
    """Narration or a note as it is kept: printable and within the limit."""
    if len(text) > limits.TEXT_LETTERS:
        raise TooLarge(
            f"A text can have at most {limits.TEXT_LETTERS:,} letters, and this has "
            f"{len(text):,}. Split it."
        )
    return printable(text).strip()


def match(typed: str, names: Iterable[str]) -> str | None:
    """The one of `names` that was meant, if any."""
    wanted = fold(typed)
    return next((name for name in names if fold(name) == wanted), None)


def suggest(typed: str, names: Iterable[str]) -> str:
    """A sentence that offers the nearest of `names`, or all of them if none is near."""
    known = {fold(name): name for name in names}
    wanted = fold(typed)
    near = [key for key in known if wanted and key.startswith(wanted)]
    near = near or difflib.get_close_matches(wanted, known, n=3)
    if near:
        return f"Did you mean {listed((known[key] for key in near), 'or', most=5)}?"
    return f"Choose from {listed(known.values(), 'or', most=24)}." if known else "There are none."


def look_alikes(names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Pairs of names that differ by what may be a slip. Squad A and Squad B are meant to."""
    known: dict[str, str] = {}
    for name in names:
        if (stem := fold(_LABEL.sub("", name))[:40]) not in known:
            for near in difflib.get_close_matches(stem, known, n=1, cutoff=0.85):
                yield known[near], name
            known[stem] = name


def pick(typed: str, names: Iterable[str], what: str) -> str:
    """The one of `names` that was meant, or a refusal with a suggestion."""
    known = list(names)
    found = match(typed, known)
    if found is None:
        raise UnknownName(f"There is no {what} called {quoted(typed)}. {suggest(typed, known)}")
    return found
