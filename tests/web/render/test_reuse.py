import json
from random import Random

import pytest

from tenfold import ascend, rev03
from tenfold.live import audience
from tenfold.live.room import SeatContext
from tenfold.live.roster import SPECTATOR, Roster
from tenfold.testing.moves import Moves
from tenfold.testing.run import Run
from tenfold.web.render.drawing import draw
from tenfold.web.render.frame import regions_of
from tenfold.web.render.reuse import Memory, map_reused, reused
from tenfold.web.render.screen import Screen
from tests.examples.pearls import lagoon
from tests.support import random_play


def test_a_page_reuses_only_its_own_last_result():
    @reused(lambda words: words[0])
    def copied(words):
        return [*words]

    page = Memory()
    first = page.run(copied, "ab")
    assert page.run(copied, "ac") is first
    assert Memory().run(copied, "ac") == copied("ac") == ["a", "c"]
    assert page.run(copied, "cd") == ["c", "d"]


def test_only_the_changed_items_are_worked_out_again():
    page, asked = Memory(), []

    def add(item, amount):
        asked.append(item)
        return item + amount

    def added(items, amount):
        asked.clear()
        return page.run(lambda _: map_reused(add, items, amount), None), asked

    added([1, 2], 10)
    assert added([1, 3], 10) == ([11, 13], [3])
    assert added([1, 3], 20) == ([21, 23], [1, 3])
    assert added([3], 20) == ([23], [3])


def reseated(roster, state, random):
    player, character = random.choice(roster.players), random.choice(state.cast).id
    return random.choice(
        [
            roster.with_owner(character, player.id),
            roster.with_loan(character, random.choice([player.id, None])),
            roster.with_away({player.id: not player.away}),
            roster.with_pace(None, not roster.pace.paused),
        ]
    )


def versions_of(moves, count, seed):
    """Random play, with secrets, undo, corrections and changes of seating."""
    run, random = Run(moves, seed), Random(seed)
    run.check_step = run.check_secrets = lambda *_: None
    roster = Roster.new().with_player("Ida", "one", 2).with_player("Jon", "two", 2)
    for seat, player in zip(run.players, roster.players, strict=True):
        for id in seat.characters:
            roster = roster.with_owner(id, player.id)
    for _ in range(count):
        if random.random() < 0.04 and run.table.state.cast:
            roster = reseated(roster, run.table.state, random)
        elif random.random() < 0.05:
            run.attempt(random.choice(["undo", "undo", "redo"]), run.seats[0])
        elif random.random() < 0.5:
            run._take_an_offer(random.choice(run.players), random)
        else:
            run.move(random)
        yield run.table.current, roster


@pytest.mark.parametrize("game", [ascend.GAME, rev03.GAME, None], ids=["ascend", "rev03", "pearls"])
def test_a_page_that_has_followed_every_move_is_as_a_fresh_one(game, monkeypatch):
    moves = random_play.moves_for(game) if game else Moves(lagoon())
    screens, shown, random = {}, {}, Random(0)
    for current, roster in versions_of(moves, 500, seed=1):
        seats = {seat.id: seat for seat in (*roster.seats().values(), SPECTATOR)}
        contexts = [SeatContext("id", current, seat, roster) for seat in seats.values()]
        # Pages are drawn in any order, and a slow one misses a version.
        contexts = random.sample(contexts, len(contexts) - (random.random() < 0.2))
        for context in contexts:
            *_, push = screens.setdefault(context.seat.id, Screen()).update(context)
            shown.setdefault(context.seat.id, {}).update(json.loads(push).get("regions", {}))
        monkeypatch.setattr(audience, "_latest", None)
        for context in contexts:
            fresh = {id: html for id, each in regions_of(context).items() if (html := draw(each))}
            assert {id: html for id, html in shown[context.seat.id].items() if html} == fresh
        monkeypatch.setattr(audience, "_latest", None)
    assert current.undos.latest
