import csv
import io

import pytest
from markdown_it import MarkdownIt

from tenfold import Invalid, lab
from tenfold.core.registry import installed_games
from tests.sim.casts import fight, long_conflict


@pytest.mark.parametrize("game", installed_games().values(), ids=installed_games())
def test_every_ruling_of_ours_is_on_the_agenda(game):
    questions = lab.open_questions(game).questions
    ours = [number for number, rule in game.rulebook.rules.items() if rule.origin != "stated"]
    assert [each.rule for each in questions if each.ruling] == ours
    keys = {key for key, setting in game.rulebook.settings.items() if setting.origin != "stated"}
    assert keys <= {key.key for each in questions for key in each.keys}


def test_a_scenes_own_values_are_marked_and_stay_text():
    degrees = {"<b>*Fine*": 0}
    agenda = lab.open_questions("ascend", long_conflict(rules={"degrees": degrees}))
    page = MarkdownIt().render(agenda.markdown())
    assert ("&lt;b&gt;*Fine*" in page, page.count("own; usually")) == (True, 1)
    assert page.count("<h2>") == len(list(csv.DictReader(io.StringIO(agenda.csv()))))
    with pytest.raises(Invalid, match="not of Ascend"):
        lab.open_questions("ascend", fight())
