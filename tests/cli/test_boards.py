"""What is drawn, suggested and completed, for tables in this process."""

import io
import random

import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document
from rich.cells import cell_len

from tenfold import SeededDice, Table, examples, load_scene, parse_scene
from tenfold.cli.output import console
from tenfold.cli.terminal.completion import LineCompleter
from tenfold.cli.terminal.session import Session
from tenfold.cli.terminal.verbs import carry_out, read_line
from tests.cli.running import as_json

NAMES = (
    "Ælin Жанна 李 🎲",
    "O'Hara",
    "007",
    "#1",
    "--buy",
    "[red]:smile:",
    '\'Tis "he" now',
    "W" * 200,
)


def sitting_at(scene, *lines):
    scene = load_scene(scene) if isinstance(scene, str) else parse_scene(scene)
    session = Session(Table.start(scene, SeededDice(1)), console())
    session.screen.file, session.screen.width = io.StringIO(), 80
    said(session, *lines)
    return session


def said(session, *lines):
    session.screen.file = io.StringIO()
    for line in lines:
        carry_out(session, read_line(session, line))
    return session.screen.file.getvalue()


def completions(session, line):
    found = LineCompleter(session).get_completions(Document(line), CompleteEvent())
    return [line[: len(line) + each.start_position] + each.text for each in found]


def next_line(session):
    """What a newcomer would copy from the screen, or None once the scene is over."""
    view, lines = session.table.view(), [hint.line for hint in session.board.hints()]
    if view.game == "ascend":
        return next((line for line in lines if "--conflict" in line), None)
    return None if view.challenge is None and session.table.state.challenges else lines[0]


@pytest.mark.parametrize("name", examples())
def test_the_suggested_lines_play_each_bundled_scene_to_its_end(name):
    session, script = sitting_at(name), []
    while line := next_line(session):
        script.append(line)
        said(session, line)
        assert len(script) < 1_000
    view = as_json("play", name, "--seed", 1, script="\n".join(script))
    if view["game"] == "ascend":
        assert all(conflict["standing"] in ("won", "lost") for conflict in view["conflicts"])
    else:
        assert script[-1] == "end"
        assert view["tick"] is None


def awkward(game):
    if game == "ascend":
        ratings = dict.fromkeys(NAMES[3:], 2)
        cast = [{"name": name, "skills": ratings, "traits": ratings} for name in NAMES]
        conflicts = [{"name": NAMES[-2], "goal": 100, "limit": 100}]
        return {"game": game, "cast": cast, "conflicts": conflicts}
    magic = {"specialties": {"Hex #9": {"wheel": "spirit", "influence": "charm"}}}
    sheet = {"influences": 6, "life": 1, "endurance": 99, "attacks_with": "Hex #9", **magic}
    cast = [{"name": name, "will": 30 if n % 2 else 12, **sheet} for n, name in enumerate(NAMES)]
    return {"game": game, "rules": {"hexes": 10}, "cast": cast}


@pytest.mark.parametrize("game", ["ascend", "rev03"])
def test_every_suggested_line_is_accepted_and_the_board_fits(game):
    session, choose = sitting_at(awkward(game)), random.Random(1).choice
    assert "[red]:smile:" in said(session, "show")
    for _ in range(40):
        lines = [hint.line for hint in session.board.hints()]
        for line in lines:
            said(session, line, "undo")
        drawn = said(session, choose([line for line in lines if line != "end"]), "show")
        board = drawn.partition(session.table.view().status[:8])[0]
        assert max(map(cell_len, board.splitlines())) <= 80


def test_the_track_will_and_the_suggestion_are_drawn():
    session = sitting_at("the-toll-bridge", "begin", "advance", "effect Tobin Wet --ticks 2")
    drawn = said(session, "act Mara mastery --on Captain Rusk --roll 8", "show")
    rows = [" ".join(row.split()) for row in drawn.splitlines()]
    assert "▸ Mara · · · · · · · [◆] 8 ●●●●●●●●◐ 0/12 □□□□□□" in rows
    assert "Tobin · · · · · · ◆ [·] 9 ●●●●●●●●● 0/10 □□□□□□ Wet (2)" in rows
    assert "suggests 6 hits on Captain Rusk and movement +2 for Mara." in " ".join(rows)
    assert "6/8  ■■■■■□" in said(session, "settle", "show")


