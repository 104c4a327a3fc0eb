"""An Ascend long conflict, with the Heroes taking turns to Test."""

from itertools import cycle

from msgspec.structs import replace

from tenfold.ascend import GAME, Cancel, Character, State, Test
from tenfold.ascend.lab.exact import endings
from tenfold.ascend.lab.swings import Swings, spoils
from tenfold.ascend.rules.arithmetic import brief_traits
from tenfold.ascend.rules.plan import conflict_named
from tenfold.ascend.rules.strongest import strongest_test, suited
from tenfold.ascend.rules.suiting import untrained_remark
from tenfold.ascend.state import Conflict
from tenfold.plugin import Command, Dice, Illegal, Options, SetDice
from tenfold.plugin.lab import (
    ExactResult,
    Recorder,
    Scenario,
    TacticChoice,
    TacticFunction,
    Tactics,
    Tally,
    UserTactic,
    assign,
    name_of,
)

HEROES, OPPOSITION = "heroes", "opposition"
_WINNERS = {"won": HEROES, "lost": OPPOSITION, "open": None}


def _take_turn(state: State, me: Character, traits: int | None) -> Test | None:
    """A Hero with no Skill that suits passes, unless nobody has one or it has been called."""
    conflict = state.conflicts[0]
    test = strongest_test(state, me, conflict.skills, traits)
    may_pass = test.untrained and not state.call_for(me.id)
    if may_pass and any(suited(hero, conflict.skills) for hero in state.testers):
        return None
    return replace(test, conflict=conflict.id)


def vested(state: State, me: Character) -> Test | None:
    """Uses as many Traits as the rules allow: two, or three with an award."""
    return _take_turn(state, me, None)


def brief(state: State, me: Character) -> Test | None:
    """Uses the Traits of a brief description: one, unless a house rule says otherwise."""
    return _take_turn(state, me, brief_traits(state.rules))


TACTICS: dict[str, TacticFunction] = {"vested": vested, "brief": brief}


