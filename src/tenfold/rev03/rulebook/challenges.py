"""Challenges, and play between them."""

from tenfold.plugin import rule

RULES = (
    rule(
        "R40",
        "Challenges",
        (
            "house",
            "A challenge takes in everyone present, or those who are named, and may have stakes. "
            "Its hits are lasting or, as in an argument, passing: tallied apart from wounds, and "
            "forgotten at the end. Any character can yield and leave. The prime is told when only "
            "one side remains, and decides when it is over. All Will then goes back to the Source, "
            "and banks and effects are cleared.",
        ),
        (
            "house",
            "The end restores everyone who took part, and nobody else. It returns Will that they "
            "had spent before the challenge too.",
        ),
    ),
    rule(
        "R41",
        "Outside a challenge",
        (
            "house",
            "With no challenge running, the track is not used. Anyone can act when they like, "
            "every target can defend, and movement counts for nothing. Will is expended as it is "
            "paid. It returns in a later challenge, or when the prime calls a rest, and a rest can "
            "heal all hits too.",
        ),
    ),
)
