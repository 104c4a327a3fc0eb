"""Acting: from naming an Influence to the result."""

from typing import get_args

from tenfold.plugin import GM_ONLY, Illegal, Invalid, Who
from tenfold.plugin.text import clean_text
from tenfold.rev03 import commands, events
from tenfold.rev03.rules import attempt, checks, pricing
from tenfold.rev03.rules.checks import Play
from tenfold.rev03.rules.defending import is_asked
from tenfold.rev03.rules.exchange import read_alone
from tenfold.rev03.state import Action, Attempt, Character, Difficulty, Stake, State, Target


def act(play: Play, command: commands.Act) -> None:
    state = play.state
    actor = checks.own(play, command.character)
    checks.must_be_settled(play)
    if state.challenge:
        checks.must_be_on_top(play, actor)
    else:
        checks.must_be_present(actor)
    _must_fit_together(play, command)
    influence, specialty, extra = attempt.means(actor, command.influence, command.extra)
    targets = _targets(play, actor, command)
    helped = None if command.helps is None else _helped(play, command.helps, command.setup)
    weapon = attempt.weapon(state, actor, command.weapon, blows=bool(targets) and not extra)
    difficulty = None if targets else _difficulty(play, actor, command)
    price = pricing.of_action(
        state.rules, extra=extra, buy=command.buy, targets=len(targets), difficulty=difficulty
    )
    if not price.is_payable_from(actor.will):
        raise pricing.cannot_pay(state, actor, price.level, buy=command.buy, targets=len(targets))
    say = command.say and clean_text(command.say)

    roll = None if command.roll is None else play.roll(1, command.roll)
    number = play.dice.roll(6) + 1 if difficulty == "d6" else difficulty
    if not command.buy:
        roll = roll or play.roll(1)
    result = roll.faces[0] if roll else state.rules.bought_result
    aims: tuple[Target, ...] = ()
    whos: tuple[Who, ...] = ()
    for target in targets:
        aims += (Target(target.who.id, is_asked(state, target)),)
        whos += (target.who,)
    action = Action(
        actor.who.id,
        Attempt(influence, price.level, price.cost, command.buy, result, roll, specialty, weapon),
        aims,
        helped.id if helped else None,
        number,
        command.setup,
        command.secret,
    )
    play.emit(
        events.Acted(
            actor.who,
            action,
            attempt.paid(state, actor, influence, price.cost),
            whos,
            helped.who if helped else None,
            read_alone(result, number, state.rules).row,
            difficulty == "d6",
            say,
            audience=GM_ONLY if command.secret else checks.witnesses(actor.who, *whos),
            rules=_rules_used(state, actor, action),
        )
    )


def _must_fit_together(play: Play, command: commands.Act) -> None:
    if command.buy and command.roll is not None:
        raise Invalid("A bought result has no die. Either buy or give a face.")
    if command.setup and command.setup not in get_args(Stake):
        raise Invalid("A set-up banks hits or movement.")
    if command.secret:
        play.seat.must_be_gm("roll in secret")
    if not command.on:
        return
    if command.helps is not None and not command.setup:
        raise Invalid("An action is against someone or for someone. Only a set-up can be both.")
    if command.difficulty is not None:
        raise Invalid("An action against a character is contested, and has no difficulty.")
    if command.secret:
        raise Invalid("An attack cannot be secret, as its target decides after seeing the result.")


def _targets(play: Play, actor: Character, command: commands.Act) -> list[Character]:
    targets: dict[int, Character] = {}
    for ref in command.on:
        target = play.state.character(ref, play.seat)
        if target is actor:
            raise Illegal(f"{actor.name} cannot be their own target. Act for them instead.")
        if target.who.id in targets:
            raise Invalid(f"{target.name} is named twice. Name each target once.")
        if play.state.challenge:
            checks.must_be_on_track(target)
        else:
            checks.must_be_present(target)
        targets[target.who.id] = target
    return list(targets.values())


def _helped(play: Play, ref: int | str, setup: Stake | None) -> Character:
    helped = play.state.character(ref, play.seat)
    if helped.benched or setup:  # healing reaches someone who is out
        checks.must_be_present(helped)
    return helped


def _difficulty(play: Play, actor: Character, command: commands.Act) -> Difficulty | None:
    if command.difficulty is None:
        return actor.difficulty
    play.seat.must_be_gm("set a difficulty")
    return checks.difficulty(command.difficulty)


def _rules_used(state: State, actor: Character, action: Action) -> tuple[str, ...]:
    used: tuple[str, ...] = ("R14", "R16", "R17") if action.attempt.bought else ("R14", "R15")
    if actor.called:
        used = (*used, "R44")
    if action.attempt.specialty:
        used = (*used, "R5")
    if action.difficulty is not None:
        used = (*used, "R18", "R19", "R20")
    if len(action.targets) > 1:
        used = (*used, "R38")
    if action.setup or action.helps is not None:
        used = (*used, "R35" if action.setup else "R39")
    return (*used, "R22") if state.challenge else (*used, "R22", "R41")
