"""The rules of Ascend as Tenfold referees them, each with its origin."""

from tenfold.ascend.house import SETTINGS, Rules
from tenfold.plugin import Rulebook, rule

_RULES = (
    rule(
        "A1",
        "When to roll",
        ("stated", "Dice are for moments of risk. All else is settled by talking and narrated."),
    ),
    rule(
        "A2",
        "A Hero's sheet",
        (
            "stated",
            "A sheet lists Skills from 0 to 5, Traits from 1 to 3, and Tools. Traits say who the "
            "Hero is and who matters to them.",
        ),
    ),
    rule(
        "A3",
        "Untrained",
        (
            "inferred",
            "A Hero may try a Skill that the sheet lacks, at a rating of 0. Tenfold asks for the "
            'word "untrained", or a slip of the finger would pass for such a Skill.',
            "the post uses 0 for a Skill that does not exist",
        ),
    ),
    rule(
        "A4",
        "Difficulty and Target",
        (
            "stated",
            "When something opposes the Hero, the Game Master may name a Difficulty, from 1 up. "
            "Take it from the Skill's rating to get the Target. (Tenfold reads a typed 0 as no "
            "Difficulty.)",
        ),
    ),
    rule(
        "A5",
        "Successes",
        ("stated", "A d10 reads 0 to 9. Count a Success for every die no higher than the Target."),
    ),
    rule(
        "A6",
        "A Target below 0",
        (
            "inferred",
            "Difficulty can push the Target below 0, where every die fails. The player is warned "
            "before the roll. A group that wants a floor sets one.",
            "the post puts no lower bound on the Target",
        ),
    ),
    rule(
        "A7",
        "The Dice Pool",
        (
            "inferred",
            "Add up the ratings of the Traits in play, counting none twice, and add the dice from "
            "Tools. Roll that many d10s.",
            "the post shows a pool of five dice, and no single Trait gives so many",
        ),
    ),
    rule(
        "A8",
        "Tools, and no fitting Trait",
        (
            "house",
            "A Tool has a rating from 1 to 3 and adds that many dice. A Test uses one Tool at "
            "most. A Hero who brings no Trait takes a single die in its place.",
        ),
    ),
    rule(
        "A9",
        "How many Traits",
        (
            "stated",
            "A short description brings in one Trait. A richer one, from a Hero with much at "
            "stake, brings in two. For an outstanding one the group can award the use of three.",
        ),
    ),
    rule(
        "A10",
        "The award",
        (
            "house",
            "Tenfold never grades a narration, and anyone may use two Traits unasked. The Game "
            "Master can give the award outright, or a majority of everyone but the Hero's player "
            "can vote for it. The Game Master is one of those voters, and may cast a single vote "
            "like any other. A vote leaves the table with its voter. The award is gone after the "
            "Hero's next Test, however many Traits that used, and votes that fell short lapse "
            "then too.",
        ),
    ),
    rule(
        "A11",
        "Passing",
        (
            "inferred",
            "A single Success is enough to pass. More of them mean a better result.",
            "in the post's Stealth example, any low die gives the Hero a Success",
        ),
    ),
    rule(
        "A12",
        "Need and degrees",
        (
            "house",
            "The Game Master can raise the number of Successes that a Test needs. Just meeting the "
            "need is narrow, one over is solid, two over is strong, and any more is overwhelming.",
        ),
    ),
    rule(
        "A13",
        "Four kinds of Test",
        (
            "stated",
            "A Hero can be tested by an Obstacle, by an Adversary, by a fellow Hero, or by two "
            "priorities of their own that pull apart.",
        ),
    ),
    rule(
        "A14",
        "Obstacles and Adversaries",
        (
            "inferred",
            "Only Heroes roll. An Obstacle or an Adversary may carry a Difficulty, and the Game "
            "Master can set another in its place for a single Test.",
            "the post's Guard defends himself with a Difficulty and no dice",
        ),
    ),
    rule(
        "A15",
        "Hero against Hero",
        (
            "house",
            "Both Heroes form a pool and roll, and the one with more Successes wins. Winning by "
            "one is narrow, by two solid, and so on up the degrees. Equal counts are a stalemate. "
            "A Hero who has not rolled yet may concede.",
        ),
    ),
    rule(
        "A16",
        "Inner conflict",
        (
            "house",
            "The player sets two of the Hero's Traits against each other. Each heads a pool with "
            "a Skill that the player picks, and no Trait is in both. The pools are compared as for "
            "two Heroes, except that the player breaks a tie. The sheet records which Trait was "
            "fundamental and which was sacrificed. The outcome moves no rating, though the Game "
            "Master may edit one to suit it.",
            "built on the post's remark that dice reveal what a Hero will and will not give up",
        ),
    ),
    rule(
        "A17",
        "Long conflicts",
        (
            "house",
            "A struggle too big for one roll has a goal and a limit, and any Hero may Test toward "
            "it. A pass adds its Successes, and a failed Test adds one failure and nothing else. "
            "The Heroes win when the Successes reach the goal, and lose when the failures reach "
            "the limit. A group Test's rolls are added all at once, after the last of them, and "
            "the Heroes win if that reaches both. If the conflict has a Difficulty and a Test "
            "names another opponent, the higher Difficulty applies.",
        ),
    ),
    rule(
        "A18",
        "Helping and group Tests",
        (
            "house",
            "A Hero helps another by naming a Trait of their own, which adds one die whatever its "
            "rating. A Test takes up to two helpers. When a group is tested, every member rolls, "
            "and half of them or more must pass for the group to pass.",
        ),
    ),
    rule(
        "A19",
        "Conditions",
        (
            "house",
            'The Game Master may mark a sheet with a condition, such as "soaked", and strike it '
            "out again. A healing rest clears them all. A condition guides the story and alters "
            "no roll.",
        ),
    ),
)

RULEBOOK = Rulebook(_RULES, SETTINGS, Rules())
