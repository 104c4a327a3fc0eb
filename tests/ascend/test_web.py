"""Ascend's regions, panels and previews, without a browser."""

import re
from contextlib import suppress
from random import Random

import msgspec
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import tenfold
from tenfold import GAME_MASTER, Refusal, Seat, Table, ascend
from tenfold.ascend.web import AREA
from tenfold.core.commands import Edit
from tenfold.live.room import SeatContext
from tenfold.live.roster import Roster
from tenfold.web.render.drawing import draw, render
from tests.support import random_play
from tests.test_conformance import Run

ANN = Seat("ann", "Ann", characters=frozenset({1}), others=2)
ROSTER = Roster.new()


def regions(table, seat):
    context = SeatContext("t", table.current, seat, ROSTER)
    return AREA.regions(context, AREA.view(context))


def panel(table, seat, name, **query):
    found = AREA.panels[name](SeatContext("t", table.current, seat, ROSTER), query)
    return render(found.template, seat=seat, **found.inputs)


@pytest.fixture
def table():
    return Table.start(tenfold.load_scene("the-night-gate"))


@settings(max_examples=2, phases=[Phase.generate])
@given(st.integers(0, 2**32))
def test_random_play_can_be_drawn_and_keeps_its_secrets(seed):
    drawn = {seat.role: set() for seat in random_play.SEATS}
    run, random = Run(ascend.GAME, seed), Random(seed)
    for _ in range(150):
        run.move(random)
        for seat in random_play.SEATS:
            html = "".join(map(draw, regions(run.table, seat).values()))
            name, character = random.choice(list(AREA.panels)), str(random.randint(1, 8))
            with suppress(Refusal):  # most panels are for some seats and moments only
                html += panel(run.table, seat, name, character=character)
                drawn[seat.role].add(name)
            for offer in run.table.offers(seat):
                if offer.kind in ("test", "answer", "inner", "assist", "group", "contest"):
                    command = msgspec.json.encode(offer.command).decode()
                    html += panel(run.table, seat, "preview", command=command)
            assert seat.is_gm or not [secret for secret in run.secrets if secret in html]
    assert drawn["gm"] == set(AREA.panels)
    assert drawn["player"] == set(AREA.panels) - {"call", "conflict", "pose"}


def test_a_roll_changes_only_the_tray_and_the_rollers_button(table):
    before = regions(table, ANN)
    table.play("test Wren Locks --trait Patient")
    after = regions(table, ANN)
    assert {id for id in after if after[id] != before[id]} == {"spotlight", "own-roll"}
    assert after["spotlight"] == regions(table, GAME_MASTER)["spotlight"]


def test_a_secret_roll_leaves_no_trace_on_a_players_page(table):
    table.play("test Wren Locks")
    before = regions(table, ANN)
    table.play("test Wren Stealth --secret")
    assert regions(table, ANN) == before


def test_the_tray_forgets_an_undone_roll_and_an_earlier_scene(table):
    for line in ("test Wren Locks", "test Ash Boats", "undo"):
        table.play(line)
    tray = draw(regions(table, ANN)["spotlight"])
    assert "Locks" in tray
    assert "Boats" not in tray
    table.commit(tenfold.Load({"game": "ascend", "intro": "Dawn comes."}))
    assert "Locks" not in draw(regions(table, ANN)["spotlight"])


def test_the_tray_keeps_a_group_together_across_other_rolls(table):
    lines = ["call Wren Ash --group", "test Wren Locks --roll 0"]
    for line in (*lines, *['test "Sister Maud" Healing'] * 3, "test Ash Boats --roll 9"):
        table.play(line)
    tray = regions(table, ANN)["spotlight"].inputs
    assert [(each.hero, each.passed) for each in tray["throws"]] == [("Wren", True), ("Ash", False)]
    assert tray["verdict"].startswith("The group passes.")


@pytest.mark.parametrize(
    "command",
    [
        '{"type": "test", "hero": 1, "skill": "Locks"}',
        '{"type": "assist", "helper": 1, "trait": "Patient", "hero": 2}',
        '{"type": "call", "group": true}',
        '{"type": "call", "heroes": [1], "against": 2}',
    ],
)
def test_odds_can_be_turned_off(table, command):
    assert "%" in panel(table, GAME_MASTER, "preview", command=command)
    table.play("option show_odds off")
    shown = panel(table, GAME_MASTER, "preview", command=command)
    assert "d10" in shown
    assert "%" not in shown


@pytest.mark.parametrize("command", ["", "[" * 5000, '{"type": "undo"}', '{"type": "call"}'])
def test_a_preview_that_cannot_be_given_says_why(table, command):
    assert 'class="refused"' in panel(table, ANN, "preview", command=command)


