"""The rules of Ascend as Tenfold referees them, each with its origin."""

from tenfold.ascend.house import SETTINGS, Rules
from tenfold.ascend.rulebook import kinds, pools, sheets
from tenfold.plugin import Rulebook

RULEBOOK = Rulebook((*sheets.RULES, *pools.RULES, *kinds.RULES), SETTINGS, Rules())
