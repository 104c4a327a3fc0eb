"""The manual's figures and examples are those that the lab gives."""

import re
import shlex
from pathlib import Path

import pytest

from tenfold import lab
from tenfold.cli.lab.builds import print_builds
from tenfold.cli.lab.comparison import print_comparison

DOCS = Path(__file__).parents[2] / "docs"
BALANCE = DOCS / "balance"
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
        scene, *words = shlex.split(command)
        options = list(zip(words[::2], words[1::2], strict=True))
        vary, tactics = (
            dict(value.split("=") for flag, value in options if flag == wanted)
            for wanted in ("--vary", "--tactic")
        )
        runs, seed = (int(dict(options).get(flag, 1)) for flag in ("--runs", "--seed"))
        swept = lab.sweep(BALANCE / scene, vary, runs, seed=seed, tactics=tactics, workers=1)
        for cell in swept.cells:
            places = 1 if cell.method == "exact" else 0
            yield [*cell.values.values()][-1], f"{cell.win[swept.sides[0]]:.{places}%}"


@pytest.mark.parametrize("answer", ANSWERS, ids=lambda answer: answer.splitlines()[0])
def test_the_balance_tables_hold_what_their_commands_give(answer):
    printed = list(printed_figures(answer))
    assert printed
    assert printed == list(computed_figures(answer))


@pytest.mark.parametrize(("tactic", "chance"), [("steady", 0.791), ("sharp", 0.822)])
def test_the_search_finds_the_sheet_that_is_all_poise(tactic, chance):
    tactics = {"Ann": tactic, "Bo": tactic}
    found = lab.builds(BALANCE / "threes.yaml", "Ann", 18, seed=1, tactics=tactics, workers=1)
    assert (found.best.in_words, found.best.points) == ("Poise 6 with all else at 1", 11)
    assert found.best.interval[0] < chance < found.best.interval[1]
    assert found.counters[0].ratings == found.best.ratings
    assert found.idle == ("Mastery", "Persistence", "Design", "Sleight", "Charm")


def test_the_page_on_comparing_shows_what_the_lab_gives(monkeypatch, capsys):
    monkeypatch.chdir(BALANCE)
    page = (DOCS / "comparing.md").read_text(encoding="utf-8")
    names = {}
    exec("".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), names)
    print_comparison(names["compared"])
    print_builds(names["built"])
    printed = " ".join(capsys.readouterr().out.split())
    shown = re.findall(r"```text\n(.*?)```", page, re.DOTALL)[::2]
    assert len(shown) == 2
    for line in "".join(shown).splitlines():
        assert " ".join(line.split()) in printed


def test_the_python_examples_run():
    page = (DOCS / "simulation.md").read_text(encoding="utf-8")
    names = {}
    exec("".join(re.findall(r"```python\n(?!# tenfold_pearls/)(.*?)```", page, re.DOTALL)), names)
    assert names["found"].cast[0].tactic == "finisher"
    assert "<svg" in names["html_text"]
