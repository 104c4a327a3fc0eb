"""The editor of one prepared scene, and the lists that it chooses from."""

from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from litestar import Response, get
from litestar.params import FromPath
from msgspec.structs import replace

from tenfold.core.commands import Load
from tenfold.core.dice import SetDice
from tenfold.core.names import fold, match
from tenfold.core.numbers import whole
from tenfold.core.refusal import Refusal
from tenfold.core.scene import write_entry
from tenfold.live.room import SeatContext
from tenfold.sim.game_lab import has_lab
from tenfold.table.preparation import pictures, scenes, templates
from tenfold.table.preparation.scenes import SceneInfo
from tenfold.table.table import Table
from tenfold.web.api.bodies import Request
from tenfold.web.pages.prepare import gm_page
from tenfold.web.render.area import Query
from tenfold.web.render.areas import area_of, assets_of
from tenfold.web.render.controls import is_on, list_at, text_at, value_at
from tenfold.web.render.scene_cast import listed, sheet_fields
from tenfold.web.render.scene_form import free_name, own_sections, scene_rules

_EDITOR = "/t/{table_id:str}/scenes/{scene_id:str}"
_TEMPLATE_HELPERS = {"text_at": text_at, "list_at": list_at, "free_name": free_name}


def _place_in_campaign(table: Table[Any], id: str) -> tuple[SceneInfo, list[SceneInfo]]:
    """A scene, and those before it, the nearest first."""
    outline = scenes.outline(table)
    everything = [*outline.scenes, *outline.removed]
    place = [each.id for each in everything].index(id)
    return everything[place], outline.scenes[:place][::-1]


def _editor(id: str, query: Query, context: SeatContext, table: Table[Any]) -> dict[str, Any]:
    game, prepared = table.game, scenes.opened(table, id)
    scene, (info, earlier) = prepared.scene, _place_in_campaign(table, id)
    cast = [listed(each, game, text_at(scene, "party")) for each in list_at(scene, "cast")]
    names, passages = [each.name for each in cast], list_at(scene, "passages")
    entries = tuple(entry for each in cast for entry in each.entries)
    inputs = {
        "prepared": prepared,
        "scene": scene,
        "info": info,
        "ready_made": is_on(value_at(scene, "ready_made")),
        "cast": cast,
        "names": names,
        "open": (place := _open_place(query, names)),
        "passages": passages,
        "new_passage": {"title": free_name("A passage", (text_at(e, "title") for e in passages))},
        "new_hero": _new_entry(context, free_name("Hero", names), opposes=False),
        "new_opponent": _new_entry(context, free_name("Stranger", names), opposes=True),
        "sections": own_sections(game, scene, entries),
        "rules": scene_rules(game, scene, context.current.state.rules),
        "has_estimates": has_lab(game),
        "styles": assets_of(game, ".css"),
        "scripts": assets_of(game, ".js"),
    }
    if place is not None:
        inputs["sheet"] = sheet_fields(_as_if_loaded(context, table, id, scene), cast[place])
        is_one = len(cast[place].entries) == 1 and not cast[place].is_of_party
        inputs["known_from"] = is_one and _known_from(context, names[place], earlier)
    return inputs | _TEMPLATE_HELPERS


def _open_place(query: Query, names: list[str]) -> int | None:
    """Another device may have moved the open character, which is then found by its name."""
    place, name = whole(query.get("open", "")), query.get("name")
    if name and name in names and (place not in range(len(names)) or names[place or 0] != name):
        return names.index(name)
    return place if place in range(len(names)) else None


def _new_entry(context: SeatContext, name: str, *, opposes: bool) -> dict[str, Any]:
    entry = {"name": name, **area_of(context.current.game).new_entry(context, opposes=opposes)}
    return entry | {"party": not opposes}


def _as_if_loaded(
    context: SeatContext, table: Table[Any], id: str, scene: dict[str, Any]
) -> SeatContext:
    """A sheet's editor offers the sides and ranges that its own scene will have."""
    with suppress(Refusal):
        before = scenes.state_before(table, id)
        state = table.game.draft(before, Load(scene, "skip"), SetDice(())).state
        return replace(context, current=replace(context.current, state=state))
    return context


def _known_from(context: SeatContext, name: str, earlier: list[SceneInfo]) -> str:
    state = context.current.state
    if state.offstage.find(name):
        return "offstage"
    scene = next((each for each in earlier if match(name, each.others)), None)
    if scene:
        return f"in {scene.title} too"
    is_here = match(name, (each.name for each in state.cast if not each.who.party))
    return "at the table now" if is_here else ""


def _characters(id: str, context: SeatContext, table: Table[Any]) -> dict[str, Any]:
    """The templates, and everyone who could come back, unless they are in the scene already."""
    game, cast = table.game, list_at(scenes.opened(table, id).scene, "cast")
    names = [text_at(each, "name") for each in cast]
    returning: dict[str, dict[str, Any]] = {}
    for member in reversed(context.current.state.offstage.members):
        entry = msgspec.to_builtins(write_entry(member, game, for_gm=True))
        returning.setdefault(fold(member.name), _returning(entry, "offstage"))
    for scene in _place_in_campaign(table, id)[1]:
        if set(map(fold, scene.others)) - returning.keys():
            for entry in _named_others(table, scene):
                returning.setdefault(fold(entry["name"]), _returning(entry, scene.title))
    kept = [
        {"entry": each.sheet | {"name": free_name(each.name, names)}, "source": "template"}
        for each in templates.listed(table)
    ]
    here = set(map(fold, names))
    return {"choices": kept + [each for name, each in returning.items() if name not in here]}


def _named_others(table: Table[Any], scene: SceneInfo) -> list[dict[str, Any]]:
    cast = list_at(scenes.data_of(scenes.stored(table, scene.id)), "cast")
    return [each for each in cast if match(text_at(each, "name"), scene.others)]


def _returning(entry: dict[str, Any], source: str) -> dict[str, Any]:
    return {"entry": entry | {"returning": True, "hidden": None}, "source": source}


@get(_EDITOR)
async def editor_page(
    request: Request, table_id: FromPath[str], scene_id: FromPath[str]
) -> Response[str]:
    """With `part`, only what is drawn again after a save."""
    query = dict(request.query_params.items())
    template = "prepare/scene.html" if "part" in query else "prepare/editor.html"
    return await gm_page(request, table_id, template, partial(_editor, scene_id, query))


@get(_EDITOR + "/characters")
async def character_choices(
    request: Request, table_id: FromPath[str], scene_id: FromPath[str]
) -> Response[str]:
    inputs = partial(_characters, scene_id)
    return await gm_page(request, table_id, "prepare/choose_characters.html", inputs)


@get(_EDITOR + "/pictures")
async def picture_choices(
    request: Request, table_id: FromPath[str], scene_id: FromPath[str]
) -> Response[str]:
    def inputs(context: SeatContext, table: Table[Any]) -> dict[str, Any]:
        return {"pictures": pictures.listed(table)}

    return await gm_page(request, table_id, "prepare/choose_pictures.html", inputs)


ROUTES = [editor_page, character_choices, picture_choices]
