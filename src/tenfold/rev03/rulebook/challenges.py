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
        question="When does a challenge end, and what lasts beyond it?",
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
        question="How does anyone act, and regain Will, when the track is not in use?",
    ),
    rule(
        "R42",
        "A budget",
        (
            "house",
            "A table may limit a player's sheet: the sum of its six Influences, and its Life, Will "
            "and endurance. The prime is not bound by that, and can grant a character more points "
            "of a kind as it grows. A sheet that is already over stays so, and can only come down.",
        ),
        question="How many points has a new character, and how does it grow?",
    ),
    rule(
        "R43",
        "Items",
        (
            "house",
            "An item has a name, a count and a note, and changes no number. Items and weapons can "
            "be given to another character. That takes no action, unless the prime calls for one.",
        ),
        question="What do belongings do, and does handing one over take an action?",
    ),
    rule(
        "R44",
        "Calling on a character",
        (
            "house",
            "The prime can call on a character to act, with the stakes and perhaps a difficulty. "
            "Outside a challenge, play then waits for its 'teller to act or to decline. In a "
            "challenge, the call stands for that character's next action.",
            "the post has the prime help to settle an action's difficulty",
        ),
        (
            "house",
            "Any action answers a call, and its difficulty goes with it. A call lapses when its "
            "character goes out, leaves or is handed to the computer, and when the challenge or "
            "the scene ends.",
        ),
        question="Can the prime ask a character to act, and may its 'teller refuse?",
    ),
    rule(
        "R45",
        "Standing answers",
        (
            "house",
            "A 'teller can leave a standing answer to attacks: always allow, or defend as a tactic "
            "would. They can also have the actions that they control settled as the table "
            "suggests. It lasts until they change it, and only they and the prime are told of it. "
            "It never acts or Holds for them, and never settles a secret or vetoed action.",
        ),
        question="In a game by post, must every attack wait for its target's answer?",
    ),
)
