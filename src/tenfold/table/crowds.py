"""Telling once what several of a numbered group do alike."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from msgspec.structs import replace

from tenfold.core.text import listed
from tenfold.table.chronicle import Entry

_SUBJECT = re.compile(r"(\D{1,200}) (\d{1,3}) ([a-z]+s\b.*)")
_OBJECT = re.compile(r"(\D{1,60} [a-z]+s )([^\da-z]\D{0,200}) (\d{1,3})([.:].*)")
_CLAUSES = re.compile(r"(.*?), (?:and )?([a-z]+s\b.*)")
_RANGE = 3


def with_like_lines_told_once(entries: Iterable[Entry]) -> Iterator[Entry]:
    """The same thing told of Bandit 1, Bandit 2 and Bandit 3 in one step makes one sentence."""
    for line, group in groupby(entries, _line_of):
        run = list(group)
        numbers = [parts[1] for each in run if line and (parts := _parts(each.text))]
        if line is None or len(set(numbers)) < max(2, len(run)):
            yield from run
            continue
        before, name, after = line[0]
        each = f"{before}each of" if before else "Each of"
        text = f"{each} {_crowd(name, numbers)}{after}"
        is_spoken = any(entry.brief for entry in run)
        yield replace(run[0], text=text, brief=text if is_spoken else run[0].brief)


def _parts(text: str) -> tuple[tuple[str, str, str], int] | None:
    """What comes before a numbered name, the group's name and what follows; and the number."""
    if found := _SUBJECT.fullmatch(text):
        return ("", found[1], f" {found[3]}"), int(found[2])
    if found := _OBJECT.fullmatch(text):
        return (found[1], found[2], found[4]), int(found[3])
    return None


def _line_of(entry: Entry) -> tuple[tuple[str, str, str], object] | None:
    if entry.say or entry.kind not in ("detail", "ruling", "outcome"):
        return None
    parts = _parts(entry.text)
    return parts and (parts[0], (entry.kind, entry.version, entry.secret))


def _crowd(name: str, numbers: Iterable[int]) -> str:
    """`Bandit 1 to 3, 5 and 6`."""
    spans: list[object] = []
    for _, placed in groupby(enumerate(numbers), lambda each: each[1] - each[0]):
        run = [number for _, number in placed]
        spans += [f"{run[0]} to {run[-1]}"] if len(run) >= _RANGE else run
    return f"{name} {listed(spans, most=len(spans))}"


def with_like_turns_told_once(entries: Iterable[Entry]) -> Iterator[Entry]:
    """When a mob tries one thing in turn, that is told once, and then how each of them fared."""
    for attempt, group in groupby(_turns(entries), _attempt_of):
        turns = list(group)
        numbers = [_number(turn) for turn in turns] if attempt else []
        if attempt is None or len(set(numbers)) < max(2, len(turns)):
            yield from (entry for turn in turns for entry in turn)
            continue
        name, deed, _ = attempt
        first = turns[0][0]
        dice = tuple(die for turn in turns for die in turn[0].dice)
        yield replace(first, text=f"Each of {_crowd(name, numbers)} {deed}.", dice=dice)
        for told in _fortunes(name, turns):
            yield replace(first, kind="outcome", text=told, dice=())


def _turns(entries: Iterable[Entry]) -> list[list[Entry]]:
    """Each roll with the outcomes that follow it, and every other entry alone."""
    turns: list[list[Entry]] = []
    for entry in entries:
        first = turns[-1][0] if turns else entry
        if (first.kind, entry.kind) == ("roll", "outcome") and first.secret == entry.secret:
            turns[-1].append(entry)
        else:
            turns.append([entry])
    return turns


def _attempt_of(turn: list[Entry]) -> tuple[str, str, bool] | None:
    """The group, what was tried and whether in secret. A turn that has words stands alone."""
    roll = turn[0]
    if roll.kind != "roll" or any(each.say for each in turn):
        return None
    subject = _SUBJECT.fullmatch(roll.text)
    clauses = subject and _CLAUSES.fullmatch(subject[3])
    return (subject[1], clauses[1], roll.secret) if subject and clauses else None


def _number(turn: list[Entry]) -> int:
    return int(_SUBJECT.findall(turn[0].text)[0][1])


def _fortunes(name: str, turns: list[list[Entry]]) -> Iterator[str]:
    def deeds(turn: list[Entry]) -> tuple[list[str], list[str]]:
        """What follows the roller's name in each sentence, and the sentences about others."""
        own = f"{name} {_number(turn)} "
        said = [_CLAUSES.findall(turn[0].text.removeprefix(own))[0][1]]
        rest = [each.text for each in turn[1:]]
        while rest and rest[0].startswith(own):
            said.append(rest.pop(0).removeprefix(own))
        return said, rest

    def fate(turn: list[Entry]) -> object:
        said, rest = deeds(turn)
        return _number(turn) if rest else said  # two blows that land are two blows

    for _, group in groupby(turns, fate):
        alike = list(group)
        said, rest = deeds(alike[0])
        crowd = _crowd(name, map(_number, alike))
        first, later = (f"Each of {crowd}", "Each") if len(alike) > 1 else (crowd, crowd)
        yield " ".join((f"{first} {said[0]}", *(f"{later} {each}" for each in said[1:]), *rest))
