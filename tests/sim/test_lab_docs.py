"""The manual's figures and examples are those that the lab gives."""

import re
import shlex
from pathlib import Path

import pytest

from tenfold import lab

DOCS = Path(__file__).parents[2] / "docs"
ANSWERS = (DOCS / "balance.md").read_text(encoding="utf-8").split("\n## ")[1:]


@pytest.mark.parametrize("answer", ANSWERS, ids=lambda answer: answer.splitlines()[0])
def test_the_balance_tables_hold_what_their_commands_give(answer):
    given = set()
    for command in re.findall(r"^tenfold sweep (.*)", answer, re.MULTILINE):
        scene, *options = shlex.split(command)
        vary = dict(option.split("=") for option in options[1::2])
        swept = lab.sweep(DOCS / "balance" / scene, vary, workers=1)
        assert {cell.method for cell in swept.cells} == {"exact"}
        given |= {f"{cell.win[swept.sides[0]]:.1%}" for cell in swept.cells}
    assert given == set(re.findall(r"\| ([\d.]+%)", answer))


def test_the_python_examples_run():
    page = (DOCS / "simulation.md").read_text(encoding="utf-8")
    names = {}
    exec("".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), names)
    assert names["found"].cast[0].tactic == "finisher"
    assert "<svg" in names["html_text"]
