"""What a seat may do now."""

from collections.abc import Iterator
from itertools import product

from tenfold.plugin import Offer, Seat, shared
from tenfold.plugin.shared import Rest
from tenfold.rev03 import commands
from tenfold.rev03.rules import pricing
from tenfold.rev03.rules.checks import present
from tenfold.rev03.rules.outcome import can_move_other, outcome_of
from tenfold.rev03.state import Action, Character, State
from tenfold.rev03.tactics import weakest_opponent


def offers(state: State, seat: Seat) -> tuple[Offer, ...]:
    found = list(_in_action(state, state.action, seat)) if state.action else []
    able = state.on_top() if state.challenge else present(state)
    found += calls(state, [each for each in able if is_played_by(seat, each)], seat)
    if seat.is_gm:
        found += _for_the_prime(state)
    for character in state.on_track():
        if is_played_by(seat, character) and not _is_involved(state, character):
            found.append(Offer("yield", "Yield", commands.Yield(character.id), character.id))
    return (*found, *shared.offers(state, seat))


def is_played_by(seat: Seat, character: Character) -> bool:
    """A player is not asked for a character that the computer runs. The prime may step in."""
    return seat.is_gm or (character.pilot is None and seat.runs(character.who))


def in_reach(state: State, seat: Seat) -> list[Character]:
    """Those whom the seat can aim an action at."""
    within = state.on_track() if state.challenge else present(state)
    return [each for each in within if seat.sees(each.who)]


def _is_involved(state: State, character: Character) -> bool:
    return state.action is not None and character.id in state.action.parties


def _label(verb: str, extra: bool, buy: bool, cost: int) -> str:
    way = f"{'Extra-Normal, ' if extra else ''}{'buy' if buy else 'roll'}"
    return f"{verb} ({way} for {cost} Will)"


class _Reach:
    """Whom a seat can aim at or help. It is worked out once, however many characters may act."""

    def __init__(self, state: State, seat: Seat) -> None:
        self._state, self._seat = state, seat
        self._seen = in_reach(state, seat)
        self._aims = tuple([(each.id,) for each in self._seen])
        self._opponents: dict[str, Character | None] = {}
        self.helps = tuple([each.id for each in state.seen_by(seat) if not each.benched])

    def aims(self, me: Character) -> tuple[tuple[int], ...]:
        place = self._aims.index((me.id,))
        return self._aims[:place] + self._aims[place + 1 :]

    def usual_target(self, me: Character) -> Character | None:
        if me.side not in self._opponents:
            # It is the weakest only for a seat that may know everyone's endurance.
            opponents = [each for each in self._seen if me.opposes(each)]
            known = opponents if self._seat.is_gm else opponents[:1]
            self._opponents[me.side] = weakest_opponent(self._state, me, known)
        return self._opponents[me.side]


def calls(state: State, characters: list[Character], seat: Seat) -> Iterator[Offer]:
    """What some characters who are able to act may do with their calls."""
    reach = _Reach(state, seat) if characters and state.action is None else None
    for character in characters:
        yield from _call(state, character, reach)


def _call(state: State, me: Character, reach: _Reach | None) -> Iterator[Offer]:
    id, challenge = me.id, state.challenge
    prompt = f"call-{state.challenges}-{challenge.tick}-{id}" if challenge else ""
    if reach:
        yield from _actions(state, me, reach, prompt)
    if me.keeps_holding:
        yield Offer("ready", "Stop Holding", commands.Ready(id), id)
    elif challenge and not _is_involved(state, me):
        if not me.held:
            yield Offer("hold", "Hold", commands.Hold(id), id, prompt)
        yield Offer("keep_holding", "Keep Holding", commands.Hold(id, keep=True), id, prompt)


def _actions(state: State, me: Character, reach: _Reach, prompt: str) -> Iterator[Offer]:
    target, means, usual = reach.usual_target(me), me.sheet.means, me.sheet.attacks_with
    attack_choices = {"influence": means, "on": reach.aims(me)}
    choices = {"influence": means, "helps": reach.helps, "setup": ("hits", "movement")}
    for attack, (extra, buy) in product((True, False) if target else (False,), pricing.WAYS):
        price = pricing.of_action(
            state.rules, extra=extra, buy=buy, targets=attack, difficulty=me.difficulty
        )
        if price.is_payable_by(me):
            cost = price.cost
            on = (target.id,) if attack and target else ()
            yield Offer(
                "attack" if attack else "act",
                _label("Attack" if attack else "Act", extra, buy, cost),
                commands.Act(me.id, usual, on, extra=extra, buy=buy),
                me.id,
                prompt,
                attack_choices if attack else choices,
                cost,
            )


def _in_action(state: State, action: Action, seat: Seat) -> Iterator[Offer]:
    prompt = f"action-{state.actions}"
    for id in action.asked:
        if is_played_by(seat, defender := state.by_id(id)):
            yield from _answers(state, defender, prompt)
    if action.asked or (action.secret and not seat.is_gm):
        return
    outcome = outcome_of(state, action)
    controller = state.by_id(outcome.controller)
    if action.proposal and seat.is_gm:
        # Terms can be declared again, and consent must not land on ones the prime has not read.
        ruling = f"{prompt}-{action.proposals}"
        yield Offer("consent", "Consent", commands.Consent(), prompt=ruling)
        yield Offer("veto", "Veto", commands.Veto(), prompt=ruling)
    if not is_played_by(seat, controller):
        return
    yield Offer("settle", "Settle", commands.Settle(), controller.id, prompt)
    if outcome.other is not None and can_move_other(state, action, outcome, outcome.movement):
        other = state.by_id(outcome.other)
        if seat.sees(other.who):
            asks = outcome.other_needs_consent and not seat.is_gm
            label = f"{'Ask to settle' if asks else 'Settle'}, moving {other.name}"
            yield Offer("settle_other", label, commands.Settle(other.id), controller.id, prompt)


def _answers(state: State, me: Character, prompt: str) -> Iterator[Offer]:
    for extra, buy in pricing.WAYS:
        price = pricing.of_defence(state.rules, extra=extra, buy=buy)
        if price.is_payable_by(me):
            cost = price.cost
            command = commands.Defend(me.id, me.sheet.defends_with, extra, buy)
            label, choices = _label("Defend", extra, buy, cost), {"influence": me.sheet.means}
            yield Offer("defend", label, command, me.id, prompt, choices, cost)
    yield Offer("allow", "Allow it", commands.Allow(me.id), me.id, prompt)


def _for_the_prime(state: State) -> Iterator[Offer]:
    challenge, number = state.challenge, state.challenges
    if state.action is None and challenge is None:
        if present(state):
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
    for character in present(state):
        if character.hex is None:
            yield Offer("join", "Join", commands.Join((character.id,)), character.id)
