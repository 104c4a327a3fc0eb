"""Beginning and ending a challenge, and who is in it."""

from typing import Literal

from tenfold.plugin import GM_ONLY, Illegal, Invalid
from tenfold.plugin.text import clamp, clean_text, fold, match, pick
from tenfold.rev03 import commands, events
from tenfold.rev03.rules import calls, checks
from tenfold.rev03.rules.checks import Play
from tenfold.rev03.rules.track import update_waits
from tenfold.rev03.rules.will import Will
from tenfold.rev03.state import EMPTY_BANK, Character


def begin(play: Play, command: commands.Begin) -> None:
    play.seat.must_be_gm("begin a challenge")
    state, prepared = play.state, play.state.prepared
    if state.challenge:
        raise checks.not_now(play, "A challenge is already running. End it first.")
    checks.must_be_settled(play)
    if command.only_named and not command.characters:
        raise Invalid("Nobody is chosen to take part. Choose at least one character.")
    entrants = checks.named(state, command.characters) or checks.present(state.cast)
    if not entrants:
        raise Illegal("Nobody is here to take part. Add a character, or heal or unbench one.")
    for character in entrants:
        checks.must_be_present(character)
    sides, side = checks.sides_by_name(entrants), command.surprised
    if side is None:
        side = match(prepared.surprised, sides)
    surprised = fold(sides[pick(side, sides, "side")]) if side else None
    stakes = prepared.stakes if command.stakes is None else clean_text(command.stakes)
    passing = prepared.passing if command.passing is None else command.passing
    play.emit(events.Begun(stakes, passing, rules=("R40",)))
    for character in entrants:
        _enter(play, character, surprised=fold(character.side) == surprised, late=False)


def join(play: Play, command: commands.Join) -> None:
    play.seat.must_be_gm("bring someone into a challenge")
    checks.running(play)
    chosen = checks.named(play.state, command.characters)
    if not chosen:
        raise Invalid("Name who joins.")
    latecomers = [character for character in chosen if character.hex is None]
    if not latecomers:
        raise Illegal(f"{chosen[0].name} is already in the challenge.")
    for character in latecomers:
        checks.must_be_present(character)
        _enter(play, character, surprised=command.surprised, late=True)


def _enter(play: Play, character: Character, *, surprised: bool, late: bool) -> None:
    rules, who, poise = play.state.rules, character.who, character.sheet.influences.poise
    surprise = rules.surprise if surprised else 0
    hex = clamp(poise - surprise, 0, rules.last_hex)
    play.emit(
        events.Entered(who, hex, poise, surprise, late, audience=who.witnesses, rules=("R7",))
    )


def yield_(play: Play, command: commands.Yield) -> None:
    character = checks.own(play, command.character)
    checks.running(play)
    checks.must_be_on_track(character)
    checks.must_be_uninvolved(play, character)
    leave(play, character, "yields")
    update_waits(play)


def leave(play: Play, character: Character, reason: Literal["out", "yields", "withdrawn"]) -> None:
    who = character.who
    rules = ("R3",) if reason == "out" else ("R40",)
    play.emit(events.Left(who, reason, audience=who.witnesses, rules=rules))
    if character.called:
        calls.lapse(play, [character])
    standing = play.state.on_track()
    ended_a_side = character.hex is not None and all(character.opposes(c) for c in standing)
    if ended_a_side and play.state.is_decided:
        side = standing[0].side if standing else ""
        play.emit(events.OneSideLeft(side, audience=GM_ONLY, rules=("R40",)))


def follow_hits(play: Play, before: Character) -> None:
    """After hits or endurance have changed: the character may be out, or back."""
    after = play.state.by_id(before.who.id)
    if after.out == before.out:
        return
    if after.out:
        leave(play, after, "out")
        return
    play.emit(events.Recovered(after.who, audience=after.who.witnesses, rules=("R39",)))
    if after.part == "in":
        _enter(play, after, surprised=False, late=True)


def end(play: Play, command: commands.End) -> None:
    play.seat.must_be_gm("end a challenge")
    challenge = checks.running(play)
    checks.must_be_settled(play)
    took_part = [character for character in play.state.cast if character.part]
    play.emit(events.Ended(challenge.passing, rules=("R40",)))
    calls.lapse(play, play.state.cast)
    if play.state.auto_ticks:  # or the next challenge would run on before its starts are set
        play.emit(events.AutoTicksSet(on=False))
    for character in took_part:
        who, will = character.who, Will(character.sheet.will)
        play.emit(
            events.Restored(
                who, will, character.wounds, 0, EMPTY_BANK, (), audience=GM_ONLY, rules=("R40",)
            )
        )
        follow_hits(play, character)
