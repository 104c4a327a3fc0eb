"""Uploading pictures, and fetching those that a seat has been shown."""

from litestar import Response, delete, get, post, put
from litestar.params import FromPath
from litestar.response.base import ASGIResponse

from tenfold.core.commands import Edit
from tenfold.core.refusal import Forbidden, Invalid
from tenfold.live import preparing
from tenfold.live.access import SeatAccess
from tenfold.table.preparation import images, limits, pictures
from tenfold.table.preparation.pictures import PictureInfo
from tenfold.web.api import bodies
from tenfold.web.api.bodies import Request
from tenfold.web.api.play import carry_out
from tenfold.web.api.spec import AnyView, documented
from tenfold.web.server import auth

_PICTURES = "/api/tables/{table_id:str}/pictures"
_PICTURE = _PICTURES + "/{picture_id:str}"
# A picture never changes. Another seat in the same browser must ask for itself.
_CACHED = {"Cache-Control": "private, max-age=604800, immutable", "Vary": "Authorization, Cookie"}


async def _uploaded(request: Request, access: SeatAccess) -> PictureInfo:
    if access.seat.role == "spectator":
        raise Forbidden("A spectator can only watch.")
    data = await bodies.read_bytes(request, limits.UPLOAD_BYTES)
    with bodies.counted(request, data):
        return await preparing.add_picture(access, data)


@post(_PICTURES, **documented("image/*"))
async def upload_picture(request: Request, table_id: FromPath[str]) -> PictureInfo:
    """Store a PNG, JPEG, WebP or HEIC picture, at screen size and without its metadata."""
    return await _uploaded(request, await auth.access(request, table_id))


@put(
    "/api/tables/{table_id:str}/characters/{character_id:int}/portrait",
    **documented("image/*", AnyView, keyed=True),
)
async def upload_portrait(
    request: Request, table_id: FromPath[str], character_id: FromPath[int]
) -> ASGIResponse:
    """Store a picture, and make it the portrait of a character that this seat runs."""
    access = await auth.access(request, table_id)
    access.seat.must_run(access.room.table.state.character(character_id, access.seat).who)
    picture = await _uploaded(request, access)
    return await carry_out(request, access, Edit(character_id, {"portrait": picture.id}))


@get(_PICTURES, **documented())
async def list_pictures(request: Request, table_id: FromPath[str]) -> list[PictureInfo]:
    """Every picture of the campaign. For the Game Master."""
    access = await auth.access(request, table_id)
    access.seat.must_be_gm("list the pictures")
    return await preparing.read(access, pictures.listed)


@get(_PICTURE, **documented(returns="image/*", query={"size": "`small` for a token's size."}))
async def fetch_picture(
    request: Request, table_id: FromPath[str], picture_id: FromPath[str]
) -> Response[bytes]:
    """A picture that this seat has been shown. Any other is not found."""
    access = await auth.access(request, table_id)
    if (size := request.query_params.get("size")) not in (None, "small"):
        raise Invalid('"size" takes small, or can be left out.')
    seat, small = access.seat, size == "small"
    data = await preparing.read(
        access, lambda t: pictures.fetched(t, picture_id, seat, small=small)
    )
    return Response(data, media_type=images.media_type(data), headers=_CACHED)


@delete(_PICTURE, **documented())
async def delete_picture(
    request: Request, table_id: FromPath[str], picture_id: FromPath[str]
) -> None:
    """Delete a picture for good. Whatever used it then shows none. For the Game Master."""
    access = await auth.access(request, table_id)
    access.seat.must_be_gm("delete a picture")
    await preparing.change(access, lambda table: pictures.remove(table, picture_id))


ROUTES = [upload_picture, upload_portrait, list_pictures, fetch_picture, delete_picture]
