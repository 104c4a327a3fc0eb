"""Finding, writing and checking scenes, and reading their rules."""

import json

import pytest

from tenfold import SceneError, parse_scene
from tenfold.core.registry import installed_games
from tenfold.core.scene_files import examples
from tests.cli.running import as_json, tenfold
from tests.sim.casts import fighter


def test_the_examples_are_listed_and_can_be_copied(tmp_path):
    listing = tenfold("examples").stdout
    assert all(name in listing for name in examples())
    (tmp_path / "copy.yaml").write_text(tenfold("examples", "the-drowned-bell").stdout)
    assert as_json("play", tmp_path / "copy.yaml", script="begin")["challenge"]["passing"]


@pytest.mark.parametrize("game", installed_games())
def test_a_new_scene_plays_the_lines_that_its_comment_suggests(game, tmp_path):
    text = tenfold("new", game.upper()).stdout
    (scene := tmp_path / "mine.yaml").write_text(text)
    assert "Rook, Linnet" in tenfold("check", scene).stdout
    suggested = text.splitlines()[1].partition("try: ")[2].replace(", ", "\n")
    assert "Rook" in suggested
    assert as_json("play", scene, script=suggested)["game"] == game


def test_check_names_the_file_the_line_the_field_and_the_fix(tmp_path):
    scene = tmp_path / "slip.yaml"
    scene.write_text("game: rev03\ncast:\n  - name: Mara\n    influences: 3\n    lief: 2\n")
    said = tenfold("check", scene, status=1).stderr
    assert said.startswith(f"{scene}, line 5, cast.Mara.lief: ")
    assert "Did you mean life?" in said


@pytest.mark.parametrize("game", installed_games())
def test_rules_prints_every_rule_with_its_origin_and_every_key(game):
    said, book = tenfold("rules", game).stdout, installed_games()[game].rulebook
    assert book.rules
    for rule in book.rules.values():
        assert f"{rule.number} {rule.title}\n  {rule.clauses[0].origin} " in said
    assert all(f"\n{key}: " in said for key in book.settings)


def test_a_scenes_house_rule_is_not_shown_as_the_designers(tmp_path):
    (scene := tmp_path / "dear.yaml").write_text("game: rev03\nrules: {roll_costs: [1, 2, 3, 4]}")
    said = tenfold("rules", "rev03", "--scene", scene).stdout
    assert "roll_costs: [1, 2, 3, 4] (this table's own; usually [0, 1, 2, 3])  R15\n  house" in said


@pytest.mark.parametrize(
    ("text", "cause"),
    [("```yaml\ngame: rev03\n```", "code fence"), ("game:\xa0rev03\ntitle: A", "no-break space")],
)
def test_a_scene_pasted_from_a_web_page_is_told_what_came_with_it(text, cause):
    with pytest.raises(SceneError, match=cause):
        parse_scene(text)


def test_sides_that_differ_by_a_slip_are_pointed_out(tmp_path):
    sides = ["petitioners", "Petitioners", "petitioners.", "Company A", "Company B"]
    cast = [{"name": n, "side": side, "influences": 3, "life": 1} for n, side in enumerate(sides)]
    (scene := tmp_path / "slip.json").write_text(json.dumps({"game": "rev03", "cast": cast}))
    said = " ".join(tenfold("check", scene).stdout.split())
    assert '"petitioners" and "petitioners." are two sides' in said
    assert said.count("two sides") == 1


def test_check_names_the_sides_and_says_when_the_party_is_unknown(tmp_path):
    cast = [fighter("Baron", side="villains"), fighter("Mara"), fighter("Wolf", count=3)]
    (scene := tmp_path / "open.json").write_text(json.dumps({"game": "rev03", "cast": cast}))
    said = " ".join(tenfold("check", scene).stdout.split())
    assert "Sides villains (1), Mara (1), Wolf (3)" in said
    assert "does not say who the party is" in said
    assert "does not say" not in tenfold("check", "the-toll-bridge").stdout
