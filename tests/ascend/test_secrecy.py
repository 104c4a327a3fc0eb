"""Whatever is secret here has "zq" in its name."""

import pytest

from tenfold.ascend import Test
from tenfold.ascend.odds import forecast
from tenfold.core.refusal import Forbidden, Illegal, UnknownName
from tenfold.core.seat import GAME_MASTER
from tests.ascend.tables import SCENE, TV, WREN, character, table_after
from tests.support.playing import all_shown, refused

SECRETS = f"""{SCENE}
  - {{name: Zqlurker, difficulty: 2, hidden: true, about: zqabout}}
  - {{name: Zqspy, hidden: true, skills: {{Zqart: 3}}, traits: {{Zqsly: 1, Zqcold: 1}}}}
  - name: Rival
    party: false
    about: zqabout
    notes: zqnotes
    skills: {{Zqduel: 4}}
    traits: {{Zqvain: 1, Zqbitter: 1}}
    tools: {{Zqblade: 1}}
notes: zqplot
conflicts:
  - {{name: Hunt, goal: 9, limit: 9, against: Zqlurker}}
  - {{name: Zqtrap, goal: 2, limit: 9, against: Guard, hidden: true, about: zqabout}}
"""

PLAYS = [
    ["call Wren --conflict Zqtrap", "test Wren Stealth", "test Ash Weaponry --against Guard"],
    ["test Wren Stealth --conflict Zqtrap --secret", "drop Zqtrap"],
    ["call Wren Ash --group --conflict Zqtrap", "test Wren Stealth", "test Ash Weaponry"],
    ["test Wren Stealth --against Zqlurker", "test Wren Stealth --conflict Hunt"],
    ["call Wren --against Zqlurker", "test Wren Stealth"],
    ["test Zqspy Zqart --trait Zqsly --conflict Hunt --say zqwords", "award Zqspy"],
    ["test Zqspy Zqart --against Wren", "test Wren Stealth"],
    ["call Wren --against Zqspy", "test Wren Stealth", "concede Zqspy"],
    ["call Wren Zqspy --group", "test Zqspy Zqart", "test Wren Stealth"],
    ["call Wren Zqspy --group", "bench Zqspy", "cancel"],
    ["call Zqspy --skill Zqart --say zqwords", "cancel"],
    ["assist Zqspy Zqsly --for Wren", "assist Wren Wary --for Zqspy", "test Wren Stealth"],
    ["inner Zqspy Zqsly Zqart --or Zqcold", "choose Zqspy Zqcold", "condition Zqspy zqlame"],
    ["test Rival Zqduel --trait Zqvain --tool Zqblade --against Wren", "test Wren Stealth"],
    ["call Rival --skill Zqduel", "test Rival Zqduel", "edit Rival --skill Zqduel=5"],
    [
        "assist Rival Zqvain --for Wren",
        "test Wren Stealth",
        "condition Rival zqlame",
        "rest --heal",
    ],
    ["inner Rival Zqvain Zqduel --or Zqbitter", "choose Rival Zqvain"],
    ["test Wren Zqluck --untrained --secret --say zqwords"],
]


def secret_table(*lines):
    return table_after(*lines, scene=SECRETS, faces=[0] * 50)


@pytest.mark.parametrize("lines", PLAYS)
def test_no_secret_reaches_a_player_or_a_spectator(lines):
    table = secret_table()
    for line in lines:
        table.play(line)
        assert "zq" not in (all_shown(table, WREN) + all_shown(table, TV)).lower()
    assert "zq" in all_shown(table, GAME_MASTER)


@pytest.mark.parametrize(
    "line",
    [
        "test Rival Duel",
        "test Wren Stealth --helper Rival=Vain",
        "test Wren Stealth --against Lurker",
        "test Wren Stealth --against @7",
        "assist Rival Vain --for Wren",
        "assist Wren Wary --for Spy",
        "inner Rival Vain Duel --or Bitter",
        "choose Rival Vain",
        "condition Rival lame --remove",
        "call Rival --skill Duel",
        "vote Spy",
        "test Wren Stealth --conflict Trap",
        "reveal Trap",
    ],
)
def test_no_refusal_gives_a_secret_away(line):
    table = secret_table("inner Rival Zqvain Zqduel --or Zqbitter", "condition Rival zqlame")
    assert "zq" not in refused(table, line, WREN, (Forbidden, UnknownName)).lower()


def test_a_closed_sheets_roll_shows_its_outcome_and_no_rating():
    table = secret_table("test Rival Zqduel --trait Zqvain --tool Zqblade")
    *_, entry = table.chronicle(WREN)
    assert entry.text == "Rival makes a Test. 2 Successes: solid pass."
    assert (entry.dice, entry.working, table.view(WREN).tests) == ((), (), ())
    assert "A8" not in entry.rules
    assert character(table, "Rival", WREN).sheet is None
    assert character(table, "Guard", WREN).difficulty == 1


def test_secret_tests_leave_no_trace_for_the_heros_own_player():
    table = secret_table(
        "test Wren Stealth", "assist Ash Bold --for Wren", "call Wren --skill Weaponry"
    )
    before = all_shown(table, WREN)
    for _ in range(25):
        table.play("test Wren Stealth --secret")
    assert all_shown(table, WREN) == before
    assert [test.secret for test in table.view().tests] == [True] * 20
    refused(table, "test Wren Stealth --secret --conflict Hunt", kind=Illegal)


def test_only_the_game_master_is_awaited_for_a_hidden_hero():
    table = secret_table("call Wren Zqspy --group", "test Wren Stealth")
    assert table.view(WREN).status == "Waiting for the Game Master."
    assert table.view().status == "Waiting for Zqspy to roll."


def test_a_character_hidden_later_leaves_the_view():
    table = secret_table("test Ash Weaponry", "test Wren Stealth --against Guard")
    table.play("hide Ash")
    table.play("hide Guard")
    assert [(test.hero, test.against) for test in table.view(WREN).tests] == [("Wren", "")]


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("call Ash --conflict Hunt", 2),
        ("test Ash Weaponry --conflict Hunt", 2),
        ("reveal Zqlurker", 2),
        ("call Ash --conflict Hunt --difficulty 1", 0),
        ("test Zqspy Zqart --conflict Hunt", 0),
        ("test Ash Weaponry --against Zqlurker", 0),
    ],
)
def test_a_conflict_keeps_a_hidden_difficulty_until_a_test_shows_it(line, shown):
    table, test = secret_table(), Test("Wren", "Stealth", conflict="Hunt")
    assert [table.view(seat).conflicts[0].difficulty for seat in (WREN, GAME_MASTER)] == [0, 2]
    assert forecast(table.state, test, WREN) is None
    table.play(line)
    assert table.view(WREN).conflicts[0].difficulty == shown
    assert bool(forecast(table.state, test, WREN)) == bool(shown)


def test_a_hidden_conflict_is_revealed_and_hidden_again():
    table = secret_table()
    refused(table, Test("Wren", "Stealth", conflict=2), WREN, UnknownName)
    table.play("reveal zqtrap")
    table.play("test Wren Stealth --conflict Zqtrap", WREN)
    assert table.view(WREN).conflicts[1].successes == 1
    refused(table, "reveal Zqtrap", kind=Illegal)
    table.play("hide Zqtrap")
    assert [conflict.name for conflict in table.view(WREN).conflicts] == ["Hunt"]
