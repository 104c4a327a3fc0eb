"""A table of Ascend with dice, for tests of talk."""

from tenfold import SeededDice
from tests.ascend import tables
from tests.support.playing import play


def table_after(*lines):
    table = tables.table_after()
    table.dice = SeededDice(1)
    return play(table, *lines)
