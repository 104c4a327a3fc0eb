"""Telling an action, from its roll to its settlement."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from tenfold.plugin import UNSEEN, Die, Event, Passage, Seat, Who
from tenfold.plugin.text import counted, listed
from tenfold.rev03 import events
from tenfold.rev03.rules.exchange import Line, Reading
from tenfold.rev03.rules.outcome import Placement
from tenfold.rev03.rules.results import (
    COLOURS,
    FIRM,
    LEVELS,
    LOWEST_SUCCESS,
    Colour,
    a_result,
    is_firm,
    level_of,
)
from tenfold.rev03.state import Attempt

_ALONE: dict[Colour, str] = {
    "critical failure": "{a} fails, critically.",
    "red": "{a} fails.",
    "yellow": "{a} succeeds.",
    "green": "{a} succeeds well.",
    "critical success": "{a} succeeds, critically.",
}
# For each line of an exchange: the story, and the reason.
_EXCHANGES: dict[Line, tuple[str, str]] = {
    "both_critical": ("{a} and {d} match criticals, and neither is hit.", "the criticals cancel"),
    "attack_critical": ("{a} breaks through {d}'s defence.", "the attacker's 9 decides"),
    "defence_critical": ("{d} turns the attack back on {a}.", "the defender's 9 decides"),
    "defence_fumbled": ("{d} fumbles the defence.", "the defender's 0 decides"),
    "attack_fumbled": ("{a} fumbles, and {d} takes control.", "the attacker's 0 decides"),
    "attack_higher": (
        "{a} gets past {d}'s defence.",
        "the attacker is not lower, and reads the difference, or row 4 if that is higher",
    ),
    "graze": (
        "{d} takes control, but the defence falls short.",
        "the defender is only 1 to 3 higher, which leaves at most a graze",
    ),
    "defence_higher": (
        "{d} gets the better of {a}, and strikes back.",
        "the defender is 4 or more higher, and reads the difference",
    ),
}
# The story where the attack was red, and so misses whatever the defence did.
_MISSES: dict[Line, str] = {
    "defence_fumbled": "{d} fumbles the defence, but {a} misses anyway.",
    "attack_higher": "{a} misses {d}, but keeps control.",
    "graze": "{a} misses, and {d} takes control.",
}


def _object(seat: Seat, who: Who) -> str:
    return who.name if seat.sees(who) else UNSEEN.lower()


def _means(who: Who, attempt: Attempt, seat: Seat) -> str:
    text = attempt.influence.title()
    if seat.knows(who) and attempt.specialty:
        text = f"{attempt.specialty} ({text})"
    elif attempt.level >= level_of(contested=False, extra=True):
        text = f"Extra-Normal {text}"
    if seat.knows(who) and attempt.weapon:
        text += f" and {attempt.weapon.name}"
    return text


def _result(attempt: Attempt) -> str:
    """The end of a sentence that began with what was used."""
    price = f"for {attempt.cost} Will" if attempt.cost else "at no cost"
    if attempt.roll is None:
        return f", and buys {a_result(attempt.result)} {price}"
    rolls = f"rolls {attempt.result}{attempt.roll.remark()}"
    return f", pays {attempt.cost} Will and {rolls}" if attempt.cost else f", and {rolls} {price}"


def _price(attempt: Attempt) -> str:
    way = "Buying" if attempt.bought else "Rolling"
    return f"Level {attempt.level}, {LEVELS[attempt.level]}. {way} costs {attempt.cost} Will."


def _acted(event: events.Acted, seat: Seat) -> Passage:
    action, attempt, row = event.action, event.action.attempt, event.row
    text = f"{seat.calls(event.who)} uses {_means(event.who, attempt, seat)}"
    if targets := [who.name for who in event.targets if seat.sees(who)]:
        text += f" against {listed(targets)}"
    if action.setup:
        text += f" to set up {action.setup}"
    if event.helps and seat.sees(event.helps):
        text += " for themselves" if event.helps == event.who else f" for {event.helps.name}"
    working = [_price(attempt)]
    if len(targets) > 1:
        working.append(f"That includes {counted(len(targets) - 1, 'further target')}.")
    if action.difficulty is not None:
        text += f" at difficulty {action.difficulty}{' (a d6)' if event.rolled_difficulty else ''}"
        meets = "meets" if row >= LOWEST_SUCCESS else "is under"
        working.append(f"{attempt.result} {meets} the difficulty of {action.difficulty}.")
    working.append(f"The result reads row {row}: {COLOURS[row]}.")
    was_rolled = attempt.roll or event.rolled_difficulty
    dice = (Die(attempt.result, row >= LOWEST_SUCCESS, COLOURS[row]),) if was_rolled else ()
    text += f"{_result(attempt)}: {COLOURS[row]}."
    return Passage("roll", text, event.say, dice, tuple(working), brief=_aloud(event, seat))


def _aloud(event: events.Acted, seat: Seat) -> str:
    """An action for a screen reader, which has a whole fight to keep up with."""
    attempt, row = event.action.attempt, event.row
    text = f"{seat.calls(event.who)} {'buys' if attempt.bought else 'rolls'} {attempt.result}"
    if targets := [who.name for who in event.targets if seat.sees(who)]:
        text += f" against {listed(targets, most=2)}"
    elif event.helps and seat.sees(event.helps):
        text += f" for {event.helps.name}"
    verdict = f"{'critical ' * is_firm(row)}{'success' if row >= LOWEST_SUCCESS else 'failure'}"
    return f"{text}, a {verdict}. {event.say}".rstrip()


def _defended(event: events.Defended, seat: Seat) -> Passage:
    attempt, forced = event.attempt, event.forced_roll
    name = seat.calls(event.who)
    text = f"{name} defends with {_means(event.who, attempt, seat)}"
    faces = attempt.roll.faces if attempt.roll else ()
    if forced and attempt.roll:
        text += (
            f", and buys too, for {attempt.cost} Will, so both must roll: "
            f"{forced.faces[0]}{forced.remark()} for {_object(seat, event.attacker)}, and "
            f"{attempt.result}{attempt.roll.remark()} for {_object(seat, event.who)}."
        )
        faces = forced.faces + faces
    else:
        text += f"{_result(attempt)}."
    dice = tuple(Die(face, colour=COLOURS[face]) for face in faces)
    return Passage("roll", text, dice=dice, working=(_price(attempt),))


def _source(reading: Reading) -> str:
    return "a graze" if reading.line == "graze" else f"row {reading.row}"


def _suggestion(event: events.Settled, *, misses: bool) -> Iterator[str]:
    reading = event.reading
    if "R35" in event.rules and not reading.hits_attacker:
        yield "A set-up deals no hits."
    elif misses:
        yield "A red attack misses, defended or not."
    elif reading.line != "both_critical":
        yield f"{_source(reading).capitalize()} gives {counted(reading.hits, 'hit')}."
    if "R41" in event.rules:
        yield "Outside a challenge, movement is ignored."
    elif reading.movement:
        way = "in favour of" if reading.movement > 0 else "against"
        party = "the defender" if reading.moves_defender else "the actor"
        party = "each" if reading.line == "both_critical" else party
        kind = "Firm movement" if reading.firm else "Movement"
        yield f"{kind}: {abs(reading.movement)} {way} {party}."
    else:
        yield "There is no movement."


def _settled(event: events.Settled, seat: Seat) -> Passage:
    reading, working, misses = event.reading, [], False
    story = _ALONE[COLOURS[reading.row]]
    if event.defender:
        story, reason = _EXCHANGES[reading.line]
        attack, defence = event.results
        working.append(f"Attack {attack} against defence {defence}: {reason}.")
        if misses := attack < LOWEST_SUCCESS and reading.line in _MISSES and not reading.hits:
            story = _MISSES[reading.line]
    working += _suggestion(event, misses=misses)
    # The unseen take a capital letter only at the start of the sentence.
    call_a, call_d = (seat.calls if story[1] == part else partial(_object, seat) for part in "ad")
    text = story.format(a=call_a(event.actor), d=event.defender and call_d(event.defender))
    for change in event.changes:
        text += f" Declared {change.what}: {change.after}, where the table gives {change.before}."
    # Undefended, the verdict was heard with the roll.
    brief = None if event.defender or event.changes else event.say
    return Passage("outcome", text, event.say, working=tuple(working), brief=brief)


def _struck(event: events.Struck, seat: Seat) -> Passage:
    tally, who, line = event.suggested, event.who, event.reading.line
    # With several targets the settlement tells only the actor's row, so each defence is told here.
    is_own_exchange = "R38" in event.rules and line != "undefended"
    working = [f"Against this target, {_EXCHANGES[line][1]}."] if is_own_exchange else []
    if is_own_exchange and event.reading.hits_attacker:
        working.append("One of several targets only saves itself, and does not strike back.")
    source = _source(event.reading) if tally.from_table else "the table"
    steps = [f"{tally.from_table} from {source}"]
    if tally.bank:
        steps.append(f"{tally.bank:+} banked")
    if tally.effects:
        steps.append(f"{tally.effects:+} from effects")
    if tally.cap is not None and seat.knows(event.by):
        steps.append(f"capped at {tally.cap}")
    working.append(f"{', '.join(steps)}: {counted(tally.hits, 'hit')}.")
    if event.hits != tally.hits:
        working.append(f"The controller declared {event.hits}.")
    if not event.hits:
        return Passage("outcome", f"{who.name} is not hit.", working=tuple(working))
    working.append(f"{event.total - event.hits} + {event.hits} = {event.total} in all.")
    text = f"{who.name} takes {counted(event.hits, 'passing hit' if event.passing else 'hit')}"
    if seat.knows(who) and event.total <= event.endurance:
        text += f" ({event.total} of {event.endurance})"
    elif event.total > event.hits:
        text += f" ({event.total} in all)"
    return Passage("outcome", f"{text}.", working=tuple(working))


def _healed(event: events.Healed, seat: Seat) -> Passage:
    return Passage(
        "outcome",
        f"{event.who.name} recovers from {counted(event.hits, 'hit')} ({event.total} left).",
        working=(f"{event.total + event.hits} − {event.hits} = {event.total}.",),
    )


def _steps(placement: Placement) -> str:
    if placement.firm and abs(placement.movement) >= FIRM:
        return f"Firm movement goes all the way, to hex {placement.hex}."
    start = "The Influence is rated" if placement.reset else "The token counts from"
    steps = [f"{start} {placement.start}"]
    if placement.movement:
        steps.append(f"{placement.movement:+} {'firm ' * placement.firm}movement")
    if placement.effects:
        steps.append(f"{placement.effects:+} from effects")
    if placement.cap is not None:
        steps.append(f"capped at {placement.cap}")
    elif placement.start + placement.movement + placement.effects != placement.hex:
        steps.append("kept on the track")
    return f"{', '.join(steps)}: hex {placement.hex}."


def _moved(event: events.Moved, seat: Seat) -> Passage:
    placement, who = event.placement, event.who
    verb = "resets"
    if placement.movement:
        way = "forward" if placement.movement > 0 else "back"
        verb = f"resets and moves {way}" if placement.reset else f"is moved {way}"
    if placement.cap is not None and seat.knows(who):
        verb = "is capped, and resets"
    working = (_steps(placement),) if seat.knows(who) or not placement.reset else ()
    return Passage("detail", f"{who.name} {verb} to hex {placement.hex}.", working=working)


def _banked(event: events.Banked, seat: Seat) -> Passage:
    bank = event.bank
    parts = [counted(bank.hits, "hit")] * bool(bank.hits)
    parts += [f"{bank.movement} movement"] * bool(bank.movement)
    return Passage(
        "outcome",
        f"{event.who.name} has {listed(parts) or 'nothing'} banked.",
        working=("A set-up banks 1 for yellow, 2 for green and 3 for a critical, to the limit.",),
    )


def _proposed(event: events.Proposed, seat: Seat) -> Passage:
    return Passage("detail", f"{event.who.name} asks the prime's consent to other terms.")


TELLERS: dict[type[Event], Callable[[Any, Seat], Passage | None]] = {
    events.Acted: _acted,
    events.Defended: _defended,
    events.Allowed: lambda event, _: Passage("detail", f"{event.who.name} does not defend."),
    events.Proposed: _proposed,
    events.Vetoed: lambda event, _: Passage("ruling", "The prime turns the terms down."),
    events.ActionDropped: lambda event, _: Passage(
        "ruling", f"The scene ends before {event.who.name}'s action is settled. It has no effect."
    ),
    events.Settled: _settled,
    events.Struck: _struck,
    events.Healed: _healed,
    events.Moved: _moved,
    events.Banked: _banked,
}
