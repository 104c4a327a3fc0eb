"""The Challenge Track as a picture: a row for each hex, with the top first."""

from functools import cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

from msgspec import Struct
from PIL import Image, ImageDraw, ImageFont

from tenfold.plugin.text import fold
from tenfold.rev03.view import View

_WIDTH, _MARGIN, _GAP = 640, 12, 8
_ROW, _TOKEN_HEIGHT, _RADIUS = 46, 34, 22
_LEFT = _MARGIN + 2 * _RADIUS + 2 * _GAP
_NAME_LETTERS = 16
_MOST_ON_A_HEX = 9
_PAPER, _HEX, _INK, _GOLD = "#10151d", "#2b3546", "#f2efe6", "#eebd62"
_SIDES = ("#7db8f2", "#f58f80", "#8ad39a", "#c7a3f0", "#eebd62", "#6fd3d9")
_LOOSE = "#aab2bf"


class Token(Struct, frozen=True):
    name: str
    colour: str
    awaited: bool = False


class Hex(Struct, frozen=True):
    label: str
    tokens: tuple[Token, ...]


def of(view: View) -> tuple[Hex, ...]:
    """All that the picture shows. The party's side has the first colour, as on the page."""
    ranked = sorted(view.cast, key=lambda each: not each.party)
    sides = list(dict.fromkeys(fold(each.side) for each in ranked))
    hexes = []
    for hex in reversed(view.rules.track):
        tokens = [
            Token(
                _short(c.name),
                _SIDES[sides.index(fold(c.side)) % len(_SIDES)],
                c.id in view.awaited,
            )
            for c in ranked
            if c.hex == hex
        ]
        if (more := len(tokens) - _MOST_ON_A_HEX) > 1:
            tokens[_MOST_ON_A_HEX:] = [Token(f"and {more} more", _LOOSE)]
        hexes.append(Hex("Top" if hex == view.rules.top else str(hex), tuple(tokens)))
    return tuple(hexes)


def _short(name: str) -> str:
    """Its end is kept, since that tells Bandit 1 from Bandit 2."""
    return name if len(name) <= _NAME_LETTERS else f"{name[: _NAME_LETTERS - 4]}…{name[-3:]}"


def draw(hexes: tuple[Hex, ...]) -> bytes:
    rows = [_wrapped(each.tokens) for each in hexes]
    height = 2 * _MARGIN + _ROW * sum(map(len, rows))
    image = Image.new("RGB", (_WIDTH, height), _PAPER)
    pen, font, y = ImageDraw.Draw(image), _font(), _MARGIN + _ROW // 2
    for each, lines in zip(hexes, rows, strict=True):
        is_top, x = each is hexes[0], _MARGIN + _RADIUS
        pen.regular_polygon((x, y, _RADIUS + 2), 6, fill=_GOLD if is_top else _HEX)
        pen.text((x, y), each.label, _PAPER if is_top else _INK, font, "mm")
        for line in lines:
            for token, left, width in line:
                box = (left, y - _TOKEN_HEIGHT // 2, left + width, y + _TOKEN_HEIGHT // 2)
                ring = _INK if token.awaited else None
                pen.rounded_rectangle(box, _TOKEN_HEIGHT // 2, token.colour, ring, width=4)
                pen.text((left + width // 2, y), token.name, _PAPER, font, "mm")
            y += _ROW
    image.save(file := BytesIO(), "PNG", compress_level=1)
    return file.getvalue()


def _wrapped(tokens: tuple[Token, ...]) -> list[list[tuple[Token, int, int]]]:
    """Each token with its left edge and its width, line by line."""
    lines: list[list[tuple[Token, int, int]]] = [[]]
    left = _LEFT
    for token in tokens:
        width = round(_font().getlength(token.name)) + _TOKEN_HEIGHT
        if lines[-1] and left + width > _WIDTH - _MARGIN:
            lines.append([])
            left = _LEFT
        lines[-1].append((token, left, width))
        left += width + _GAP
    return lines


@cache
def _font() -> ImageFont.FreeTypeFont:
    """Matplotlib's own, which has far more alphabets than Pillow's. Finding it imports nothing."""
    package = find_spec("matplotlib")
    assert package
    assert package.origin
    fonts = Path(package.origin).with_name("mpl-data") / "fonts" / "ttf"
    return ImageFont.truetype(fonts / "DejaVuSans-Bold.ttf", 18)
