"""Defending, and who controls the action."""

from tenfold.plugin import rule

RULES = (
    rule(
        "R26",
        "Who may defend",
        (
            "stated",
            "A target that is Ready can defend. It picks an Influence, exerts Will, and rolls or "
            "buys, as an actor does.",
        ),
        (
            "inferred",
            "Everyone on the top hex counts as Ready here, Holding or not. A defence is level 1, "
            "or level 3 if it is Extra-Normal.",
            "Holding is a way to time one's action, and a defence is aimed at another character",
        ),
        (
            "house",
            "If a correction puts an awaited target out, takes it off the top or leaves it unable "
            "to pay, that counts as letting the attack through.",
        ),
        question="May someone who Holds defend, and at what level?",
    ),
    rule(
        "R27",
        "Deciding to defend",
        (
            "inferred",
            "The attacker's result is known before the target chooses. A target that lets the "
            "attack through keeps its place on top. One that defends resets its token, as an actor "
            "would.",
            "the post brings in the defence after the attacker's roll, and has it follow the same "
            "steps",
        ),
        question="Does a target choose before or after the attacker's result, and does defending"
        " reset it?",
    ),
    rule(
        "R28",
        "Both buy",
        (
            "inferred",
            "When a bought attack meets a bought defence, neither gets its Will back and both roll "
            "after all. A 9 or a 0 on those dice is a critical as usual.",
            "the post says that buying against a bought success brings back the ordinary "
            "resolution",
        ),
        question="What happens when both parties buy?",
    ),
    rule(
        "R29",
        "Control",
        (
            "stated",
            "Whoever has the higher result controls the action, and the gap between the results "
            "sets its effect. A defender who is ahead by 1, 2 or 3 has control, and has failed to "
            "defend all the same.",
        ),
    ),
    rule(
        "R30",
        "The exchange",
        (
            "house",
            "Criticals are looked at first, then the gap, as the exchange table lays out, and a "
            "tie goes to the attacker. A defence never raises the hits above those of the "
            "attacker's own row, so a red attack misses either way. A defender who is 1 to 3 ahead "
            "takes a graze of 1 hit and narrates it.",
            "the post has a 7 or 8 spoil a bought 6, and also has that defence fail; a graze "
            "allows for both",
        ),
        (
            "house",
            "A graze is a success for neither party. It adds no banked hits, fills no bank and "
            "lets no player place an effect.",
        ),
        question="How do the gap and the criticals give hits, and does a 7 or 8 stop a bought 6?",
    ),
)
