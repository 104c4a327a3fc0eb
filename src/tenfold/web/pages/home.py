"""Getting in: the first page, and the page that an invitation opens."""

import asyncio
from contextlib import suppress

from litestar import Response, get
from litestar.params import FromPath
from msgspec import Struct

from tenfold.core.registry import game_called, installed_games
from tenfold.core.scene_files import starter
from tenfold.core.seat import Seat
from tenfold.live.errors import Unauthorized
from tenfold.live.guide import has_guide
from tenfold.sim.odds_options import games_with_odds
from tenfold.store import NoSuchTable, Store, TableInfo
from tenfold.web.api.bodies import Request
from tenfold.web.pages.examples import adventures_of
from tenfold.web.pages.responses import html
from tenfold.web.render.areas import area_of
from tenfold.web.server import auth, cookies
from tenfold.web.server.state import hub_of

_MOST_LISTED = 200


class Listed(Struct, frozen=True):
    table: TableInfo
    is_mine: bool
    """This browser has had a seat there."""


def _tables(store: Store, mine: list[str], is_host: bool) -> list[Listed]:
    found = {table.id: table for table in store.tables()[:_MOST_LISTED]} if is_host else {}
    for id in set(mine[:_MOST_LISTED]) - found.keys():
        with suppress(NoSuchTable):
            found[id] = store.info(id)
    latest_first = sorted(found.values(), key=lambda table: -table.played)
    return [Listed(table, table.id in mine) for table in latest_first]


@get("/")
async def home(request: Request) -> Response[str]:
    hub, is_host = hub_of(request), auth.is_host(request)
    has_guides = hub.limits.guides and (is_host or hub.config.strangers_start_guides)

    def draw() -> Response[str]:
        games = installed_games()
        return html(
            "home.html",
            games=games,
            guided=[game for game in games.values() if has_guides and has_guide(game)],
            with_kit=[game for game in games.values() if area_of(game).kit],
            has_odds=bool(games_with_odds()),
            adventures={name: adventures_of(name) for name in games},
            tables=_tables(hub.store, cookies.tables(request), is_host),
            is_host=is_host,
            may_create=is_host or hub.config.open,
        )

    page = await asyncio.to_thread(draw)
    if is_host and cookies.HOST in request.cookies:
        page.cookies += cookies.for_host(request)
    return page


@get("/starters/{game:str}")
async def starter_scene(game: FromPath[str]) -> Response[str]:
    found = game_called(game)
    headers = {"Content-Disposition": f'attachment; filename="my-{found.name}-scene.yaml"'}
    return Response(starter(found), media_type="application/yaml", headers=headers)


@get("/join/{table_id:str}")
async def join(request: Request, table_id: FromPath[str]) -> Response[str]:
    """The code is in the link's fragment, so this page cannot know that the visitor is invited."""
    room = await hub_of(request).room(table_id)
    seat: Seat | None = None
    with suppress(Unauthorized):
        _, seat = await auth.seated(request, table_id)
    game = room.table.game
    return html("join.html", table_id=table_id, game=game.name, game_title=game.title, seat=seat)


ROUTES = [home, starter_scene, join]
