"""Lines, sheets and scenes as people type them."""

import re

import pytest

from tenfold.ascend import GAME, CallTest, InnerConflict, Priority, Rated, Rules, Sheet, Test
from tenfold.core.commands import Edit
from tenfold.core.dice import SeededDice
from tenfold.core.refusal import Invalid, SceneError
from tenfold.table.table import Table
from tests.ascend.tables import character, last, scene_of, table_after


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("test Wren Stealth", Test("Wren", "Stealth")),
        (
            "TEST Wren Sleight of hand --trait Loyal to Ash —trait “Patient” --tool Grey cloak "
            "--against Guard 2 --difficulty 1 --need 2 --untrained --roll 1,10 --say It's dark.",
            Test(
                "Wren",
                "Sleight of hand",
                ("Loyal to Ash", "Patient"),
                ("Grey cloak",),
                against="Guard 2",
                difficulty=1,
                need=2,
                untrained=True,
                roll="1,10",
                say="It's dark.",
            ),
        ),
        (
            'call Wren "Sister Maud" --group --skill Stealth',
            CallTest(("Wren", "Sister Maud"), "Stealth", group=True),
        ),
        (
            "inner Wren Patient Stealth --or Loyal to Ash --or-roll 1,2,3",
            InnerConflict(
                "Wren",
                Priority("Patient", "Stealth"),
                Priority("Loyal to Ash", "Stealth", roll="1,2,3"),
            ),
        ),
        (
            "edit Wren --skill Stealth=3 --tool Cloak=None",
            Edit("Wren", {"skills": {"Stealth": "3"}, "tools": {"Cloak": None}}),
        ),
    ],
)
def test_lines_become_commands(line, command):
    assert GAME.parse(line) == command


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("test Wren", "SKILL is missing"),
        ("test Wren Stealth --need many", "whole number"),
        ("test Wren Stealth --trat Patient", "Did you mean --trait"),
        ("inner Wren Patient Stealth", "--or is missing"),
        ("conflict Siege --goal 3", "--limit is missing"),
    ],
)
def test_a_wrong_line_says_what_is_wrong(line, problem):
    with pytest.raises(Invalid, match=problem):
        GAME.parse(line)


def test_names_match_as_people_type_them():
    scene = """
    GAME: Ascend
    Cast:
      - {Name: O'Hara, Skills: {007: "3"}, Traits: {Ælin Жанна 李 🎲: 2, No: 1}, tools: }
    """
    table = table_after("test o’hara 007 --trait ælin жанна 李 🎲 --roll 3,4", scene=scene)
    assert (last(table).hero, last(table).successes) == ("O'Hara", 1)


@pytest.mark.parametrize(
    ("entry", "sheet", "party"),
    [
        ("", Sheet(), True),
        ("skills: {Lore: 0}", Sheet(skills=(Rated("Lore", 0),)), True),
        ("difficulty: 0", Sheet("adversary"), False),
        ("kind: Obstacle, difficulty: 7", Sheet("obstacle", difficulty=7), False),
        ("conditions: [wet, wet]", Sheet(conditions=("wet",)), True),
    ],
)
def test_a_sheet_is_read_and_written_back(entry, sheet, party):
    table = table_after("edit X --about Unchanged", scene=f"cast: [{{name: X, {entry}}}]")
    assert (character(table, "X").sheet, character(table, "X").party) == (sheet, party)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("cast: [{name: X, skills: {Lore: }}]", "cast.X.skills.Lore: This is blank"),
        ("cast: [{name: X, skills: [Lore]}]", "cast.X.skills: This should be"),
        ("cast: [{name: X, traits: {Shy: 1, SHY: 2}}]", "given twice"),
        ("cast: [{name: X, trait: {Shy: 1}}]", "Did you mean traits"),
        ("cast: [{name: X, difficulty: }]", "cast.X.difficulty: This is blank"),
        ("cast: [{name: X, kind: hero, difficulty: 1}]", "A Hero rolls"),
        ("cast: [{name: X, kind: advesary}]", "Did you mean adversary"),
        ("cast: [{name: X, moments: [{fundamental: Shy}]}]", '"sacrificed" is missing'),
        ("conflicts: [{name: C, goal: 3}]", 'conflicts.C: "limit" is missing'),
        ("conflicts: [{name: C, goal: 3, limit: 1, against: X}]", "no Obstacle or Adversary"),
        ("conflicts: [{name: C, goal: 1, limit: 1}, {name: c, goal: 1, limit: 1}]", "two long"),
        ("rules: {helpers: -1}", "rules.helpers: -1 is too low"),
        ("rules: {degrees: []}", "rules.degrees: Give four numbers"),
        ("rules: {degrees: {fine: 1}}", "start at 0 and rise"),
        ("rules: {degrees: [0, 2, 2, 3]}", "start at 0 and rise"),
        ("rules: {degrees: [fine, Fine]}", "same name"),
    ],
)
def test_a_wrong_scene_names_the_place_and_the_fix(text, problem):
    with pytest.raises(SceneError, match=f"scene.yaml, line 2, .*{re.escape(problem)}"):
        scene_of(f"game: ascend\n{text}")


def test_house_rules_are_spelt_as_they_are_read():
    table = table_after("""rule degrees '{"yes, but": 0, "yes: and": 2}'""", "rule helpers 5")
    for rules in (table.state.rules, Rules()):
        block = ", ".join(f"{each.key}: {each.value}" for each in GAME.rulebook.in_force(rules))
        assert table_after(scene=f"rules: {{{block}}}").state.rules == rules


@pytest.mark.parametrize("name", ["the-night-gate.yaml", "the-salt-petition.yaml"])
def test_the_lines_that_a_bundled_scene_suggests_can_be_played(name):
    text = (GAME.files / "scenes" / name).read_text(encoding="utf-8")
    lines = re.findall(r"^#   (.+)$", text, re.MULTILINE)
    assert scene_of(text).intro
    for seed in range(20):
        table = Table.start(scene_of(text), SeededDice(seed))
        assert all(table.play(line) for line in lines)
        assert table.view().tests


def test_the_starter_plays_and_shows_the_true_defaults():
    text = (GAME.files / "starter.yaml").read_text(encoding="utf-8")
    (line,) = re.findall(r"to try: (.+)", text)
    assert last(table_after(line, scene=text, faces=(0, 0, 0))).passed
    uncommented = scene_of(re.sub(r"^# (rules:|  )", r"\1", text, flags=re.MULTILINE))
    assert Rules(**uncommented.rules) == Rules()
    assert uncommented.rules.keys() == GAME.rulebook.settings.keys()
