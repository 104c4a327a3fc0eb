"""The manual's figures and examples are those that the lab gives."""

import re
import shlex
from pathlib import Path

import pytest

from tenfold import lab

DOCS = Path(__file__).parents[2] / "docs"
ANSWERS = (DOCS / "balance.md").read_text(encoding="utf-8").split("\n## ")[1:]


def printed_figures(answer):
    """Each figure of the tables in reading order, with the value at the head of its column."""
    for table in re.findall(r"(?:^\|.*\n)+", answer, re.MULTILINE):
        head, _, *rows = (line.split("|")[2:-1] for line in table.splitlines())
        for row in rows:
            pairs = zip(head, row, strict=True)
            yield from ((int(at.split()[0]), cell.strip()) for at, cell in pairs if cell.strip())


def computed_figures(answer):
    """Each cell of the commands in order, with the value of the last thing that they vary."""
    for command in re.findall(r"^tenfold sweep (.*)", answer, re.MULTILINE):
        scene, *options = shlex.split(command)
        vary = dict(option.split("=") for option in options[1::2])
        swept = lab.sweep(DOCS / "balance" / scene, vary, workers=1)
        for cell in swept.cells:
            assert cell.method == "exact"
            yield [*cell.values.values()][-1], f"{cell.win[swept.sides[0]]:.1%}"


@pytest.mark.parametrize("answer", ANSWERS, ids=lambda answer: answer.splitlines()[0])
def test_the_balance_tables_hold_what_their_commands_give(answer):
    printed = list(printed_figures(answer))
    assert printed
    assert printed == list(computed_figures(answer))


def test_the_python_examples_run():
    page = (DOCS / "simulation.md").read_text(encoding="utf-8")
    names = {}
    exec("".join(re.findall(r"```python\n(?!# tenfold_pearls/)(.*?)```", page, re.DOTALL)), names)
    assert names["found"].cast[0].tactic == "finisher"
    assert "<svg" in names["html_text"]
