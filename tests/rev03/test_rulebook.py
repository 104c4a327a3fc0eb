import re
from pathlib import Path

import pytest

from tenfold import SetDice, Table, parse_scene
from tenfold.rev03 import GAME, Rules
from tenfold.rev03.rules.results import COLOURS, LEVELS
from tenfold.rev03.tactics import TACTICS
from tests.rev03.tables import fight, hits, table_after

PAGE = (Path(__file__).parents[2] / "docs" / "rev03.md").read_text(encoding="utf-8")
RULEBOOK = GAME.rulebook


def test_no_house_ruling_is_credited_to_the_designer():
    by_first_origin = {}
    for rule in RULEBOOK.rules.values():
        by_first_origin.setdefault(rule.clauses[0].origin, []).append(int(rule.number[1:]))
        assert all(clause.reason for clause in rule.clauses if clause.origin == "inferred")
    assert by_first_origin == {
        "stated": [1, 4, 7, 8, 9, 10, 12, 14, 15, 16, 18, 21, 26, 29, 31, 33, 34],
        "inferred": [2, 6, 13, 20, 22, 25, 27, 28],
        "house": [3, 5, 11, 17, 19, 23, 24, 30, 32, *range(35, 46)],
    }


def test_each_ruling_names_the_open_question_that_it_answers():
    for rule in RULEBOOK.rules.values():
        assert rule.question.endswith("?") == (rule.origin != "stated"), rule.number


@pytest.mark.parametrize("rule", RULEBOOK.rules.values(), ids=lambda rule: rule.number)
def test_the_page_gives_each_clause_with_its_origin(rule):
    start = f"| {rule.number} | **{rule.title}.** "
    for clause in rule.clauses:
        origin = f"{clause.origin}: {clause.reason}" if clause.reason else clause.origin
        assert f"{start}{clause.text} | {origin} |" in PAGE
        start = "| | "


def test_the_page_gives_each_key_with_its_default():
    assert set(RULEBOOK.settings) == set(Rules.__struct_fields__)
    for each in RULEBOOK.in_force(Rules()):
        assert f"| `{each.key}` | {each.rule} | `{each.default}` | {each.summary} |" in PAGE
        assert table_after(rules=f"{each.key}: {each.default}").state.rules == Rules()


def test_the_page_gives_the_levels_the_results_and_the_tactics():
    rules = Rules()
    for level, name in enumerate(LEVELS):
        assert (
            f"| {level} | {name} | {rules.roll_costs[level]} | {rules.buy_costs[level]} |" in PAGE
        )
    for row, result in enumerate(rules.results):
        assert f"| {row} | {COLOURS[row]} | {result.hits} | {result.movement or 'none'}" in (
            PAGE.replace("−", "-").replace("| +", "| ")
        )
    assert all(f"| `{name}` |" in PAGE for name in TACTICS)


def test_the_examples_in_the_exchange_table_play_as_shown():
    examples = re.findall(r"\| (\d) against (\d): (\d) on the (attacker|defender) \|", PAGE)
    lines_shown = set()
    for attack, defence, taken, party in examples:
        lines = (f"act Ann poise --on Rex --roll {attack}", f"defend Rex poise --roll {defence}")
        table = fight(*lines, rex=9)
        lines_shown.add(table.view().action.suggestion.reading.line)
        table.play("settle")
        assert hits(table, "Ann" if party == "attacker" else "Rex") == int(taken)
    assert len(lines_shown) == 8


def test_the_pages_example_plays_as_shown():
    scene, session = re.findall(r"```(?:yaml|text)\n(.*?)```", PAGE, re.DOTALL)[:2]
    table = Table.start(parse_scene(scene), SetDice([]))
    for step in session.split("> ")[1:]:
        line, *shown = step.splitlines()
        assert [entry.text for entry in table.play(line)] == shown
