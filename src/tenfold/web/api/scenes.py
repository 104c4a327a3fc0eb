"""A campaign's scenes and templates. They are the Game Master's alone."""

from typing import Any

from litestar import delete, get, post, put
from litestar.params import FromPath
from litestar.response.base import ASGIResponse
from msgspec import Struct
from msgspec.structs import replace

from tenfold.core import limits
from tenfold.core.document import read_document
from tenfold.core.merge import Winner
from tenfold.core.refusal import Invalid
from tenfold.core.scene_files import example, game_of
from tenfold.core.state import Ref
from tenfold.live import moves, preparing
from tenfold.live.access import SeatAccess
from tenfold.table.archive import is_export
from tenfold.table.preparation import campaign_file, loading, scenes, templates
from tenfold.table.preparation.documents import new_id
from tenfold.table.preparation.loading import LoadOptions
from tenfold.table.preparation.scenes import Outline, PreparedScene
from tenfold.table.preparation.templates import Template
from tenfold.table.table import Table
from tenfold.web.api import bodies
from tenfold.web.api.bodies import Request
from tenfold.web.api.play import NAMESAKES_QUERY, namesakes_in, outcome
from tenfold.web.api.spec import SCENE_QUERY, AnyView, documented
from tenfold.web.server import auth

_SCENES = "/api/tables/{table_id:str}/scenes"
_SCENE = _SCENES + "/{scene_id:str}"
_TEMPLATES = "/api/tables/{table_id:str}/templates"


class SceneEdit(Struct, forbid_unknown_fields=True):
    """A whole draft. With `base`, the scene as it was opened, only what differs is changed.

    A value that someone else has changed too is refused, until `choices` settles it by its id.
    """

    scene: dict[str, Any]
    base: dict[str, Any] | None = None
    choices: dict[str, Winner] = {}


class SceneOrder(Struct, forbid_unknown_fields=True):
    """The ids of scenes, in their new order. Those that are left out keep their places."""

    order: list[str]


class NewTemplate(Struct, forbid_unknown_fields=True):
    """Either a character at the table, or one entry of a cast."""

    character: Ref | None = None
    sheet: dict[str, Any] | None = None


async def _preparer(request: Request, table_id: str) -> SeatAccess:
    access = await auth.access(request, table_id)
    access.seat.must_be_gm("prepare the campaign")
    return access


@get(_SCENES, **documented())
async def list_scenes(request: Request, table_id: FromPath[str]) -> Outline:
    """The campaign's scenes in their order, and which have been played."""
    return await preparing.read(await _preparer(request, table_id), scenes.outline)


@post(
    _SCENES,
    **documented(
        dict[str, Any], query=SCENE_QUERY | {"copy": "The id of a scene to duplicate."}, keyed=True
    ),
)
async def add_scene(request: Request, table_id: FromPath[str]) -> PreparedScene:
    """Add a scene to the campaign, without playing it. With no body, it is a blank one."""
    access, query = await _preparer(request, table_id), request.query_params
    data, key = await bodies.read_bytes(request), bodies.idempotency_key(request)
    id = new_id(key.encode() if key else None)

    def add(table: Table[Any]) -> PreparedScene:
        if original := query.get("copy"):
            scenes.duplicate(table, original, id)
        elif name := query.get("example"):
            scenes.add(table, example(name, table.game).data, id=id, example=name)
        else:
            scenes.add(table, _draft_in(data, bodies.file_name(request, "scene"), table), id=id)
        return scenes.opened(table, id)

    with bodies.counted(request, data):
        return await preparing.change(access, add, len(data))


def _draft_in(data: bytes, source: str, table: Table[Any]) -> object:
    """Its mistakes can be mended in the editor, unless it is no scene of this game at all."""
    if not data.strip():
        return {"title": f"Scene {len(scenes.outline(table).scenes) + 1}"}
    if is_export(data) or campaign_file.is_campaign(root := read_document(data, source)):
        raise Invalid("This is a whole campaign, not one scene. Upload it on the first page.")
    if (named := root.peek("game")) and game_of(root) is not table.game:
        named.refuse(f"This table plays {table.game.title}. Open a new table for another game.")
    return root.plain() or {}


