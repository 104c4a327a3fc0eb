"""Which of a scene's cast enter a table that may already have a party."""

import dataclasses
from typing import Any

from msgspec.structs import replace

from tenfold.core.campaign import party
from tenfold.core.game import Draft
from tenfold.core.names import fold, free_names, unnumbered
from tenfold.core.refusal import NameClash
from tenfold.core.scene import Scene
from tenfold.core.state import CastEntry, Member
from tenfold.core.text import listed

_ANSWERS = [
    {"label": "Bring them in with a number", "namesakes": "rename"},
    {"label": "Leave them out", "namesakes": "skip"},
]


def for_table(draft: Draft[Any], scene: Scene[Any], namesakes: str | None) -> Scene[Any]:
    staying = {fold(member.name): member for member in draft.state.party}
    taken = [*staying, *(entry.name for entry in scene.cast)]
    cast: list[CastEntry] = []
    renamed: dict[str, str | None] = {}
    for entry in party.cast_of(draft, scene):
        member = staying.get(fold(entry.name))
        if member is None:
            if not (scene.ready_made and staying and entry.party):
                cast.append(entry)
        elif not _is_listed_again(entry, member):
            renamed[entry.name] = None
            if namesakes == "rename":
                renamed[entry.name] = name = next(free_names(unnumbered(entry.name), 1, taken))
                taken.append(name)
                cast.append(replace(entry, name=name))
    if renamed and namesakes is None:
        raise NameClash(
            f"The party has {listed(renamed)}, and so has this scene, outside the party. "
            "Rename one of each, or load it again and say whether to rename or skip the scene's.",
            {"names": list(renamed), "answers": _ANSWERS},
        )
    return dataclasses.replace(scene, cast=tuple(cast), renamed=renamed)


def _is_listed_again(entry: CastEntry, member: Member[Any]) -> bool:
    if entry.party is not None or entry.hidden:
        return bool(entry.party)
    return bool(entry.sheet == member.sheet)
