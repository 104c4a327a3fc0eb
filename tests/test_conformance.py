"""Both games pass `check_game`, and its checks again under moves that know their rules.

A run is a list of numbers, each the seed of one move, so that Hypothesis can shorten a failure.
For a longer search: TENFOLD_RUNS=2000 pytest tests/test_conformance.py
"""

import os
from random import Random

import pytest
from hypothesis import given, note, settings
from hypothesis import strategies as st

from tenfold import GAME_MASTER, SeededDice, ascend, rev03
from tenfold.testing import check_game, run
from tests.support import random_play
from tests.support.random_play import ON_SHEET

RUNS = int(os.environ.get("TENFOLD_RUNS", "25"))
each_game = pytest.mark.parametrize("game", [ascend.GAME, rev03.GAME], ids=lambda game: game.name)


class Run(run.Run):
    """Starts under some house rules, and also watches a word on the opposition's sheets."""

    def __init__(self, game, seed):
        super().__init__(random_play.moves_for(game), seed)
        self.secrets.add(ON_SHEET)
        random = Random(seed)
        for _ in range(random.randint(0, 4)):
            self.attempt(self.moves.house_rule(random), GAME_MASTER)

    def forget_what_was_revealed(self):
        super().forget_what_was_revealed()
        for member in self.table.state.cast:
            if ON_SHEET in str(member.sheet) and any(s.knows(member.who) for s in self.players):
                self.secrets.discard(ON_SHEET)

    def check_step(self, step):
        super().check_step(step)
        if self.game is rev03.GAME:
            check_will_and_tokens(self.table.state)


def check_will_and_tokens(state):
    for each in state.cast:
        assert each.will.total == each.sheet.will
        assert min(each.will.source, each.will.expended, *each.will.on) >= 0
        assert each.hex is None or (state.challenge and each.hex in state.rules.track)
        assert each.hex is None or not (each.out or each.benched)
        assert each.hex == 0 or not each.waits_for
        assert each.on_top or not (each.held or each.keeps_holding)


def check_the_track_moves(state):
    """If the action is settled and everyone Holds, every token is soon on top."""
    game = rev03.GAME

    def after(state, command):
        return game.draft(state, command, SeededDice(0)).state

    while state.action:
        asked = state.action.asked
        state = after(state, rev03.Allow(asked[0]) if asked else rev03.Settle())
    for _ in range(len(state.rules.track) * len(state.cast)):
        if all(each.on_top for each in state.on_track()):
            return
        for each in state.to_call():
            state = after(state, rev03.Hold(each.id))
        state = after(state, rev03.Tick())
    assert not state.on_track(), "the track has stalled"


@each_game
def test_each_game_passes_the_suite_for_any_game(game):
    check_game(game, moves=60)


@each_game
@settings(max_examples=RUNS)
@given(seed=st.integers(0, 2**32), moves=st.lists(st.integers(0, 2**16), min_size=20, max_size=60))
def test_random_play_keeps_every_promise(game, seed, moves):
    run = Run(game, seed)
    try:
        for place, move in enumerate(moves):
            random = Random(f"{seed} {place} {move}")
            for _ in range(5):
                run.move(random)
            if place % 5 == 0:
                run.check_moment()
            if game is rev03.GAME:
                check_the_track_moves(run.table.state)
        run.check_log()
    finally:
        note("\n".join([*run.history, run.trying]))


@each_game
def test_random_play_changes_every_house_rule(game):
    assert random_play.HOUSE_RULES[game.name].keys() == game.rulebook.settings.keys()


@each_game
def test_the_checks_expect_undo_and_redo_to_pass_over_changed_words(game):
    checked = Run(game, 0)
    for line in ("chapter I", "say Rain.", "correct Sun.", "undo", "redo", "unsay", "undo", "undo"):
        assert checked.attempt(line, GAME_MASTER), line
