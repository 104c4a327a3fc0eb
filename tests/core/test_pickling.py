"""Games, scenes and tables can be copied, and sent to another process."""

import copy
import pickle
import subprocess
import sys

import pytest

import tenfold
from tenfold import SeededDice, SetDice, Table, ascend, load_scene, parse_scene, rev03
from tests.support import tiny_game
from tests.support.playing import play

COPIERS = pytest.mark.parametrize(
    "copier", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))], ids=["copy", "pickle"]
)


def read_table(dice=None):
    """One whose log has been read, which fills the game's caches."""
    scene = parse_scene("{game: ascend, cast: [{name: Wren, traits: {Calm: 3}}]}")
    table = play(Table.start(scene, dice), "say Hello", "undo")
    assert list(table.chronicle())
    return table


@COPIERS
@pytest.mark.parametrize("name", ["the-toll-bridge", "the-night-gate"])
def test_an_installed_game_stays_the_same_object(copier, name):
    scene = load_scene(name)
    assert list(Table.start(scene).chronicle())
    assert copier(scene.game) is scene.game
    assert copier(scene) == scene


def test_a_game_is_pickled_as_its_name():
    assert b"rev03" in (data := pickle.dumps(rev03.GAME))
    assert len(data) < 100


@COPIERS
@pytest.mark.parametrize(
    "dice", [lambda: SeededDice(1), lambda: SetDice(range(9))], ids=["seed", "set"]
)
def test_a_copied_table_plays_on_by_itself_with_the_same_dice(copier, dice):
    table = read_table(dice())
    other = copier(table)
    before = table.state
    play(other, "test Wren Stealth --untrained --trait Calm")
    assert (table.state, table.version) == (before, other.version - 1)
    play(table, "test Wren Stealth --untrained --trait Calm")
    assert table.state == other.state != before
    assert other.game is ascend.GAME


def test_a_table_with_the_systems_dice_goes_to_another_process():
    table = read_table()
    script = (
        "import pickle, sys, tenfold\n"
        "table = pickle.load(sys.stdin.buffer)\n"
        "sys.stdout.buffer.write(tenfold.export_table(table))"
    )
    exported = subprocess.check_output([sys.executable, "-c", script], input=pickle.dumps(table))
    assert exported == tenfold.export_table(table)


@COPIERS
def test_a_game_that_is_not_installed_goes_by_its_class(copier):
    table = Table.start(parse_scene("cast: [{name: Ada, luck: 1}]", tiny_game.GAME))
    assert play(copier(table), "dig Ada --roll 4").state.character("Ada").coins == 4
