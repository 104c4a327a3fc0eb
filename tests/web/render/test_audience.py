from random import Random

import pytest
from tenfold.web.render.alike import Alike

from tenfold import Refusal, SeededDice, Table, parse_scene
from tenfold.core.registry import installed_games
from tenfold.live.room import SeatContext
from tenfold.live.roster import Roster
from tenfold.web.render.screen import Screen
from tests.support import random_play


def test_players_share_an_answer_unless_it_touches_their_own_secrets():
    table = Table.start(parse_scene(random_play.scene(installed_games()["ascend"])))
    table.play("hide Ann")
    asked = []

    @Alike
    def names(current, seat):
        asked.append(seat.id)
        return [member.name for member in current.state.seen_by(seat)]

    gm, runs_ann, other, watcher = (names(table.current, seat) for seat in random_play.SEATS)
    assert ["Ann" in each for each in (gm, runs_ann, other, watcher)] == [True, True, False, False]
    assert other is watcher
    assert asked == ["gm", "", "one"]
    table.play("reveal Ann")
    assert "Ann" in names(table.current, random_play.WATCHER)


@pytest.mark.parametrize("game", installed_games().values(), ids=installed_games())
def test_sharing_changes_no_push(game, monkeypatch):
    random, roster = Random(1), Roster.new()
    table = Table.start(parse_scene(random_play.scene(game)), SeededDice(1))
    moments = []
    while len(moments) < 150:
        seat, chance = random.choice(random_play.SEATS[:3]), random.random()
        if chance < 0.6 and (offers := table.offers(seat)):
            move = random_play.offered(random.choice(offers), random)
        elif chance < 0.8:
            move = random_play.rich_move(game, table.state, random)
        else:
            move = f"{random.choice(['hide', 'reveal'])} {random.choice(['Ann', 'Bo', 'Foe'])}"
        try:
            table.play(move, seat)
        except Refusal:
            continue
        moments.append(table.current)

    def pushes():
        screens = {seat: Screen() for seat in random_play.SEATS}
        return [
            screen.message(SeatContext("id", current, seat, roster))
            for current in moments
            for seat, screen in screens.items()
        ]

    shared = pushes()
    monkeypatch.setattr(Alike, "__call__", lambda self, *args, **kw: self._work(*args, **kw))
    assert pushes() == shared
