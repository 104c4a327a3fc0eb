"""What the table suggests for an action: who controls it, its hits, and where tokens go."""

from msgspec import Struct
from msgspec.structs import replace

from tenfold.plugin.text import clamp
from tenfold.rev03.house import Rules
from tenfold.rev03.rules.exchange import Reading, read_alone, read_exchange
from tenfold.rev03.rules.results import COLOURS, FIRM, LOWEST_SUCCESS
from tenfold.rev03.state import Action, Attempt, Character, State, Target

_BANKED = {"yellow": 1, "green": 2, "critical success": 3}


class HitCount(Struct, frozen=True, gc=False):
    """A number of hits, with the steps that gave it (R37)."""

    hits: int
    from_table: int
    bank: int = 0
    effects: int = 0
    cap: int | None = None


class Blow(Struct, frozen=True, gc=False):
    """The hits that one character stands to take from another."""

    on: int
    by: int
    tally: HitCount
    reading: Reading


class Placement(Struct, frozen=True, gc=False):
    """A token's new hex, with the steps that gave it."""

    hex: int
    start: int
    """The rating that it reset to, or the hex that it counted from."""
    reset: bool
    movement: int = 0
    firm: bool = False
    effects: int = 0
    cap: int | None = None


class Outcome(Struct, frozen=True):
    """What the table suggests for an action, before its controller declares anything."""

    reading: Reading
    controller: int
    tally: HitCount
    """The hits dealt, healed or, with nobody to take them, simply achieved."""
    blows: tuple[Blow, ...]
    movement: int
    """With the bank, in favour of `token` if positive."""
    token: int
    """The token that the row was read for."""
    other: int | None
    """The other party's token, if there is a choice."""

    @property
    def controller_succeeded(self) -> bool:
        reading = self.reading
        return reading.row >= LOWEST_SUCCESS if reading.hits_attacker else reading.succeeded

    @property
    def banks(self) -> int:
        """What this would bank, if it is a set-up (R35)."""
        return _BANKED[COLOURS[self.reading.row]] if self.reading.succeeded else 0

    @property
    def other_needs_consent(self) -> bool:
        return self.reading.line == "undefended" and not self.reading.succeeded


def outcome_of(state: State, action: Action) -> Outcome:
    """The suggestion for an action, given the defences so far."""
    rules, actor, targets = state.rules, state.by_id(action.actor), action.targets
    alone = read_alone(action.attempt.result, action.difficulty, rules)
    banked = 0 if action.setup else actor.bank.movement
    if len(targets) != 1:
        blows = tuple(_splash(actor, action, target, alone, rules) for target in targets)
        movement = alone.movement if alone.firm else alone.movement + banked
        tally = _actor_tally(actor, action, alone, rules)
        return Outcome(alone, actor.who.id, tally, blows, movement, actor.who.id, None)

    (target,) = targets
    reading = _read_target(action, target, rules) or alone
    attacker, defender = action.actor, target.id
    if target.defence and reading.hits_attacker:
        tally = _tally(state.by_id(defender), target.defence, reading.hits, 0, rules)
        blow = Blow(attacker, defender, tally, reading)
    else:
        blow = Blow(defender, attacker, _actor_tally(actor, action, reading, rules), reading)
    token, other = (defender, attacker) if reading.moves_defender else (attacker, defender)
    movement = reading.movement
    if not reading.firm:
        movement += -banked if reading.moves_defender else banked
    controller = defender if reading.defender_controls else attacker
    choice = None if reading.line == "both_critical" else other
    return Outcome(reading, controller, blow.tally, (blow,), movement, token, choice)


def _read_target(action: Action, target: Target, rules: Rules) -> Reading | None:
    if target.defence is None:
        return None
    return read_exchange(action.result_against(target), target.defence.result, rules)


def _splash(actor: Character, action: Action, target: Target, alone: Reading, rules: Rules) -> Blow:
    """One of several targets, whose defence changes only its own hits (R38)."""
    reading = _read_target(action, target, rules) or alone
    if reading.hits_attacker:
        reading = replace(reading, hits=0)
    return Blow(target.id, action.actor, _actor_tally(actor, action, reading, rules), reading)


def _actor_tally(actor: Character, action: Action, reading: Reading, rules: Rules) -> HitCount:
    if action.setup:
        return HitCount(0, 0)
    bank = actor.bank.hits if reading.succeeded else 0
    if action.helps is not None:
        hits = reading.hits if reading.succeeded else 0
        return HitCount(hits + bank, hits, bank)
    return _tally(actor, action.attempt, reading.hits, bank, rules)


def _tally(dealer: Character, attempt: Attempt, hits: int, bank: int, rules: Rules) -> HitCount:
    # An effect makes a blow heavier or lighter. It does not turn a miss into one.
    effects = sum(each.deals for each in dealer.effects) if dealer.effects and hits + bank else 0
    weapon = attempt.weapon
    cap = rules.max_hits if weapon is None or weapon.max_hits is None else weapon.max_hits
    total = max(0, hits + bank + effects)
    if cap is None or total <= cap:
        return HitCount(total, hits, bank, effects)
    return HitCount(cap, hits, bank, effects, cap)


def placements(
    state: State, action: Action, outcome: Outcome, token: int, movement: int
) -> dict[int, Placement]:
    """Where each token goes if `movement`, as read, is put on `token` (R24, R33)."""
    rules, firm = state.rules, outcome.reading.firm
    attempts: dict[int, Attempt | None] = {action.actor: action.attempt}
    for target in action.targets:
        attempts[target.id] = target.defence if rules.defender_resets else None
    placed = {}
    for id, attempt in attempts.items():
        if id == token or outcome.reading.line == "both_critical":
            shift = -movement if id == outcome.other else movement
        elif attempt is None:
            continue
        else:
            shift = 0
        if placement := _place(state.by_id(id), attempt, shift, firm and shift != 0, rules):
            placed[id] = placement
    return placed


def can_move_other(state: State, action: Action, outcome: Outcome, movement: int) -> bool:
    """Whether putting the movement on the other party would move that token (R24)."""
    if outcome.other is None or not movement:
        return False
    with_it, without = (
        placements(state, action, outcome, outcome.other, shift).get(outcome.other)
        for shift in (movement, 0)
    )
    otherwise = without.hex if without else state.by_id(outcome.other).hex
    return with_it is not None and with_it.hex != otherwise


def _place(
    character: Character, attempt: Attempt | None, movement: int, firm: bool, rules: Rules
) -> Placement | None:
    """A token after its reset, if `attempt` gives it one, and its movement (R25, R37)."""
    if character.hex is None or (attempt is None and character.on_top and movement >= 0):
        return None
    last = rules.last_hex
    reset = attempt is not None
    start = character.sheet.influences[attempt.influence] if attempt else character.hex
    if firm and abs(movement) >= FIRM:
        return Placement(last if movement > 0 else 0, start, reset, movement, firm)
    if firm or attempt is None:
        start = min(start, last + 1)
        return Placement(clamp(start + movement, 0, last), start, reset, movement, firm)
    effects = sum(each.resets for each in character.effects) if character.effects else 0
    weapon = attempt.weapon
    cap = rules.max_reset if weapon is None or weapon.max_reset is None else weapon.max_reset
    hex = clamp(start + movement + effects, 0, last)
    if cap is None or hex <= cap:
        return Placement(hex, start, reset, movement, firm, effects)
    return Placement(cap, start, reset, movement, firm, effects, cap)
