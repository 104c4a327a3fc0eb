"""What is on a sheet."""

from tenfold.plugin import rule

RULES = (
    rule(
        "R1",
        "Influences, Life and Will",
        (
            "stated",
            "Every character has Mastery, Persistence, Design, Poise, Sleight and Charm, the six "
            "Influences, and a Life of 3 at most. Each point of Will is in one of three places: "
            "the Source, exerted on an Influence, or expended.",
        ),
    ),
    rule(
        "R2",
        "Ratings",
        (
            "inferred",
            "An Influence is rated from 1 to 6, and Life from 1 to 3. The rating, which the post "
            "calls the maximum value, is the only one that is used. It decides where a token "
            "resets, and is never added to a die.",
            "a movement of 6 carries any token to 0 or to 6, and the post looks up the die just as "
            "it fell",
        ),
        question="What range has an Influence, and does its rating do anything but set where a "
        "token resets?",
    ),
    rule(
        "R3",
        "Will and endurance",
        (
            "house",
            "A character has from 1 to 30 Will, 9 unless the sheet says otherwise, and an "
            "endurance from 1 to 99, which is 12 by default and 2 for a minion. With as many hits "
            "as its endurance, it is out.",
        ),
        question="How much Will has a character, and how many hits can it take?",
    ),
    rule(
        "R4",
        "The three wheels",
        (
            "stated",
            "Body, Mind (psionics) and Spirit (magic) are no further Influences. Each wheel is a "
            "way to interpret the same six.",
        ),
    ),
    rule(
        "R5",
        "Specialties",
        (
            "house",
            "A specialty has a name, a wheel and one Influence, and to use it is to act with that "
            "Influence. On the Mind and Spirit wheels it counts as Extra-Normal, unless the action "
            "is declared Mundane.",
        ),
        question="How does a specialty on a wheel act, and which specialties are Extra-Normal?",
    ),
)
