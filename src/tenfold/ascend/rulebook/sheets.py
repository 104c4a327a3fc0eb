"""Sheets, Difficulties and Targets."""

from tenfold.plugin import rule

RULES = (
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
        question="What is the rating of a Skill that is not on the sheet?",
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
        question="What happens when a Difficulty takes the Target below 0?",
    ),
)
