"""One thing that is kept beside the log, and where such things are kept."""

import hashlib
import secrets
import time
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, Protocol, Self, TypeAlias, get_args

from msgspec import Struct
from msgspec.structs import replace

from tenfold.core.refusal import TooLarge
from tenfold.table.preparation import limits

Kind: TypeAlias = Literal["scene", "template", "journal", "picture", "thumbnail"]
KINDS: tuple[Kind, ...] = get_args(Kind)


class Document(Struct, frozen=True):
    kind: Kind
    id: str
    summary: str = ""
    """JSON: what a list shows of it."""
    text: str = ""
    data: bytes = b""
    place: float = 0
    """Orders the documents of one kind."""
    version: int = 1
    time: float = 0
    """When this version was saved."""

    @property
    def size(self) -> int:
        return len(self.text.encode()) + len(self.data)

    def revised(self, **changes: object) -> Self:
        return replace(self, version=self.version + 1, time=now(), **changes)


class Listing(Struct, frozen=True, gc=False):
    """A document without its content."""

    id: str
    summary: str
    place: float
    version: int
    size: int


class Preparation(Protocol):
    """One table's documents. Lists are in order of place."""

    def listings(self, kind: Kind) -> Sequence[Listing]: ...

    def documents(self, kind: Kind) -> Sequence[Document]: ...

    def get(self, kind: Kind, id: str) -> Document | None: ...

    def put(self, *documents: Document) -> bool:
        """Store all or none: none, and False, unless each follows the version that is stored."""

    def remove(self, id: str, *kinds: Kind) -> None: ...


class MemoryPreparation:
    def __init__(self) -> None:
        self._held: dict[tuple[Kind, str], Document] = {}

    def listings(self, kind: Kind) -> Sequence[Listing]:
        return [Listing(d.id, d.summary, d.place, d.version, d.size) for d in self.documents(kind)]

    def documents(self, kind: Kind) -> Sequence[Document]:
        found = (each for each in self._held.values() if each.kind == kind)
        return sorted(found, key=lambda each: (each.place, each.id))

    def get(self, kind: Kind, id: str) -> Document | None:
        return self._held.get((kind, id))

    def put(self, *documents: Document) -> bool:
        for each in documents:
            stored = self.get(each.kind, each.id)
            if each.version != (stored.version if stored else 0) + 1:
                return False
        self.fill(documents)
        return True

    def fill(self, documents: Iterable[Document]) -> None:
        """Take documents from a file, whatever their versions."""
        self._held |= {(each.kind, each.id): each for each in documents}

    def remove(self, id: str, *kinds: Kind) -> None:
        for kind in kinds:
            self._held.pop((kind, id), None)


def everything_in(preparation: Preparation) -> Iterator[Document]:
    for kind in KINDS:
        yield from preparation.documents(kind)


def now() -> float:
    return round(time.time(), 3)


def new_id(seed: bytes | None = None) -> str:
    """The same seed gives the same id, so that a repeated request makes one document."""
    return hashlib.blake2b(seed, digest_size=12).hexdigest() if seed else secrets.token_hex(12)


def next_place(listed: Sequence[Listing]) -> float:
    return listed[-1].place + 1 if listed else 1


def must_fit(documents: Sequence[Document], source: str) -> None:
    """Refuse a file's scenes or templates if no campaign could have held them."""
    for kind in ("scene", "template"):
        size = sum(each.size for each in documents if each.kind == kind)
        if size > limits.with_slack(limits.TEXT_BYTES):
            most = limits.TEXT_BYTES // 10**6
            raise TooLarge(f"{source}: A campaign can have at most {most} MB of {kind}s.")


def must_have_room(
    others: Sequence[Listing], size: int, most: int, most_bytes: int, what: str, holder: str
) -> None:
    """Refuse one more document of this size beside the others."""
    if len(others) >= most:
        raise TooLarge(f"{holder} can have at most {most:,} {what}. Delete some first.")
    if sum(each.size for each in others) + size > most_bytes:
        raise TooLarge(
            f"{holder} can have at most {most_bytes // 10**6} MB of {what}. Delete some first."
        )
