"""Pictures as phones and other programs save them."""

from io import BytesIO

import pillow_heif
from PIL import Image

pillow_heif.register_heif_opener()


def picture(format="PNG", size=(40, 30), colour="red", mode="RGB", **saving):
    file = BytesIO()
    Image.new(mode, size, colour).save(file, format, **saving)
    return file.getvalue()


def opened(data):
    return Image.open(BytesIO(data))
