"""An Ascend long conflict, with the Heroes taking turns to Test."""

from collections.abc import Iterable
from functools import partial
from itertools import cycle

from msgspec.structs import replace

from tenfold.ascend import GAME, Cancel, Character, Rated, State, Test
from tenfold.ascend.rules.arithmetic import most_traits
from tenfold.ascend.rules.plan import conflict_named
from tenfold.ascend.rules.suiting import untrained_remark
from tenfold.ascend.sheet import find, highest
from tenfold.ascend.state import Conflict
from tenfold.plugin import Dice, Illegal, Options, SetDice
from tenfold.plugin.lab import (
    Choice,
    Function,
    Record,
    Tactics,
    Tally,
    Trial,
    UserTactic,
    assign,
    name_of,
)

HEROES, OPPOSITION = "heroes", "opposition"
_WINNERS = {"won": HEROES, "lost": OPPOSITION, "open": None}


def best_test(state: State, me: Character, traits: int) -> Test | None:
    """The Hero's highest Skill of those that suit, with its highest Traits and Tools.

    One who has no such Skill passes, unless nobody has one or the Game Master has called.
    """
    conflict, call = state.conflicts[0], state.call_for(me.id)
    wanted = (call.skill,) if call and call.skill else conflict.skills
    skills = highest(_suited(me, wanted), 1)
    if not (skills or call) and any(_suited(hero, wanted) for hero in state.testers):
        return None
    return Test(
        me.id,
        (*skills, *wanted, "Anything")[0],
        highest(me.sheet.traits, traits),
        highest(me.sheet.tools, state.rules.tools_per_test),
        conflict=conflict.id,
        untrained=not skills,
    )


def vested(state: State, me: Character) -> Test | None:
    """Uses as many Traits as the rules allow: two, or three with an award."""
    return best_test(state, me, most_traits(me.awarded))


TACTICS: dict[str, Function] = {"vested": vested, "brief": partial(best_test, traits=1)}


def _suited(hero: Character, wanted: tuple[str, ...]) -> Iterable[Rated]:
    skills = hero.sheet.skills
    return [skill for name in wanted if (skill := find(skills, name))] if wanted else skills


class LongConflict(Trial):
    game = GAME.name
    unit = "Test"
    outcomes = (HEROES, OPPOSITION)
    party = (HEROES,)

    def __init__(self, state: State, tactics: Tactics, name: str | int | None) -> None:
        conflict = _chosen(state, name)
        self.conflict_name = conflict.name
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
        choices: dict[int, Choice] = {hero.id: chosen.get(hero.id, "vested") for hero in heroes}
        self.tactic_names = {id: name_of(choice) for id, choice in choices.items()}
        self.has_own_tactics = any(map(callable, choices.values()))
        self.tactics: dict[int, Function] = {
            id: _OwnTactic(choice, self.turns) if callable(choice) else TACTICS[choice]
            for id, choice in choices.items()
        }
        self.weight = max(0.5, (conflict.goal + conflict.limit) / 20 * (len(state.cast) + 50) / 55)

    def play(self, dice: Dice, tally: Tally, record: Record | None) -> tuple[str | None, int]:
        state: State = self.state
        tests = passes = 0
        for id in cycle(self.turns):
            if state.conflicts[0].standing != "open" or passes == len(self.turns):
                break
            if (command := self.tactics[id](state, state.by_id(id))) is None:
                passes += 1
                continue
            state = GAME.draft(state, command, dice).state
            if record:
                record(command)
            tally.rolls[id] += 1
            tests, passes = tests + 1, 0
        return _WINNERS[state.conflicts[0].standing], tests


def _chosen(state: State, name: str | int | None) -> Conflict:
    if name is not None:
        return conflict_named(state, name)
    for conflict in state.conflicts:
        if conflict.standing == "open":
            return conflict
    raise Illegal(
        "There is no long conflict to play out. Add one to the scene, as in "
        '"conflicts: [{name: Win them over, goal: 6, limit: 3}]". '
        "For a single Test, see: tenfold odds ascend"
    )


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
        self.rehearse(state, me, when, test)
        if state.character(test.hero) is not me:
            raise self.error(me, when, "gave a Test for another Hero. Give None to pass.")
        return test
