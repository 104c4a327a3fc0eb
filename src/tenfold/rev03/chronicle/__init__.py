"""Telling Rev03's events. Names and working are cut to what the reading seat may know."""

from tenfold.rev03.chronicle import actions, track

TELLERS = track.TELLERS | actions.TELLERS
