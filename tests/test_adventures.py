"""The starter adventures, and the figures that they and their page give."""

import re
from pathlib import Path

import pytest

from tenfold import SeededDice, Table, examples, lab, load_scene
from tenfold.core.commands import Load
from tenfold.core.registry import installed_games
from tenfold.core.scene_files import adventure_of, example_file

PAGE = (Path(__file__).parents[1] / "docs" / "adventures.md").read_text(encoding="utf-8")
SCENES = [name for game in installed_games().values() for name in adventure_of(game)]


def party_of(table):
    return [member for member in table.state.cast if member.who.party]


def chances(name, game):
    """The party's, with the scene's own tactics and with the other that the page names."""
    if game == "ascend":
        ways = ({}, {"heroes": "brief"})
        return [lab.simulate(name, 1, tactics=way, workers=1).exact["heroes"] for way in ways]
    ways = ({}, {"Skell": "sharp"})
    return [lab.simulate(name, 1000, seed=1, tactics=way, workers=1).win["Skell"] for way in ways]


@pytest.mark.parametrize("name", SCENES)
def test_the_figures_are_the_labs(name):
    scene = load_scene(name)
    found = chances(name, scene.game.name)
    (row,) = re.findall(rf"^\| `{name}` .*", PAGE, re.M)
    figures = [f"{float(each):.0%}" for each in found]
    assert re.findall(r"\d+%", scene.notes) == re.findall(r"\d+%", row) == figures
    if name.endswith("3"):
        assert max(found) < 0.85, "sensible play should be at some risk in a climax"


@pytest.mark.parametrize("name", examples())
def test_notes_name_no_typed_line_and_only_passages_that_exist(name):
    scene = load_scene(name)
    assert not re.search(r"--\w|\bload\b|tenfold \w", scene.notes)
    named = re.findall(r"(?<![*\w])\*(\w[^*]*)\*(?!\*)", scene.notes)
    assert set(named) == {each.title for each in scene.passages}


@pytest.mark.parametrize("game", installed_games())
def test_one_party_plays_three_scenes_in_order(game):
    first, *later = names = adventure_of(installed_games()[game])
    assert [name for name, its_game in examples().items() if its_game == game][:3] == names
    table = Table.start(load_scene(first))
    ready = party_of(table)
    assert len(ready) == 4
    table.play(f"edit {ready[0].name} --about Changed")
    played, first_seen = party_of(table), {each.id: first for each in table.state.cast}
    for before, name in zip(names, later, strict=False):
        assert load_scene(name).title.partition(": ")[2] in load_scene(before).notes
        assert party_of(Table.start(load_scene(name))) == ready
        table.play(Load(load_scene(name).data))
        assert party_of(table) == played != ready
        first_seen |= {each.id: name for each in table.state.cast if each.id not in first_seen}
    assert any(first_seen[each.id] != later[-1] for each in table.state.cast if not each.who.party)


@pytest.mark.parametrize("name", adventure_of(installed_games()["ascend"]))
def test_each_suggested_line_can_be_played(name):
    lines = re.findall(r"^#   (.+)$", example_file(name).decode(), re.M)
    assert lines
    for seed in range(10):
        table = Table.start(load_scene(name), SeededDice(seed))
        assert all(table.play(line) for line in lines)


def test_the_bundled_duel_is_solved_and_even():
    assert lab.solve("the-dawn-duel").win["Isaude"] == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("winter-honey-1", "winter-honey-2"),
        ("winter-honey-1", "the-toll-bridge"),
        ("borrowed-light-1", "borrowed-light-2"),
    ],
)
def test_an_example_adds_nobody_to_a_party_that_the_group_has_made_its_own(first, second):
    table = Table.start(load_scene(first))
    table.play("edit @1 --name Pip")
    table.play("remove @2")
    party = [each.name for each in party_of(table)]
    table.play(Load(load_scene(second).data))
    fresh = Table.start(load_scene(second)).state.cast
    opposition = [each.name for each in fresh if not each.who.party]
    assert [each.name for each in table.state.cast] == party + opposition
