"""The prime's own moves: corrections, effects and difficulties."""

from msgspec.structs import replace

from tenfold.plugin import Invalid, TooLarge, limits
from tenfold.plugin.shared import Change
from tenfold.plugin.text import clean_name, match, pick, quoted, whole, within
from tenfold.rev03 import commands, events
from tenfold.rev03.house import Rules
from tenfold.rev03.rules import checks
from tenfold.rev03.rules.challenge import follow_hits
from tenfold.rev03.rules.checks import Play
from tenfold.rev03.rules.defending import decline_for_the_unable
from tenfold.rev03.rules.track import update_waits
from tenfold.rev03.state import Character, Effect

MOST_TICKS = 999
MOST_MODIFIER = 9
MOST_TOTAL_HITS = 999


def adjust(play: Play, command: commands.Adjust) -> None:
    play.seat.must_be_gm("adjust a token, Will or hits")
    state = play.state
    before = after = state.character(command.character)
    if command == commands.Adjust(command.character):
        raise Invalid("Say what to adjust: the hex, the hits, or Source, exerted or expended Will.")
    if command.hex is not None:
        checks.running(play)
        checks.must_be_on_track(before)
        after = replace(after, hex=_hex(command.hex, before, state.rules))
    if command.hits is not None:
        tally = "passing_hits" if state.counts_passing(before) else "wounds"
        hits = _value(command.hits, state.hits_on(before), MOST_TOTAL_HITS, "Hits")
        after = replace(after, **{tally: hits})
    will, total = before.will, before.sheet.will
    piles = (
        None if amount is None else _value(amount, now, total, f"{before.name}'s Will")
        for amount, now in (
            (command.source, will.source),
            (command.exerted, will.exerted),
            (command.expended, will.expended),
        )
    )
    correct(play, replace(after, will=will.rearranged(total, *piles)))
    follow_hits(play, before)
    # Before the first Tick this is the prime setting a start, and a start on 0 brings no wait.
    lands = after.hex == 0 != before.hex and checks.running(play).tick > 0
    update_waits(play, (before.id,) if lands else ())
    decline_for_the_unable(play)


def is_signed(amount: commands.Amount) -> bool:
    """Whether a whole number is a change, and not a new value."""
    return not str(amount).strip()[0].isdigit()


def _number(amount: commands.Amount) -> int:
    number = amount if isinstance(amount, int) else whole(amount)
    if number is None:
        raise Invalid(
            f"{quoted(str(amount))} is not a whole number. Write 2 to set a value, or +2 or -2 "
            "to change it."
        )
    return number


def _value(amount: commands.Amount, now: int, most: int, what: str) -> int:
    number = _number(amount)
    if not is_signed(amount):
        return within(number, 0, most, what)
    return within(now + number, 0, most, f"{what} ({now} now, {number:+})")


def _hex(amount: commands.Amount, character: Character, rules: Rules) -> int:
    """A change counts hexes along the track, so the top is one above the last."""
    if amount == "top":
        return rules.top
    number, track = _number(amount), rules.track
    if is_signed(amount):
        place = track.index(character.hex) + number
        if 0 <= place < len(track):
            return track[place]
    elif number in track:
        return number
    raise Invalid(f"The hexes are 0 to {rules.last_hex}, and {rules.top} for the top.")


def correct(play: Play, after: Character) -> None:
    before, who = play.state.by_id(after.id), after.who
    play.emit(
        events.Adjusted(
            who,
            after.hex,
            after.will,
            after.wounds,
            after.passing_hits,
            _changes(before, after, hex="hex", wounds="hits", passing_hits="passing hits"),
            _changes(
                before.will, after.will, source="Source", exerted="exerted", expended="expended"
            ),
            audience=who.witnesses,
        )
    )


def _changes(before: object, after: object, **labels: str) -> tuple[Change, ...]:
    values = ((label, getattr(before, k), getattr(after, k)) for k, label in labels.items())
    return tuple(Change(label, str(old), str(new)) for label, old, new in values if old != new)


def checked_effect(effect: Effect, bearer: Character) -> Effect:
    is_new = match(effect.name, (each.name for each in bearer.effects)) is None
    if is_new and len(bearer.effects) >= limits.SHEET_ENTRIES:
        raise TooLarge(f"A character can bear at most {limits.SHEET_ENTRIES} effects.")
    return Effect(
        clean_name(effect.name, "name of the effect"),
        within(effect.ticks, 1, MOST_TICKS, "An effect's Ticks"),
        within(effect.deals, -MOST_MODIFIER, MOST_MODIFIER, "An effect's change to hits"),
        within(effect.resets, -MOST_MODIFIER, MOST_MODIFIER, "An effect's change to the reset"),
    )


def place_effect(play: Play, command: commands.PlaceEffect) -> None:
    play.seat.must_be_gm("place an effect outside a settlement")
    bearer = play.state.character(command.character)
    effect, who = checked_effect(command.effect, bearer), bearer.who
    play.emit(events.EffectPlaced(who, effect, audience=who.witnesses, rules=("R36",)))


def effect_named(name: str, bearer: Character) -> str:
    return pick(name, (effect.name for effect in bearer.effects), "effect on that character")


def lift_effect(play: Play, command: commands.LiftEffect) -> None:
    play.seat.must_be_gm("lift an effect")
    bearer = play.state.character(command.character)
    name, who = effect_named(command.effect, bearer), bearer.who
    play.emit(events.EffectEnded(who, name, False, audience=who.witnesses, rules=("R36",)))


def set_difficulty(play: Play, command: commands.SetDifficulty) -> None:
    play.seat.must_be_gm("set a difficulty")
    who = play.state.character(command.character).who
    difficulty = None if command.difficulty is None else checks.difficulty(command.difficulty)
    play.emit(events.DifficultySet(who, difficulty, audience=who.witnesses, rules=("R18",)))
