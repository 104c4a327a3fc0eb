"""A Rev03 fight, with every fighter run by a tactic."""

from copy import copy
from typing import Self

from msgspec.structs import replace

from tenfold.plugin import Command, Dice, Illegal, Options, PartyUnknown, SetDice, TooLarge
from tenfold.plugin.lab import (
    ExactResult,
    Recorder,
    Scenario,
    TacticChoice,
    Tactics,
    Tally,
    UserTactic,
    assign,
    name_of,
)
from tenfold.plugin.text import fold, listed
from tenfold.rev03 import (
    GAME,
    Act,
    Allow,
    Begin,
    Character,
    Defend,
    Hold,
    Settle,
    State,
    Tactic,
    Veto,
    Yield,
)
from tenfold.rev03.lab.duel import ADVANCE, take_turn
from tenfold.rev03.lab.scoring import Scorer
from tenfold.rev03.lab.solver import solve_from
from tenfold.rev03.lab.stalemate import can_draw_blood
from tenfold.rev03.rules.turns import next_up
from tenfold.rev03.tactics import TACTICS

BEST = "best"
BUILT_IN = (*TACTICS, BEST)

IDLE_TICKS = 50
"""A run is unfinished after so many Ticks without an action. The most Will refreshes in 30."""
FRUITLESS_ACTIONS = 150
"""Or after so many actions for each fighter, with nobody hurt worse than before."""

_BEST_TOO_LARGE = (
    "The tactic best needs the duel solved, and this one is too large for that. Lower its Will or "
    "endurance, or use steady, spender or guard."
)


class Fight(Scenario):
    """A challenge, played until one side is left."""

    game = GAME.name
    noun = "fight"
    unit = "Tick"
    margin_unit = "endurance"

    def __init__(self, state: State, tactics: Tactics) -> None:
        self.opening = _opening(state)
        for command in self.opening:
            state = GAME.draft(state, command, SetDice(())).state
        fighters = [each for each in state.cast if each.part]
        spelling = {fold(each.side): each.side for each in reversed(fighters)}
        self.sides = {each.id: spelling[fold(each.side)] for each in fighters}
        self.outcomes = tuple(dict.fromkeys(self.sides.values()))
        if len(self.outcomes) < 2:
            raise Illegal(
                f"A fight needs two sides, and there is only that of {listed(self.outcomes)}. "
                "Add an opponent, or give someone another side."
            )
        _must_know_the_sides(state, fighters)
        if len(self.outcomes) > 2:
            self.remarks = (_sides_in_words(self.sides, state),)
        self.party = tuple({self.sides[each.id]: 0 for each in fighters if each.who.party})
        self.state = _without_secrets(state)
        self.is_decided = state.is_decided
        self.assumes = _assumptions(self.party)

        chosen = assign(tactics, ((each, self.sides[each.id]) for each in fighters), BUILT_IN)
        self.choices: dict[int, TacticChoice] = {
            each.id: _built_in(chosen.get(each.id, (each.pilot or each.sheet).tactic))
            for each in fighters
        }
        self.tactic_names = {id: name_of(choice) for id, choice in self.choices.items()}
        self.has_own_tactics = any(map(callable, self.choices.values()))
        self.tactics = {id: _tactic(id, c) for id, c in self.choices.items() if c != BEST}
        self.needs_solver = BEST in self.choices.values()
        if self.needs_solver and (self.has_own_tactics or len(state.on_track()) != 2):
            raise Illegal(
                "The tactic best is only for a duel between two built-in tactics. "
                "Use steady, spender or guard here, or a tactic of your own."
            )
        self.threats = self._threats()
        endurance = sum(each.sheet.endurance + 2 for each in fighters)
        self.weight = max(1, endurance / 28 * (len(state.cast) + 10) / 12)
        if len(fighters) == 2 and not self.has_own_tactics:
            self.solving_weight = (5_000 if self.needs_solver else 200) * self.weight

    def solve(self) -> ExactResult:
        solution = solve_from(self.state, self.tactic_names)[0]
        return ExactResult(solution.win, solution.unfinished, solution.ticks)

    def prepared(self) -> Self:
        if not self.needs_solver:
            return self
        try:
            best = solve_from(self.state, self.choices)[1]
        except TooLarge:
            raise TooLarge(_BEST_TOO_LARGE) from None
        ready = copy(self)
        ready.tactics = {id: self.tactics.get(id, best) for id in self.sides}
        return ready

    def _threats(self) -> frozenset[int]:
        """The fighters without whom no hit can ever be dealt."""
        standing = self.state.on_track()
        if self.has_own_tactics or self.needs_solver:
            return frozenset(self.sides)
        guards = [each for each in standing if self.choices[each.id] == "guard"]
        return frozenset(each.id for each in standing if can_draw_blood(self.state, each, guards))

    def play(self, dice: Dice, counts: Tally, record: Recorder | None) -> tuple[str | None, int]:
        state: State = self.state
        end, scorer = _EndDetector(state, self.threats), Scorer(state, self.sides, counts)
        while state.action or not end.is_over:
            me = next_up(state)
            command = self.tactics[me.who.id](state, me) if me else ADVANCE
            if me:
                scorer.before(state, me, command)
            state = take_turn(state, command, dice)
            if record:
                record(command)
            if type(command) is Settle or type(command) is Yield:
                end.after_blows(state)
                scorer.after_blows(state)
            elif me is None:
                end.after_ticks(state)
        return scorer.winner(state), _tick(state) - _tick(self.state)


