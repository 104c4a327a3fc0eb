"""Ratings under house rules, budgets, gifts, returning characters and a first sheet."""

import pytest

from tenfold import Add, Load, Refusal, SceneError, lab
from tenfold.ascend import GAME, Rules
from tenfold.ascend.odds import ODDS, improvements, pool_odds
from tenfold.ascend.web.kit import inputs
from tests.ascend.tables import SCENE, WREN, character, last, scene_of, table_after
from tests.support.playing import refused

TALL = "game: ascend\ncast:\n  - {name: Wren, skills: {Stealth: 8}, traits: {Patient: 6}}\n"


def test_a2_a_house_rule_raises_the_highest_ratings():
    with pytest.raises(SceneError, match=r"line 3, cast.Wren.skills.Stealth: .* from 0 to 5"):
        scene_of(TALL)
    table = table_after(scene=TALL + "rules: {highest_skill: 8, highest_trait: 6}")
    table.play("test Wren Stealth --trait Patient --roll 8,8,8,9,9,9")
    assert (last(table).target, last(table).successes) == (8, 3)


def test_a2_a_rating_above_a_lowered_highest_counts_as_it_and_cannot_rise():
    table = table_after("rule highest_skill 1", "rule highest_trait 2", faces=(0, 0))
    table.play("test Wren Weaponry --trait Loyal")
    assert (last(table).pool, last(table).target) == (2, 1)
    table.play("edit Wren --skill Weaponry=2", WREN)
    for line in ("edit Wren --skill Weaponry=3", "add Rook --skill Lore=2"):
        assert "from 0 to 1" in refused(table, line, kind=SceneError)


def test_a9_a_house_rule_sets_how_many_traits():
    table = table_after("rule traits_per_test [2, 3, 4]", faces=[0] * 7)
    four = "test Wren Stealth --trait Patient --trait Loyal --trait Wary --trait Quick"
    assert "3 Traits at most" in refused(table, four)
    assert "a fourth Trait" in table.play("award Wren")[0].text
    table.play(four)
    assert last(table).pool == 7
    for value in ("[3, 2, 1]", "[1, 2]", "[0, 1, 2]"):
        refused(table, f"rule traits_per_test {value}", kind=SceneError)


def test_the_odds_and_the_kit_follow_those_rules():
    rules = Rules(highest_skill=7, highest_trait=4, traits_per_test=(2, 3, 4))
    assert ODDS.answer({}, rules).figures["grid"]["targets"] == list(range(-1, 8))
    assert "A Trait rated 4" in improvements(pool_odds(2, 7, rules=rules))
    assert "A Skill point" not in improvements(pool_odds(2, 7, rules=rules))
    kit = inputs(rules)
    assert (max(kit["chances"]), kit["highest"]["traits"], kit["traits"]["award"]) == (
        7,
        4,
        "4 Traits",
    )


@pytest.mark.parametrize(
    ("key", "values"), [("highest_skill", [2, 3, 5]), ("highest_trait", [1, 2, 3])]
)
def test_a_sweep_can_lower_them_under_a_scenes_sheets(key, values):
    swept = lab.sweep("borrowed-light-2", {f"rules.{key}": values}, workers=1)
    low, middle, high = (cell.win["heroes"] for cell in swept.cells)
    assert low < middle < high == pytest.approx(0.903, abs=0.001)


def test_a20_a_budget_binds_a_player_until_the_game_master_grants_more():
    table = table_after("rule budget {skills: 5, tools: 1}")
    refused(table, "edit Wren --skill Stealth=3", WREN, kind=Refusal)
    table.play("edit Wren --tool Picks=1", WREN)  # over the budget, and coming down
    table.play("grant Wren skills")
    table.play("edit Wren --skill Stealth=3", WREN)
    table.play("edit Wren --skill Stealth=5")
    assert GAME.points(character(table, "Wren").sheet) == {"skills": 8, "traits": 7, "tools": 2}


def test_a21_a_tool_takes_its_dice_along_and_an_item_has_none():
    scene = SCENE.replace("    tools:", "    items: {Coin: 3}\n    tools:")
    table = table_after(scene=scene, faces=[0] * 3)
    table.play("give Wren Picks --to Ash", WREN)
    table.play("give Wren Coin --to Ash", WREN)
    assert [(item.name, item.count) for item in character(table, "Ash").items] == [("Coin", 1)]
    for line in ("test Wren Stealth --tool Picks", "test Ash Weaponry --tool Coin"):
        refused(table, line, kind=Refusal)
    table.play("test Ash Weaponry --tool Picks")
    assert last(table).pool == 3


def test_a_returning_hero_keeps_its_sheet_and_nothing_for_a_test():
    table = table_after("edit Ash --party no", "condition Ash lame", "award Ash", "describe Ash Ho")
    table.play(Load({"game": "ascend"}))
    table.play("enter Ash")
    ash = character(table, "Ash")
    assert (ash.sheet.conditions, ash.awarded, ash.described) == (("lame",), False, None)


def test_a_scene_can_write_a_moment_in_words():
    table = table_after(scene="game: ascend\ncast: [{name: Ash, moments: [Bold over Kind]}]")
    assert character(table, "Ash").sheet.moments[0].sacrificed == "Kind"


@pytest.mark.parametrize("sheet", GAME.ready_made, ids=lambda sheet: sheet["name"])
def test_a_player_can_take_a_ready_made_sheet_under_the_manuals_budget(sheet):
    table = table_after("rule budget {skills: 12, traits: 9, tools: 3}")
    table.play(Add(dict(sheet)), WREN)
    assert character(table, sheet["name"]).sheet.traits


def test_a_sheet_says_what_it_will_roll():
    state = table_after().state
    assert GAME.sheet_preview(state, state.character("Wren").sheet) == [
        "Weaponry, with Loyal, rolls 3 dice at Target 3: 78% to pass if nothing opposes it.",
        "Weaponry, with Loyal, Patient and Picks, rolls 7 dice at Target 3: 97% to pass if "
        "nothing opposes it.",
        "Stealth, with Loyal, rolls 3 dice at Target 2: 66% to pass if nothing opposes it.",
    ]
