"""The prime's call on a character to act (R44)."""

from collections.abc import Iterable

from tenfold.plugin import Illegal, Invalid
from tenfold.plugin.text import clean_text
from tenfold.rev03 import commands, events
from tenfold.rev03.rules import checks
from tenfold.rev03.rules.checks import Play
from tenfold.rev03.state import Character, Difficulty


def call_on(play: Play, command: commands.CallOn) -> None:
    play.seat.must_be_gm("call on a character")
    state = play.state
    if not command.characters:
        raise Invalid("Name who is called on.")
    say = clean_text(command.say)
    asked = None if command.difficulty is None else checks.difficulty(command.difficulty)
    named = checks.named(state, command.characters)
    if named and all(_stands(each, say, asked) for each in named):
        raise checks.not_now(play, "That call has been made already.")
    for character in named:
        if state.challenge:
            checks.must_be_on_track(character)
        else:
            checks.must_be_present(character)
        if character.pilot:
            raise Illegal(f"The computer runs {character.name}. Take them back first.")
        who, difficulty, waits = character.who, asked or character.difficulty, not state.challenge
        rules = ("R44", "R18") if difficulty else ("R44",)
        play.emit(events.Called(who, say, difficulty, waits, audience=who.witnesses, rules=rules))


def _stands(character: Character, say: str, difficulty: Difficulty | None) -> bool:
    called = character.called
    return called is not None and called.say == say and difficulty in (None, character.difficulty)


def decline(play: Play, command: commands.Decline) -> None:
    who = _called(play, checks.own(play, command.character)).who
    play.emit(events.CallEnded(who, "declined", audience=who.witnesses, rules=("R44",)))


def cancel(play: Play, command: commands.Cancel) -> None:
    play.seat.must_be_gm("take back a call")
    if command.character is not None:
        lapse(play, [_called(play, play.state.character(command.character))])
    elif called := play.state.called_on():
        lapse(play, called)
    else:
        raise checks.not_now(play, "Nobody has been called on.")


def lapse(play: Play, characters: Iterable[Character]) -> None:
    """Take back any call on these, whose moment has passed."""
    for who in [each.who for each in characters if each.called]:
        play.emit(events.CallEnded(who, "cancelled", audience=who.witnesses, rules=("R44",)))


def _called(play: Play, character: Character) -> Character:
    if character.called is None:
        raise checks.not_now(play, f"{character.name} has not been called on.")
    return character
