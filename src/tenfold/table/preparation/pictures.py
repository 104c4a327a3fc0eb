"""A campaign's pictures, and who may see each."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from tenfold.core.refusal import Forbidden, Invalid, NotFound, TooLarge
from tenfold.core.seat import GAME_MASTER, Seat
from tenfold.core.text import quoted
from tenfold.table.latest import was_shown
from tenfold.table.preparation import images, limits
from tenfold.table.preparation.documents import Document, Kind, Listing, must_have_room, new_id, now
from tenfold.table.table import Table

T = TypeVar("T")

KEYS = ("picture", "portrait")
"""Those under which a scene or a sheet names a picture."""
_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")


class PictureInfo(Struct, frozen=True):
    """A stored picture. Scenes and sheets name it by its `id`."""

    id: str
    width: int
    height: int
    size: int
    """In bytes."""


class _Summary(Struct, frozen=True):
    width: int
    height: int
    uploader: str


_summary = msgspec.json.Decoder(_Summary).decode


def _info(picture: Document | Listing) -> PictureInfo:
    about = _summary(picture.summary)
    return PictureInfo(picture.id, about.width, about.height, picture.size)


def listed(table: Table[Any]) -> list[PictureInfo]:
    """The oldest first."""
    return list(map(_info, table.log.preparation.listings("picture")))


def _documents(id: str, image: images.Encoded, uploader: str) -> tuple[Document, Document]:
    summary = msgspec.json.encode(_Summary(image.width, image.height, uploader)).decode()
    return (
        Document("picture", id, summary, data=image.full, place=now(), time=now()),
        Document("thumbnail", id, data=image.small, time=now()),
    )


def add(table: Table[Any], data: bytes, seat: Seat = GAME_MASTER) -> PictureInfo:
    """The same file from one seat is stored once. Another seat learns nothing by sending it."""
    if seat.role == "spectator":
        raise Forbidden("A spectator can only watch.")
    preparation, id = table.log.preparation, new_id(f"{seat.id}\n".encode() + data)
    if known := preparation.get("picture", id):
        return _info(known)
    picture, thumbnail = _documents(id, images.reencoded(data), seat.id)
    others, size = preparation.listings("picture"), picture.size
    if not seat.is_gm:
        theirs = [each for each in others if _summary(each.summary).uploader == seat.id]
        most = limits.PLAYER_PICTURES, limits.PLAYER_PICTURE_BYTES
        if len(theirs) >= most[0] or sum(each.size for each in theirs) + size > most[1]:
            raise TooLarge(
                f"A player can upload at most {most[0]} pictures, or {most[1] // 10**6} MB of "
                "them. Ask the Game Master to delete some."
            )
    must_have_room(others, size, limits.PICTURES, limits.PICTURE_BYTES, "pictures", "A campaign")
    preparation.put(picture, thumbnail)
    return _info(picture)


def remove(table: Table[Any], id: str) -> None:
    table.log.preparation.remove(id, "picture", "thumbnail")


def fetched(table: Table[Any], id: str, seat: Seat, *, small: bool = False) -> bytes:
    """One that the seat has not been shown is refused just as one that does not exist."""
    kind: Kind = "thumbnail" if small else "picture"
    if may_see(table, id, seat) and (found := table.log.preparation.get(kind, id)):
        return found.data
    raise NotFound("There is no such picture.")


def has(table: Table[Any], id: str, seat: Seat) -> bool:
    """Whether there is such a picture, as far as the seat may know."""
    return may_see(table, id, seat) and bool(table.log.preparation.get("thumbnail", id))


def may_see(table: Table[Any], id: str, seat: Seat) -> bool:
    if not _ID.fullmatch(id):
        return False
    current = table.current
    if seat.is_gm or id in current.state.pictures_seen_by(seat) or was_shown(current, seat, id):
        return True
    uploads = table.log.preparation.listings("picture")
    return id in {each.id for each in uploads if seat.is_person(_summary(each.summary).uploader)}


def named_in(data: object) -> Iterator[str]:
    """The ids of the pictures that a scene or a sheet uses."""
    if isinstance(data, list):
        for item in data:
            yield from named_in(item)
    elif isinstance(data, dict):
        for key, value in data.items():
            if key.strip().lower() in KEYS and isinstance(value, str):
                yield value.strip()
            else:
                yield from named_in(value)


def from_file(pictures: Mapping[str, bytes], source: str) -> list[Document]:
    """They get the care of an upload. Every header is checked before anything is decoded."""
    most = limits.with_slack(limits.PICTURES)
    too_many = TooLarge(
        f"{source}: A campaign can have at most {limits.PICTURES} pictures of screen size, and "
        f"{limits.PICTURE_BYTES // 10**6} MB of them."
    )

    def each(read: Callable[[bytes], T]) -> Iterator[tuple[str, T]]:
        for id, data in pictures.items():
            try:
                if not _ID.fullmatch(id):
                    raise Invalid("An id has up to 64 letters, digits, hyphens and underscores.")
                yield id, read(data)
            except Invalid as refusal:
                raise type(refusal)(f"{source}, picture {quoted(id)}: {refusal.message}") from None

    if len(pictures) > most:
        raise too_many
    if sum(pixels for _, pixels in each(images.pixels_in)) > most * limits.SCREEN_SIDE**2:
        raise too_many
    found: list[Document] = []
    room = limits.with_slack(limits.PICTURE_BYTES)
    for id, image in each(images.reencoded):
        if (room := room - len(image.full)) < 0:
            raise too_many
        found += _documents(id, image, GAME_MASTER.id)
    return found
