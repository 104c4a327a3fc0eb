"""What is wrong with a draft, and what its author may not have meant, each at its field."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from msgspec import Struct

from tenfold.core.campaign import arrivals
from tenfold.core.dice import SystemDice
from tenfold.core.field import Field
from tenfold.core.game import AnyGame, Draft
from tenfold.core.names import fold
from tenfold.core.refusal import Refusal
from tenfold.core.scene import Scene, read_scene
from tenfold.core.seat import GAME_MASTER
from tenfold.core.state import AnyCampaign
from tenfold.core.text import listed

Path: TypeAlias = tuple[str | int, ...]

_MOST_READINGS = 40
_MOST_VALUES_READ = 500_000


class Remark(Struct, frozen=True):
    path: Path
    """The keys that lead to its field, and places in lists counted from 0."""
    message: str


class Review(Struct, frozen=True):
    scene: Scene[Any] | None
    """As far as it can be read, without the fields that have mistakes."""
    mistakes: list[Remark]


def reviewed(data: dict[str, Any], game: AnyGame) -> Review:
    """The reader stops at a mistake, so that field is taken out and the rest is read again."""
    root, mistakes = Field.of(data), list[Remark]()
    taken_out: set[str] = set()
    for _ in range(min(_MOST_READINGS, _MOST_VALUES_READ // _count(root))):
        try:
            return Review(read_scene(root, game), mistakes)
        except Refusal as refusal:
            path = tuple(refusal.details.get("path", ()))
            field = _field_at(root, path)
            is_echo = isinstance(field.value, str) and fold(field.value) in taken_out
            if not (is_echo or any(each.path[: len(path)] == path for each in mistakes)):
                mistakes.append(Remark(path, refusal.details.get("problem", refusal.message)))
            if field is root:
                break
            taken_out |= _names_in(field)
            _take_out(field)
    return Review(None, mistakes)


def _children(field: Field) -> Sequence[Field]:
    value = field.value
    return () if isinstance(value, str) else value if isinstance(value, list) else [*value.values()]


def _count(field: Field) -> int:
    return 1 + sum(map(_count, _children(field)))


def _field_at(field: Field, path: Path) -> Field:
    for step in path:
        key = str(step + 1) if isinstance(step, int) else step
        field = next((each for each in _children(field) if each.key == key), field)
    return field


def _names_in(field: Field) -> set[str]:
    """What other fields may call a row by. Once it is out, that they do is no mistake."""
    if not isinstance(field.value, dict):
        return set()
    named = (field.value[key].value for key in ("name", "side") if key in field.value)
    return {fold(name) for name in named if isinstance(name, str) and name}


def _take_out(field: Field) -> None:
    assert field.parent
    if isinstance(siblings := field.parent.value, list):
        siblings.remove(field)
    elif isinstance(siblings, dict):
        del siblings[fold(field.key)]


def _rows_of(scene: Scene[Any], data: dict[str, Any]) -> dict[str, int]:
    """The place in the draft's cast that each character comes from."""
    rows = enumerate(cast if isinstance(cast := data.get("cast"), list) else ())
    places = {fold(str(row.get("name"))): n for n, row in rows if isinstance(row, dict)}
    return {each.name: places.get(fold(each.group or each.name), 0) for each in scene.cast}


def strangers(
    scene: Scene[Any], data: dict[str, Any], is_known: Callable[[str], bool]
) -> list[Remark]:
    """Warnings for those whom a scene brings back, and who were never there."""
    rows_of = _rows_of(scene, data)
    return [
        Remark(
            ("cast", rows_of[each.name], "name"),
            f"No {each.name} is offstage or in an earlier scene, so nobody will come back.",
        )
        for each in scene.cast
        if each.returning and not is_known(each.name)
    ]


def warnings(scene: Scene[Any], data: dict[str, Any], state: AnyCampaign) -> list[Remark]:
    """For a scene that will meet the party of this state."""
    game, rows_of = scene.game, _rows_of(scene, data)
    entering = arrivals.for_table(Draft(game, state, SystemDice(), GAME_MASTER), scene, "skip")
    found = [
        Remark(("cast", rows_of[name], "name"), f"The party has a {name} too. Rename this one.")
        for name in entering.renamed
    ]
    joining = {rows_of[e.name]: game.side_of(e.sheet) for e in entering.cast if e.party}
    everyone = (*(member.side for member in state.party), *joining.values())
    sides = {fold(side): side for side in everyone if side}
    usual = fold(state.party_side if state.party else scene.party) or next(iter(sides), "")
    message = f"The party would be on {len(sides)} sides: {listed(sides.values())}."
    strays = (row for row, side in joining.items() if side and fold(side) != usual)
    return found + [Remark(("cast", row, "side"), message) for row in strays if len(sides) > 1]
