"""The track: Ticks, refreshes, Holding and the wait on 0."""

from collections.abc import Collection

from tenfold.plugin import Illegal
from tenfold.rev03 import commands, events
from tenfold.rev03.rules import checks
from tenfold.rev03.rules.checks import Play


def tick(play: Play, command: commands.Tick) -> None:
    _may_tick(play)
    _tick(play)


def advance(play: Play, command: commands.Advance) -> None:
    _may_tick(play)
    while not _tick(play):
        pass


def _may_tick(play: Play) -> None:
    play.seat.must_be_gm("call a Tick")
    checks.running(play)
    checks.must_be_settled(play)
    if to_call := play.state.to_call():
        raise Illegal(f"The next Tick waits for {to_call[0].name}, who must act or Hold.")
    for character in play.state.cast:
        if character.hex is not None:
            return
    raise checks.not_now(play, "There is no token to move.")


def _tick(play: Play) -> bool:
    """Move every token, then refresh those on top. Says whether anyone is there."""
    last, top = play.state.rules.last_hex, play.state.rules.top
    hexes, arrived, anyone_waits = [], [], False
    for character in play.state.cast:
        hex = character.hex
        if character.waits_for:
            anyone_waits = True
        elif hex is not None and hex != top:
            hex = hex + 1 if hex < last else top
            if hex == top:
                arrived.append(character.who)
        hexes.append(hex)
    number = checks.running(play).tick + 1
    play.emit(events.Ticked(number, tuple(hexes), tuple(arrived), rules=("R8", "R6", "R11")))
    for character in play.state.cast:
        if character.hex == top and character.will.source < character.sheet.will:
            who, will, life = character.who, character.will, character.sheet.life
            after = will.refreshed(life)
            play.emit(
                events.Refreshed(who, will, after, life, audience=who.confidants, rules=("R9",))
            )
        for effect in character.effects:
            if effect.ticks <= 0:
                who = character.who
                play.emit(
                    events.EffectEnded(
                        who, effect.name, True, audience=who.witnesses, rules=("R36",)
                    )
                )
    if anyone_waits and arrived:
        update_waits(play)
    return top in hexes


def update_waits(play: Play, landed: Collection[int] = ()) -> None:
    """After tokens have moved: those that `landed` on 0 wait, and others may be done waiting."""
    cast = play.state.cast
    for character in cast:
        lands = character.hex == 0 and character.who.id in landed
        if not (lands or character.waits_for):
            continue
        # Whoever is on the top, on 0 or off the track is done, so no two wait for each other.
        waits_for = tuple(
            other.who.id
            for other in cast
            if character.hex == 0
            and other.hex not in (None, 0, other.top)
            and (lands or other.who.id in character.waits_for)
        )
        if lands or waits_for != character.waits_for:
            who = character.who
            play.emit(
                events.Waiting(who, waits_for, lands, audience=who.witnesses, rules=("R12", "R13"))
            )


def hold(play: Play, command: commands.Hold) -> None:
    character = checks.own(play, command.character)
    checks.running(play)
    checks.must_be_on_top(play, character)
    checks.must_be_uninvolved(play, character)
    who = character.who
    play.emit(events.Held(who, command.keep, audience=who.witnesses, rules=("R10",)))


def ready(play: Play, command: commands.Ready) -> None:
    character = checks.own(play, command.character)
    if not character.keeps_holding:
        raise checks.not_now(play, f"{character.name} is not Holding from Tick to Tick.")
    play.emit(events.Readied(character.who, audience=character.who.witnesses, rules=("R10",)))
