import re
from pathlib import Path

import pytest

from tenfold.ascend import GAME, Rules
from tenfold.core.dice import SeededDice
from tenfold.table.table import Table
from tests.ascend.tables import scene_of

PAGE = (Path(__file__).parents[2] / "docs" / "ascend.md").read_text(encoding="utf-8")
RULEBOOK = GAME.rulebook


def test_no_house_ruling_is_credited_to_the_designer():
    by_origin = {}
    for rule in RULEBOOK.rules.values():
        by_origin.setdefault(rule.origin, []).append(int(rule.number[1:]))
    assert by_origin == {
        "stated": [1, 2, 4, 5, 9, 13],
        "inferred": [3, 6, 7, 11, 14],
        "house": [8, 10, 12, 15, 16, 17, 18, 19, 20, 21],
    }


@pytest.mark.parametrize("rule", RULEBOOK.rules.values(), ids=lambda rule: rule.number)
def test_the_page_gives_each_rule_with_its_origin(rule):
    for clause in rule.clauses:
        origin = f"{clause.origin}: {clause.reason}" if clause.reason else clause.origin
        assert f"| {rule.number} | **{rule.title}.** {clause.text} | {origin} |" in PAGE


def test_the_page_gives_each_key_with_its_default():
    assert tuple(RULEBOOK.settings) == Rules.__struct_fields__
    for each in RULEBOOK.in_force(Rules()):
        assert f"| `{each.key}` | {each.rule} | `{each.default}` | {each.summary} |" in PAGE


def test_the_pages_example_plays_as_shown():
    scene, session = re.findall(r"```(?:yaml|text)\n(.*?)```", PAGE, re.DOTALL)[:2]
    line, *shown = session.splitlines()
    (entry,) = Table.start(scene_of(scene), SeededDice(0)).play(line.removeprefix("> "))
    assert entry.text == " ".join(shown)


def test_each_ruling_of_ours_names_the_question_that_it_answers():
    for rule in RULEBOOK.rules.values():
        assert rule.question.endswith("?") == (rule.origin != "stated"), rule.number
