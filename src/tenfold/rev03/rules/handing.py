"""What the prime hands to the computer: characters, Ticks and settling."""

from tenfold.plugin import GM_ONLY, Illegal, Invalid
from tenfold.plugin.text import fold, listed, pick
from tenfold.rev03 import commands, events
from tenfold.rev03.rules import calls, checks
from tenfold.rev03.rules.checks import Play
from tenfold.rev03.sheet import LAB_TACTIC
from tenfold.rev03.state import Character, Pilot
from tenfold.rev03.tactics import TACTICS


def hand(play: Play, command: commands.Hand) -> None:
    play.seat.must_be_gm("hand a character to the computer")
    target = None if command.target is None else play.state.character(command.target).who
    for character in _chosen(play, command):
        tactic = _for_the_table(command.tactic or character.sheet.tactic)
        if target and target.id == character.id:
            raise Illegal(f"{character.name} cannot be their own target. Name someone else.")
        calls.lapse(play, [character])
        pilot = Pilot(tactic, target.id if target else None)
        play.emit(events.Handed(character.who, pilot, target, audience=GM_ONLY))


def _for_the_table(tactic: str) -> str:
    if fold(tactic) == LAB_TACTIC:
        raise Illegal(f"{tactic} is not a tactic for the table. Choose {listed(TACTICS, 'or')}.")
    return pick(tactic, TACTICS, "tactic")


def take(play: Play, command: commands.Take) -> None:
    play.seat.must_be_gm("take a character back from the computer")
    chosen = _chosen(play, command)
    if not any(character.pilot for character in chosen):
        raise Illegal(f"The computer is not running {chosen[0].name}.")
    for character in chosen:
        if character.pilot:
            play.emit(events.Handed(character.who, None, None, audience=GM_ONLY))


def _chosen(play: Play, command: commands.Hand | commands.Take) -> list[Character]:
    if not command.characters:
        raise Invalid("Name a character or a side.")
    return checks.named(play.state, command.characters)


def auto_ticks(play: Play, command: commands.AutoTicks) -> None:
    play.seat.must_be_gm("have Ticks run by themselves")
    play.emit(events.AutoTicksSet(command.on))


def auto_settle(play: Play, command: commands.AutoSettle) -> None:
    play.seat.must_be_gm("say who settles for the computer")
    play.emit(events.AutoSettleSet(command.on, audience=GM_ONLY))
