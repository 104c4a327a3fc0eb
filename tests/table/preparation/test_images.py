import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image, ImageCms

from tenfold.core.refusal import Invalid, TooLarge
from tenfold.table.preparation.images import reencoded
from tests.support.pictures import opened, picture

SECRET = b"51.5N 0.1W"


def photo(format, size):
    """Held sideways: the red half that is stored on the left belongs on top."""
    image, exif, file = Image.new("RGB", size, "blue"), Image.Exif(), BytesIO()
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    exif[0x0112], exif[0x010E] = 6, SECRET.decode()
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    second = {"save_all": True, "append_images": [image]} if format == "MPO" else {}
    more = {"comment": SECRET, "xmp": SECRET, "icc_profile": profile} | second
    image.save(file, format, exif=exif.tobytes(), **more)
    return file.getvalue()


@pytest.mark.parametrize(
    ("format", "size", "shown"),
    [
        ("JPEG", (4032, 3024), (1440, 1920)),
        *((format, (400, 300), (300, 400)) for format in ("MPO", "PNG", "WEBP", "HEIF")),
    ],
)
def test_a_photo_comes_out_upright_at_screen_size_without_metadata(format, size, shown):
    data = photo(format, size)
    assert SECRET in data
    result = reencoded(data)
    assert (opened(result.full).size, opened(result.small).size) == (shown, (192, 256))
    for each in (result.full, result.small):
        image = opened(each)
        assert (
            image.getpixel((image.width - 5, 5))[0] > 200 > image.getpixel((5, image.height - 5))[0]
        )
        assert SECRET not in each
        assert not {"exif", "icc_profile", "comment", "xmp", "mp"} & set(image.info)


@pytest.mark.parametrize(
    ("format", "mode", "colour", "expected"),
    [
        ("PNG", "RGBA", (0, 0, 0, 0), (0, 0, 0, 0)),
        ("PNG", "RGBA", "white", (255, 255, 255)),
        ("PNG", "I;16", 0x8000, (128, 128, 128)),
        ("PNG", "1", 1, (255, 255, 255)),
        ("PNG", "P", "black", (0, 0, 0)),
        ("JPEG", "CMYK", (0, 0, 0, 255), (0, 0, 0)),
    ],
)
def test_every_kind_of_pixel_keeps_its_look(format, mode, colour, expected):
    result = reencoded(picture(format, colour=colour, mode=mode))
    assert opened(result.full).getpixel((1, 1)) == expected


@pytest.mark.parametrize(
    "data",
    [b"", b'<svg xmlns="http://www.w3.org/2000/svg"/>', *map(picture, ("GIF", "TIFF", "BMP"))],
    ids=["empty", "SVG", "GIF", "TIFF", "BMP"],
)
def test_other_formats_are_refused(data):
    with pytest.raises(Invalid, match="not a PNG, JPEG, WebP or HEIC"):
        reencoded(data)


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP", "HEIF"])
def test_a_picture_that_is_cut_short_is_refused(format):
    data = picture(format, (300, 300))
    with pytest.raises(Invalid):
        reencoded(data[: len(data) * 3 // 4])


@pytest.mark.parametrize("size", [(8000, 7000), (13000, 13000), (60000, 60000), (1, 40000)])
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_a_bomb_is_refused_by_its_header(size):
    header = b"IHDR" + struct.pack(">II5B", *size, 8, 2, 0, 0, 0)
    small = picture()
    with pytest.raises(TooLarge, match="52 megapixels"):
        reencoded(small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:])
