"""A Rev03 fight, with every fighter run by a tactic."""

from copy import copy
from typing import Self

from msgspec.structs import replace

from tenfold.plugin import (
    Command,
    Dice,
    Illegal,
    Invalid,
    Move,
    Options,
    PartyUnknown,
    SetDice,
    TooLarge,
)
from tenfold.plugin.lab import (
    Engine,
    ExactResult,
    Recorder,
    Runs,
    Scenario,
    TacticChoice,
    Tactics,
    Tally,
    UserTactic,
    assign,
    name_of,
)
from tenfold.plugin.text import fold, listed, pick
from tenfold.rev03 import (
    GAME,
    Allow,
    Begin,
    Character,
    Settle,
    State,
    Tactic,
    Veto,
    Yield,
)
from tenfold.rev03.batch.runs import FRUITLESS_ACTIONS, IDLE_TICKS
from tenfold.rev03.batch.setup import is_plain
from tenfold.rev03.lab.duel import ADVANCE, take_turn
from tenfold.rev03.lab.engine import BatchEngine, has_compiler, is_compiled
from tenfold.rev03.lab.scoring import Scorer
from tenfold.rev03.lab.solver import solve_from
from tenfold.rev03.lab.stalemate import can_draw_blood
from tenfold.rev03.lab.weapons import weapon_remarks, weapons_of
from tenfold.rev03.rules.turns import next_up
from tenfold.rev03.state import Pilot
from tenfold.rev03.tactics import BUILT_IN, TACTICS
from tenfold.rev03.tactics.hosted import commands_open

BEST = "best"
_PLAIN = ("steady", "spender", "guard")

_WORTH_COMPILING = 20_000
"""In duels' worth. The referee would take longer over this than the first compilation does."""
_SPEEDS, _THINKING_SPEEDS = (5, 200), (1, 50)
"""Of the engine against the referee, interpreted and compiled. Both look ahead by one code."""
_CUNNING_WEIGHT = 1_500
"""How many times the work of a run grows, if everyone in it looks ahead."""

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

        chosen = assign(tactics, ((each, self.sides[each.id]) for each in fighters), _names())
        self.choices: dict[int, TacticChoice] = {
            each.id: _resolved(chosen.get(each.id, (each.pilot or each.sheet).tactic))
            for each in fighters
        }
        self.tactic_names = {id: name_of(choice) for id, choice in self.choices.items()}
        self.has_own_tactics = any(map(callable, self.choices.values()))
        self.tactics = {id: _tactic(id, c) for id, c in self.choices.items() if c != BEST}
        self.needs_solver = BEST in self.choices.values()
        is_solvable = all(choice in (*_PLAIN, BEST) for choice in self.choices.values())
        if self.needs_solver and not (is_solvable and len(state.on_track()) == 2):
            raise Illegal(
                "The tactic best is only for a duel, against steady, spender, guard or best. "
                "Use sharp or cunning here, or a tactic of your own."
            )
        if not is_solvable:
            self.state = _with_pilots(self.state, self.choices)
        self.threats = self._threats()
        self.weapons = weapons_of(self.state, self.choices)
        self.remarks += weapon_remarks(self.state, self.choices)
        endurance = sum(each.sheet.endurance + 2 for each in fighters)
        self.weight = max(1, endurance / 28 * (len(state.cast) + 10) / 12)
        if len(fighters) == 2 and is_solvable:
            self.solving_weight = (5_000 if self.needs_solver else 200) * self.weight
        looking_ahead = list(self.choices.values()).count("cunning") / len(fighters)
        self.weight *= 1 + _CUNNING_WEIGHT * looking_ahead
        self._batch: BatchEngine | None = None

    def on_engine(self, engine: Engine | None, work: float) -> Self:
        obstacle = self._not_for_batch()
        if obstacle and engine == "batch":
            raise Invalid(f"The batch engine cannot play {obstacle}. Leave the engine out.")
        chosen = copy(self)
        if obstacle or engine == "referee":
            chosen.engine, chosen.speed, chosen._batch = "referee", 1, None
            return chosen
        compiles = (work >= _WORTH_COMPILING or is_compiled()) and has_compiler()
        interpreted, compiled = _THINKING_SPEEDS if "cunning" in self.choices.values() else _SPEEDS
        chosen.engine, chosen.speed = "batch", compiled if compiles else interpreted
        chosen._batch = BatchEngine(self.state, self.tactic_names, self.threats, compiles=compiles)
        return chosen

    def _not_for_batch(self) -> str:
        if self.has_own_tactics:
            return "a tactic of your own"
        if self.needs_solver:
            return "the tactic best"
        if self.state.action and not is_plain(self.state, self.state.action):
            return "on from an action that is not a plain attack"
        return ""

    def runs(self, seed: int, numbers: range, record: Recorder | None = None) -> Runs:
        if self._batch is None or record:
            return super().runs(seed, numbers, record)
        runs = Runs.blank(numbers, self.outcomes, list(self.sides))
        self._batch.fill(runs, seed)
        return runs

    def solve(self) -> ExactResult:
        solution = solve_from(self.state, self.tactic_names)[0]
        known = {} if solution.actions is None else {"actions": solution.actions}
        return ExactResult(solution.win, solution.unfinished, solution.ticks, measures=known)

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
        if any(choice not in _PLAIN for choice in self.choices.values()):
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


def _with_pilots(state: State, choices: dict[int, TacticChoice]) -> State:
    """As if each were handed over, which is how `cunning` knows what to expect of them."""
    for id, choice in choices.items():
        pilot = state.by_id(id).pilot
        if isinstance(choice, str):
            state = state.with_changed(id, pilot=Pilot(choice, pilot.target if pilot else None))
    return state


def _names() -> list[str]:
    return [*TACTICS, BEST]


def _resolved(choice: TacticChoice) -> TacticChoice:
    """`rev03.steady` is the same as "steady", and a host's tactic is its function."""
    if callable(choice):
        return next((name for name, tactic in BUILT_IN.items() if tactic is choice), choice)
    if choice in BUILT_IN or choice == BEST:
        return choice
    return TACTICS.added[pick(choice, _names(), "tactic")].function


def _tactic(id: int, choice: TacticChoice) -> Tactic:
    return _OwnTactic(choice, [id]) if callable(choice) else BUILT_IN[choice]


class _OwnTactic(UserTactic):
    game = GAME

    def __call__(self, state: State, me: Character) -> Command:
        when = f"at Tick {_tick(state)}"
        given = self.ask(state, me, when)
        command: Command = given.command if isinstance(given, Move) else given
        kinds = commands_open(state)
        if type(command) not in kinds:
            wanted = listed((kind.__name__ for kind in kinds), "or")
            raise self.wrong_kind(me, when, command, f"{wanted} now")
        after = self.try_out(state, me, when, command)
        if after.action and after.action.proposal:
            problem = "declared terms that need the prime's consent. Keep to the table's numbers."
            raise self.error(me, when, problem)
        return command
