"""Paying for an action, and reading its result."""

from tenfold.plugin import rule

RULES = (
    rule(
        "R14",
        "Levels",
        (
            "stated",
            "An action uses one Influence and has one of four levels: Uncontested Mundane (0), "
            "Contested Mundane (1), Uncontested Extra-Normal (2) or Contested Extra-Normal (3). It "
            "is contested if it is aimed at another character, even one with no chance to defend.",
        ),
    ),
    rule(
        "R15",
        "Rolling",
        (
            "stated",
            "To roll the d10, a character first exerts as much Will as the level's number, taking "
            "it from the Source and laying it on the Influence.",
        ),
        (
            "inferred",
            "Nothing can be done on credit. With an empty Source, only level 0 is left.",
            "the post says that a character without Will can do little but flee or hide",
        ),
        question="What can a character still do with an empty Source?",
    ),
    rule(
        "R16",
        "Buying",
        ("stated", "For more Will, a character can skip the die and take a result of 6."),
    ),
    rule(
        "R17",
        "The price of a 6",
        (
            "house",
            "Buying costs 3, 4, 5 or 6 Will at levels 0 to 3. The cost of rolling is not paid as "
            "well.",
        ),
        question="What does buying cost at each level, and is the roll's cost paid as well?",
    ),
    rule(
        "R18",
        "Difficulty",
        (
            "stated",
            "An uncontested action can face a difficulty from 1 to 6. The prime picks it, or "
            "leaves it to a d6.",
        ),
        (
            "house",
            "Only the prime sets one. A difficulty that is set ahead waits for that character's "
            "next uncontested action.",
        ),
        question="Who may set a difficulty, and how long does it stand?",
    ),
    rule(
        "R19",
        "Meeting a difficulty",
        (
            "house",
            "A result that is at least the difficulty is a success, and reads no row below 4. A "
            "lower result is a failure, and reads no row above 3. An action with no difficulty and "
            "no defence reads the row of its result.",
        ),
        question="How does a difficulty combine with the result table?",
    ),
    rule(
        "R20",
        "Obstacles",
        (
            "inferred",
            "A lock, or any other thing with a difficulty, is uncontested. The post calls picking "
            "a lock contested, and Tenfold departs from that one word on purpose. A group can "
            "price such actions as contested.",
            "the word goes against the post's own definition, in a paragraph that is about "
            "uncontested actions",
        ),
        question="Is picking a lock contested or uncontested?",
    ),
    rule(
        "R21",
        "Colours and criticals",
        (
            "stated",
            "A red result harms the roller's cause. A yellow one has some effect and moves nobody. "
            "A green one does more, and improves the roller's position. The movement can fall on "
            "either token. A rolled 9 is a critical success and a rolled 0 a critical failure, "
            "each with a firm movement of 6.",
        ),
    ),
    rule(
        "R22",
        "The colours of the rows",
        (
            "inferred",
            "Red is 1 to 3, yellow is 4 to 6, and green is 7 and 8.",
            "the post counts a margin of 1 to 3 as a failure, and a 6 as an ordinary success",
        ),
        question="Which rows of the result table are red, yellow and green?",
    ),
    rule(
        "R23",
        "The numbers in the table",
        (
            "house",
            "Every row's hits, and the movement of the red and green rows, are Tenfold's own. They "
            "were tuned to fit the designer's remark that rolling often beats buying: against an "
            "equal fighter who always rolls, one who buys whenever it can wins about 48% of duels.",
        ),
        question="How many hits and how much movement does each row give?",
    ),
    rule(
        "R24",
        "Which token moves",
        (
            "house",
            "One token takes the movement. Unless the controller chooses, it is that of the party "
            "for whom the row was read, which goes forward on a good row and back on a bad one. "
            "The controller can move the other party the opposite way in its place, firm movement "
            "included, provided that its token would really move. After a failed action that "
            "nobody defended, that needs the prime's consent.",
            "within what R21 states",
        ),
        question="Whose token takes the movement, and who chooses?",
    ),
    rule(
        "R25",
        "The bounds of movement",
        (
            "inferred",
            "No movement takes a token below 0 or above 6, and firm movement takes it all the way "
            "to one of the two. A token on the top cannot go forward. If it is pushed back, it "
            "counts down from 7 and stops being Ready.",
            "the post's criticals end on 0 or on 6, and only a Tick brings a token to the top",
        ),
        (
            "house",
            "At a table that sets a critical's movement below 6, the token moves just that many "
            "hexes. It is still firm, so nothing changes it.",
        ),
        question="Where does movement stop, and what does it do to a token on the top?",
    ),
)
