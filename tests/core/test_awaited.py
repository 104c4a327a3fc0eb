import pytest
from msgspec.structs import replace

from tenfold import GAME_MASTER, Seat
from tenfold.core.moves import Awaited

ANN = Seat("a", "Ann", characters=frozenset({1}))
SEATS = (replace(GAME_MASTER, players=(ANN,)), ANN, Seat("tv", "Screen", "spectator"))


@pytest.mark.parametrize(
    ("awaited", "seats"),
    [
        (Awaited(), []),
        (Awaited(gm=True), ["gm"]),
        (Awaited((1,)), ["a"]),
        (Awaited((2,)), ["gm"]),
        (Awaited((1, 2)), ["gm", "a"]),
    ],
)
def test_the_game_master_is_awaited_for_characters_without_a_player(awaited, seats):
    assert [seat.id for seat in SEATS if awaited.includes(seat)] == seats
