import html
import re
import subprocess
import sys

import pytest

from tenfold import rev03
from tenfold.ascend.odds.report import ascend_report
from tenfold.rev03.odds.report import rev03_report
from tenfold.sim.odds_query import rules_in
from tests.support.client import call


def get(server, path):
    return call(server, "GET", path)


@pytest.mark.parametrize(
    ("query", "report"),
    [
        ("", lambda: ascend_report()),
        ("dice=5&skill=3&need=2&grid=yes&goal=", lambda: ascend_report(5, 3, need=2, grid=True)),
        ("dice=2&skill=1&goal=4&limit=2", lambda: ascend_report(2, 1, goal=4, limit=2)),
        (
            "dice=2&skill=1&rival_dice=3&rival_skill=4",
            lambda: ascend_report(2, 1, rival_dice=3, rival_skill=4),
        ),
        ("game=Rev03&difficulty=D6&extra=true", lambda: rev03_report(difficulty="d6", extra=True)),
        (
            "game=rev03&defence=roll&rules.graze=3",
            lambda: rev03_report(defence="roll", rules=rev03.Rules(graze=3)),
        ),
    ],
)
def test_the_page_and_its_files_give_the_labs_tables(server, query, report):
    wanted = report()
    assert get(server, f"/api/odds?{query}").text == wanted.json()
    assert get(server, f"/api/odds.csv?{query}").text == wanted.csv()
    page = html.unescape(get(server, f"/odds?{query or 'need=1'}&exact=true&utm_source=x").text)
    page = page.replace("<wbr>", "")
    for table in wanted.tables:
        assert table.title in page
        assert not [c for row in table.rows for c in row if "/" in str(c) and str(c) not in page]


def test_the_api_answers_as_the_command_does(server):
    words = ["odds", "ascend", "--dice", "5", "--skill", "3", "--difficulty", "1", "--json"]
    printed = subprocess.check_output([sys.executable, "-m", "tenfold", *words], text=True)
    assert get(server, "/api/odds?dice=5&skill=3&difficulty=1").text == printed.strip()
    assert '"pass":"83193/100000"' in printed


@pytest.mark.parametrize(
    ("query", "status", "words"),
    [
        ("dice=101&skill=1", 413, "at most 100 dice"),
        ("dice=100&skill=1&goal=50&limit=50", 413, "simulate"),
        ("dice=many&skill=1", 400, "not a whole number"),
        ("dice=3&skill=", 400, "Give the other one"),
        ("rules.helper=1", 400, "Did you mean helpers?"),
        ("rules.degrees=[", 400, "not valid YAML"),
        ("game=rev03&defence=rol", 400, "roll"),
        ("game=chess", 400, "no game called"),
    ],
)
def test_a_bad_question_is_refused_in_words(server, query, status, words):
    for path in ("/odds", "/api/odds", "/api/odds.csv"):
        answer = get(server, f"{path}?{query}")
        assert (answer.status_code, words in answer.text) == (status, True)


def test_text_in_a_rule_stays_text(server):
    page = get(server, '/odds?dice=1&skill=1&rules.degrees={"<b>bold": 0}').text
    assert "Pass: &lt;b&gt;bold" in page
    assert "<b>bold" not in page


def test_a_tables_link_carries_its_house_rules_and_needs_no_seat(server, gm):
    gm.play("rule graze 3", "rule results {7: {hits: 5}}")
    menu = gm.fetch(f"/t/{gm.table_id}/panels/menu").text
    page = get(server, html.unescape(re.search(r'href="(/odds[^"]*)"', menu)[1]))
    rules = rules_in(dict(page.url.params))
    assert (rules.graze, rules.results[7].hits) == (3, 5)
    assert "2 changed" in page.text
