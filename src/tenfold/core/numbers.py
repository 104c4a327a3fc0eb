"""Reading and bounding the whole numbers that people type."""

import re
import unicodedata

from tenfold.core.refusal import Invalid

_WHOLE = re.compile(r"([+-]?[0-9]{1,18})(?:\.0*)?")


def whole(text: str) -> int | None:
    """The number that `text` spells, or None. A blank is not a number."""
    if len(text := text.strip()) > 40:
        return None
    plain = unicodedata.normalize("NFKC", text).replace("−", "-").replace("–", "-")
    found = _WHOLE.fullmatch(plain)
    return int(found[1]) if found else None


def within(number: int, low: int, high: int, what: str) -> int:
    """The number, or a refusal that says what it must be."""
    if not low <= number <= high:
        raise Invalid(f"{what} must be from {low} to {high}, not {number}.")
    return number


def clamp(number: int, low: int, high: int) -> int:
    """The number, or the bound that it is past."""
    return low if number < low else high if number > high else number
