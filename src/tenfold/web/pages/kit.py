"""The kit's two pages: one for a table, and one for a game as Tenfold plays it by default."""

from collections.abc import Callable

from litestar import MediaType, Response, get
from litestar.params import FromPath

from tenfold.core.game import AnyGame
from tenfold.core.names import pick
from tenfold.core.numbers import whole
from tenfold.core.refusal import Forbidden, NotFound
from tenfold.core.registry import game_called
from tenfold.core.scene_files import adventure_of, example
from tenfold.core.seat import Seat
from tenfold.core.state import AnyCampaign
from tenfold.table.story import ANYONE
from tenfold.table.table import Table
from tenfold.web.api.bodies import Request
from tenfold.web.api.files import wants_secrets
from tenfold.web.render.areas import area_of
from tenfold.web.render.drawing import render
from tenfold.web.render.fitting import Overleaf, width
from tenfold.web.render.origins import Origins
from tenfold.web.server import auth
from tenfold.web.server.state import hub_of

_SHEET_PARTS = {"sheets": "Filled sheets", "blank": "Blank sheet", "opposition": "Opposition"}


def _kit(request: Request, game: AnyGame, state: AnyCampaign, seat: Seat, table_id: str) -> str:
    """Secrets are printed only if asked for: all of them, or the opposition, or one sheet."""
    if (kit := area_of(game).kit) is None:
        raise NotFound(f"{game.title} has no kit to print.")
    query, secrets = request.query_params, wants_secrets(request)
    readable = [member for member in state.cast if seat.knows(member.who)]
    closed = [member for member in readable if not ANYONE.knows(member.who)]
    opposition = [member for member in closed if seat.is_gm and not member.who.party]
    sheets = [
        member
        for member in readable
        if ANYONE.knows(member.who) or (secrets and (member.who.party or not seat.is_gm))
    ]
    has = {"sheets": sheets, "opposition": opposition}
    parts = {
        name: label for name, label in {**kit.pages, **_SHEET_PARTS}.items() if has.get(name, True)
    }
    chosen = [name for name in parts if secrets or name != "opposition"]
    if "character" in query:
        member = state.character(whole(query["character"]) or 0, seat)
        if not seat.knows(member.who):
            raise Forbidden(f"The sheet of {member.name} is for the Game Master alone.")
        sheets, chosen = [member], ["sheets"]
    elif "part" in query:
        chosen = [pick(query["part"], parts, "part of the kit")]
    return render(
        "kit/kit.html",
        game=game,
        back=f"/t/{table_id}" if table_id else "/",
        pictures=table_id and f"/api/tables/{table_id}/pictures",
        path=request.url.path,
        parts=parts,
        chosen=chosen,
        secrets=secrets,
        has_secrets=bool(closed),
        sheets=sheets,
        opposition=opposition,
        rules=state.rules,
        origins=Origins(game.rulebook, state.rules),
        Overleaf=Overleaf,
        width=width,
        **kit.inputs(state.rules),
    )


async def _as_long_job(request: Request, draw: Callable[[], str]) -> Response[str]:
    """The kit of a large cast takes seconds to draw."""
    return Response(await hub_of(request).long_jobs.run(draw), media_type=MediaType.HTML)


@get("/kit/{game:str}")
async def game_kit(request: Request, game: FromPath[str]) -> Response[str]:
    """The filled sheets are those of the starter adventure's party."""
    found = game_called(game)

    def draw() -> str:
        scenes = adventure_of(found)
        state = Table.start(example(scenes[0], found)).state if scenes else found.start()
        return _kit(request, found, state, ANYONE, "")

    return await _as_long_job(request, draw)


@get("/t/{table_id:str}/kit")
async def table_kit(request: Request, table_id: FromPath[str]) -> Response[str]:
    room, seat = await auth.seated(request, table_id)
    current = room.context(seat).current
    return await _as_long_job(
        request, lambda: _kit(request, current.game, current.state, seat, table_id)
    )


ROUTES = [game_kit, table_kit]
