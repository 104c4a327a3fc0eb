"""Duels to solve, and a slow solver to check the quick one against."""

from collections import Counter
from functools import partial

from msgspec.structs import replace

from tenfold import SetDice, Table, parse_scene
from tenfold.core.odds import enumerate_rolls
from tenfold.rev03 import Act
from tenfold.rev03.lab.duel import ADVANCE, take_turn
from tenfold.rev03.lab.solver.fighters import moves
from tenfold.rev03.rules.turns import next_up

INFLUENCES = {"mastery": 4, "poise": 3, "persistence": 1, "design": 1, "sleight": 1, "charm": 1}


def duel(first="steady", second="steady", ann=None, bo=None, **scene):
    usual = {"influences": INFLUENCES, "life": 2}
    cast = [
        {"name": "Ann", "tactic": first, **usual, **(ann or {})},
        {"name": "Bo", "tactic": second, **usual, **(bo or {})},
    ]
    return parse_scene({"game": "rev03", "cast": cast, **scene})


def after(scene, *lines):
    table = Table.start(scene, SetDice(()))
    for line in ("begin", *lines):
        table.play(line)
    return table.state


def the_slow_way(start, tactic=None):
    """Ann's chance, the Ticks and the actions, from whole states with their hits and Will.

    Each fighter plays its sheet's tactic, or else `tactic` plays both.
    """
    states, numbers, choices = [start], {}, []

    def step(state, command, dice):
        later = take_turn(state, command, dice)
        ticks = later.challenge.tick - state.challenge.tick
        later = replace(later, challenge=start.challenge, actions=0)
        if (number := numbers.setdefault(later, len(states))) == len(states):
            states.append(later)
        return number, ticks, type(command) is Act

    for state in states:
        me, options = next_up(state), []
        for command in [] if state.is_decided else _commands(state, me, tactic):
            options.append(Counter())
            for result, one_in in enumerate_rolls(partial(step, state, command)):
                options[-1][result] += 1 / one_in
        choices.append((max if me and me.name == "Ann" else min, options))
    values = [(float(s.is_decided and not s.cast[0].out), 0.0, 0.0) for s in states]
    moved = 1
    while moved > 1e-11:
        moved = 0
        for number, (prefer, options) in reversed(list(enumerate(choices))):
            if options:
                value = prefer(_worth(option, values) for option in options)
                moved = max(moved, abs(value[0] - values[number][0]))
                values[number] = value
    return values[0]


def _commands(state, me, tactic):
    if me is None:
        return [ADVANCE]
    return [tactic(state, me)] if tactic else moves(me.sheet.tactic, state, me).values()


def _worth(option, values):
    win = ticks = actions = 0
    for (number, ticked, acted), chance in option.items():
        later = values[number]
        win += chance * later[0]
        ticks += chance * (later[1] + ticked)
        actions += chance * (later[2] + acted)
    return win, ticks, actions