def test_heroes_conflicts_and_dice_are_drawn():
    test = "test Wren Locks --trait Loyal to Ash --conflict Free the ferryman --roll 0,2,3"
    drawn = said(sitting_at("the-night-gate", test, "award Ash"), "chronicle", "show")
    for part in ("[0] [2] (3)", "■■□□□□□ 2 of 7", "awarded a third Trait", "Bent picks 2"):
        assert part in drawn


def test_why_passes_over_narration_and_what_was_undone():
    lines = ("test Wren Stealth --roll 1", "test Ash Boats --roll 9", "undo", "say Quiet.")
    why = said(sitting_at("the-night-gate", *lines), "why")
    assert "Target: Stealth 2" in why
    assert "A5 " in why
    assert "Boats" not in why


@pytest.mark.parametrize(
    ("scene", "line", "wanted"),
    [
        ("the-toll-bridge", "adv", ["advance "]),
        ("the-toll-bridge", "ACT cap", ['ACT "Captain Rusk" ']),
        ("the-toll-bridge", 'hold "Captain R', ['hold "Captain Rusk" ']),
        ("the-toll-bridge", "act Tobin fi", ["act Tobin Fireball ", 'act Tobin "Field dressing" ']),
        ("the-toll-bridge", "act Mara fi", []),
        ("the-toll-bridge", "act Bandit 1 poi", ["act Bandit 1 poise "]),
        ("the-toll-bridge", "act Mara poise --buy --bu", []),
        ("the-toll-bridge", "act Mara poise --setup m", ["act Mara poise --setup movement "]),
        ("the-toll-bridge", "hand war", ["hand wardens "]),
        ("the-toll-bridge", "rule buy", ["rule buy_costs "]),
        ("the-toll-bridge", "load the-dr", ["load the-drowned-bell "]),
        ("the-toll-bridge", 'say "never closed ', []),
        ("the-night-gate", "test Wren S", ["test Wren Stealth "]),
        ("the-night-gate", "test G", []),
        (
            "the-night-gate",
            "test Ash Boats --trait ow",
            ['test Ash Boats --trait "Owes Wren a life" '],
        ),
        ("the-night-gate", "test Ash Boats --tool ", ['test Ash Boats --tool "Boat hook" ']),
        ("the-night-gate", "edit Wren --skill Lo", ["edit Wren --skill Locks="]),
        ("the-night-gate", "help inn", ["help inner "]),
    ],
)
def test_completion(scene, line, wanted):
    assert completions(sitting_at(scene), line) == wanted


def test_files_are_completed(tmp_path, monkeypatch):
    (tmp_path / "next week.yaml").touch()
    monkeypatch.chdir(tmp_path)
    assert completions(sitting_at("the-night-gate"), "load ne") == ['load "next week.yaml"']


def drawn(session):
    session.screen.file = io.StringIO()
    session.catch_up()
    return " ".join(session.screen.file.getvalue().split())


@pytest.mark.parametrize(
    ("scene", "lines", "odds"),
    [
        ("the-toll-bridge", ("begin", "advance"), "# 60% to succeed"),
        ("the-night-gate", (), "% to pass"),
    ],
)
def test_suggested_lines_show_their_odds_unless_those_are_off(scene, lines, odds):
    assert odds in drawn(sitting_at(scene, *lines))
    assert "%" not in drawn(sitting_at(scene, *lines, "option show_odds off"))


def test_loading_a_scene_tells_of_a_split_party_and_of_sheets_left_unused(tmp_path):
    session = sitting_at("the-toll-bridge")
    assert "as they stand: Mara and Tobin." in said(session, "load the-toll-bridge")
    assert "now on the sides" not in drawn(session)
    guide = "{name: Hesper, side: Skell, party: true, influences: 3, life: 2}"
    (file := tmp_path / "next.yaml").write_text(f"game: rev03\ncast: [{guide}]")
    assert not said(session, f"load {file}")
    assert 'now on the sides "wardens" and "Skell"' in drawn(session)
