"""The pages on odds and duels show what the program does."""

import re
from pathlib import Path

import pytest

from tenfold.ascend.odds.contests import MOST_DICE_IN_ALL
from tenfold.rev03.lab.solver import size
from tests.cli.running import tenfold

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize(
    ("page", "limits"),
    [
        ("odds.md", [MOST_DICE_IN_ALL]),
        ("duels.md", [size.MOST_STATES, size.MOST_POSITIONS, size.MOST_ROUNDS]),
    ],
)
def test_the_examples_run_and_the_limits_are_stated(page, limits):
    text = (DOCS / page).read_text(encoding="utf-8")
    blocks = dict(re.findall(r"```(\w+)\n(?!# tenfold_pearls/)(.*?)```", text, re.S))
    exec(blocks["python"], {})
    command, *shown = blocks["console"].splitlines()
    printed = [line.rstrip() for line in tenfold(*command.split()[2:]).stdout.splitlines()]
    assert printed[: len(shown)] == shown
    assert all(f"| {limit:,} " in text for limit in limits)
