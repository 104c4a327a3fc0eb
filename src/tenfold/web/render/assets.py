"""The static files, addressed by a hash of them all."""

import hashlib
from functools import cache
from pathlib import Path

from msgspec import Struct

from tenfold.core.registry import installed_games

_FOLDER = Path(__file__).parents[1] / "static"
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class Asset(Struct, frozen=True):
    media_type: str
    content: bytes


@cache
def assets() -> dict[str, Asset]:
    """A game's are under its name, but for its `theme.css`, which every page loads."""
    found = {}
    themes = b""
    folders = {"": _FOLDER} | {
        f"{name}/": game.files / "web/static" for name, game in installed_games().items()
    }
    for prefix, folder in folders.items():
        for path in sorted(folder.rglob("*")):
            if media_type := _MEDIA_TYPES.get(path.suffix):
                content = path.read_bytes()
                name = prefix + path.relative_to(folder).as_posix()
                if name == f"{prefix}theme.css":
                    themes += content
                else:
                    found[name] = Asset(media_type, content)
    found["css/themes.css"] = Asset("text/css", themes)
    return found


@cache
def build() -> str:
    """Changes with any file, so a browser may keep each for ever and can tell when it is behind."""
    everything = b"".join(each.content for each in assets().values())
    return hashlib.blake2b(everything, digest_size=5).hexdigest()


def asset(name: str) -> str:
    return f"/static/{build()}/{name}"


def assets_in(folder: str, suffix: str) -> list[str]:
    return [
        name for name in assets() if name.rpartition("/")[0] == folder and name.endswith(suffix)
    ]
