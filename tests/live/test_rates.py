import pytest

from tenfold.live.errors import TooMany
from tenfold.live.rates import Rates


def test_keys_that_have_rested_are_forgotten_and_others_are_not():
    rates = Rates.daily(1)
    rates.spend("busy")
    for key in range(5_000):
        rates.charge(key, 0)
    assert len(rates._paid_until) < 2_000
    with pytest.raises(TooMany):
        rates.spend("busy")
