"""A campaign's ordered scenes. The caller has checked that the Game Master asks."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tenfold.core import limits as core_limits
from tenfold.core.campaign.party import is_on_side
from tenfold.core.commands import Load
from tenfold.core.dice import SystemDice
from tenfold.core.game import AnyGame
from tenfold.core.merge import Winner
from tenfold.core.names import fold
from tenfold.core.refusal import Illegal, NotFound, Refusal, TooLarge
from tenfold.core.state import AnyCampaign
from tenfold.table.log import Damaged
from tenfold.table.preparation import limits, review
from tenfold.table.preparation.documents import (
    Document,
    Listing,
    must_have_room,
    new_id,
    next_place,
    now,
)
from tenfold.table.preparation.drafts import Data, merged_scene, tidied
from tenfold.table.preparation.review import Remark, Review
from tenfold.table.table import Table

UNTITLED = "Untitled scene"


class Summary(Struct, frozen=True, omit_defaults=True, gc=False):
    """Worked out at each save, so that a list reads no scene."""

    title: str
    mistakes: int = 0
    has_party: bool = False
    others: tuple[str, ...] = ()
    example: str = ""
    """The bundled scene that it began as."""
    removed: bool = False
    tried: bool = False
    """It was kept because its file was loaded, and has not been edited since."""


class SceneInfo(Struct, frozen=True):
    """A scene in a campaign's list."""

    id: str
    title: str
    version: int
    played: bool
    current: bool
    mistakes: int
    others: tuple[str, ...]
    """Its named characters outside the party, whom a later scene can bring back."""


class Outline(Struct, frozen=True):
    """A campaign's scenes in their order, and those that can be brought back."""

    scenes: list[SceneInfo]
    removed: list[SceneInfo]


class PreparedScene(Struct, frozen=True):
    """A scene as it is stored. One with `mistakes` cannot be loaded yet."""

    id: str
    version: int
    scene: dict[str, Any]
    """What its file would say, with every value as text."""
    removed: bool
    mistakes: list[Remark]
    warnings: list[Remark]


_summary = msgspec.json.Decoder(Summary).decode


def summary_of(scene: Document | Listing) -> Summary:
    return _summary(scene.summary)


def data_of(scene: Document) -> Data:
    return msgspec.json.decode(scene.text, type=dict[str, Any])


def outline(table: Table[Any]) -> Outline:
    found, state = Outline([], []), table.state
    for each in table.log.preparation.listings("scene"):
        about = summary_of(each)
        played, current = each.id in state.played, each.id == state.scene.source
        (found.removed if about.removed else found.scenes).append(
            SceneInfo(
                each.id, about.title, each.version, played, current, about.mistakes, about.others
            )
        )
    return found


def stored(table: Table[Any], id: str) -> Document:
    if found := table.log.preparation.get("scene", id):
        return found
    raise NotFound("This campaign has no such scene.")


def opened(table: Table[Any], id: str) -> PreparedScene:
    document = stored(table, id)
    data = data_of(document)
    listed = table.log.preparation.listings("scene")
    return _answer(table, document, data, review.reviewed(data, table.game), listed)


def document_for(
    scene: object,
    game: AnyGame,
    id: str,
    place: float,
    example: str = "",
    removed: bool = False,
    *,
    tried: bool = False,
) -> Document:
    data = tidied(scene, game)
    content = _content(
        data,
        review.reviewed(data, game),
        Summary("", example=example, removed=removed, tried=tried),
    )
    return Document("scene", id, content["summary"], content["text"], place=place, time=now())


def add(
    table: Table[Any],
    scene: object,
    *,
    id: str = "",
    example: str = "",
    after: str = "",
    tried: bool = False,
) -> str:
    """Put a scene last, or after another, and give its id. An `id` that is taken adds nothing."""
    listed = table.log.preparation.listings("scene")
    if any(each.id == id for each in listed):
        return id
    place = _place_after(listed, after)
    document = document_for(scene, table.game, id or new_id(), place, example, tried=tried)
    _must_have_room(listed, document)
    table.log.preparation.put(document)
    return document.id


def _place_after(listed: Sequence[Listing], id: str) -> float:
    pairs = pairwise(listed)
    return next(((a.place + b.place) / 2 for a, b in pairs if a.id == id), next_place(listed))


def duplicate(table: Table[Any], original: str, id: str = "") -> str:
    source = stored(table, original)
    title = f"{summary_of(source).title[: core_limits.NAME_LETTERS - 7]} (copy)"
    return add(table, data_of(source) | {"title": title}, id=id, after=original)


def save(
    table: Table[Any],
    id: str,
    scene: Data,
    base: Data | None = None,
    choices: Mapping[str, Winner] | None = None,
    *,
    tried: bool = False,
) -> PreparedScene:
    """Store a draft, mistakes and all. With `base`, only what differs from that is changed."""
    game, preparation = table.game, table.log.preparation
    yours = tidied(scene, game)
    while True:
        document = stored(table, id)
        theirs = data_of(document)
        opened_as = theirs if base is None else tidied(base, game)
        data = merged_scene(opened_as, yours, theirs, choices or {})
        found, listed = review.reviewed(data, game), preparation.listings("scene")
        about = replace(summary_of(document), tried=tried)
        revised = document.revised(**_content(data, found, about))
        if revised.text == document.text:
            return _answer(table, document, data, found, listed)
        if revised.size > document.size:
            _must_have_room(listed, revised, is_new=False)
        if preparation.put(revised):
            return _answer(table, revised, data, found, listed)


