"""Rev03's regions and panels, drawn for every seat all through random play."""

import json
import re
from contextlib import suppress
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import tenfold
from tenfold import GAME_MASTER, Refusal, Seat, SeededDice, Table, load_scene, rev03
from tenfold.core.commands import Add
from tenfold.live.room import SeatContext
from tenfold.live.roster import Roster
from tenfold.rev03.rules.will import Will
from tenfold.rev03.web import AREA
from tenfold.rev03.web.quotes import alone_with, quotes_for, quotes_for_offered
from tenfold.web.render.chronicle import recent_chronicle
from tenfold.web.render.drawing import draw, filled, render
from tenfold.web.render.frame import regions_of
from tenfold.web.render.screen import Screen
from tests.support import random_play
from tests.support.client import fighter
from tests.test_conformance import Run


def everything_shown(context, random):
    regions = AREA.regions(context, context.current.view(context.seat))
    html = "".join(draw(each) for each in regions.values())
    assert set(re.findall(r'id="([\w-]+)" data-region', html)) == set(regions) - {"stage", "dock"}
    for panel in AREA.panels.values():
        with suppress(Refusal):
            found = panel(context, {"character": str(random.randint(1, 8))})
            html += render(found.template, seat=context.seat, **found.inputs)
    return html


@settings(max_examples=3, phases=[Phase.generate])
@given(st.integers(0, 2**32))
def test_every_moment_can_be_drawn_and_keeps_its_secrets(seed):
    run, random, roster = Run(rev03.GAME, seed), Random(seed), Roster.new()
    for _ in range(120):
        run.move(random)
        for seat in random_play.SEATS:
            html = everything_shown(SeatContext("t", run.table.current, seat, roster), random)
            if not seat.is_gm:
                assert not [secret for secret in run.secrets if secret in html]


ANN = Seat("ann", "Ann", characters=frozenset({1}))


def context_of(table, seat=GAME_MASTER):
    return SeatContext("t", table.current, seat, Roster.new())


def duel(*lines):
    cast = [fighter("Mara", "wardens"), fighter("Orrel", "bandits")]
    table = Table.start(tenfold.parse_scene({"game": "rev03", "party": "wardens", "cast": cast}))
    for line in lines:
        table.play(line)
    return table


def test_new_sheets_make_two_sides_even_if_the_opposition_is_written_first():
    table = Table.start(tenfold.parse_scene({"game": "rev03"}))
    for name, seat in (("Ogre", GAME_MASTER), ("Mara", ANN), ("Rat", GAME_MASTER)):
        entry = AREA.new_entry(context_of(table, seat), opposes=seat.is_gm)
        table.commit(Add(entry | {"name": name, "influences": 3, "life": 2}), seat)
    made = [(each.side, each.who.party) for each in table.state.cast]
    assert made == [("opposition", False), ("Mara", True), ("opposition", False)]


def test_a_player_is_told_plainly_of_their_call():
    status = regions_of(context_of(duel("begin", "advance"), ANN))["status"]
    assert "Your move.</strong> Mara: act or Hold. Also awaited: Orrel." in draw(status)


def test_the_prime_is_told_plainly_to_call_a_tick():
    status = regions_of(context_of(duel("begin")))["status"]
    assert "Your move.</strong> Call a Tick." in draw(status)


def test_the_prime_is_called_once_ticks_stop_running_by_themselves():
    table = duel("begin")
    table.commit(rev03.AutoTicks(on=True))
    assert not regions_of(context_of(table))["status"].inputs["yours"]
    table.play("yield Orrel")
    assert regions_of(context_of(table))["status"].inputs["yours"]


@pytest.mark.parametrize(("face", "colour"), [(2, "red"), (5, "yellow"), (8, "green")])
def test_a_die_in_the_chronicle_has_its_rows_colour(face, colour):
    table = duel(f"act Mara mastery --roll {face}")
    assert f'class="die toned {colour}"' in recent_chronicle(context_of(table))["html"]


