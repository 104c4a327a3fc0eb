"""What can be asked about Rev03's odds, at the command line and on the odds page."""

from tenfold.plugin.odds import OddsCalculator, OddsOption, OddsTopic
from tenfold.rev03.odds.report import DEFENCES, DIFFICULTIES, rev03_report

ODDS = OddsCalculator(
    help="The odds of rolling and of buying in Rev03.\n\n"
    "Without options: against each difficulty and each defence.",
    report=rev03_report,
    options=(
        OddsOption(
            "difficulty",
            "Difficulty",
            "Show one uncontested action in full.",
            "choice",
            choices={name: name for name in DIFFICULTIES},
        ),
        OddsOption(
            "defence",
            "Against",
            "Show an attack on this defence in full.",
            "choice",
            choices={str(name): label for name, label in DEFENCES.items()},
        ),
        OddsOption("extra", "Extra-Normal prices", "Price the action as Extra-Normal.", "flag"),
    ),
    topics=(
        OddsTopic("Roll or buy?", None, {"extra": ""}),
        OddsTopic("Uncontested", "difficulty", {"difficulty": "3", "extra": ""}),
        OddsTopic("Attack", "defence", {"defence": "roll", "extra": ""}),
    ),
)
