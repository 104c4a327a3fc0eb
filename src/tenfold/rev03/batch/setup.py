"""Laying a state out as a board, and reading a choice on it back as a command."""

import dataclasses
from collections.abc import Mapping
from copy import copy

from tenfold.plugin import Command
from tenfold.plugin.text import fold
from tenfold.rev03.batch import arming, tables
from tenfold.rev03.batch.arming import Means
from tenfold.rev03.batch.board import (
    ALLOW,
    BUY,
    DEFENCE,
    HOLD,
    MOVE_OTHER,
    NONE,
    SETTLE,
    SETTLEMENT,
    SHARP,
    Board,
    Choice,
    Fighter,
    Lapse,
    Now,
)
from tenfold.rev03.commands import Act, Allow, Defend, Hold, Settle
from tenfold.rev03.rules.outcome import outcome_of
from tenfold.rev03.state import Action, Attempt, Character, State


def is_plain(state: State, action: Action) -> bool:
    """Whether it is an attack on one fighter, which is the only action that a board can hold."""
    on_track = all(state.by_id(id).hex is not None for id in action.parties)
    return len(action.targets) == 1 and action.setup is None and on_track


class Layout:
    """The board of a state's challenge, for the characters who have one of the `tactics`."""

    def __init__(self, state: State, tactics: Mapping[int, int]) -> None:
        rules = state.rules
        self.state = state
        self.cast = [each for each in state.cast if each.id in tactics]
        self.places = {each.id: place for place, each in enumerate(self.cast)}
        self.sides = list(dict.fromkeys(fold(each.side) for each in self.cast))
        self.means: list[Means] = []
        """For each of the board's arms."""
        now = Now(
            tick=0,
            moment=len(state.cast) + 1,
            standing=sum(each.hex is not None for each in self.cast),
            anyone_waits=any(each.waits_for for each in self.cast),
        )
        lapses = [
            Lapse(max(1, effect.ticks), place, effect.deals, effect.resets)
            for place, each in enumerate(self.cast)
            for effect in each.effects
        ]
        house, landings = tables.house(rules), [*tables.pushes(rules)]
        exchanges = tables.exchanges(rules)
        self.board = Board([], now, house, exchanges, landings, [], lapses, len(self.sides))
        self.board.fighters.extend(self._fighter(each, tactics[each.id]) for each in self.cast)
        self._lay_waits()
        if state.action:
            self._lay_action(state.action)

    def copy(self) -> Board:
        board = self.board
        return board._replace(fighters=list(map(copy, board.fighters)), now=copy(board.now))

    def command(self, me: Character, choice: Choice) -> Command:
        kind, target, arm = choice
        if kind == HOLD:
            return Hold(me.id)
        if kind == ALLOW:
            return Allow(me.id)
        if kind == SETTLE:
            return Settle()
        if kind == MOVE_OTHER:
            assert self.state.action is not None
            return Settle(outcome_of(self.state, self.state.action).other)
        means, buy = self.means[arm], kind == BUY
        weapon = means.weapon_name
        if means.defends:
            return Defend(me.id, means.name, extra=False, buy=buy, weapon=weapon)
        on = (self.cast[target].id,)
        return Act(me.id, means.name, on, extra=means.extra, buy=buy, weapon=weapon)

    def _fighter(self, me: Character, tactic: int) -> Fighter:
        state, sheet = self.state, me.sheet
        ways = (arming.chosen if tactic >= SHARP else arming.usual)(state, me)
        defence_arm, attack_arm, *spares = map(self._arm, ways)
        pointed_at = me.pilot.target if me.pilot else None
        return Fighter(
            place=self.places[me.id],
            side=self.sides.index(fold(me.side)),
            poise=sheet.influences.poise,
            tactic=tactic,
            pointed_at=NONE if pointed_at is None else self.places.get(pointed_at, NONE),
            attack_arm=attack_arm,
            defence_arm=defence_arm,
            spare_arms=len(spares),
            pace=arming.pace(state.rules, sheet.life, ways[1]),
            refreshed=tables.refreshed(me.will.total, sheet.life),
            hex=NONE if me.hex is None else state.rules.track.index(me.hex),
            left=0 if me.out else sheet.endurance - state.hits_on(me),
            source=me.will.source,
            held_at=self.board.now.moment if me.held else 0,
            waits_since=0,
            done_at=self.board.now.moment,
            banked_hits=me.bank.hits,
            banked_movement=me.bank.movement,
            deals=sum(effect.deals for effect in me.effects),
            resets=sum(effect.resets for effect in me.effects),
        )

    def _arm(self, means: Means) -> int:
        rules, board = self.state.rules, self.board
        arm = tables.arm(rules, means.weapon, extra=means.extra, defends=means.defends)
        board.arms.append(dataclasses.replace(arm, landing=len(board.landings)))
        board.landings.append(tables.reset(rules, means.rating, means.weapon))
        self.means.append(means)
        return len(board.arms) - 1

    def _lay_waits(self) -> None:
        """Who landed earlier waits for some of those whom a later one does, so counts are times."""
        fighters = self.board.fighters
        for waiter, each in zip(fighters, self.cast, strict=True):
            awaited = [fighters[self.places[id]] for id in each.waits_for if id in self.places]
            waiter.waits_since = len(awaited)
            for other in awaited:
                other.done_at = min(other.done_at, len(awaited) - 1)

    def _lay_action(self, action: Action) -> None:
        now, (target,) = self.board.now, action.targets
        now.stage = DEFENCE if target.asked else SETTLEMENT
        now.actor, now.target = self.places[action.actor], self.places[target.id]
        now.attack, now.attack_bought = action.result_against(target), action.attempt.bought
        now.attack_arm = self._arm_used(action.actor, action.attempt)
        if target.defence:
            now.defence = target.defence.result
            now.defence_arm = self._arm_used(target.id, target.defence)

    def _arm_used(self, id: int, attempt: Attempt) -> int:
        rating = self.state.by_id(id).sheet.influences[attempt.influence]
        return self._arm(Means(attempt.influence, rating, attempt.weapon))