def dock(table, seat=GAME_MASTER):
    return filled("dock", regions_of(context_of(table, seat)))


def test_a_new_sheet_does_not_start_on_the_partys_side():
    table = duel()
    entry = AREA.new_entry(context_of(table), opposes=False)
    table.commit(Add(entry | {"name": "Troll", "influences": 5, "life": 3}))
    assert not table.state.character("Troll").who.party


def test_a_waiting_players_hits_are_given_once():
    assert dock(duel("begin", "adjust Mara --hits 3"), ANN).count("<b>3</b>/") == 1


def test_nobody_is_the_target_once_the_last_enemy_is_out():
    ally = "add Tobin --side wardens --influences 1 --life 1"
    html = dock(duel(ally, "begin", "adjust Mara --hex 9", "adjust Orrel --hits 99"), ANN)
    assert "Tobin" in html
    assert re.findall(r'name="on\[\]" value="(\d*)"[^>]* checked', html) == [""]


def test_a_player_gets_no_form_while_the_computer_runs_their_character():
    table = duel("begin", "adjust Mara --hex 9")
    table.commit(rev03.Hand(("Mara",)))
    assert "<form" not in dock(table, ANN)
    assert "run by the computer" in dock(table, ANN)


def test_the_prime_is_cued_for_a_latecomer_and_not_for_one_who_left():
    assert "Bring in Mara" in dock(duel("begin Orrel"))
    assert "Bring in" not in dock(duel("begin", "yield Mara"))
    assert "Bring in all 5" in dock(duel("begin", "add Rat --count 5 --influences 2 --life 1"))


def test_a_hidden_characters_forms_say_when_their_words_are_public():
    table = duel("begin", "adjust Orrel --hex 9")
    assert "the players read these words" not in dock(table)
    table.play("hide Orrel")
    assert "the players read these words" in dock(table)
    table.play("act Orrel mastery --roll 5")
    assert "will read these words" not in dock(table)
    for line in ("undo", "act Orrel mastery --on Mara --roll 5"):
        table.play(line)
    assert "Orrel is hidden, but the players will read these words" in dock(table)


def test_a_stored_target_that_is_asked_and_cannot_pay_can_still_allow():
    table = duel("act Orrel mastery --on Mara --roll 5")
    state = table.state.with_changed(1, will=Will(0, expended=9))
    table.current = replace(table.current, state=state)
    assert "Allow it" in dock(table, ANN)
    assert "Allow it" in dock(table)


def test_the_prime_gets_the_form_for_a_secret_roll_of_a_players_character():
    roster = Roster.new().with_player("Ann", "token", 1)
    roster = roster.with_owner(1, roster.players[0].id)
    current = duel("act Mara design --secret --roll 5").current
    regions = regions_of(SeatContext("t", current, GAME_MASTER, roster))
    assert "Your move.</strong> Settle the secret action." in draw(regions["status"])
    assert "Mara's settlement" in filled("dock", regions)


def test_a_remembered_quote_is_the_one_that_the_whole_table_gives():
    table, random, compared = (
        Table.start(load_scene("the-toll-bridge"), SeededDice(1)),
        Random(1),
        0,
    )
    for line in ("effect Mara Keen --ticks 99 --deals 2", "difficulty Mara 5", "hide Bandit 1"):
        table.play(line)
    for _ in range(150):
        for seat in (GAME_MASTER, ANN):
            usual = {o.kind: o.command for o in reversed(table.offers(seat))}
            for command in (usual[kind] for kind in ("attack", "act") if kind in usual):
                whole = quotes_for(table.state, command, seat)
                alone, paused = alone_with(table.state, command), table.state.action is not None
                assert quotes_for_offered(alone, command, seat, paused=paused) == whole
                compared += 1
        moves = [offer for offer in table.offers() if offer.kind not in ("yield", "end")]
        table.commit(random.choice(moves).command)
    assert compared > 50