@put(_SCENES, **documented(SceneOrder))
async def reorder_scenes(request: Request, table_id: FromPath[str]) -> Outline:
    """Change the order of the campaign's scenes."""
    access = await _preparer(request, table_id)
    wanted = await bodies.read_json(request, SceneOrder)
    await preparing.change(access, lambda table: scenes.reorder(table, wanted.order))
    return await preparing.read(access, scenes.outline)


@get(_SCENE, **documented())
async def open_scene(
    request: Request, table_id: FromPath[str], scene_id: FromPath[str]
) -> PreparedScene:
    """One prepared scene, with its mistakes and warnings."""
    access = await _preparer(request, table_id)
    return await preparing.read(access, lambda table: scenes.opened(table, scene_id))


@put(_SCENE, **documented(SceneEdit))
async def save_scene(
    request: Request, table_id: FromPath[str], scene_id: FromPath[str]
) -> PreparedScene:
    """Save a draft, even one with mistakes. The answer holds it, merged with others' changes."""
    access = await _preparer(request, table_id)
    data = await bodies.read_bytes(request, 3 * limits.SCENE_BYTES)

    def save(table: Table[Any]) -> PreparedScene:
        edit = bodies.decoded(data, SceneEdit)
        return scenes.save(table, scene_id, edit.scene, edit.base, edit.choices)

    with bodies.counted(request, data):
        return await preparing.change(access, save, len(data))


@delete(_SCENE, **documented(query={"forever": "With `1`, a removed scene is deleted for good."}))
async def remove_scene(request: Request, table_id: FromPath[str], scene_id: FromPath[str]) -> None:
    """Take a scene out of the campaign. It can be brought back."""
    access = await _preparer(request, table_id)
    if bodies.query_flag(request, "forever"):
        await preparing.change(access, lambda table: scenes.delete(table, scene_id))
    else:
        await preparing.change(access, lambda table: scenes.set_removed(table, scene_id, True))


@post(_SCENE + "/restore", status_code=204, **documented())
async def restore_scene(request: Request, table_id: FromPath[str], scene_id: FromPath[str]) -> None:
    """Bring a removed scene back, in the place that it had."""
    access = await _preparer(request, table_id)
    await preparing.change(access, lambda table: scenes.set_removed(table, scene_id, False))


@post(
    _SCENE + "/load",
    status_code=200,
    **documented(LoadOptions, AnyView, query=NAMESAKES_QUERY, keyed=True),
)
async def load_prepared_scene(
    request: Request, table_id: FromPath[str], scene_id: FromPath[str]
) -> ASGIResponse:
    """Bring a prepared scene into play, with its rest and its chapter in the same step.

    In place of an id, it takes the name of a bundled scene.
    """
    access = await _preparer(request, table_id)
    options = bodies.decoded(await bodies.read_bytes(request) or b"{}", LoadOptions)
    options = replace(options, namesakes=namesakes_in(request) or options.namesakes)
    key, line = bodies.idempotency_key(request), f"load {scene_id} {options}"
    await moves.load(access, lambda table: loading.by_id(table, scene_id, options), key, line)
    return outcome(request, access)


@get(_TEMPLATES, **documented())
async def list_templates(request: Request, table_id: FromPath[str]) -> list[Template]:
    """The characters that the Game Master has kept, by name."""
    return await preparing.read(await _preparer(request, table_id), templates.listed)


@post(_TEMPLATES, **documented(NewTemplate))
async def keep_template(request: Request, table_id: FromPath[str]) -> Template:
    """Keep a character as a template. It replaces one of the same name."""
    access = await _preparer(request, table_id)
    match await bodies.read_json(request, NewTemplate):
        case NewTemplate(character=None, sheet=dict() as sheet):
            return await preparing.change(access, lambda table: templates.keep(table, sheet))
        case NewTemplate(character=int() | str() as who, sheet=None):
            return await preparing.change(access, lambda t: templates.keep_character(t, who))
    raise Invalid('Give either "character" or "sheet".')


@delete(_TEMPLATES + "/{template_id:str}", **documented())
async def delete_template(
    request: Request, table_id: FromPath[str], template_id: FromPath[str]
) -> None:
    """Delete a template."""
    access = await _preparer(request, table_id)
    await preparing.change(access, lambda table: templates.remove(table, template_id))


ROUTES = [
    list_scenes,
    add_scene,
    reorder_scenes,
    open_scene,
    save_scene,
    remove_scene,
    restore_scene,
    load_prepared_scene,
    list_templates,
    keep_template,
    delete_template,
]
