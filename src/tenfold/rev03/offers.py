"""What a seat may do now."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any

from tenfold.plugin import Offer, Seat
from tenfold.plugin.shared import Rest
from tenfold.plugin.text import fold
from tenfold.rev03 import commands
from tenfold.rev03.house import Rules
from tenfold.rev03.rules import pricing
from tenfold.rev03.rules.checks import helpable, in_reach, present
from tenfold.rev03.rules.outcome import can_move_other, outcome_of
from tenfold.rev03.rules.standing import usual_defence
from tenfold.rev03.rules.will import Will
from tenfold.rev03.state import ALWAYS_ASK, Action, Character, Difficulty, State
from tenfold.rev03.tactics import weakest_opponent

MOST_LISTING = 12
"""How many characters' offers list whom they can aim at or help. The view lists that once for all,
since a list in each offer would grow with the square of the cast."""


def offers(state: State, seat: Seat, *, brief: bool = False) -> Iterator[Offer]:
    """`brief` leaves out Yield and the ways to act or defend, which a dock has no buttons for."""
    action = state.action
    if action:
        yield from _in_action(state, action, seat, brief)
    if able := able_to_act(state, seat):
        yield from _calls(state, able, seat, brief)
    if seat.is_gm:
        yield from _for_the_prime(state)
    involved = action.parties if action else ()
    for each in played_by(seat, state.cast):
        if not brief and each.hex is not None and each.who.id not in involved:
            yield _yield(each.who.id)
        if not seat.is_gm and each.standing != ALWAYS_ASK:
            asking = commands.Stand(each.id, "ask", settle=False)
            yield Offer("ask_again", "Drop the standing answer", asking, each.id)
        if each.called:
            id, prompt = each.who.id, _called_prompt(each)
            yield Offer("decline", "Decline", commands.Decline(id), id, prompt)
            if seat.is_gm:
                yield Offer("cancel", "Take back the call", commands.Cancel(id), id, prompt)


def able_to_act(state: State, seat: Seat) -> Sequence[Character]:
    """The seat's characters on top, in turn order. Outside a challenge, all who are present."""
    if state.challenge:
        return played_by(seat, state.on_top())
    return present(played_by(seat, state.cast))


def played_by(seat: Seat, characters: Sequence[Character]) -> Sequence[Character]:
    """A player is not asked for a character that the computer runs. The prime may step in."""
    if seat.is_gm:
        return characters
    return [each for each in characters if each.who.id in seat.characters and each.pilot is None]


@lru_cache(maxsize=1024)
def _yield(id: int) -> Offer:
    return Offer("yield", "Yield", commands.Yield(id), id)


def _called_prompt(me: Character) -> str:
    return f"called-{me.called.number}" if me.called else ""


def _call_prompt(state: State, me: Character) -> str:
    if challenge := state.challenge:
        return f"call-{state.challenges}-{challenge.tick}-{me.who.id}"
    return _called_prompt(me)


def _label(verb: str, extra: bool, buy: bool, cost: int) -> str:
    way = f"{'Extra-Normal, ' if extra else ''}{'buy' if buy else 'roll'}"
    return f"{verb} ({way} for {cost} Will)"


class _Reach:
    """Whom a seat can aim at or help. It is worked out once, however many characters may act."""

    def __init__(self, state: State, seat: Seat) -> None:
        self._state, self._seat = state, seat
        self._targets = in_reach(state, seat)
        self._usual: dict[str, Character | None] = {}

    @cached_property
    def helps(self) -> tuple[int, ...]:
        return tuple([each.who.id for each in helpable(self._state, self._seat)])

    def aims(self, me: Character) -> tuple[tuple[int], ...]:
        return tuple([(each.who.id,) for each in self._targets if each is not me])

    def usual_target(self, me: Character) -> Character | None:
        """The weakest opponent, for a seat that may know everyone's endurance. Else the first."""
        if not self._seat.is_gm:
            return next(filter(me.opposes, self._targets), None)
        if (side := fold(me.side)) not in self._usual:
            self._usual[side] = weakest_opponent(self._state, me, self._targets)
        return self._usual[side]


def _calls(state: State, characters: Sequence[Character], seat: Seat, brief: bool) -> list[Offer]:
    """What some characters who are able to act may do with their calls."""
    challenge, action = state.challenge, state.action
    reach = None if action or brief else _Reach(state, seat)
    involved = action.parties if action else ()
    found: list[Offer] = []
    for place, me in enumerate(characters):
        id = me.who.id
        prompt = _call_prompt(state, me)
        if reach:
            found += _actions(state, me, reach, prompt, lists=place < MOST_LISTING)
        if me.keeps_holding:
            found.append(Offer("ready", "Stop Holding", commands.Ready(id), id))
        elif challenge and id not in involved:
            if not me.held:
                found.append(Offer("hold", "Hold", commands.Hold(id), id, prompt))
            keep = commands.Hold(id, keep=True)
            found.append(Offer("keep_holding", "Keep Holding", keep, id, prompt))
    return found


def plainest_actions(state: State, me: Character, seat: Seat) -> dict[str, Offer]:
    """The first offer of each kind, or what that will be once the action under way is settled."""
    prompt = "" if state.action else _call_prompt(state, me)
    found = _actions(state, me, _Reach(state, seat), prompt, lists=False, ways=1)
    return {offer.kind: offer for offer in found}