def pushed(table, seat, *lines):
    """The regions that a page is sent for each line."""
    screen = Screen()
    list(screen.update(context_of(table, seat)))
    for line in lines:
        table.play(line)
        yield json.loads(b"".join(screen.update(context_of(table, seat))))["regions"]


def test_someone_elses_action_resends_only_a_corner_of_a_waiting_call():
    table = duel("begin", "advance", "hold Mara")
    (regions,) = pushed(table, ANN, "act Orrel mastery --roll 5")
    assert {id for id in regions if id.startswith("call")} == {"call", "call-ways"}
    assert "disabled" in regions["call-ways"]


def test_the_primes_page_grows_in_line_with_the_cast():
    def sizes(count):
        cast = [fighter(name, name) | {"count": count // 2} for name in ("Guard", "Rebel")]
        table = Table.start(tenfold.parse_scene({"game": "rev03", "party": "Guard", "cast": cast}))
        whole = b"".join(Screen().update(context_of(table)))
        lines = ("begin", "advance", "act Guard 1 poise --on Rebel 1 --roll 5")
        return len(whole), *(len(json.dumps(each)) for each in pushed(table, GAME_MASTER, *lines))

    assert all(many < 11 * few for few, many in zip(sizes(20), sizes(200), strict=True))


def spoken(table, seat):
    context = context_of(table, seat)
    return AREA.announcements(context, AREA.view(context))


def test_a_player_hears_the_tick_and_only_their_own_hex_and_will():
    table = duel("begin", "adjust Mara --hex 5")
    assert spoken(table, ANN) == ["Mara starts on hex 5.", "Mara has 9 Will."]
    table.play("advance")
    assert spoken(table, ANN)[:2] == ["Tick 2.", "Mara is on the top hex."]
    for line in ("act Mara mastery --on Orrel --roll 0", "settle"):
        table.play(line)
    assert spoken(table, ANN)[1:] == ["Mara waits on hex 0.", "Mara has 8 Will."]
    assert spoken(table, GAME_MASTER) == ["Tick 2."]


def test_a_blow_is_heard_in_two_short_sentences_and_its_description():
    table = duel("begin", "adjust Orrel --hex top")
    entries = [*table.play("act Orrel mastery --on Mara --roll 9"), *table.play("settle --say Ow!")]
    assert list(filter(None, (entry.announcement for entry in entries))) == [
        "Orrel rolls 9 against Mara, a critical success.",
        "Ow!",
        "Mara takes 8 hits (8 of 12).",
    ]


def test_where_everyone_stands_runs_down_the_track_and_keeps_secrets():
    spy = "add Spy --influences 1 --life 1"
    table = duel(spy, "hide Spy", "begin", "adjust Mara --hex 2", "adjust Orrel --hex 6 --hits 3")
    context = context_of(table, ANN)
    assert AREA.standings(context, AREA.view(context)) == [
        "It is Tick 0.",
        "Orrel is on hex 6 and has taken 3 hits.",
        "Mara is on hex 2, is unhurt and has 9 Will.",
    ]


def test_the_track_has_the_stage_only_in_a_challenge():
    for lines, takes in ((("act Mara mastery --roll 5",), False), (("begin",), True)):
        context = context_of(duel(*lines), ANN)
        assert AREA.takes_stage(context, AREA.view(context)) is takes
        assert ("ladder" in filled("stage", regions_of(context))) is takes


def test_the_prime_gets_the_computers_settlement_when_it_is_paused():
    table = duel("begin", "adjust Orrel --hex top", "act Orrel mastery --on Mara --roll 9")
    table.commit(rev03.Hand(("Orrel",)))
    assert "Orrel's settlement" not in dock(table)
    paused = SeatContext("t", table.current, GAME_MASTER, Roster.new().with_pace(None, True))
    assert "Orrel's settlement" in filled("dock", regions_of(paused))
