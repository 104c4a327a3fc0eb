"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction

from tenfold.core.text import printable

Value = str | int | float | Fraction | None

_FORMULA_OR_DATE = re.compile(r"\s*(?:[=+\-@]|\d+\s*[/-]\s*\d)|[\t\n]")


def write_csv(header: Iterable[str], rows: Iterable[Iterable[Value]]) -> str:
    """Numbers stay numbers, and None is a blank.

    Text that a spreadsheet would run as a formula or read as a date, as it would the
    fraction 3/10, gets a leading apostrophe. All text is quoted, so that a semicolon in it
    starts no new cell where that is the separator.
    """
    written = io.StringIO()
    writer = csv.writer(written, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    writer.writerow(map(_cell, header))
    writer.writerows(map(_cell, row) for row in rows)
    return written.getvalue()


def figures(*numbers: float | None) -> list[Value]:
    """Without the noise of floating-point sums."""
    return [None if number is None else round(number, 9) for number in numbers]


def _cell(value: Value) -> Value:
    if isinstance(value, Fraction) and value.denominator == 1:
        return value.numerator
    if not isinstance(value, str | Fraction):
        return value
    text = printable(str(value))
    return f"'{text}" if _FORMULA_OR_DATE.match(unicodedata.normalize("NFKC", text)) else text
