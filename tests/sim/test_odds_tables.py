import json
from fractions import Fraction

import pytest

from tenfold import Refusal, ascend, rev03
from tenfold.ascend.odds.report import ascend_report
from tenfold.plugin.odds import OddsCalculator, OddsOption
from tenfold.rev03 import Rules
from tenfold.rev03.odds import ODDS
from tenfold.rev03.odds.report import rev03_report


def ask_rev03(**options):
    return ODDS.answer(options, Rules())


REPORTS = [
    ascend_report(),
    ascend_report(3, 2, rival_dice=2, rival_skill=4, grid=True),
    ascend_report(3, 2, need=2, goal=6, limit=3),
    ascend_report(100, 0, 5),
    rev03_report(),
    ask_rev03(difficulty="D6"),
    ask_rev03(defence="Buy"),
]


@pytest.mark.parametrize("report", REPORTS, ids=lambda report: report.title)
def test_every_row_fits_its_columns_and_every_chance_is_one(report):
    for table in report.tables:
        for row in table.rows:
            for column, cell in zip(table.columns, row, strict=True):
                assert column.kind != "chance" or 0 <= cell <= 1
    assert json.loads(report.json())
    assert len(report.csv().splitlines()) > len(report.tables)


def test_the_grid_starts_at_the_lowest_target():
    assert ascend_report().figures["grid"]["targets"] == [-1, 0, 1, 2, 3, 4, 5]
    grid = ascend_report(rules=ascend.Rules(lowest_target=1)).figures["grid"]
    assert (grid["targets"], grid["pass"][1][0]) == ([1, 2, 3, 4, 5], Fraction(36, 100))


def test_one_more_is_measured_on_what_was_asked():
    def gain(**question):
        return ascend_report(1, 0, **question).figures["one_more"]["A Skill point"]["gain"]

    assert gain() == Fraction(1, 10)
    assert gain(rival_dice=1, rival_skill=4) == Fraction(1, 20)
    assert gain(goal=2, limit=1) == Fraction(3, 100)


def test_rev03_covers_both_ways_against_each_difficulty_and_defence():
    actions = rev03_report(rules=rev03.Rules(obstacles_contested=True)).figures["actions"]
    costs = {(each["way"], each["difficulty"], each["defence"]): each["cost"] for each in actions}
    assert len(costs) == 2 * (8 + 3)
    assert (costs["roll", None, None], costs["roll", 3, None]) == (0, 1)


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda: ascend_report(3), "its dice and its Skill"),
        (lambda: ascend_report(3, 2, goal=4), "its goal and its limit"),
        (lambda: ascend_report(goal=4, limit=2), "the Hero's dice"),
        (lambda: ascend_report(3, 2, need=2, rival_dice=1, rival_skill=1), "Leave out the need"),
        (lambda: ask_rev03(difficulty="d8"), "d6"),
        (lambda: ask_rev03(difficulty="0"), "none, 1, 2"),
        (lambda: ask_rev03(defence="rol"), "Did you mean roll"),
        (lambda: ask_rev03(difficulty="2", defence="roll"), "no difficulty"),
    ],
)
def test_half_a_question_is_refused(ask, words):
    with pytest.raises(Refusal, match=words):
        ask()


@pytest.mark.parametrize("key", ["scene", "game", "two words"])
def test_an_option_cannot_take_a_name_that_the_command_or_the_page_uses(key):
    with pytest.raises(ValueError, match=key):
        OddsCalculator("Help.", rev03_report, (OddsOption(key, "Label", "Help."),))
