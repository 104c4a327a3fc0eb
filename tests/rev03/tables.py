"""A small cast, its players, and ways to play lines at it."""

from tenfold import GAME_MASTER, Seat, SetDice, Table, parse_scene
from tenfold.rev03 import GAME
from tests.support.playing import play

SCENE = """
game: rev03
party: us
cast:
  - name: Ann
    side: us
    influences: {mastery: 4, persistence: 1, design: 2, poise: 3, sleight: 5, charm: 6}
    life: 2
    endurance: 30
    specialties:
      Fencing: {wheel: body, influence: sleight}
      Probe: {wheel: mind, influence: charm}
      Fireball: {wheel: spirit, influence: design}
  - {name: Bo, side: us, influences: 2, life: 3}
  - name: Rex
    side: them
    influences: {mastery: 3, persistence: 5, design: 1, poise: 2, sleight: 1, charm: 1}
    life: 1
    endurance: 30
  - {name: Imp, side: them, influences: 1, life: 1, minion: true}
"""

ANN = Seat("a", "Ida", characters=frozenset({1}))
BO = Seat("b", "Jon", characters=frozenset({2}))
REX = Seat("r", "Kit", characters=frozenset({3}))
TV = Seat("tv", "Screen", "spectator")


def table_after(*lines, rules="", faces=(), scene=SCENE):
    """Only `faces` can be rolled, so a test fails if anything else uses a die."""
    table = Table.start(parse_scene(f"{scene}\nrules: {{{rules}}}", GAME), SetDice(faces))
    return play(table, *lines)


def fight(*lines, ann=9, rex=4, bo=None, imp=None, **keys):
    """A challenge of those who are given a hex. By default Ann is on top and Rex is on 4."""
    hexes = {"Ann": ann, "Bo": bo, "Rex": rex, "Imp": imp}
    placed = {name: hex for name, hex in hexes.items() if hex is not None}
    placing = (f"adjust {name} --hex {hex}" for name, hex in placed.items())
    return table_after(f"begin {' '.join(placed)}", *placing, *lines, **keys)


def seen(table, name, seat=GAME_MASTER):
    return next(each for each in table.view(seat).cast if each.name == name)


def hexes(table):
    return {each.name: each.hex for each in table.view().cast if each.hex is not None}


def will(table, name="Ann"):
    """In the Source, exerted, and expended."""
    each = seen(table, name)
    return each.source, each.exerted, each.expended


def hits(table, name="Rex"):
    return seen(table, name).hits