def _assumptions(party: tuple[str, ...]) -> tuple[str, ...]:
    split = f"The party's sides, {listed(party)}, fight each other too. Either may win."
    return (
        "Everyone attacks by the tactic named beside them, until one side is left. Nobody "
        "heals, sets up, flees or has a clever idea, so real players often do better.",
        "Hidden characters fight from the start, and benched ones stay out.",
        *([split] if len(party) > 1 else []),
        "This table's house rules apply. The result table's hits are house numbers (R23).",
    )


def _must_know_the_sides(state: State, fighters: list[Character]) -> None:
    """Characters without a side stand together if they are the party, and else fight each other."""
    unsided = [each.name for each in fighters if not (each.sheet.side or each.default_side)]
    if state.party_open and unsided and len(fighters) > 2:
        raise PartyUnknown(
            f"The scene does not say who the party is, so it is not clear on whose side "
            f'{listed(unsided)} would fight. Add "party: true" to each of the party, or give '
            'each a "side:". At a table, answer with: party NAME...'
        )


def _sides_in_words(sides: dict[int, str], state: State) -> str:
    names: dict[str, list[str]] = {}
    for id, side in sides.items():
        names.setdefault(side, []).append(state.by_id(id).name)
    each = [
        side if members == [side] else f"{side} ({listed(members, most=3)})"
        for side, members in names.items()
    ]
    return f"There are {len(each)} sides, and each fights all the others: {listed(each)}."


class _EndDetector:
    """Notices when a run is decided, or is getting nowhere."""

    def __init__(self, state: State, threats: frozenset[int]) -> None:
        self.threats = threats
        self.worst = self.fruitless = self.standing = self.last_action = 0
        self.is_over = not state.on_track()
        self.after_blows(state)

    def after_blows(self, state: State) -> None:
        self.last_action = _tick(state)
        hits = standing = 0
        for each in state.cast:
            hits += each.wounds + each.passing_hits
            standing += each.hex is not None
        if standing != self.standing:
            self.standing = standing
            is_harmless = self.threats.isdisjoint(each.id for each in state.on_track())
            self.is_over = state.is_decided or is_harmless
        if hits > self.worst:
            self.worst, self.fruitless = hits, 0
        else:
            self.fruitless += 1
            self.is_over = self.is_over or self.fruitless > FRUITLESS_ACTIONS * standing

    def after_ticks(self, state: State) -> None:
        self.is_over = _tick(state) - self.last_action > IDLE_TICKS


def _tick(state: State) -> int:
    return state.challenge.tick if state.challenge else 0


def _opening(state: State) -> tuple[Command, ...]:
    """What the prime does before the tactics can take over."""
    action = state.action
    if state.challenge:
        return (Veto(),) if action and action.proposal else ()
    unsettled = [*map(Allow, action.asked), Settle()] if action else []
    return (*unsettled, Begin())


def _without_secrets(state: State) -> State:
    """A user's tactic has a player's rights, yet must reach every opponent and name no face."""
    seen = tuple(replace(each, who=replace(each.who, hidden=False)) for each in state.cast)
    action = state.action and replace(state.action, secret=False)
    return replace(state, cast=seen, action=action, options=Options())


def _built_in(choice: TacticChoice) -> TacticChoice:
    """`rev03.steady` is the same as "steady"."""
    return next((name for name, tactic in TACTICS.items() if tactic is choice), choice)


def _tactic(id: int, choice: TacticChoice) -> Tactic:
    if callable(choice):
        return _OwnTactic(choice, [id])
    return next(tactic for name, tactic in TACTICS.items() if name == choice)


class _OwnTactic(UserTactic):
    game = GAME

    def __call__(self, state: State, me: Character) -> Command:
        when = f"at Tick {_tick(state)}"
        command: Command = self.ask(state, me, when)
        kinds: tuple[type[Command], ...] = (Act, Hold, Yield)
        if state.action:
            kinds = (Defend, Allow) if state.action.asked else (Settle,)
        if type(command) not in kinds:
            wanted = listed((kind.__name__ for kind in kinds), "or")
            raise self.wrong_kind(me, when, command, f"{wanted} now")
        after = self.try_out(state, me, when, command)
        if after.action and after.action.proposal:
            problem = "declared terms that need the prime's consent. Keep to the table's numbers."
            raise self.error(me, when, problem)
        return command
