import json
from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from tenfold import Refusal, SeededDice, Table, ascend, parse_scene, rev03
from tenfold.live import audience
from tenfold.live.audience import per_audience
from tenfold.live.room import SeatContext
from tenfold.live.roster import Roster
from tenfold.web.render.screen import Screen
from tests.support import random_play

SEATS = [replace(seat, others=2, players=random_play.PLAYERS) for seat in random_play.SEATS]


def test_players_share_an_answer_unless_one_runs_a_character_with_secrets():
    table, roster = Table.start(parse_scene(random_play.scene(ascend.GAME))), Roster.new()

    @per_audience
    def names(current, seat):
        return [member.name for member in current.state.seen_by(seat)]

    def answers():
        return [names(SeatContext("id", table.current, seat, roster)) for seat in SEATS]

    _, runs_ann, other, _ = answers()
    assert runs_ann is other
    table.play("hide Ann")
    assert ["Ann" in each for each in answers()] == [True, True, False, False]


@pytest.mark.parametrize("game", [ascend.GAME, rev03.GAME], ids=lambda game: game.name)
def test_sharing_changes_no_page(game, monkeypatch):
    random, roster = Random(1), Roster.new()
    table = Table.start(parse_scene(random_play.scene(game)), SeededDice(1))
    versions = []
    while len(versions) < 150:
        seat, chance = random.choice(SEATS[:3]), random.random()
        name = random.choice(["Ann", "Bo", "Foe"])
        if chance < 0.6 and (offers := table.offers(seat)):
            move = random_play.offered(random.choice(offers), random)
        elif chance < 0.85:
            move = random_play.rich_move(game, table.state, random)
        else:
            move = random.choice([f"hide {name}", f"reveal {name}", f"note {name} Hush.", "undo"])
        try:
            table.play(move, seat)
        except Refusal:
            continue
        versions.append(table.current)

    def pages(is_shared):
        screens, shown = {seat: Screen() for seat in SEATS}, {seat: {} for seat in SEATS}
        for current, seat in product(versions, SEATS):
            if not is_shared:
                monkeypatch.setattr(audience, "_latest", None)
                monkeypatch.setattr(audience.AudienceKey, "seat", lambda *_, own=seat: own)
            *_, message = screens[seat].update(SeatContext("id", current, seat, roster))
            push = json.loads(message)
            shown[seat] |= push.get("regions", {})
            yield shown[seat] | push["chronicle"]

    shared = list(pages(is_shared=True))
    assert any("Hush." in page["html"] for page in shared)
    for page, alone in zip(shared, pages(is_shared=False), strict=True):
        assert page == alone
