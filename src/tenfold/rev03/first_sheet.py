"""Help for someone's first character. The post names the Influences; the examples are ours."""

from types import MappingProxyType
from typing import Any

from tenfold.plugin import Help
from tenfold.rev03.sheet import INFLUENCES

HELP = MappingProxyType(
    {
        "influences": Help(
            "Six ways to get things done. A rating adds nothing to the die: the higher it is, the "
            "sooner you act again after using it. Poise is also where you start in a challenge. "
            "The uses given here are only Tenfold's suggestions."
        ),
        "mastery": Help("Trained skill.", ("a sword cut", "setting a bone")),
        "persistence": Help("Not giving in.", ("holding a door", "a night march")),
        "design": Help("Thought and planning.", ("laying a trap", "reading a map")),
        "poise": Help("Balance and nerve.", ("a dodge", "a straight face")),
        "sleight": Help("Stealth and tricks.", ("a feint", "picking a lock")),
        "charm": Help("Moving people.", ("a plea", "calming a horse")),
        "life": Help("How much spent Will comes back on each Tick that you are on the top hex."),
        "will": Help(
            "What you pay to act: a little to roll the die, or more to buy a sure result."
        ),
        "endurance": Help("How many hits put you out, whether they are blows or arguments."),
        "side": Help("Characters on one side are allies. Leave it blank to stand with the party."),
        "specialties": Help(
            "Something you are known for, which acts with one Influence. Body is ordinary. Mind "
            "(psionics) and Spirit (magic) do the impossible, and cost more Will.",
            ("Fencing", "Reading thoughts", "Calling the wind"),
        ),
        "weapons": Help(
            "You need none to fight. A weapon only sets limits: a light one on the hits of a blow, "
            "and a clumsy one on how high you reset.",
            ("a knife, with at most 4 hits", "a maul, which resets to 3 at most"),
        ),
    }
)


def _ready(name: str, about: str, ratings: tuple[int, ...], **specialties: str) -> dict[str, Any]:
    """Each has 18 points of Influences, and the usual Will and endurance."""
    return {
        "name": name,
        "about": about,
        "influences": dict(zip(INFLUENCES, ratings, strict=True)),
        "life": 2,
        "specialties": {
            name: dict(zip(("wheel", "influence"), use.split(), strict=True))
            for name, use in specialties.items()
        },
    }


READY_MADE = (
    _ready(
        "Brannoch",
        "A caravan guard, first into any trouble and last out of it.",
        (5, 4, 2, 4, 1, 2),
        Swordplay="body mastery",
    ),
    _ready(
        "Kess",
        "A burglar, who is quick with a lock and quicker to leave.",
        (2, 1, 3, 4, 6, 2),
        Lockpicking="body sleight",
    ),
    _ready(
        "Ilvane",
        "A weather witch. Her magic is costly, so she picks her moment.",
        (2, 4, 5, 3, 1, 3),
        Stormcalling="spirit design",
        Herbs="body persistence",
    ),
    _ready(
        "Perrin",
        "An envoy, who hears what people mean and would sooner talk than fight.",
        (1, 3, 3, 3, 2, 6),
        Bargaining="body charm",
        Empathy="mind design",
    ),
)
