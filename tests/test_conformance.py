"""Both games, played at random from every kind of seat, keep the same promises.

A run is a list of numbers, each the seed of one move, so that Hypothesis can shorten a failure.
For a longer search: TENFOLD_RUNS=2000 pytest tests/test_conformance.py
"""

import os
from random import Random

import msgspec
import pytest
from hypothesis import given, note, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import tenfold
from tenfold import GAME_MASTER, Redo, Refusal, SeededDice, Table, Undo, ascend, rev03
from tenfold.table.chronicle import entries_of
from tenfold.table.log import MemoryLog
from tests.support import random_play
from tests.support.random_play import HIDDEN, NOTED, ON_SHEET, PLAYERS, SEATS

RUNS = int(os.environ.get("TENFOLD_RUNS", "25"))
COMPUTER_MOVES = 12
"""At a time, so that people interrupt the computer too."""


class CountedDice(SeededDice):
    rolled = 0

    def roll(self, sides):
        self.rolled += 1
        return super().roll(sides)


class Run:
    def __init__(self, game, seed):
        self.game = game
        self.table = Table.start(tenfold.parse_scene(random_play.scene(game)), CountedDice(seed))
        self.secrets = {HIDDEN, ON_SHEET, NOTED}
        self.before_each_command = []
        self.before_each_undo = []
        random = Random(seed)
        for _ in range(random.randint(0, 4)):
            self.attempt(random_play.house_rule(game, random), GAME_MASTER)

    def move(self, random):
        seat = random.choice((GAME_MASTER, GAME_MASTER, *PLAYERS, *SEATS))
        luck = random.random()
        if luck < 0.5:
            self.take_an_offer(seat, random)
        elif luck < 0.68:
            line = random_play.rich_move(self.game, self.table.state, random)
            for each in (*PLAYERS, GAME_MASTER):
                if self.attempt(line, each):
                    break
        elif luck < 0.76:
            self.attempt(random_play.correction(self.game, self.table.state, random), seat)
        elif luck < 0.87:
            self.attempt(random_play.any_line(self.game, random), seat)
        elif luck < 0.95:
            self.attempt(random_play.any_command(self.game, seat, random), seat)
        elif luck < 0.98:
            self.attempt(random.choice((Undo(), Undo(), Redo())), seat)
        else:
            self.attempt(random_play.house_rule(self.game, random), seat)
        for _ in range(COMPUTER_MOVES):
            if (step := self.table.commit_computer_move()) is None:
                break
            self.check_step(step)

    def take_an_offer(self, seat, random):
        for taker in (seat, GAME_MASTER):
            offers = self.table.offers(taker)
            # These are always on offer, and taken as often as the rest would cut every fight short.
            if random.random() < 0.9:
                offers = [each for each in offers if each.kind not in ("end", "yield", "rest")]
            if offers:
                weights = [10 if each.kind in ("begin", "consent") else 1 for each in offers]
                (offer,) = random.choices(offers, weights)
                self.commit(random_play.offered(offer, random), taker, offer.prompt)
                return

    def attempt(self, command, seat):
        table, current, rolled = self.table, self.table.current, self.table.dice.rolled
        try:
            self.commit(self.game.parse(command) if isinstance(command, str) else command, seat)
        except Refusal as refusal:
            assert table.current is current
            assert table.dice.rolled == rolled
            assert not table.log.rows(current.version)
            if not seat.is_gm:
                self.check_secrets(refusal.message)
        return table.current is not current

    def commit(self, command, seat, prompt=""):
        note(f"{seat.id}: {command}")
        before = self.table.state
        step = self.table.commit(command, seat, prompt=prompt)
        if isinstance(command, Undo):
            expected = self.before_each_command.pop()
            assert self.table.state == replace(expected, next_id=before.next_id)
            self.before_each_undo.append((before, expected))
        elif isinstance(command, Redo):
            expected, earlier = self.before_each_undo.pop()
            assert self.table.state == replace(expected, next_id=before.next_id)
            self.before_each_command.append(earlier)
        else:
            self.before_each_undo.clear()
            self.before_each_command.append(before)
        self.check_step(step)

    def check_step(self, step):
        game, table, state = self.game, self.table, self.table.state
        self.forget_what_was_revealed()
        for seat in SEATS:
            view = table.view(seat)
            shown = msgspec.json.encode([view, entries_of(game, step, seat, table.current.undos)])
            if not seat.is_gm:
                self.check_secrets(shown.decode())
            for offer in table.offers(seat):
                game.decide(state, offer.command, SeededDice(0), seat)
        copy = msgspec.json.decode(msgspec.json.encode(state), type=game.state_type)
        assert copy == state
        assert hash(copy) == hash(state)
        assert game.events_decoder.decode(step.row.events) == step.events
        if game is rev03.GAME:
            check_will_and_tokens(state)

    def forget_what_was_revealed(self):
        for member in self.table.state.cast:
            if HIDDEN in member.name and any(seat.sees(member.who) for seat in PLAYERS):
                self.secrets.discard(HIDDEN)
            if ON_SHEET in str(member.sheet) and any(seat.knows(member.who) for seat in PLAYERS):
                self.secrets.discard(ON_SHEET)

    def check_secrets(self, text):
        assert not [secret for secret in self.secrets if secret in text], text

    def check_every_choice(self):
        for seat in SEATS:
            for offer in self.table.offers(seat):
                for field, values in offer.choices.items():
                    for value in values:
                        command = replace(offer.command, **{field: value})
                        self.game.decide(self.table.state, command, SeededDice(0), seat)

    def check_reproduced(self):
        table = self.table
        without_snapshots = Table(self.game, MemoryLog(table.log.rows(0)))
        imported = tenfold.import_table(tenfold.export_table(table))
        for copy in (Table(self.game, table.log), without_snapshots, imported):
            assert copy.state == table.state
            assert copy.offers() == table.offers()
        assert list(imported.chronicle()) == list(table.chronicle())
        for seat in SEATS[1:]:
            self.check_secrets(str(list(imported.chronicle(seat))))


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


@pytest.mark.parametrize("game", [ascend.GAME, rev03.GAME], ids=lambda game: game.name)
@settings(max_examples=RUNS)
@given(seed=st.integers(0, 2**32), moves=st.lists(st.integers(0, 2**16), min_size=20, max_size=60))
def test_random_play_keeps_every_promise(game, seed, moves):
    run = Run(game, seed)
    for place, move in enumerate(moves):
        random = Random(f"{seed} {place} {move}")
        for _ in range(5):
            run.move(random)
        if place % 5 == 0:
            run.check_every_choice()
        if game is rev03.GAME:
            check_the_track_moves(run.table.state)
    run.check_reproduced()


@pytest.mark.parametrize("game", [ascend.GAME, rev03.GAME], ids=lambda game: game.name)
def test_random_play_changes_every_house_rule(game):
    assert random_play.HOUSE_RULES[game.name].keys() == game.rulebook.settings.keys()
