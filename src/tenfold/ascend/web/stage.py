"""The picture that everyone shares: the latest roll, who is called, long conflicts and the cast."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from tenfold.ascend.sheet import Kind
from tenfold.ascend.state import State
from tenfold.ascend.view import AscendView, CallView, CharacterView
from tenfold.ascend.web.spotlight import spotlight
from tenfold.plugin import Seat
from tenfold.plugin.web import Region, TableVersion, region

_MOST_FIGURES = 30
_ROOM_FOR = 10
"""More characters than this are drawn small."""
_MOST_IN_BRIEF = 2
_MOST_CALLS = 3
_FRAME = region("ascend/stage.html")


class Figure(Struct, frozen=True):
    """A character on the stage. It holds nothing of one seat's own, so that seats can share it."""

    id: int
    name: str
    kind: Kind
    hidden: bool
    difficulty: int
    traits: tuple[str, ...]
    conditions: tuple[str, ...]
    awaited: bool
    described: bool
    awarded: bool
    votes: int
    helpers: tuple[str, ...]


def figures(members: Sequence[CharacterView], view: AscendView) -> list[Figure]:
    awaited = {id for call in view.calls for id in call.waiting}
    return [
        Figure(
            member.id,
            member.name,
            member.kind,
            member.hidden,
            member.difficulty,
            tuple([trait.name for trait in member.sheet.traits[:3]]) if member.sheet else (),
            member.sheet.conditions if member.sheet else (),
            member.id in awaited or bool(member.torn),
            member.described is not None,
            member.awarded,
            member.votes,
            tuple([helper.name for helper in member.helpers]),
        )
        for member in members
    ]


def stage_regions(
    current: TableVersion[State], seat: Seat, view: AscendView, *, plays: bool
) -> dict[str, Region]:
    present = [member for member in view.cast if not member.benched]

    def gallery(title: str, members: list[CharacterView]) -> Region:
        return region(
            "ascend/gallery.html",
            title=title,
            figures=figures(members[:_MOST_FIGURES], view),
            more=len(members[_MOST_FIGURES:]),
            crowded=len(present) > _ROOM_FOR,
            plays=plays,
        )

    calls = _merged(view.calls)
    return {
        "stage": _FRAME,
        "spotlight": spotlight(current, seat),
        "calls": region(
            "ascend/calls.html", calls=calls[:_MOST_CALLS], more=len(calls[_MOST_CALLS:])
        ),
        "conflicts": region("ascend/conflicts.html", conflicts=view.conflicts),
        "heroes": gallery("Heroes", [each for each in present if each.kind == "hero"]),
        "opposition": gallery("In their way", [each for each in present if each.kind != "hero"]),
    }


def brief_region(view: AscendView) -> Region:
    conflicts = [each for each in view.conflicts if each.standing == "open" and not each.hidden]
    calls = _merged(view.calls)
    return region(
        "ascend/brief.html", calls=calls[:_MOST_IN_BRIEF], conflicts=conflicts[:_MOST_IN_BRIEF]
    )


def _merged(calls: tuple[CallView, ...]) -> list[CallView]:
    """Heroes who are each called for the same Test share one banner."""
    banners: dict[CallView, CallView] = {}
    for call in calls:
        terms = replace(call, id=0, heroes=(), waiting=()) if call.kind == "single" else call
        first = banners.get(terms)
        banners[terms] = replace(first, heroes=first.heroes + call.heroes) if first else call
    return list(banners.values())
