"""Rolling any dice, outside the rules."""

import re
import unicodedata
from typing import Any, NamedTuple

from tenfold.core import limits
from tenfold.core.dice import Faces, read_faces
from tenfold.core.game import Draft
from tenfold.core.names import clean_text
from tenfold.core.refusal import Invalid, TooLarge
from tenfold.core.seat import EVERYONE, GM_ONLY
from tenfold.core.talk.commands import RollDice
from tenfold.core.talk.events import DiceRolled, Thrown
from tenfold.core.text import counted, quoted

MOST_SIDES = 1_000
MOST_MODIFIER = 1_000_000
_MOST_LETTERS = 200
_PART = r"(?:[0-9]*d(?:[0-9]+|%)|[0-9]+)"
_FORMULA = re.compile(rf"[+-]? *{_PART}(?: *[+-] *{_PART})*")
_TERM = re.compile(r"([+-]?) *(?:([0-9]*)d([0-9]+|%)|([0-9]+))")
_MINUSES = str.maketrans("−–—\t", "--- ")


class _Handful(NamedTuple):
    size: int
    sides: int
    subtracted: bool


def roll_dice(draft: Draft[Any], command: RollDice) -> None:
    handfuls, modifier = _read(command.dice)
    say = clean_text(command.say)
    thrown = []
    for (size, sides, subtracted), typed in zip(
        handfuls, _shared_out(command.roll, handfuls), strict=True
    ):
        roll = draft.roll(size, typed) if sides == 10 else draft.roll_sided(size, sides, typed)
        thrown.append(Thrown(sides, roll, subtracted))
    total = modifier + sum(sum(t.roll.faces) * (-1 if t.subtracted else 1) for t in thrown)
    audience = GM_ONLY if command.secret else EVERYONE
    draft.emit(DiceRolled(draft.seat.name, tuple(thrown), modifier, total, say, audience=audience))


def _read(typed: str) -> tuple[list[_Handful], int]:
    """The dice of a formula, and the sum of its plain numbers."""
    if len(typed) > _MOST_LETTERS:
        raise TooLarge(f"A roll can be written in at most {_MOST_LETTERS} letters.")
    text = unicodedata.normalize("NFKC", typed).lower().translate(_MINUSES).strip()
    if "d" not in text or not _FORMULA.fullmatch(text):
        raise Invalid(
            f"{quoted(typed)} is not a roll. Write dice such as 5d10, 2d6+1 or d100. "
            "Add --secret to hide them, or --say TEXT to tell what they are for."
        )
    handfuls, modifier = [], 0
    for sign, size, sides, number in _TERM.findall(text):
        if number:
            modifier += int(sign + number)
        else:
            handfuls.append(_Handful(int(size or 1), int(sides.replace("%", "100")), sign == "-"))
    if sum(each.size for each in handfuls) > limits.DICE:
        raise TooLarge(f"A roll can have at most {limits.DICE} dice.")
    if not all(each.size for each in handfuls):
        raise Invalid("Roll at least one die of each kind.")
    if not all(2 <= each.sides <= MOST_SIDES for each in handfuls):
        raise Invalid(f"A die can have 2 to {MOST_SIDES:,} sides.")
    if abs(modifier) > MOST_MODIFIER:
        raise TooLarge(f"A roll can add or take away at most {MOST_MODIFIER:,}.")
    return handfuls, modifier


def _shared_out(typed: Faces | None, handfuls: list[_Handful]) -> list[Faces | None]:
    """The typed faces that belong to each handful."""
    if typed is None or len(handfuls) == 1:
        return [typed] * len(handfuls)
    count = sum(each.size for each in handfuls)
    faces = read_faces(typed, count, max(each.sides for each in handfuls))
    if len(faces) != count:
        raise Invalid(
            f"This roll is {count} dice, and you gave {counted(len(faces), 'face')}. "
            "Give one face for each die."
        )
    shares: list[Faces | None] = []
    for each in handfuls:
        shares.append(faces[: each.size])
        faces = faces[each.size :]
    return shares
