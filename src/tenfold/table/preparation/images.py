"""Turning an uploaded picture into one that is safe to serve: new pixels, and nothing else."""

from __future__ import annotations

import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from io import BytesIO
from typing import TYPE_CHECKING

from msgspec import Struct

from tenfold.core.refusal import Invalid, Refusal, TooLarge
from tenfold.table.preparation import limits

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")  # a phone's MPO opens as a JPEG
_QUALITY = 82
_MOST_SCANS = 500
_TOO_MANY_PIXELS = (
    f"A picture can have at most {limits.UPLOAD_PIXELS // 10**6} megapixels, and "
    f"{limits.UPLOAD_SIDE:,} pixels on a side. Save a smaller copy."
)
_decoding = threading.Semaphore(2)
"""The largest picture takes some hundreds of megabytes meanwhile."""


class Encoded(Struct, frozen=True):
    full: bytes
    small: bytes
    width: int
    height: int


def media_type(encoded: bytes) -> str:
    return "image/webp" if encoded.startswith(b"RIFF") else "image/jpeg"


def pixels_in(data: bytes) -> int:
    """Read from its header. It refuses what `reencoded` would refuse before decoding."""
    with _opened(data) as image:
        return image.width * image.height


def reencoded(data: bytes) -> Encoded:
    """Upright, at screen size and at a token's, as JPEG or, if it is see-through, as WebP."""
    from PIL import ImageOps

    with _decoding, _opened(data) as source:
        scale = min(1, limits.SCREEN_SIDE / max(source.size))
        source.draft(None, (int(source.width * scale) or 1, int(source.height * scale) or 1))
        image = _in_eight_bits(source)
        image.thumbnail((limits.SCREEN_SIDE, limits.SCREEN_SIDE))
        image = _in_srgb(ImageOps.exif_transpose(image))
        if image.mode == "RGBA" and image.getchannel("A").getextrema()[0] == 255:
            image = image.convert("RGB")
        image.info.clear()
        full, size = _saved(image), image.size
        image.thumbnail((limits.SMALL_SIDE, limits.SMALL_SIDE))
        return Encoded(full, _saved(image), *size)


@cache
def _set_up_pillow() -> None:
    import pillow_heif
    from PIL.Image import DecompressionBombWarning

    pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    warnings.simplefilter("ignore", DecompressionBombWarning)  # our own limit is lower


@contextmanager
def _opened(data: bytes) -> Iterator[Image]:
    import PIL.Image

    if len(data) > limits.UPLOAD_BYTES:
        raise TooLarge(f"A picture can have at most {limits.UPLOAD_BYTES // 10**6} MB.")
    _set_up_pillow()
    try:
        with PIL.Image.open(BytesIO(data), formats=_FORMATS) as image:
            width, height = image.size
            if width * height > limits.UPLOAD_PIXELS or max(image.size) > limits.UPLOAD_SIDE:
                raise TooLarge(_TOO_MANY_PIXELS)
            # Each scan of a progressive JPEG takes a few bytes, and a pass over all its pixels.
            if image.info.get("progressive") and data.count(b"\xff\xda") > _MOST_SCANS:
                raise TooLarge("This JPEG has too many passes. Save it again as an ordinary one.")
            yield image
    except Refusal:
        raise
    except PIL.Image.DecompressionBombError:
        raise TooLarge(_TOO_MANY_PIXELS) from None
    except PIL.UnidentifiedImageError:
        raise Invalid("This is not a PNG, JPEG, WebP or HEIC picture. Save it as one.") from None
    except Exception as error:  # each decoder has errors of its own
        raise Invalid("This picture is damaged or cut short. Save it again.") from error


def _in_eight_bits(image: Image) -> Image:
    if image.mode.startswith("I"):  # converting would clip all but the darkest greys
        image = image.point(lambda value: value / 256)
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("RGB", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image) -> Image:
    """A phone's wider colours would look dull once their profile is gone."""
    from PIL import ImageCms

    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile := image.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            return (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
            )
    return image.convert(mode)


def _saved(image: Image) -> bytes:
    file = BytesIO()
    if image.mode == "RGBA":
        image.save(file, "WEBP", quality=_QUALITY, method=2)
    else:
        image.save(file, "JPEG", quality=_QUALITY, optimize=True)
    return file.getvalue()
