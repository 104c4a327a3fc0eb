"""The challenge that a scene prepares."""

from tenfold.plugin import CastEntry, Field, Record
from tenfold.rev03.state import Prepared

SETUP_KEYS = ("challenge",)


def read_challenge(record: Record, cast: tuple[CastEntry, ...]) -> Prepared:
    return record.read("challenge", lambda field: _prepared(field, cast), Prepared())


def _prepared(field: Field, cast: tuple[CastEntry, ...]) -> Prepared:
    record = field.record(("stakes", "passing", "surprised"))
    names = (name for each in cast for name in (each.sheet.side, each.group, each.name) if name)
    sides = dict.fromkeys(names)
    surprised = record.text("surprised") and record.fields["surprised"].choice(sides)
    return Prepared(record.text("stakes"), record.flag("passing"), surprised)
