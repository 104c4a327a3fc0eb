"""Finding what a name such as `Mara.poise` or `rules.buy_costs.1` stands for in a scene."""

from typing import Any, NamedTuple, TypeAlias

import msgspec

from tenfold.ascend.lab.conflict import HEROES
from tenfold.core.document import read_document
from tenfold.core.field import Field
from tenfold.core.names import clean_name, fold, match, pick, suggest
from tenfold.core.refusal import Invalid, UnknownName
from tenfold.core.scene import Scene
from tenfold.core.text import quoted
from tenfold.rev03.sheet import INFLUENCES
from tenfold.table.table import Table

Place: TypeAlias = tuple[str | int, ...]
"""Keys and list positions, from the top of a scene's data."""

_FREELY_NAMED = ("influences", "skills", "traits", "tools", "weapons", "specialties")
_CONFLICT_KEYS = ("goal", "limit", "difficulty", "against", "skills")
_CHALLENGE_KEYS = ("surprised", "passing")


class Found(NamedTuple):
    name: str
    """As the scene and the rules spell it."""
    places: tuple[Place, ...] = ()
    tactic_of: str = ""


def spelt_out(scene: Scene[Any]) -> dict[str, Any]:
    """The scene's data, with its shorthand and the default rules written out to be changed."""
    data = _keyed(scene.data, ("rules", "cast", *scene.game.setup_keys))
    rulebook = scene.game.rulebook
    in_force = rulebook.amended(rulebook.defaults, scene.rules)
    data["rules"] = {
        each.key: read_document(each.value, each.key).plain()
        for each in rulebook.in_force(in_force)
    }
    if "results" in data["rules"]:
        rows = dict(enumerate(msgspec.to_builtins(in_force.results)))
        data["rules"]["results"] = Field.of(rows).plain()
    keys = ("name", "count", *scene.game.sheet_keys)
    data["cast"] = [_keyed(entry, keys) for entry in _items(data, "cast")]
    for entry in data["cast"]:
        if isinstance(rating := entry.get("influences"), str):
            entry["influences"] = dict.fromkeys(INFLUENCES, rating)
    if "conflicts" in scene.game.setup_keys:
        data["conflicts"] = [
            _keyed(c, ("name", *_CONFLICT_KEYS)) for c in _items(data, "conflicts")
        ]
    else:
        data["challenge"] = _keyed(data.get("challenge"), _CHALLENGE_KEYS)
    return data


def _keyed(mapping: object, keys: tuple[str, ...]) -> dict[str, Any]:
    """A copy, with those keys in their usual spelling."""
    pairs = mapping.items() if isinstance(mapping, dict) else ()
    return {match(key, keys) or key: value for key, value in pairs}


def _items(data: dict[str, Any], key: str) -> list[Any]:
    return found if isinstance(found := data.get(key), list) else []


def locate(scene: Scene[Any], data: dict[str, Any], typed: str) -> Found:
    """`data` is the scene, spelt out."""
    owners = _owners(scene, data)
    words = typed[:1000].split(".")
    # A name may have a full stop of its own, so the longest that fits is taken.
    for cut in range(len(words) - 1, 0, -1):
        if owner := match(".".join(words[:cut]), reversed(owners)):
            rest = words[cut:]
            if owner != "rules" and fold(".".join(rest)) == "tactic":
                return Found(f"{owner}.tactic", tactic_of=owner)
            paths = [(top, _within(scene, data, top, rest)) for top in owners[owner]]
            name = ".".join((owner, *(str(step) for step in _shortest(paths[0][1]))))
            return Found(name, tuple((*top, *path) for top, path in paths))
    if len(words) == 1:
        raise Invalid(
            f"{quoted(typed)} does not say whose value to vary. Write NAME.KEY or rules.KEY, "
            "as in Mara.life or rules.graze."
        )
    raise UnknownName(
        f"The scene has nothing called {quoted(words[0])} to vary. {suggest(words[0], owners)}"
    )


def put(data: Any, place: Place, value: object) -> None:
    for step in place[:-1]:
        data = data[step]
    is_nobody = place == ("challenge", "surprised") and fold(str(value)) == "none"
    data[place[-1]] = "" if is_nobody else value


def _owners(scene: Scene[Any], data: dict[str, Any]) -> dict[str, list[Place]]:
    """Where each name leads. Of two that are alike, the later one counts."""
    owners: dict[str, list[Place]] = {}
    # The table knows the side of one whose sheet names none.
    cast = zip(scene.cast, Table.start(scene).state.cast, strict=True)
    sides = {
        fold(entry.group or entry.name): member.side or HEROES * scene.game.is_hero(entry.sheet)
        for entry, member in cast
    }
    for place, written in enumerate(data["cast"]):
        if side := sides[fold(written["name"])]:
            owners.setdefault(match(side, owners) or side, []).append(("cast", place))
    for key in ("conflicts", "cast"):
        for place, entry in enumerate(data.get(key, ())):
            owners[clean_name(entry["name"])] = [(key, place)]
    return owners | {key: [(key,)] for key in ("challenge", "rules") if key in data}


def _within(scene: Scene[Any], data: Any, top: Place, words: list[str]) -> Place:
    for step in top:
        data = data[step]
    keys = {
        "cast": ("count", *scene.game.sheet_keys),
        "rules": tuple(scene.game.rulebook.settings),
        "conflicts": _CONFLICT_KEYS,
        "challenge": _CHALLENGE_KEYS,
    }[str(top[0])]
    rated = {
        name: key
        for key in _FREELY_NAMED
        if top[0] == "cast" and isinstance(data.get(key), dict)
        for name in data[key]
    }
    if not match(words[0], keys) and (name := match(".".join(words), rated)):
        return rated[name], name  # Mara.poise is short for Mara.influences.poise
    of = f" of {clean_name(data['name'])}" if "name" in data else ""
    key = pick(words[0], (*keys, *rated), f"value{of}" if of else "house rule or key")
    path: Place = (rated[key], key) if key not in keys else (key,)
    for step in path:
        data = data.get(step)
    return (*path, *_deeper(data, words[1:], key))


def _deeper(data: object, words: list[str], within: str) -> Place:
    if not words:
        return ()
    if isinstance(data, list):
        place = int(pick(words[0], map(str, range(len(data))), f"item of {within}"))
        return (place, *_deeper(data[place], words[1:], within))
    if not isinstance(data, dict):
        raise Invalid(f"The scene has no {quoted(words[0])} within {within}. Write it there first.")
    if key := match(".".join(words), data):
        return (key,)
    key = pick(words[0], data, f"item of {within}")
    return (key, *_deeper(data[key], words[1:], key))


def _shortest(path: Place) -> Place:
    return path[1:] if len(path) == 2 and path[0] == "influences" else path
