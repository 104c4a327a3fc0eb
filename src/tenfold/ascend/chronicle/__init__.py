"""Telling Ascend's events, each to the seats that may hear it."""

from tenfold.ascend.chronicle import calls, conflicts, support

TELLERS = calls.TELLERS | support.TELLERS | conflicts.TELLERS
