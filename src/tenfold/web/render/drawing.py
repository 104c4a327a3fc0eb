"""Templates, and the cache that lets many seats share one rendering."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from hashlib import sha256
from typing import Any

import msgspec
from jinja2 import (
    BaseLoader,
    ChoiceLoader,
    FileSystemLoader,
    PackageLoader,
    PrefixLoader,
    StrictUndefined,
    TemplateNotFound,
)
from markupsafe import Markup, escape
from msgspec import Struct

from tenfold.core import limits
from tenfold.core.odds import percent
from tenfold.core.passage import Die
from tenfold.core.registry import find_game
from tenfold.core.rulebook import ORIGINS
from tenfold.core.text import listed
from tenfold.web.render.assets import asset, assets_in
from tenfold.web.render.compiling import QuickEnvironment, StripWhitespace, cached
from tenfold.web.render.words import isolated, prepared

_MOST_CACHED, _LARGEST_CACHED = 3_072, 5_000
_EMPTY_SLOT = re.compile(r'<div id="([\w-]+)" data-region></div>')


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _faces(dice: Iterable[Die]) -> str:
    return ", ".join([f"{die.face} (success)" if die.success else str(die.face) for die in dice])


@lru_cache(4096)
def _initials(name: str) -> str:
    """`Ma` for Mara, `CO` for Captain Orrel, `OH` for O'Hara and `B12` for Bandit 12."""
    words = (kept for word in name.split() if (kept := "".join(filter(str.isalnum, word))))
    first, *rest = [*words] or name.split() or ["?"]
    if not rest:
        return first[:2]
    return first[0] + (rest[-1][-3:] if rest[-1].isdigit() else rest[-1][0].upper())


def _slot(id: str, content: str) -> Markup:
    return Markup(f'<div id="{escape(id)}" data-region>{content}</div>')


@lru_cache(1024)
def slot(id: str) -> Markup:
    """The place where the region of this id goes."""
    return _slot(id, "")


class _GameLoader(PrefixLoader):
    """`GAME/x.html` is `web/templates/x.html` in that game's folder."""

    def get_loader(self, template: str) -> tuple[BaseLoader, str]:
        name, _, rest = template.partition("/")
        if (game := find_game(name)) is None:
            raise TemplateNotFound(template)
        return FileSystemLoader(game.files / "web/templates"), rest


TEMPLATES = QuickEnvironment(
    loader=ChoiceLoader([PackageLoader("tenfold.web"), _GameLoader({})]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    cache_size=-1,
    extensions=[StripWhitespace],
)
TEMPLATES.filters.update(
    json=_json, faces=_faces, initials=_initials, listed=listed, percent=percent
)
TEMPLATES.globals.update(
    cached=cached, asset=asset, assets_in=assets_in, slot=slot, limits=limits, ORIGINS=ORIGINS
)
TEMPLATES.globals.update(isolated=isolated, prepared=prepared)
TEMPLATES.globals["ui"] = TEMPLATES.get_template("ui.html").module


def render(template: str, /, **inputs: Any) -> str:
    return TEMPLATES.render(template, inputs)


_encode = msgspec.msgpack.Encoder().encode


class Region(Struct, gc=False):
    """A template with all that it is given, which is never changed afterwards."""

    template: str
    inputs: dict[str, Any]
    digest: bytes = b""
    """Filled in on first use, so that the seats that share a region share that work."""
    html: str = ""
    """Likewise, if it is too large for the cache."""

    def key(self) -> bytes:
        """Equal for regions that look the same. The inputs must be structs and plain data."""
        self.digest = self.digest or sha256(_encode((self.template, self.inputs))).digest()
        return self.digest


def region(template: str, /, **inputs: Any) -> Region:
    """A piece of the page that is drawn and sent only when its inputs change."""
    return Region(template, inputs)


def _drawer() -> Callable[[Region], str]:
    """A function that draws regions, with a cache of its own."""

    @lru_cache(_MOST_CACHED)
    def place_for(key: bytes) -> list[str]:
        """Keying by the region itself would keep its inputs alive."""
        return []

    def draw(region: Region) -> str:
        if place := place_for(region.digest or region.key()):
            return place[0]
        html = region.html or TEMPLATES.render(region.template, region.inputs).strip()
        if len(html) < _LARGEST_CACHED:
            place.append(html)
        else:
            region.html = html
        return html

    return draw


draw = _drawer()
"""A region's HTML. Equal regions are rendered once, whichever seat or table they are for."""
_draw_part = _drawer()
"""Parts are wanted for longer than regions, most of which are seen once and would push them out."""


def filled(id: str, regions: dict[str, Region]) -> Markup:
    """A region in its slot, with every region inside it."""
    content = draw(regions[id]) if id in regions else ""
    return _slot(id, _EMPTY_SLOT.sub(lambda inner: filled(inner[1], regions), content))


def part(template: str, /, **inputs: Any) -> Markup:
    """For use in a template: a piece of it that changes seldom, and is cached by itself."""
    return Markup(_draw_part(Region(template, inputs)))


TEMPLATES.globals["part"] = part
