"""The kinds of Test, help, conditions, growth and items."""

from tenfold.plugin import rule

RULES = (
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
        question="Does the opposition ever roll?",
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
        question="How is a Test between two Heroes rolled, and what does a tie mean?",
    ),
    rule(
        "A16",
        "Inner conflict",
        (
            "house",
            "The player sets two of the Hero's Traits against each other, or the Game Master puts "
            "such a choice to the player. Each Trait heads a pool with "
            "a Skill that the player picks, and no Trait is in both. The pools are compared as for "
            "two Heroes, except that the player breaks a tie. The sheet records which Trait was "
            "fundamental and which was sacrificed. The outcome moves no rating, though the Game "
            "Master may edit one to suit it.",
            "built on the post's remark that dice reveal what a Hero will and will not give up",
        ),
        question="How is a Test between two priorities rolled, and does its outcome change the "
        "sheet?",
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
        question="Is swaying a lord or fighting a horde one Test, or several?",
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
        question="How do Heroes help each other, or face a Test together?",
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
        question="What lasting harm can a failed Test do to a Hero?",
    ),
    rule(
        "A20",
        "A budget, and growth",
        (
            "house",
            "A table may set a budget: the most that a player's Skills, Traits and Tools may each "
            "add up to. As a Hero grows, the Game Master can grant more points of a kind. No "
            "budget binds the Game Master. A sheet that is already over stays as it is, and can "
            "only come down.",
        ),
        question="How many points does a new Hero have, and how does a Hero grow?",
    ),
    rule(
        "A21",
        "Items, and giving",
        (
            "house",
            "An item has a name, a count and a note, and alters no roll. A character can give an "
            "item or a Tool to another.",
        ),
        question="What of belongings that are not Tools, and can a Tool change hands?",
    ),
)
