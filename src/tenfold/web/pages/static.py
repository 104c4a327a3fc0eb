"""Scripts, styles and pictures."""

from litestar import Response, get
from litestar.params import FromPath

from tenfold.live.errors import NotFound
from tenfold.web.api.bodies import Request
from tenfold.web.render import assets


@get("/static/{build:str}/{name:path}")
async def static_file(
    request: Request, build: FromPath[str], name: FromPath[str]
) -> Response[bytes]:
    asset = assets.assets().get(name.lstrip("/"))
    if asset is None:
        raise NotFound("There is no such file.")
    headers = {"Vary": "Accept-Encoding"}
    # During an upgrade another server's page may ask for its own build, which this is not.
    if build == assets.build():
        headers["Cache-Control"] = "public, max-age=31536000, immutable"
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(asset.content, media_type=asset.media_type, headers=headers)
    headers["Content-Encoding"] = "gzip"
    return Response(asset.gzipped, media_type=asset.media_type, headers=headers)
