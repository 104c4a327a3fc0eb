"""Standing answers, with which a slow game need not wait for a 'teller (R45)."""

from msgspec.structs import replace

from tenfold.plugin import Invalid
from tenfold.plugin.text import pick
from tenfold.rev03 import commands, events
from tenfold.rev03.rules import checks
from tenfold.rev03.rules.checks import Play
from tenfold.rev03.state import Character
from tenfold.rev03.tactics import TACTICS

_NEVER_DEFEND = ("steady", "spender")


def stand(play: Play, command: commands.Stand) -> None:
    character = checks.own(play, command.character)
    standing, answer = character.standing, command.answer
    if command.tactic is not None:
        if answer not in (None, "defend"):
            raise Invalid("Only a standing defence has a tactic.")
        tactic = pick(command.tactic, defending_tactics(), "tactic that defends")
        standing = replace(standing, answer="defend", tactic=tactic)
    elif answer is not None:
        tactic = usual_defence(character) if answer == "defend" else ""
        standing = replace(standing, answer=answer, tactic=tactic)
    elif command.settle is None:
        raise Invalid("Give an answer (ask, allow or defend), or say whether to settle.")
    if command.settle is not None:
        standing = replace(standing, settles=command.settle)
    who = character.who
    play.emit(events.StandingSet(who, standing, audience=(who.id,), rules=("R45",)))


def defending_tactics() -> list[str]:
    return [name for name in TACTICS if name not in _NEVER_DEFEND]


def usual_defence(character: Character) -> str:
    """The tactic on its sheet, if that ever defends."""
    own = character.sheet.tactic
    return own if own in defending_tactics() else "guard"
