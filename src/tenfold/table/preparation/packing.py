"""A table's preparation inside its export. What comes back in is checked as any upload is."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from tenfold.core import limits as core_limits
from tenfold.core.field import Field
from tenfold.core.game import AnyGame
from tenfold.core.text import printable
from tenfold.table.preparation import journals, limits, pictures, scenes, templates
from tenfold.table.preparation.documents import Document, Preparation, must_fit
from tenfold.table.preparation.drafts import as_text

_Id = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,64}\Z")]
_Name = Annotated[str, Meta(max_length=core_limits.NAME_LETTERS)]
_YEAR_3000 = 32_503_680_000


class _Scene(Struct, omit_defaults=True, forbid_unknown_fields=True):
    id: _Id
    scene: dict[str, Any]
    example: _Name = ""
    removed: bool = False


class _JournalEntry(Struct, forbid_unknown_fields=True):
    id: _Id
    journal: _Name
    owner: _Name
    author: _Name
    name: _Name
    time: Annotated[float, Meta(ge=0, le=_YEAR_3000)]
    text: str


class Packed(Struct, omit_defaults=True, forbid_unknown_fields=True):
    scenes: Annotated[list[_Scene], Meta(max_length=limits.with_slack(limits.SCENES))] = []
    templates: Annotated[
        list[dict[str, Any]], Meta(max_length=limits.with_slack(limits.TEMPLATES))
    ] = []
    journals: Annotated[list[_JournalEntry], Meta(max_length=100 * limits.JOURNAL_ENTRIES)] = []
    pictures: dict[_Id, bytes] = {}


def packed(preparation: Preparation) -> Packed:
    found = Packed()
    for each in preparation.documents("scene"):
        about = scenes.summary_of(each)
        found.scenes.append(_Scene(each.id, scenes.data_of(each), about.example, about.removed))
    found.templates += (templates.template_in(e).sheet for e in preparation.documents("template"))
    for each in preparation.documents("journal"):
        by = journals.heading_of(each)
        found.journals.append(
            _JournalEntry(each.id, by.journal, by.owner, by.author, by.name, each.place, each.text)
        )
    found.pictures = {each.id: each.data for each in preparation.documents("picture")}
    return found


def unpacked(found: Packed, game: AnyGame, source: str) -> list[Document]:
    documents = [
        scenes.document_for(each.scene, game, each.id, place, each.example, each.removed)
        for place, each in enumerate(found.scenes, 1)
    ]
    documents += (
        templates.document_for(Field.of(as_text(s), source), game) for s in found.templates
    )
    must_fit(documents, source)
    for entry in found.journals:
        people = map(printable, (entry.journal, entry.owner, entry.author, entry.name))
        documents.append(
            journals.document_for(journals.Heading(*people), entry.text, entry.id, entry.time)
        )
    return documents + pictures.from_file(found.pictures, source)
