"""What can be asked about Ascend's odds, at the command line and on the odds page."""

from tenfold.ascend.house import MOST_SKILL
from tenfold.ascend.odds.report import ascend_report
from tenfold.ascend.rules.arithmetic import USUAL_NEED
from tenfold.plugin import limits
from tenfold.plugin.odds import OddsCalculator, OddsOption, OddsTopic

_POOL = {"dice": "5", "skill": "3", "difficulty": "0"}

ODDS = OddsCalculator(
    help="The odds of an Ascend Test. Without a pool, those of every pool and Target.\n\n"
    "For example: tenfold odds ascend --dice 5 --skill 3 --difficulty 1",
    report=ascend_report,
    options=(
        OddsOption("dice", "Dice", "The size of the pool.", low=1, high=limits.DICE),
        OddsOption("skill", "Skill", "The Skill's rating.", low=0, high=MOST_SKILL),
        OddsOption(
            "rival_dice",
            "Rival's dice",
            "Hero against Hero: the other pool.",
            low=1,
            high=limits.DICE,
        ),
        OddsOption(
            "rival_skill",
            "Rival's Skill",
            "Hero against Hero: the other Skill.",
            low=0,
            high=MOST_SKILL,
        ),
        OddsOption(
            "difficulty", "Difficulty", "Taken from the Skill to give the Target.", low=0, default=0
        ),
        OddsOption(
            "need",
            "Successes needed",
            "The Successes that it takes to pass.",
            low=1,
            default=USUAL_NEED,
        ),
        OddsOption("goal", "Successes to win", "A long conflict: the Successes that win.", low=1),
        OddsOption(
            "limit", "Failures to lose", "A long conflict: the failed Tests that lose.", low=1
        ),
        OddsOption("grid", "The grid", "Add the grid of pool by Target.", "flag"),
    ),
    topics=(
        OddsTopic("One Test", "dice", _POOL | {"need": "1", "grid": "true"}, fixed=("grid",)),
        OddsTopic(
            "Hero against Hero", "rival_dice", _POOL | {"rival_dice": "4", "rival_skill": "3"}
        ),
        OddsTopic("Long conflict", "goal", _POOL | {"need": "1", "goal": "6", "limit": "3"}),
        OddsTopic("Every pool", None, {"need": "1"}),
    ),
)