class LongConflict(Scenario):
    """One open long conflict, played until it is won or lost."""

    game = GAME.name
    noun = "long conflict"
    unit = "Test"
    margin_unit = "mark"
    """The Successes, or the failed Tests, that the losers still had to go."""
    outcomes = (HEROES, OPPOSITION)
    party = (HEROES,)
    assumes = (
        "The Heroes take turns. Each uses its highest Skill that suits, and its highest Traits "
        "and Tools, whether or not the story would.",
        "A Hero with no suitable Skill passes. Nobody helps, and no new award is given.",
        "Long conflicts are a house ruling (A17), and this table's house rules apply.",
    )

    def __init__(self, state: State, tactics: Tactics, name: str | None) -> None:
        conflict = _chosen(state, name)
        self.conflict_name = conflict.name
        self.conflicts = tuple(each.name for each in open_conflicts(state))
        others = [call for call in state.calls if call.conflict != conflict.id]
        self.opening = tuple(Cancel(call.waiting[0]) for call in others)
        for command in self.opening:
            state = GAME.draft(state, command, SetDice(())).state
        in_the_open = replace(conflict, hidden=False)  # a user's tactic has a player's rights
        self.state = replace(state, conflicts=(in_the_open,), options=Options())
        heroes = state.testers
        if not heroes:
            raise Illegal(f"{conflict.name} needs a Hero to Test. Add one to the cast.")
        if remark := untrained_remark(state, conflict):
            self.remarks = (remark,)
        # Whoever the Game Master is waiting for rolls first.
        self.turns = [hero.id for hero in sorted(heroes, key=lambda h: not state.call_for(h.id))]
        self.sides = {hero.id: HEROES for hero in heroes}
        chosen = assign(tactics, ((hero, HEROES) for hero in heroes), TACTICS)
        choices: dict[int, TacticChoice] = {
            hero.id: chosen.get(hero.id, "vested") for hero in heroes
        }
        self.tactic_names = {id: name_of(choice) for id, choice in choices.items()}
        self.has_own_tactics = any(map(callable, choices.values()))
        self.tactics: dict[int, TacticFunction] = {
            id: _OwnTactic(choice, self.turns) if callable(choice) else _BuiltIn(choice)
            for id, choice in choices.items()
        }
        self.weight = max(0.5, (conflict.goal + conflict.limit) / 20 * (len(state.cast) + 50) / 55)
        self.is_always_exact = not self.has_own_tactics
        scores = conflict.goal * conflict.limit
        self.solving_weight = 0 if self.has_own_tactics else (10 + scores / 40) * self.weight

    def solve(self) -> ExactResult:
        found = endings(self.state, self.turns, self.tactics)
        win = {HEROES: sum(e.won for e in found), OPPOSITION: sum(e.lost for e in found)}
        lengths = {n: e.won + e.lost for n, e in enumerate(found, 1) if e.won + e.lost}
        tests = dict.fromkeys(self.turns, 0.0)
        last_to_fail = tests.copy()
        for ending in found:
            tests[ending.hero] += ending.reached
            last_to_fail[ending.hero] += ending.lost
        measures = {
            "margin": sum(ending.margin for ending in found),
            "comebacks": sum(ending.comebacks for ending in found),
        }
        return ExactResult(win, 0.0, sum(tests.values()), lengths, tests, last_to_fail, measures)

    def play(self, dice: Dice, counts: Tally, record: Recorder | None) -> tuple[str | None, int]:
        state: State = self.state
        tests = passes = 0
        swings = _swung(Swings(), state.conflicts[0])
        for id in cycle(self.turns):
            if state.conflicts[0].standing != "open" or passes == len(self.turns):
                break
            if (command := self.tactics[id](state, state.by_id(id))) is None:
                passes += 1
                continue
            state = GAME.draft(state, command, dice).state
            if record:
                record(command)
            counts.rolls[id] += 1
            counts.out[id] += state.conflicts[0].standing == "lost"
            swings = _swung(swings, state.conflicts[0])
            tests, passes = tests + 1, 0
        (end,) = state.conflicts
        if end.standing != "open":
            counts.margin, counts.comeback = spoils(end, (end.successes, end.failures), swings)
        return _WINNERS[end.standing], tests


def _swung(swings: Swings, conflict: Conflict) -> Swings:
    return swings.at(conflict, (conflict.successes, conflict.failures))


def open_conflicts(state: State) -> list[Conflict]:
    return [each for each in state.conflicts if each.standing == "open"]


def _chosen(state: State, name: str | None) -> Conflict:
    if name is not None:
        return conflict_named(state, name)
    if found := open_conflicts(state):
        return found[0]
    raise Illegal(
        "There is no long conflict to play out. Add one to the scene, as in "
        '"conflicts: [{name: Win them over, goal: 6, limit: 3}]". '
        "For a single Test, see: tenfold odds ascend"
    )


class _BuiltIn:
    """One Hero's built-in tactic. Only a call or an award changes its Test, so that is kept."""

    def __init__(self, name: str) -> None:
        self._tactic = TACTICS[name]
        self._tests: dict[bool, Command | None] = {}

    def __call__(self, state: State, me: Character) -> Command | None:
        if state.calls:
            return self._tactic(state, me)
        if me.awarded not in self._tests:
            self._tests[me.awarded] = self._tactic(state, me)
        return self._tests[me.awarded]


class _OwnTactic(UserTactic):
    game = GAME

    def __call__(self, state: State, me: Character) -> Test | None:
        conflict = state.conflicts[0]
        when = f"at {conflict.successes} of {conflict.goal} Successes"
        command = self.ask(state, me, when)
        if command is None:
            return None
        if type(command) is not Test:
            raise self.wrong_kind(me, when, command, "a Test, or None to pass")
        test = command if command.conflict is not None else replace(command, conflict=conflict.id)
        self.try_out(state, me, when, test)
        if state.character(test.hero) is not me:
            raise self.error(me, when, "gave a Test for another Hero. Give None to pass.")
        return test