TIE = 'inner Wren Patient Locks --or "Loyal to Ash" --roll 0,9 --or-roll 0,9,9'


def tray_after(table, *lines):
    for line in lines:
        table.play(line)
    return regions(table, ANN)["spotlight"].inputs


def test_the_tray_recalls_contests_and_inner_conflicts(table):
    contest = ("test Wren Locks --against Ash --roll 0", "test Ash Boats --roll 9")
    tray = tray_after(table, *contest, TIE, "choose Wren Patient", TIE)
    assert len(tray["throws"]) == 2
    assert tray["earlier"] == ["Patient prevailed in Wren", "Wren beat Ash"]


def test_the_tray_shows_a_whole_group(table):
    rolls = [f"test Monk {number} Any --untrained" for number in range(1, 9)]
    tray_after(table, "add Monk --count 8 --party yes", "bench Wren", "bench Ash")
    tray_after(table, "bench Sister Maud", "call --group", *rolls[:7])
    assert draw(regions(table, ANN)["calls"]).count('class="tag') == 7
    assert len(tray_after(table, rolls[7])["throws"]) == 8


def test_the_tray_follows_a_tie_that_is_renamed_or_dropped(table):
    renaming = "edit Wren --trait Patient=none --trait Calm=2"
    assert "between Calm and Loyal to Ash" in tray_after(table, TIE, renaming)["verdict"]
    assert "Cancel Wren&#39;s tie" in draw(regions(table, GAME_MASTER)["prompts"])
    assert "left unresolved" in tray_after(table, "cancel Wren")["verdict"]


def test_a_preview_keeps_a_hidden_opponents_difficulty(table):
    table.play('conflict Fight --goal 6 --limit 3 --against "Captain Orrel"')
    command = '{"type": "test", "hero": 1, "skill": "Locks", "conflict": "Fight"}'
    shown = panel(table, ANN, "preview", command=command)
    assert "1d10" in shown
    assert not re.search(r"Target <b>|Difficulty \d|%", shown)
    table.play("test Ash Boats --conflict Fight")
    assert "Difficulty 2" in panel(table, ANN, "preview", command=command)


def test_a_form_says_when_words_about_someone_hidden_are_public(table):
    for name in ("call", "conflict"):
        assert "Players read" in panel(table, GAME_MASTER, name)


def test_a_players_sheet_edit_leaves_a_condition_written_meanwhile(table):
    table.play("condition Wren soaked")
    base = {"name": "Wren", "kind": "hero", "skills": {"Locks": 3}, "conditions": ["soaked"]}
    table.play("condition Wren lame")
    table.play(Edit(1, {"skills": {"Locks": 4}}, whole=True, base=base), ANN)
    assert table.state.by_id(1).sheet.conditions == ("soaked", "lame")


@pytest.mark.parametrize(
    ("lines", "takes_stage"),
    [
        ([], False),
        (["test Wren Locks --say Slowly."], True),
        (["test Wren Locks", "condition Wren soaked", "award Ash"], True),
        (["test Wren Locks", "say The door opens."], False),
        (["test Wren Locks", "say --as Guard Halt!"], False),
        (["test Wren Locks", "describe Ash I run."], False),
        (["test Wren Locks", "call Ash"], False),
        (["test Wren Locks", "undo"], False),
        (["test Wren Locks --secret"], False),
    ],
)
def test_the_dice_have_the_stage_until_the_story_goes_on(table, lines, takes_stage):
    tray_after(table, *lines)
    context = SeatContext("t", table.current, ANN, ROSTER)
    assert AREA.takes_stage(context, AREA.view(context)) == takes_stage


def test_a_listener_hears_what_changes_for_them_and_can_ask_for_the_rest(table):
    tray_after(table, "award Wren", "award Ash", "call Ash", "condition Ash soaked")
    context = SeatContext("t", table.current, ANN, ROSTER)
    view = AREA.view(context)
    assert AREA.announcements(context, view) == ["Wren may now use 3 Traits."]
    assert AREA.standings(context, view) == [
        "Free the ferryman stands at 0 of 7 Successes and 0 of 3 failures.",
        "Wren: has the award.",
        "Ash: is to roll, has the award, soaked.",
        "Sister Maud: free to act.",
        "Guard: Adversary, Difficulty 1.",
        "Postern lock: Obstacle, Difficulty 2.",
    ]


def test_a_preview_names_no_hidden_opponent(table):
    table.play('call Wren --against "Captain Orrel"')
    command = '{"type": "test", "hero": 1, "skill": "Locks"}'
    assert "against Captain Orrel" in panel(table, GAME_MASTER, "preview", command=command)
    assert "Orrel" not in panel(table, ANN, "preview", command=command)
