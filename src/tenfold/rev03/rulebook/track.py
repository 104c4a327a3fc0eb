"""The track, and waiting on it."""

from tenfold.plugin import rule

RULES = (
    rule(
        "R6",
        "The hexes",
        (
            "inferred",
            "The track runs from hex 0 to hex 6, and the next hex is the top, which bears the "
            "number 9. A table may play with up to 16 hexes. Wherever a rule names hex 6, the hex "
            "under the top is then meant, and past ten hexes the top takes the next number.",
            "the post numbers the top hex 9, and also lets a token on 6 act one Tick later",
        ),
        question="If the top hex is numbered 9 and a token on 6 acts on the next Tick, do hexes "
        "7 and 8 exist?",
    ),
    rule(
        "R7",
        "Starting",
        (
            "stated",
            "Each token starts on the hex that matches its Poise. The prime shifts it for an "
            "ambush or a clear advantage.",
        ),
        (
            "house",
            "Surprise costs a side 2 hexes. No token starts below 0 or above 6, and one that "
            "starts on 0 does not wait there, even if the prime put it there before the first "
            "Tick. A latecomer is placed in the same way.",
        ),
        question="How many hexes is surprise worth, and where does a latecomer start?",
    ),
    rule(
        "R8",
        "Ticks",
        ("stated", "When the prime calls a Tick, all tokens climb by one hex."),
    ),
    rule(
        "R9",
        "Refreshing",
        (
            "stated",
            "A character refreshes on arriving at the top, and again with every Tick that it "
            "stays. Its exerted Will is expended, and as much expended Will as its Life goes back "
            "to the Source.",
        ),
        (
            "inferred",
            "The two steps come in that order, so Will that was exerted can return in the same "
            "refresh.",
            "the post's sentence names them in that order",
        ),
        (
            "house",
            "A token that the prime puts on the top by hand does not refresh until the next Tick.",
        ),
        question="Can Will that has only just been expended return in the same refresh?",
    ),
    rule(
        "R10",
        "Ready or Hold",
        ("stated", "Whoever is on the top calls Ready and acts, or calls Hold."),
        (
            "house",
            "A Hold answers for one Tick, and does not stop the holder from acting or defending "
            "later in that Tick. No Tick is called while someone on top has done neither. The "
            "prime may make any character's call.",
        ),
        question="How long does a Hold last, and does the next Tick wait for everyone's call?",
    ),
    rule(
        "R11",
        "Order on the top",
        (
            "house",
            "A Tick's moves and refreshes are all done before the first action. Higher Poise comes "
            "first, and equal Poise goes by the order of the cast. The computer always waits for "
            "its turn in that order; people may go in any order that they like.",
        ),
        question="Who goes first when several reach the top on one Tick?",
    ),
    rule(
        "R12",
        "Landing on 0",
        (
            "stated",
            "A token that lands on 0 stays there until each of the others has been to the top or "
            "has landed on 0 as well.",
        ),
    ),
    rule(
        "R13",
        "The end of the wait",
        (
            "inferred",
            "Nobody waits for a character who is on the top or on 0 when the settlement is "
            "complete, or who goes out or leaves later. The token climbs again with the first Tick "
            "that starts after its wait is over. Being moved off 0 ends the wait.",
            "read more strictly, the rule lets tokens wait for each other without end",
        ),
        ("house", "A latecomer is not waited for by a token that had already landed."),
        question="Does a token on 0 wait for those who are already on the top or on 0, or who "
        "leave?",
    ),
)
