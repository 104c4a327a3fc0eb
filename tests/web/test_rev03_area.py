"""Rev03's regions and panels, drawn for every seat all through random play."""

import re
from contextlib import suppress
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import tenfold
from tenfold import GAME_MASTER, Refusal, Seat, Table, rev03
from tenfold.core.commands import Add
from tenfold.web.drawing import draw, render
from tenfold.web.games.rev03 import AREA
from tenfold.web.games.rev03.track import track_of
from tenfold.web.room import Sight
from tenfold.web.roster import Roster
from tenfold.web.screen import recent_chronicle, regions_of
from tests.support import random_play
from tests.support.client import fighter
from tests.test_conformance import Run


def everything_shown(sight, random):
    regions = AREA.regions(sight, sight.moment.view(sight.seat))
    html = "".join(draw(each) for each in regions.values())
    assert set(re.findall(r'id="([\w-]+)" data-region', html)) == set(regions) - {"stage", "dock"}
    for panel in AREA.panels.values():
        with suppress(Refusal):
            found = panel(sight, {"character": str(random.randint(1, 8))})
            html += render(found.template, seat=sight.seat, **found.inputs)
    return html


@settings(max_examples=3, phases=[Phase.generate])
@given(st.integers(0, 2**32))
def test_every_moment_can_be_drawn_and_keeps_its_secrets(seed):
    run, random, roster = Run(rev03.GAME, seed), Random(seed), Roster.new()
    for _ in range(120):
        run.move(random)
        for seat in random_play.SEATS:
            html = everything_shown(Sight("t", run.table.moment, seat, roster), random)
            if not seat.is_gm:
                assert not [secret for secret in run.secrets if secret in html]


def test_the_track_can_be_drawn_by_itself():
    table = Table.start(tenfold.parse_scene(random_play.scene(rev03.GAME)))
    table.commit(rev03.Begin())
    view = table.moment.view(GAME_MASTER)
    html = render("rev03/track.html", track=track_of(view))
    assert html.count("data-slide") == sum(each.hex is not None for each in view.cast) > 0
    assert "Contested Extra-Normal" in html
    assert "critical failure" in html


ANN = Seat("ann", "Ann", characters=frozenset({1}))


def sight_of(table, seat=GAME_MASTER):
    return Sight("t", table.moment, seat, Roster.new())


def duel(*lines):
    cast = [fighter("Mara", "wardens"), fighter("Orrel", "bandits")]
    table = Table.start(tenfold.parse_scene({"game": "rev03", "party": "wardens", "cast": cast}))
    for line in lines:
        table.play(line)
    return table


def test_new_sheets_make_two_sides_even_if_the_opposition_is_written_first():
    table = Table.start(tenfold.parse_scene({"game": "rev03"}))
    for name, seat in (("Ogre", GAME_MASTER), ("Mara", ANN), ("Rat", GAME_MASTER)):
        entry = AREA.new_entry(sight_of(table, seat), opposes=seat.is_gm)
        table.commit(Add(entry | {"name": name, "influences": 3, "life": 2}), seat)
    made = [(each.side, each.who.party) for each in table.state.cast]
    assert made == [("opposition", False), ("party", True), ("opposition", False)]


def test_a_player_is_told_plainly_of_their_call():
    status = regions_of(sight_of(duel("begin", "advance"), ANN))["status"]
    assert "Your move.</strong> Mara: act or Hold. Also awaited: Orrel." in draw(status)


def test_the_prime_is_told_plainly_to_call_a_tick():
    status = regions_of(sight_of(duel("begin")))["status"]
    assert "Your move.</strong> Call a Tick." in draw(status)


def test_the_prime_is_called_once_ticks_stop_running_by_themselves():
    table = duel("begin")
    table.commit(rev03.AutoTicks(on=True))
    assert not regions_of(sight_of(table))["status"].inputs["yours"]
    table.play("yield Orrel")
    assert regions_of(sight_of(table))["status"].inputs["yours"]


@pytest.mark.parametrize(("face", "colour"), [(2, "red"), (5, "yellow"), (8, "green")])
def test_a_die_in_the_chronicle_has_its_rows_colour(face, colour):
    table = duel(f"act Mara mastery --roll {face}")
    assert f'class="die toned {colour}"' in recent_chronicle(sight_of(table))["html"]
