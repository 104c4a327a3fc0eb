"""docs/writing-a-game.md builds the example as it is, and names the kit as it is."""

import re

import msgspec
import pytest

from tenfold import Table, parse_scene, plugin
from tenfold.plugin.terminal import Board
from tests.examples.pearls import FOLDER, lagoon, pearls

MANUAL = (FOLDER.parents[1] / "docs" / "writing-a-game.md").read_text(encoding="utf-8")


def section(start, end="\n## "):
    return MANUAL.partition(start)[2].partition(end)[0]


def blocks(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.S)


def test_the_steps_add_up_to_the_whole_module():
    steps = blocks(section("## 1. ", "## 9. "), "python")
    source = (FOLDER / "src/tenfold_pearls/__init__.py").read_text(encoding="utf-8")
    assert "\n\n".join(steps) == source
    assert 180 <= len(source.splitlines()) <= 220, "The manual says about 200 lines."


@pytest.mark.parametrize(
    ("step", "language", "file"),
    [
        ("## 1. ", "toml", "pyproject.toml"),
        ("## 9. ", "yaml", "src/tenfold_pearls/scenes/the-lagoon.yaml"),
        ("## 11. ", "python", "tests/test_pearls.py"),
    ],
)
def test_each_other_file_is_shown_whole(step, language, file):
    assert blocks(section(step), language) == [(FOLDER / file).read_text(encoding="utf-8")]


def test_the_upgrade_reads_an_old_event():
    names = {"Pearls": pearls.Pearls}
    exec(blocks(section("## Change a stored event"), "python")[0], names)
    table = Table.start(lagoon())
    table.play("dive Nuri --roll 0")
    (event,) = table.current.recent[-1].events
    old = msgspec.json.encode([event]).decode().replace('"found"', '"pearls"')
    assert names["Pearls2"]().decode_events(old) == (event,)


def test_the_budget_holds_a_player_to_it():
    names = dict(vars(pearls))
    exec(blocks(section("## Items, budgets"), "python")[0], names)
    table = Table.start(parse_scene(lagoon().data, names["StrictPearls"]()))
    table.play("rule budget {body: 9}")
    nuri = plugin.Seat("a", "Ann", characters=frozenset({1}))
    table.play("edit Nuri --lungs 3", nuri)
    with pytest.raises(plugin.Illegal, match="10 for body, where the budget allows 9"):
        table.play("edit Nuri --lungs 4", nuri)


def test_the_reference_has_each_name_of_the_kit():
    table = "".join(re.findall(r"^\|.*", section("### `tenfold.plugin`", "###"), re.M))
    assert set(re.findall(r"`(\w+)`", table)) == set(plugin.__all__)


def test_each_hook_that_is_listed_exists():
    def listed(text):
        return set(re.findall(r"`(\w+)", "".join(re.findall(r"^\| `.*?` \|", text, re.M))))

    hooks = listed(section("### `BaseGame`", "###"))
    assert "read_sheet" in hooks
    assert hooks <= set(dir(plugin.BaseGame))
    assert listed(section("`BOARD` is a subclass")) == Board.__abstractmethods__
