"""Playing lines at a table of either game."""

import msgspec
import pytest

from tenfold import GAME_MASTER, Refusal


def play(table, *lines, seat=GAME_MASTER):
    for line in lines:
        table.play(line, seat)
    return table


def told(table, line, seat=GAME_MASTER):
    return " ".join(entry.text for entry in table.play(line, seat))


def refused(table, line, seat=GAME_MASTER, kind=Refusal):
    """The message, once it is sure that nothing changed."""
    before = table.current
    with pytest.raises(kind) as caught:
        table.play(line, seat)
    assert table.current is before
    return caught.value.message


def all_shown(table, seat):
    return msgspec.json.encode([table.view(seat), list(table.chronicle(seat))]).decode()