def set_removed(table: Table[Any], id: str, removed: bool) -> None:
    """A removed scene keeps its place, for when it is brought back."""

    def change() -> list[Document]:
        document = stored(table, id)
        return [document.revised(summary=_json(replace(summary_of(document), removed=removed)))]

    _until_stored(table, change)


def delete(table: Table[Any], id: str) -> None:
    """For good: to make room, or to be rid of a damaged one that no backup holds."""
    with suppress(Damaged):
        if not summary_of(stored(table, id)).removed:
            raise Illegal("Only a removed scene can be deleted for good. Remove it first.")
    table.log.preparation.remove(id, "scene")


def reorder(table: Table[Any], order: Sequence[str]) -> None:
    """Scenes that are not named, as one added elsewhere meanwhile, keep their places."""

    def change() -> list[Document]:
        scenes = {each.id: each for each in table.log.preparation.documents("scene")}
        if not scenes.keys() >= (named := set(order)):
            raise NotFound("This campaign has no such scene.")
        moved = iter(dict.fromkeys(order))
        wanted = [scenes[next(moved) if id in named else id] for id in scenes]
        return [each.revised(place=n) for n, each in enumerate(wanted, 1) if each.place != n]

    _until_stored(table, change)


def _until_stored(table: Table[Any], change: Callable[[], list[Document]]) -> None:
    while not table.log.preparation.put(*change()):
        pass


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _content(data: Data, found: Review, before: Summary) -> dict[Literal["summary", "text"], str]:
    if len(text := msgspec.json.encode(data)) > core_limits.SCENE_BYTES:
        raise TooLarge(f"A scene can have at most {core_limits.SCENE_BYTES:,} bytes. Split it.")
    typed = data.get("title")
    title = " ".join(typed[: core_limits.NAME_LETTERS].split()) if isinstance(typed, str) else ""
    scene = found.scene
    cast = scene.cast if scene else ()
    ours = [e for e in cast if e.party or (scene and is_on_side(scene.game, e, scene.party))]
    summary = replace(
        before,
        title=title if fold(title) else UNTITLED,
        mistakes=len(found.mistakes),
        has_party=bool(ours),
        others=tuple(entry.name for entry in cast if not entry.group and entry not in ours),
    )
    return {"summary": _json(summary), "text": text.decode()}


def _must_have_room(listed: Sequence[Listing], scene: Document, *, is_new: bool = True) -> None:
    others = [each for each in listed if each.id != scene.id]
    most = limits.SCENES if is_new else len(listed)
    what = "scenes, counting removed ones"
    must_have_room(others, scene.size, most, limits.TEXT_BYTES, what, "A campaign")


def _answer(
    table: Table[Any], document: Document, data: Data, found: Review, listed: Sequence[Listing]
) -> PreparedScene:
    state = state_before(table, document.id, listed)
    doubts = review.warnings(found.scene, data, state) if found.scene else []
    if found.scene and any(entry.returning for entry in found.scene.cast):
        doubts += review.strangers(found.scene, data, _met_before(table, document.id, listed))
    removed = summary_of(document).removed
    return PreparedScene(document.id, document.version, data, removed, found.mistakes, doubts)


def _met_before(table: Table[Any], id: str, listed: Sequence[Listing]) -> Callable[[str], bool]:
    """Whether someone of a name can be offstage by the time of this scene."""
    earlier = map(summary_of, takewhile(lambda each: each.id != id, listed))
    names = {fold(name) for each in earlier if not each.removed for name in each.others}
    names |= {fold(member.name) for member in table.state.cast}
    return lambda name: fold(name) in names or table.state.offstage.find(name) is not None


def state_before(
    table: Table[Any], id: str, listed: Sequence[Listing] | None = None
) -> AnyCampaign:
    """The table's, or until that has a party, what the first earlier scene with one gives."""
    state: AnyCampaign = table.state
    if state.party:
        return state
    for each in listed or table.log.preparation.listings("scene"):
        if each.id == id:
            break
        if (about := summary_of(each)).has_party and not (about.removed or about.mistakes):
            with suppress(Refusal):  # as when it brings back someone who has yet to leave
                return _opening(table.game, stored(table, each.id).text)
    return state


def stand_ins(game: AnyGame) -> AnyCampaign:
    """A table whose party is the game's ready-made sheets."""
    cast = [{**sheet, "party": True} for sheet in game.ready_made]
    return _opening(game, msgspec.json.encode({"game": game.name, "cast": cast}).decode())


@lru_cache(maxsize=16)
def _opening(game: AnyGame, scene: str) -> AnyCampaign:
    state: AnyCampaign = game.draft(
        game.start(), Load(msgspec.json.decode(scene)), SystemDice()
    ).state
    return state
