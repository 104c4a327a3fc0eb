"""Finding games through real package metadata."""

import sys

import pytest

from tenfold import SceneError, UnknownName, ascend, examples, load_scene, parse_scene
from tenfold.core import registry
from tenfold.core.refusal import GameMissing, Unavailable
from tenfold.core.scene_files import readable_examples

GAME = """
from tests.support.tiny_game import Tiny

class Mine(Tiny):
    name = {name!r}

GAME = Mine()
"""


def forget():
    registry._entry_points.cache_clear()
    registry._plugins_called.cache_clear()


@pytest.fixture
def install(tmp_path, monkeypatch):
    packages = []

    def write(package, name, source=None, file="{}/__init__.py"):
        module = tmp_path / file.format(package)
        module.parent.mkdir(exist_ok=True)
        module.write_text(GAME.format(name=name) if source is None else source)
        (info := tmp_path / f"{package}-1.2.dist-info").mkdir()
        (info / "METADATA").write_text(f"Name: {package}\nVersion: 1.2\n")
        (info / "entry_points.txt").write_text(f"[tenfold.games]\n{name} = {package}:GAME\n")
        packages.append(package)
        monkeypatch.syspath_prepend(tmp_path)
        forget()
        return module.parent

    yield write
    for package in packages:
        sys.modules.pop(package, None)
    forget()


def problems():
    return {plugin.package: plugin.problem for plugin in registry.plugins() if not plugin.game}


def test_a_registered_game_is_listed_after_tenfolds_own_and_reads_scenes(install):
    install("aardvark_game", "aardvark")
    assert list(registry.installed_games())[:3] == ["ascend", "rev03", "aardvark"]
    assert registry.plugins()[2].version == "1.2"
    assert parse_scene("game: Aardvark").game is registry.game_called("AARDVARK")


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("import no_such_library", "ModuleNotFoundError: No module named 'no_such_library'"),
        ("def (", "SyntaxError"),
        ("raise SystemExit('bye')", "SystemExit: bye"),
        ("", "has no attribute 'GAME'"),
        (GAME.format(name="broken").replace("Mine()", "Mine"), "not an instance of"),
        (GAME.format(name="ascend"), 'calls itself "ascend"'),
    ],
    ids=["import", "syntax", "exit", "no-game", "class", "other-name"],
)
def test_a_plug_in_that_fails_is_named_and_skipped(install, source, reason):
    install("bad_game", "broken", source)
    assert "broken" not in registry.installed_games()
    assert registry.game_called("ascend") is ascend.GAME
    (problem,) = problems().values()
    assert problem.startswith('The game "broken" from the package bad_game was skipped.')
    assert reason in problem
    for find in (registry.game_called, registry.stored_game):
        with pytest.raises(GameMissing, match="bad_game"):
            find("broken")
    with pytest.raises(SceneError, match=r"line 1, game: .*bad_game"):
        parse_scene("game: broken")


def test_a_name_that_is_unfit_for_an_address_is_refused(install):
    install("odd_game", "../Odd")
    assert "small letters" in problems()["odd_game"]


@pytest.mark.parametrize("spelling", ["mine-cart", "mine_cart"])
def test_two_plug_ins_with_one_name_are_told_apart_and_neither_plays(install, spelling):
    install("first_game", "mine-cart")
    install("second_game", spelling)
    assert problems().keys() == {"first_game", "second_game"}
    with pytest.raises(GameMissing, match="packages first_game and second_game each have"):
        registry.game_called(spelling)


def test_a_plug_in_cannot_take_the_name_of_tenfolds_own_game(install):
    install("a_rival", "ascend")
    assert registry.stored_game("ascend") is ascend.GAME
    assert "Tenfold's own game has that name" in problems()["a_rival"]


def test_one_game_is_loaded_without_the_others(install):
    install("wanted_game", "wanted")
    install("other_game", "other")
    assert parse_scene("game: wanted").game.name == "wanted"
    assert "other_game" not in sys.modules


def test_a_missing_game_is_a_clear_refusal():
    with pytest.raises(GameMissing, match='game, "chess", is not installed'):
        registry.stored_game("chess")
    with pytest.raises(UnknownName, match=r"Did you mean ascend\?"):
        registry.game_called("acsend")


def test_finding_no_game_at_all_says_to_install_again(install, monkeypatch):
    monkeypatch.setattr(registry, "ENTRY_POINT", "tenfold.unregistered")
    forget()
    with pytest.raises(GameMissing, match="Install Tenfold again"):
        load_scene("the-toll-bridge")


def test_a_scene_whose_name_is_taken_gets_its_games_name(install):
    (scenes := install("cave_game", "cave") / "scenes").mkdir()
    (scenes / "the-toll-bridge.yaml").write_text("game: cave")
    assert (examples()["the-toll-bridge"], examples()["cave-the-toll-bridge"]) == ("rev03", "cave")
    assert load_scene("cave-the-toll-bridge").game.name == "cave"


def test_parts_are_found_in_a_games_package_and_never_beside_a_lone_module(install):
    (install("packed_game", "packed") / "odds.py").write_text("ANSWER = 42")
    site = install("lone_game", "lone", file="{}.py")
    (site / "odds.py").touch()
    (site / "scenes").mkdir()
    (site / "scenes" / "stray.yaml").touch()
    assert registry.game_called("packed").part("odds").ANSWER == 42
    assert registry.game_called("lone").part("odds") is None
    assert "stray" not in examples()


def test_a_part_that_fails_is_named_once_and_skipped(install, caplog):
    (install("half_game", "half") / "web.py").write_text("1 / 0")
    game = registry.game_called("half")
    assert (game.part("web"), game.part("web")) == (None, None)
    (warning,) = caplog.messages
    assert warning.startswith("The web part of Tiny failed to load (ZeroDivisionError")
    with pytest.raises(Unavailable, match="ZeroDivisionError"):
        game.load_part("web")


def test_a_bundled_scene_that_cannot_be_read_is_named_and_skipped(install, caplog):
    (scenes := install("cave_game", "cave") / "scenes").mkdir()
    (scenes / "sound.yaml").write_text("game: cave")
    (scenes / "cracked.yaml").write_text("game: cave\ncast: [{name: Ada}]")
    assert list(readable_examples(registry.game_called("cave"))) == ["sound"]
    assert 'cracked, line 2, cast.Ada: "luck" is missing' in caplog.text
