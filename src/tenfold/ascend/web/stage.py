"""The picture that everyone shares: the latest roll, who is called, long conflicts and the cast."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from tenfold.ascend.offers import opponents
from tenfold.ascend.sheet import Kind
from tenfold.ascend.state import State
from tenfold.ascend.view import (
    AscendView,
    CallView,
    CharacterView,
    ConflictView,
    as_onlooker,
    cast_view,
    conflicts_view,
)
from tenfold.ascend.web.spotlight import is_fresh, spotlight
from tenfold.plugin import Seat
from tenfold.plugin.web import Region, TableVersion, per_audience, region, reused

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


class Stage(Struct, frozen=True):
    """What all the seats of one audience look at."""

    view: AscendView
    setting: object
    """The state, but for its calls and for what a roll only counts up."""
    opponents: list[int]
    regions: dict[str, Region]
    has_fresh_roll: bool


@per_audience
def shared_stage(current: TableVersion[State], seat: Seat) -> Stage:
    state = current.state
    setting = _same(
        state.rules,
        state.options,
        [replace(member, rolls=0) for member in state.cast],
        [replace(conflict, successes=0, failures=0) for conflict in state.conflicts],
    )
    view = as_onlooker(state, seat, _cast(state, seat, setting), _conflicts(state, seat, setting))
    regions = stage_regions(current, seat, view, plays=seat.role != "spectator")
    regions["brief"] = _brief(view)
    return Stage(view, setting, opponents(state, seat), regions, is_fresh(current, seat))


@reused(lambda *parts: parts)
def _same(*parts: object) -> object:
    """The last version's object if it is equal, so that it is compared only once."""
    return parts


@reused(lambda state, seat, setting: (setting, seat))
def _cast(state: State, seat: Seat, setting: object) -> tuple[CharacterView, ...]:
    return cast_view(state, seat)


@reused(lambda state, seat, setting: (setting, seat, state.conflicts))
def _conflicts(state: State, seat: Seat, setting: object) -> tuple[ConflictView, ...]:
    return conflicts_view(state, seat)


def _awaited(view: AscendView) -> set[int]:
    return {id for call in view.calls for id in call.waiting}


def figures(members: Sequence[CharacterView], view: AscendView) -> list[Figure]:
    awaited = _awaited(view)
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
    calls = _merged(view.calls)
    return {
        "stage": _FRAME,
        "spotlight": spotlight(current, seat),
        "calls": region(
            "ascend/calls.html", calls=calls[:_MOST_CALLS], more=len(calls[_MOST_CALLS:])
        ),
        "conflicts": _conflicts_region(view.conflicts),
        "heroes": _heroes(view, plays),
        "opposition": _opposition(view, plays),
    }


@reused(lambda conflicts: conflicts)
def _conflicts_region(conflicts: tuple[ConflictView, ...]) -> Region:
    return region("ascend/conflicts.html", conflicts=conflicts)


@reused(lambda view, plays: (view.cast, _awaited(view), plays))
def _heroes(view: AscendView, plays: bool) -> Region:
    return _gallery("Heroes", [each for each in view.cast if each.kind == "hero"], view, plays)


@reused(lambda view, plays: (view.cast, plays))  # only a Hero is ever awaited
def _opposition(view: AscendView, plays: bool) -> Region:
    others = [each for each in view.cast if each.kind != "hero"]
    return _gallery("In their way", others, view, plays)


def _gallery(title: str, members: list[CharacterView], view: AscendView, plays: bool) -> Region:
    present = [each for each in members if not each.benched]
    return region(
        "ascend/gallery.html",
        title=title,
        figures=figures(present[:_MOST_FIGURES], view),
        more=len(present[_MOST_FIGURES:]),
        crowded=len([each for each in view.cast if not each.benched]) > _ROOM_FOR,
        plays=plays,
    )


@reused(lambda view: (view.calls, view.conflicts))
def _brief(view: AscendView) -> Region:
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
