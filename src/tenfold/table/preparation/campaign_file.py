"""A campaign as one readable file, for another Game Master to start from. It holds no play."""

import base64
import binascii
from collections.abc import Iterator
from typing import Any

import yaml
from msgspec import Struct

from tenfold.core import limits as core_limits
from tenfold.core.document import read_document
from tenfold.core.field import Field, Record
from tenfold.core.game import AnyGame
from tenfold.core.names import fold
from tenfold.core.refusal import Invalid, NewerFormat
from tenfold.core.scene_files import game_of, read_file
from tenfold.table.preparation import limits, pictures, scenes, templates
from tenfold.table.preparation.documents import Document, must_fit, new_id
from tenfold.table.table import Table

KIND = "tenfold-campaign"
FORMAT = 1
_KEYS = ("kind", "format", "game", "title", "scenes", "templates", "pictures")
_MOST_VALUES = 1_000_000
_PREFACE = (
    "# A campaign for Tenfold. It holds the Game Master's secrets, so keep it from players.\n"
)


class CampaignFile(Struct, frozen=True):
    game: AnyGame
    title: str
    documents: list[Document]
    scenes: list[Field]
    """As the file has them, with their lines. They are drafts, so they may have mistakes."""


class _Writer(yaml.BaseDumper):
    """Tenfold reads every value as text, so no number needs quotes."""

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, dict):
            pairs = [(self.represent_data(k), self.represent_data(v)) for k, v in data.items()]
            return yaml.MappingNode(self.DEFAULT_MAPPING_TAG, pairs, flow_style=_is_brief(data))
        if isinstance(data, list):
            items = list(map(self.represent_data, data))
            return yaml.SequenceNode(self.DEFAULT_SEQUENCE_TAG, items, flow_style=_is_brief(data))
        # Only in double quotes do the line ends that YAML adds to ours come back as they were.
        style = '"' if set(data) & set("\u2028\u2029") else "|" if "\n" in data else None
        return yaml.ScalarNode(self.DEFAULT_SCALAR_TAG, data, style=style)


def _is_brief(data: dict[str, Any] | list[Any]) -> bool:
    values = data.values() if isinstance(data, dict) else data
    return all(isinstance(each, str) and len(each) < 12 for each in values)


def written(table: Table[Any]) -> bytes:
    """Every scene that has not been removed, the templates, and the pictures that they use."""
    preparation = table.log.preparation
    kept = (each for each in preparation.documents("scene") if not scenes.summary_of(each).removed)
    campaign = {
        "kind": KIND,
        "format": str(FORMAT),
        "game": table.game.name,
        "title": table.state.title,
        "scenes": [{k: v for k, v in scenes.data_of(e).items() if k != "game"} for e in kept],
        "templates": [each.sheet for each in templates.listed(table)],
    }
    text = yaml.dump(campaign, Dumper=_Writer, allow_unicode=True, width=100)
    return "".join((_PREFACE, text, *_picture_lines(table, campaign))).encode()


def _picture_lines(table: Table[Any], campaign: dict[str, Any]) -> Iterator[str]:
    """By hand, since the YAML writer takes seconds for each megabyte."""
    heading = "pictures:\n"
    for id in dict.fromkeys(pictures.named_in(campaign)):
        if found := table.log.preparation.get("picture", id):
            yield f"{heading}  {id}: {base64.b64encode(found.data).decode()}\n"
            heading = ""


def bytes_at(path: str) -> bytes:
    return read_file(path, core_limits.EXPORT_BYTES)


def says_it_is_one(data: bytes) -> bool:
    """A quick look at its start, whether that is UTF-8 or UTF-16."""
    return KIND.encode() in data[: core_limits.SCENE_BYTES].replace(b"\0", b"").lower()


def root_of(data: bytes, source: str) -> Field:
    """A scene's file or a campaign's. Only one that says it is a campaign may be large."""
    if says_it_is_one(data):
        root = read_document(data, source, core_limits.EXPORT_BYTES, _MOST_VALUES)
        if is_campaign(root):
            return root
    return read_document(data, source)


def is_campaign(root: Field) -> bool:
    kind = root.peek("kind")
    return bool(root.peek("scenes") or (kind and fold(str(kind.value)) == fold(KIND)))


def read(root: Field) -> CampaignFile:
    if (format := root.peek("format")) and format.number(1, 10**6) > FORMAT:
        raise NewerFormat(f"{root.key}: This campaign is from a newer Tenfold. Upgrade to open it.")
    record, game = root.record(_KEYS), game_of(root)
    title, fields = record.name("title"), record.items("scenes", limits.with_slack(limits.SCENES))
    prepared = [_scene(field, game, place) for place, field in enumerate(fields, 1)]
    sheets: dict[str, Document] = {}
    for field in record.items("templates", limits.with_slack(limits.TEMPLATES)):
        template = templates.document_for(field, game)
        if sheets.setdefault(template.id, template) is not template:
            field.refuse("There are two templates of this name. Rename one.")
    must_fit(documents := [*prepared, *sheets.values()], root.key)
    documents += pictures.from_file(dict(_pictures(record)), root.key)
    return CampaignFile(game, title, documents, fields)


def _scene(field: Field, game: AnyGame, place: int) -> Document:
    if not isinstance(field.value, dict):
        field.refuse('Write the scene itself here, as in "- title: The Toll Bridge".')
    try:
        return scenes.document_for(field.plain(), game, new_id(b"%d" % place), place)
    except Invalid as refusal:
        field.refuse(refusal.message)


def _pictures(record: Record) -> Iterator[tuple[str, bytes]]:
    block = record.fields.get("pictures")
    if block and not isinstance(block.value, dict):
        block.named("id")  # which refuses all but an empty one
    for field in block.value.values() if block and isinstance(block.value, dict) else ():
        try:
            yield field.key, base64.b64decode("".join(str(field.value).split()), validate=True)
        except (binascii.Error, ValueError):
            field.refuse("This is not a picture in base64. Download the campaign again.")
