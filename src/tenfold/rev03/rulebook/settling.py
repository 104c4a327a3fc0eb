"""Settling an action, and what can change its numbers."""

from tenfold.plugin import rule

RULES = (
    rule(
        "R31",
        "The controller declares",
        (
            "stated",
            "The table's numbers are advice. The controller, who is the actor when there was no "
            "defence, tells what happens and names the hits and the movement, with the prime's "
            "guidance. Only a critical's movement is beyond changing.",
        ),
    ),
    rule(
        "R32",
        "Other numbers",
        (
            "house",
            "If a player names numbers that differ from the table's, the settlement waits for the "
            "prime to agree. The chronicle records the suggested numbers beside the declared ones.",
        ),
        question="How far may a controller depart from the table's numbers?",
    ),
    rule(
        "R33",
        "Resetting",
        (
            "stated",
            "After an action, the actor's token goes to the rating of the Influence that it used, "
            "and any movement counts from there. The Will remains on that Influence until the "
            "character next refreshes.",
        ),
    ),
    rule(
        "R34",
        "Stacks, effects and weapons",
        (
            "stated",
            "Actions can be stacked, effects can wear off, weapons can limit damage, and unwieldy "
            "ones can limit movement. The post gives no numbers for any of these.",
        ),
    ),
    rule(
        "R35",
        "Set-ups",
        (
            "house",
            "An action can be declared a set-up, and then deals no hits. A yellow success banks 1, "
            "a green one 2 and a critical 3, as hits or as movement, for the actor or a named "
            "ally. A bank holds up to 3 of each kind. Its owner's next action that is not a set-up "
            "empties it, and gains the hits only by succeeding.",
        ),
        (
            "house",
            "Banked movement favours the actor however the action goes, so it is taken off "
            "movement that was read for the defender. Banked hits add to healing too. Defending "
            "neither uses nor empties a bank.",
        ),
        question="How do actions stack, and up to what limit?",
    ),
    rule(
        "R36",
        "Effects",
        (
            "house",
            "An effect has a name, sits on one character, and wears off after a set number of "
            "Ticks. Until then it may raise or lower the hits that its bearer deals, and the hex "
            "that its bearer resets to. Whoever controls a success can place one, and the prime "
            "can at any time.",
        ),
        (
            "house",
            "An effect never turns a miss into a blow, and does not change the action that places "
            "it. A player puts it on someone who is part of that action. It replaces an effect of "
            "the same name, but lasts for the longer of the two times. One that the prime places "
            "lasts just as long as the prime says.",
        ),
        question="What can an effect do, who places it, and when does it wear off?",
    ),
    rule(
        "R37",
        "Weapons",
        (
            "house",
            "A weapon can limit the hits of an action, and how high its user resets. Start from "
            "the row, add the bank and any effects, and apply the limit last. Hits stop at 0. "
            "Banks, effects and limits have no hold on firm movement.",
        ),
        (
            "house",
            "The limit on a reset applies after movement. A Mundane attack or defence whose hits "
            "last uses the first weapon on the sheet, unless it names another or none. A table may "
            "set either limit for everyone, and a weapon's own limit then takes its place.",
        ),
        question="How are a weapon's limits on damage and movement applied?",
    ),
    rule(
        "R38",
        "Several targets",
        (
            "house",
            "An action can be aimed at several characters, at 1 more Will for each after the "
            "first. It has one result and is settled once. Any target on the top can defend, which "
            "resets that target's token and can change only the hits that it takes. The actor "
            "keeps control, and its own token takes the movement of its own row.",
        ),
        (
            "house",
            "Declared hits apply to every target, but one that defended takes no more than its "
            "defence left it.",
        ),
        question="Can one action have several targets, and at what price?",
    ),
    rule(
        "R39",
        "Healing",
        (
            "house",
            "Healing or calming someone, oneself included, is uncontested. A success takes away "
            "the row's hits, or else one effect. A character who went out, and is healed to below "
            "its endurance, comes back as a latecomer.",
            "uncontested by the definition in R14",
        ),
        (
            "house",
            "Someone who was out before the challenge began is healed in the same way, and takes "
            "part once the prime has them join.",
        ),
        question="How are hits healed?",
    ),
)