def _actions(
    state: State, me: Character, reach: _Reach, prompt: str, *, lists: bool, ways: int | None = None
) -> list[Offer]:
    id, sheet, target = me.who.id, me.sheet, reach.usual_target(me)
    means, found = sheet.means, []
    for kind, on in (("attack", (target.who.id,)), ("act", ())) if target else (("act", ()),):
        choices: dict[str, tuple[Any, ...]] = {"influence": means}
        if lists:
            choices |= {"on": reach.aims(me)} if on else {"helps": reach.helps}
        if not on:
            choices["setup"] = ("hits", "movement")
        payable = _payable(state.rules, me.will, len(on), me.difficulty)
        for extra, buy, cost, label in payable[:ways]:
            command = commands.Act(id, sheet.attacks_with, on, None, extra, buy)
            found.append(Offer(kind, label, command, id, prompt, choices, cost))
    return found


@lru_cache(maxsize=512)
def _payable(
    rules: Rules, will: Will, targets: int, difficulty: Difficulty | None
) -> list[tuple[bool, bool, int, str]]:
    """Each way to act that this Will pays for, with its cost and its label."""
    ways = []
    for extra, buy in pricing.WAYS:
        price = pricing.of_action(
            rules, extra=extra, buy=buy, targets=targets, difficulty=difficulty
        )
        if price.is_payable_from(will):
            label = _label("Attack" if targets else "Act", extra, buy, price.cost)
            ways.append((extra, buy, price.cost, label))
    return ways


def _in_action(state: State, action: Action, seat: Seat, brief: bool) -> Iterator[Offer]:
    prompt = f"action-{state.actions}"
    if asked := action.asked:
        for defender in played_by(seat, [state.by_id(id) for id in asked]):
            if not brief:
                yield from _defences(state, defender, prompt)
            yield Offer("allow", "Allow it", commands.Allow(defender.id), defender.id, prompt)
            if not seat.is_gm and defender.standing.answer == "ask":
                yield from _standing_answers(defender, prompt)
        return
    if not seat.is_gm and (action.secret or seat.characters.isdisjoint(action.parties)):
        return
    outcome = outcome_of(state, action)
    controller = state.by_id(outcome.controller)
    if action.proposal and seat.is_gm:
        # Terms can be declared again, and consent must not land on ones the prime has not read.
        ruling = f"{prompt}-{action.proposals}"
        yield Offer("consent", "Consent", commands.Consent(), prompt=ruling)
        yield Offer("veto", "Veto", commands.Veto(), prompt=ruling)
    if not played_by(seat, [controller]):
        return
    yield Offer("settle", "Settle", commands.Settle(), controller.id, prompt)
    if outcome.other is not None and can_move_other(state, action, outcome, outcome.movement):
        other = state.by_id(outcome.other)
        if seat.sees(other.who):
            asks = outcome.other_needs_consent and not seat.is_gm
            label = f"{'Ask to settle' if asks else 'Settle'}, moving {other.name}"
            yield Offer("settle_other", label, commands.Settle(other.id), controller.id, prompt)
    if not (seat.is_gm or controller.standing.settles or action.proposals):
        always = commands.Stand(controller.id, settle=True)
        yield Offer("always_settle", "Always settle as suggested", always, controller.id, prompt)


def _defences(state: State, me: Character, prompt: str) -> Iterator[Offer]:
    id, choices = me.who.id, {"influence": me.sheet.means}
    for extra, buy in pricing.WAYS:
        price = pricing.of_defence(state.rules, extra=extra, buy=buy)
        if price.is_payable_from(me.will):
            command = commands.Defend(id, me.sheet.defends_with, extra, buy)
            label = _label("Defend", extra, buy, price.cost)
            yield Offer("defend", label, command, id, prompt, choices, price.cost)


def _standing_answers(me: Character, prompt: str) -> Iterator[Offer]:
    yield Offer("always_allow", "Always allow", commands.Stand(me.id, "allow"), me.id, prompt)
    label = f"Always defend as {usual_defence(me)}"
    yield Offer("always_defend", label, commands.Stand(me.id, "defend"), me.id, prompt)


def _for_the_prime(state: State) -> Iterator[Offer]:
    challenge, number = state.challenge, state.challenges
    if state.action is None and challenge is None:
        if present(state.cast):
            yield Offer("begin", "Begin a challenge", commands.Begin(), prompt=f"begin-{number}")
        yield Offer("rest", "Call a rest", Rest(), choices={"heal": (False, True)})
    if challenge is None:
        return
    if state.action is None:
        if state.on_track() and not state.to_call():
            prompt = f"tick-{number}-{challenge.tick}"
            yield Offer("advance", "Advance to the next call", commands.Advance(), prompt=prompt)
            yield Offer("tick", "One Tick", commands.Tick(), prompt=prompt)
        yield Offer("end", "End the challenge", commands.End(), prompt=f"end-{number}")
    for character in present([each for each in state.cast if each.hex is None]):
        yield Offer("join", "Join", commands.Join((character.id,)), character.id)
