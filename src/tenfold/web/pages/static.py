"""Scripts, styles and pictures."""

from litestar import Response, get
from litestar.params import FromPath

from tenfold.core.refusal import NotFound
from tenfold.web.render import assets

_KEEP_FOR_EVER = {"Cache-Control": "public, max-age=31536000, immutable"}


@get("/static/{build:str}/{name:path}")
async def static_file(build: FromPath[str], name: FromPath[str]) -> Response[bytes]:
    asset = assets.assets().get(name.lstrip("/"))
    if asset is None:
        raise NotFound("There is no such file.")
    # During an upgrade another server's page may ask for its own build, which this is not.
    headers = _KEEP_FOR_EVER if build == assets.build() else {}
    return Response(asset.content, media_type=asset.media_type, headers=headers)
