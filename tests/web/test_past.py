"""The past view and the reasons for an entry, through the API."""

from pathlib import Path

import pytest

from tenfold import GAME_MASTER
from tenfold.core.registry import installed_games
from tenfold.table.archive import import_table
from tenfold.table.why import why

FROZEN = Path(__file__).parents[1] / "formats" / "format_1"


@pytest.mark.parametrize("game", installed_games())
def test_every_kind_of_entry_has_its_rules_or_says_what_it_is(game):
    table = import_table((FROZEN / f"{game}.json").read_bytes())
    for entry in table.chronicle():
        found = why(table, GAME_MASTER, entry.version, entry.place)
        assert found.entry == entry
        assert found.rules or found.nature, entry.text
        assert {rule.number for rule in found.rules} >= set(entry.rules)


def test_a_past_view_has_the_track_as_it_stood_and_nothing_to_do(gm):
    live = gm.play("begin", "tick")
    gm.play("advance", "act Mara mastery --on Rusk --buy")
    then = gm.ok("GET", "/versions/3")
    assert (then["version"], then["previous"], then["next"], then["last"]) == (3, 2, 4, 5)
    assert [entry["text"] for entry in then["entries"]] == ["Tick 1."]
    assert (then["view"]["cast"], then["view"]["offers"]) == (live["cast"], [])


def test_why_gives_the_values_of_the_time(gm):
    gm.play("rule surprise 3", "rule graze 2", "begin", "rule surprise 1")
    found = gm.ok("GET", "/versions/4/why/1")
    assert [rule["number"] for rule in found["rules"]] == ["R7"]
    values = {each["key"]: each["value"] for each in found["settings"]}
    assert (values, found["since"]) == ({"surprise": "3", "graze": "2"}, {"surprise": "1"})


def test_why_gives_a_player_no_more_than_their_chronicle(gm):
    ida = gm.invite("Ida", takes="Mara")
    gm.play("begin", "note Mine", "say Oops", "undo")
    assert "Poise 4" in gm.send("GET", "/versions/2/why/2").text
    assert "Poise 4" not in ida.ok("GET", "/versions/2/why/2")["entry"]["working"][0]
    for version in (3, 4):
        assert gm.send("GET", f"/versions/{version}/why/0").is_success
        assert ida.send("GET", f"/versions/{version}/why/0").status_code == 404


@pytest.mark.parametrize("path", ["0", "2", "-1", "9" * 30, "x", "1/why/99", "1/why/-1", "0/why/0"])
def test_a_version_or_an_entry_that_is_not_there_is_refused(gm, path):
    assert gm.send("GET", f"/versions/{path}").status_code in (400, 404)
