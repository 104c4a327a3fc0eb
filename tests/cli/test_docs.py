"""The manual keeps in step with the terminal."""

import re
from pathlib import Path

import pytest

from tenfold import Table, parse_scene
from tenfold.cli.terminal.script import SCRIPT_BYTES
from tenfold.cli.terminal.verbs import VERBS
from tenfold.core import limits
from tenfold.core.registry import installed_games
from tenfold.core.scene import ENTRY_KEYS, OPTIONAL_KEYS, SCENE_KEYS

DOCS = Path(__file__).parents[2] / "docs"
LINES = (DOCS / "lines.md").read_text(encoding="utf-8")
SCENES = (DOCS / "scenes.md").read_text(encoding="utf-8")


def test_lines_md_has_every_usage_and_no_other():
    documented = {u.replace("\\|", "|") for u in re.findall(r"^\| `([a-z/].*?)` \|", LINES, re.M)}
    verbs = [*VERBS, *(verb for game in installed_games().values() for verb in game.verbs)]
    assert documented == {verb.usage for verb in verbs}


@pytest.mark.parametrize("game", installed_games())
def test_the_documented_scene_plays_the_documented_lines(game):
    (scene,) = re.findall(rf"```yaml\n(game: {game}\n.*?)```", SCENES, re.S)
    (script,) = re.findall(rf"```text\n(# {game}\b.*?)```", LINES, re.S | re.I)
    table = Table.start(parse_scene(scene))
    for line in script.splitlines():
        table.play(line)
    assert table.version == len(script.splitlines())


def test_scenes_md_has_every_key():
    keys = {*SCENE_KEYS, *ENTRY_KEYS, *OPTIONAL_KEYS}
    for game in installed_games().values():
        keys |= {*game.sheet_keys, *game.setup_keys}
    assert keys <= set(re.findall(r"^\| `(\w+)` \|", SCENES, re.M))


LIMITS = {
    "A scene's file": "SCENE_BYTES",
    "A scene's contents": "SCENE_VALUES",
    "Nesting": "NESTING",
    "A cast, or a table": "CHARACTERS",
    "One list, such as a Hero's Skills": "SHEET_ENTRIES",
    "A name or a title": "NAME_LETTERS",
    "Narration or a note": "TEXT_LETTERS",
    "A line": "LINE_LETTERS",
    "A roll": "DICE",
    "A script": "SCRIPT_BYTES",
    "An export or a campaign's file, when it is imported": "EXPORT_BYTES",
    "Offstage": "OFFSTAGE",
    "One item": "ITEM_COUNT",
    "A budget, or a grant": "POINTS",
    "A player's sheets that wait for approval": "WAITING_SHEETS",
}


def test_scenes_md_gives_each_limit_its_own_figure():
    rows = re.findall(r"^\| (.+) \| ([\d,]+) [^|]*\|$", SCENES.partition("## Limits")[2], re.M)
    actual = {name: value for name, value in vars(limits).items() if name.isupper()}
    documented = {LIMITS[what]: int(figure.replace(",", "")) for what, figure in rows}
    assert documented == actual | {"SCRIPT_BYTES": SCRIPT_BYTES}
