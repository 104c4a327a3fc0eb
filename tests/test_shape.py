"""The shape of the source. import-linter's contracts, in pyproject.toml, hold the layers."""

import graphlib
import re
import subprocess
import sys
from pathlib import Path

import grimp
import pytest

SOURCE = Path(__file__).parents[1] / "src" / "tenfold"
GAMES = ("ascend", "rev03")
FRONT = ("__init__.py", "lab.py")
EVERY_GAME_HAS = {
    *("__init__.py", "game.py", "state.py", "sheet.py", "scene.py", "house.py"),
    *("commands.py", "events.py", "apply.py", "view.py", "offers.py", "notation.py"),
    *("chronicle", "rules", "rulebook", "scenes", "starter.yaml", "guide.yaml"),
    *("odds", "lab", "terminal", "web", "web/templates", "web/static", "web/kit.py"),
}


def test_no_file_outside_a_game_names_one():
    name = re.compile(r"ascend(?!ing|ant|er)|rev03|honeycomb", re.IGNORECASE)
    found = []
    for path in SOURCE.rglob("*"):
        place = path.relative_to(SOURCE)
        if path.is_file() and path.suffix != ".pyc" and place.parts[0] not in (*GAMES, *FRONT):
            lines = [str(place), *path.read_text("utf-8", errors="replace").splitlines()]
            found += [f"{place}:{number}" for number, line in enumerate(lines) if name.search(line)]
    assert found == []


@pytest.mark.parametrize("game", GAMES)
def test_the_games_use_the_same_names_for_the_same_jobs(game):
    assert {name for name in EVERY_GAME_HAS if not (SOURCE / game / name).exists()} == set()


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("tenfold", cache_dir=None)  # sees into functions and TYPE_CHECKING
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(graphlib.TopologicalSorter(imports).static_order())  # a CycleError names it
    assert order.index("tenfold.core.game") < order.index("tenfold.core.scene")


@pytest.mark.parametrize(("game", "other"), [GAMES, GAMES[::-1]])
def test_playing_one_game_loads_only_its_rules(game, other):
    script = (
        "import sys, tenfold\n"
        f"tenfold.Table.start(tenfold.parse_scene('game: {game}')).view()\n"
        "print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    parts = {f"tenfold.{game}.{part}" for part in ("web", "terminal", "odds", "lab")}
    assert f"tenfold.{game}.rules" in loaded
    assert loaded & {f"tenfold.{other}", *parts, "tenfold.web", "litestar", "numpy"} == set()
