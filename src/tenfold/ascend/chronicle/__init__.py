"""Telling Ascend's events, each to the seats that may hear it."""

from tenfold.ascend.chronicle import calls, conflicts, support
from tenfold.plugin import shared

TELLERS = shared.TELLERS | calls.TELLERS | support.TELLERS | conflicts.TELLERS
