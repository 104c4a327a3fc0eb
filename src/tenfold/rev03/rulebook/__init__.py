"""The rules of Rev03 as Tenfold referees them, each with its origin."""

from tenfold.plugin import Rulebook
from tenfold.rev03.house import SETTINGS, Rules
from tenfold.rev03.rulebook import acting, challenges, characters, defending, settling, track

_TOPICS = (characters, track, acting, defending, settling, challenges)

RULEBOOK = Rulebook(tuple(rule for topic in _TOPICS for rule in topic.RULES), SETTINGS, Rules())
