from functools import partial

import pytest

from tests.live.conftest import run as with_a_hub

__all__ = ["with_a_hub"]


@pytest.fixture
def run(with_a_hub):
    # simcord gives the bot a clock of its own, which a seat's rate would take for time going back.
    return partial(with_a_hub, seat_burst=10**15, signal_ms=20)
