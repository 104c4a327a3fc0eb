"""The challenge that a scene prepares."""

from tenfold.plugin import CastEntry, Field, Record
from tenfold.rev03.state import Prepared

SETUP_KEYS = ("challenge",)


def read_challenge(record: Record, cast: tuple[CastEntry, ...]) -> Prepared:
    return record.read("challenge", lambda field: _prepared(field, cast), Prepared())


def sides_in(cast: tuple[CastEntry, ...]) -> tuple[str, ...]:
    """Each name by which a scene can mean a side: its own, a group's or a character's."""
    names = [each.sheet.side for each in cast] + [each.group for each in cast]
    return tuple(filter(None, dict.fromkeys(names + [each.name for each in cast])))


def _prepared(field: Field, cast: tuple[CastEntry, ...]) -> Prepared:
    record = field.record(("stakes", "passing", "surprised"))
    surprised = record.text("surprised") and record.fields["surprised"].choice(sides_in(cast))
    return Prepared(record.text("stakes"), record.flag("passing"), surprised)
