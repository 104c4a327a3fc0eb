"""Templates, and the cache that lets many seats share one rendering."""

import re
from collections import OrderedDict
from collections.abc import MutableMapping
from functools import cache
from typing import Any

import msgspec
from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PackageLoader,
    PrefixLoader,
    StrictUndefined,
)
from markupsafe import Markup
from msgspec import Struct

from tenfold.core import limits
from tenfold.core.odds import percent
from tenfold.core.registry import installed_games
from tenfold.core.rulebook import ORIGINS
from tenfold.core.text import listed
from tenfold.web.render.assets import asset, assets_in
from tenfold.web.render.whitespace import StripWhitespace

_CACHE_BYTES = 24_000_000
_EMPTY_SLOT = re.compile(r'<div id="([\w-]+)" data-region></div>')


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _initials(name: str) -> str:
    """`Ma` for Mara, `CO` for Captain Orrel, `OH` for O'Hara and `B12` for Bandit 12."""
    words = (kept for word in name.split() if (kept := "".join(filter(str.isalnum, word))))
    first, *rest = [*words] or name.split() or ["?"]
    if not rest:
        return first[:2]
    return first[0] + (rest[-1][-3:] if rest[-1].isdigit() else rest[-1][0].upper())


def slot(id: str, content: str = "") -> Markup:
    """The place where the region of this id goes."""
    return Markup('<div id="{}" data-region>{}</div>').format(id, Markup(content))


class _Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own chain of maps is slow to copy, and every rendering copies it."""
        return self.globals


TEMPLATES = _Templates(
    loader=ChoiceLoader(
        [
            PackageLoader("tenfold.web"),
            PrefixLoader(
                {
                    name: FileSystemLoader(game.files / "web/templates")
                    for name, game in installed_games().items()
                }
            ),
        ]
    ),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    extensions=[StripWhitespace],
)
TEMPLATES.filters.update(json=_json, initials=_initials, listed=listed, percent=percent)
TEMPLATES.globals.update(
    asset=asset, assets_in=assets_in, slot=slot, limits=limits, ORIGINS=ORIGINS
)
TEMPLATES.globals["ui"] = TEMPLATES.get_template("ui.html").module
_template = cache(TEMPLATES.get_template)


def render(template: str, /, **inputs: Any) -> str:
    return _template(template).render(inputs)


_encode = msgspec.msgpack.Encoder().encode


class Region(Struct, gc=False):
    """A template with all that it is given, which is never changed afterwards."""

    template: str
    inputs: dict[str, Any]
    _key: bytes = b""

    def key(self) -> bytes:
        """Equal for regions that look the same. The inputs must be structs and plain data."""
        if not self._key:
            self._key = _encode((self.template, self.inputs))
        return self._key


def region(template: str, /, **inputs: Any) -> Region:
    return Region(template, inputs)


class _Cache:
    """For the event loop only."""

    def __init__(self) -> None:
        self._drawn: OrderedDict[bytes, str] = OrderedDict()
        self._size = 0

    def draw(self, region: Region) -> str:
        key = region.key()
        if (html := self._drawn.get(key)) is not None:
            self._drawn.move_to_end(key)
            return html
        html = self._drawn[key] = render(region.template, **region.inputs).strip()
        self._size += len(key) + len(html)
        while self._size > _CACHE_BYTES:
            self._size -= sum(map(len, self._drawn.popitem(last=False)))
        return html


draw = _Cache().draw


def filled(id: str, regions: dict[str, Region]) -> Markup:
    """A region in its slot, with every region inside it."""
    content = draw(regions[id]) if id in regions else ""
    return slot(id, _EMPTY_SLOT.sub(lambda inner: filled(inner[1], regions), content))


def part(template: str, /, **inputs: Any) -> Markup:
    """For use in a template: a piece of it that changes seldom, and is cached by itself."""
    return Markup(draw(Region(template, inputs)))


TEMPLATES.globals["part"] = part
