"""Forming a pool, and reading its result."""

from tenfold.plugin import rule

RULES = (
    rule(
        "A7",
        "The Dice Pool",
        (
            "inferred",
            "Add up the ratings of the Traits in play, counting none twice, and add the dice from "
            "Tools. Roll that many d10s.",
            "the post shows a pool of five dice, and no single Trait gives so many",
        ),
        question="When a Test uses several Traits, are their ratings added up?",
    ),
    rule(
        "A8",
        "Tools, and no fitting Trait",
        (
            "house",
            "A Tool has a rating from 1 to 3 and adds that many dice. A Test uses one Tool at "
            "most. A Hero who brings no Trait takes a single die in its place.",
        ),
        question="How many dice does a Tool give, how many Tools may be used, and what if no "
        "Trait fits?",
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
            "like any other. A vote leaves the table with its voter. A player may share the "
            "description before rolling, so that the group can award that very Test. Any other "
            "award is for the Hero's next Test. It is gone after that Test, however many Traits "
            "were used, and votes that fell short lapse then too.",
        ),
        question="Who decides that a description earns two Traits or three, and how long does an "
        "award last?",
    ),
    rule(
        "A11",
        "Passing",
        (
            "inferred",
            "A single Success is enough to pass. More of them mean a better result.",
            "in the post's Stealth example, any low die gives the Hero a Success",
        ),
        question="How many Successes does it take to pass?",
    ),
    rule(
        "A12",
        "Need and degrees",
        (
            "house",
            "The Game Master can raise the number of Successes that a Test needs. Just meeting the "
            "need is narrow, one over is solid, two over is strong, and any more is overwhelming.",
        ),
        question="What do further Successes mean, and can a Test need more than one?",
    ),
)
