"""A Rev03 character sheet, and how a scene writes one."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, TypeAlias, cast, get_args

from msgspec import Meta, Struct
from msgspec.structs import asdict, astuple

from tenfold.plugin import Field, Record
from tenfold.plugin.text import listed, match

Influence: TypeAlias = Literal["mastery", "persistence", "design", "poise", "sleight", "charm"]
Wheel: TypeAlias = Literal["body", "mind", "spirit"]

INFLUENCES: tuple[Influence, ...] = get_args(Influence)
WHEELS: tuple[Wheel, ...] = get_args(Wheel)
MOST_RATING = 6
MOST_LIFE = 3
MOST_WILL = 30
MOST_ENDURANCE = 99
MOST_HITS = 99
MOST_HEXES = 16
HIGHEST_RESET = MOST_HEXES - 2
DEFAULT_WILL = 9
DEFAULT_ENDURANCE = 12
MINION_ENDURANCE = 2
NO_WEAPON = "none"
LAB_TACTIC = "best"

BUDGET_KINDS = ("influences", "life", "will", "endurance")
SHEET_KEYS = (
    "side",
    "influences",
    "life",
    "will",
    "endurance",
    "minion",
    "specialties",
    "weapons",
    "tactic",
    "attacks_with",
    "defends_with",
    "extra_normal",
)

Rating: TypeAlias = Annotated[int, Meta(ge=1, le=MOST_RATING)]


class Influences(Struct, frozen=True, gc=False):
    """The six ratings. Each is the hex that a token resets to after using it (R2)."""

    mastery: Rating
    persistence: Rating
    design: Rating
    poise: Rating
    sleight: Rating
    charm: Rating

    def __getitem__(self, influence: Influence) -> int:
        rating: int = getattr(self, influence)
        return rating

    @property
    def highest(self) -> Influence:
        return max(INFLUENCES, key=self.__getitem__)


class Specialty(Struct, frozen=True):
    """A named use of one Influence, on one of the three wheels (R5)."""

    name: str
    wheel: Wheel
    influence: Influence

    @property
    def is_extra_normal(self) -> bool:
        return self.wheel != "body"


class Weapon(Struct, frozen=True):
    """A weapon's limits on its user's hits and reset (R37). None is no limit."""

    name: str
    max_hits: int | None = None
    max_reset: int | None = None


class Sheet(Struct, frozen=True, cache_hash=True):
    """What a scene says of a character. Play does not change it."""

    influences: Influences
    life: Annotated[int, Meta(ge=1, le=MOST_LIFE)]
    will: Annotated[int, Meta(ge=1, le=MOST_WILL)]
    endurance: Annotated[int, Meta(ge=1, le=MOST_ENDURANCE)]
    minion: bool
    side: str
    """Empty for the party's side, the group's, or a side of one."""
    specialties: tuple[Specialty, ...]
    weapons: tuple[Weapon, ...]
    tactic: str
    attacks_with: str
    """The Influence or specialty with which a tactic attacks."""
    defends_with: str
    extra_normal: bool
    """Whether a tactic's attacks are Extra-Normal."""

    @property
    def means(self) -> tuple[str, ...]:
        """All that the character can act with: the Influences, then its specialties."""
        if not self.specialties:
            return INFLUENCES
        return (*INFLUENCES, *[specialty.name for specialty in self.specialties])


def points(sheet: Sheet) -> dict[str, int]:
    """What a sheet spends of a budget (R42)."""
    spent = (sum(astuple(sheet.influences)), sheet.life, sheet.will, sheet.endurance)
    return dict(zip(BUDGET_KINDS, spent, strict=True))


def read_sheet(record: Record, tactics: Iterable[str]) -> Sheet:
    influences = _influences(record.need("influences", "3"))
    specialties = tuple(_specialty(*pair) for pair in record.named("specialties", "specialty"))
    means = (*INFLUENCES, *(specialty.name for specialty in specialties))
    attacks_with, defends_with = (
        record.fields[key].choice(means) if record.text(key) else influences.highest
        for key in ("attacks_with", "defends_with")
    )
    minion = record.flag("minion")
    tactic = record.text("tactic") and record.fields["tactic"].choice((*tactics, LAB_TACTIC))
    return Sheet(
        influences=influences,
        life=record.need("life", "2").number(1, MOST_LIFE),
        will=record.number("will", 1, MOST_WILL, DEFAULT_WILL),
        endurance=record.number("endurance", 1, MOST_ENDURANCE, _usual_endurance(minion)),
        minion=minion,
        side=record.name("side"),
        specialties=specialties,
        weapons=tuple(_weapon(*pair) for pair in record.named("weapons", "weapon")),
        tactic=tactic or "steady",
        attacks_with=attacks_with,
        defends_with=defends_with,
        extra_normal=record.read("extra_normal", Field.flag, _is_magic(attacks_with, specialties)),
    )


def _usual_endurance(minion: bool) -> int:
    return MINION_ENDURANCE if minion else DEFAULT_ENDURANCE


def _is_magic(means: str, specialties: tuple[Specialty, ...]) -> bool:
    return any(each.name == means and each.is_extra_normal for each in specialties)


def _influences(field: Field) -> Influences:
    if isinstance(field.value, str):
        return Influences(*[field.number(1, MOST_RATING)] * len(INFLUENCES))
    fields = field.record(INFLUENCES).fields
    if missing := [name for name in INFLUENCES if name not in fields]:
        field.refuse(f"This lacks {listed(missing)}. Rate all six, or write one number for all.")
    return Influences(*(fields[name].number(1, MOST_RATING) for name in INFLUENCES))


def _specialty(name: str, field: Field) -> Specialty:
    if match(name, INFLUENCES):
        field.refuse("A specialty cannot have the name of an Influence. Rename it.")
    record = field.record(("wheel", "influence"))
    wheel = record.need("wheel", "body").choice(WHEELS)
    influence = record.need("influence", "mastery").choice(INFLUENCES)
    return Specialty(name, cast(Wheel, wheel), cast(Influence, influence))


def _weapon(name: str, field: Field) -> Weapon:
    if match(name, (NO_WEAPON,)):
        field.refuse(f'"{NO_WEAPON}" means no weapon. Choose another name.')
    record = field.record(("max_hits", "max_reset"))
    max_hits = record.number("max_hits", 0, MOST_HITS, None)
    return Weapon(name, max_hits, record.number("max_reset", 0, HIGHEST_RESET, None))


def write_sheet(sheet: Sheet) -> dict[str, Any]:
    """Leaves out what follows from the rest, so that it still follows after an edit."""
    highest = sheet.influences.highest
    usual = {
        "endurance": _usual_endurance(sheet.minion),
        "minion": False,
        "specialties": {},
        "weapons": {},
        "attacks_with": highest,
        "defends_with": highest,
        "extra_normal": _is_magic(sheet.attacks_with, sheet.specialties),
    }
    data = asdict(sheet) | {
        "influences": asdict(sheet.influences),
        "specialties": {each.name: _without_name(each) for each in sheet.specialties},
        "weapons": {each.name: _without_name(each) for each in sheet.weapons},
    }
    return {key: data[key] for key in SHEET_KEYS if data[key] != usual.get(key)}


def _without_name(item: Specialty | Weapon) -> dict[str, Any]:
    return {k: v for k, v in asdict(item).items() if k != "name" and v is not None}
