"""What can be checked of a game before it is played, and the scenes to play it in."""

from collections import Counter
from typing import Any

from msgspec.structs import replace

from tenfold.core.document import read_document
from tenfold.core.field import Field
from tenfold.core.game import AnyGame
from tenfold.core.names import fold
from tenfold.core.refusal import Refusal
from tenfold.core.scene import Scene, read_entries
from tenfold.core.scene_files import parse_scene, starter
from tenfold.testing.errors import ConformanceError, require
from tenfold.testing.moves import CARRIED, HIDDEN, NOTED, OFFSTAGE

_PARTS = ("web", "terminal", "odds", "lab", "stats", "discord")


def scenes_of(game: AnyGame) -> list[Scene[Any]]:
    """Its bundled scenes, and its starter."""
    files = {path.name: path.read_bytes() for path in sorted(game.files.glob("scenes/*.yaml"))}
    files["starter.yaml"] = starter(game).encode()
    try:
        return [parse_scene(data, game, name) for name, data in files.items()]
    except Refusal as refusal:
        raise ConformanceError(f"One of the game's own scenes is refused: {refusal}") from None


def with_secrets(game: AnyGame, scene: Scene[Any]) -> Scene[Any]:
    """The scene, with secrets planted in it, whose words must never reach a player."""
    data = {fold(key): value for key, value in scene.data.items()}
    sheet = game.write_sheet(scene.cast[-1].sheet) if scene.cast else {}
    lurker = sheet | {"name": f"Stranger {HIDDEN}", "party": False, "hidden": True, "notes": NOTED}
    exile = lurker | {"name": f"Exile {OFFSTAGE}"}
    cast = [*(data.get("cast") or ()), exile, lurker]
    if "items" not in game.sheet_keys:
        lurker["items"] = [CARRIED]
        cast.append(sheet | {"name": "Porter", "party": False, "items": [CARRIED]})
    planted = {"notes": NOTED, "passages": [{"title": NOTED, "text": NOTED}], "cast": cast}
    return parse_scene(data | planted, game)


def check_definition(game: AnyGame, scenes: list[Scene[Any]]) -> None:
    for name, count in Counter(verb.name for verb in game.verbs).items():
        require(count == 1, f'There are {count} verbs called "{name}".')
    for part in _PARTS:
        try:
            game.load_part(part)
        except Refusal as refusal:
            raise ConformanceError(refusal.message) from refusal.__cause__
    _check_house_rules(game)
    _check_sheet_hooks(game, scenes)
    for entry in (entry for scene in scenes for entry in scene.cast):
        written = game.write_sheet(entry.sheet)
        try:
            read = game.read_sheet(Field.of(written).record(game.sheet_keys))
        except Refusal as refusal:
            raise ConformanceError(f"read_sheet refuses {written}: {refusal}") from None
        require(
            read == entry.sheet,
            f"write_sheet and read_sheet turn {entry.name}'s {entry.sheet} into {read}.",
        )


def _check_sheet_hooks(game: AnyGame, scenes: list[Scene[Any]]) -> None:
    try:
        ready_made = [read_entries(Field.of(each), game)[0] for each in game.ready_made]
    except Refusal as refusal:
        raise ConformanceError(f"A ready-made sheet is refused: {refusal}") from None
    require(
        not game.budget_kinds or "budget" in game.rulebook.settings,
        "A game with budget_kinds needs a budget_setting in its rulebook.",
    )
    for entry in (*ready_made, *(entry for scene in scenes for entry in scene.cast)):
        game.sheet_preview(game.start(), entry.sheet)
        kinds = game.points(entry.sheet).keys()
        require(kinds <= set(game.budget_kinds), f"points gives {[*kinds]}, and not budget_kinds.")
        for key in game.gear:
            require(
                key in game.sheet_keys and type(game.write_sheet(entry.sheet).get(key, {})) is dict,
                f"The gear {key} must be a key of the sheet, written as a mapping by name.",
            )


def _check_house_rules(game: AnyGame) -> None:
    rulebook = game.rulebook
    for each in rulebook.in_force(rulebook.defaults):
        require(
            each.rule in rulebook.rules,
            f"The house rule {each.key} cites {each.rule}, which is not in the rulebook.",
        )
        try:
            values = rulebook.read(read_document(f"{each.key}: {each.default}", "the default"))
        except Refusal as refusal:
            raise ConformanceError(f"A house rule refuses its own default: {refusal}") from None
        require(
            replace(rulebook.defaults, **values) == rulebook.defaults,
            f"The house rule {each.key} reads its own default, {each.default}, as another value.",
        )
