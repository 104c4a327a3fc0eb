"""A target's answer to an attack."""

from tenfold.plugin import Invalid, Ref, Roll, read_faces
from tenfold.rev03 import commands, events
from tenfold.rev03.rules import attempt, checks, pricing
from tenfold.rev03.rules.checks import Play
from tenfold.rev03.state import Action, Attempt, Character, State


def is_asked(state: State, target: Character) -> bool:
    """Whether a target gets to defend (R26, R41)."""
    is_ready = target.on_top if state.challenge else not target.out
    return is_ready and pricing.can_pay_for_a_defence(state.rules, target)


def decline_for_the_unable(play: Play) -> None:
    """After a correction, an awaited target that can no longer defend has declined (R26)."""
    for id in play.state.action.asked if play.state.action else ():
        if not is_asked(play.state, target := play.state.by_id(id)):
            play.emit(events.Allowed(target.who, audience=target.who.witnesses, rules=("R26",)))


def defend(play: Play, command: commands.Defend) -> None:
    state = play.state
    defender, action = _asked(play, command.character)
    influence, specialty, extra = attempt.means(defender, command.influence, command.extra)
    weapon = attempt.weapon(state, defender, command.weapon, blows=not extra)
    price = pricing.of_defence(state.rules, extra=extra, buy=command.buy)
    if not price.is_payable_from(defender.will):
        raise pricing.cannot_pay(state, defender, price.level, buy=command.buy)
    forced_roll, roll = _rolls(play, command, both_bought=command.buy and action.attempt.bought)
    result = roll.faces[0] if roll else state.rules.bought_result
    attacker = state.by_id(action.actor).who
    play.emit(
        events.Defended(
            defender.who,
            attacker,
            Attempt(
                influence, price.level, price.cost, command.buy, result, roll, specialty, weapon
            ),
            attempt.paid(state, defender, influence, price.cost),
            forced_roll,
            audience=checks.witnesses(defender.who, attacker),
            rules=("R26", "R27", "R28") if forced_roll else ("R26", "R27"),
        )
    )


def _rolls(
    play: Play, command: commands.Defend, *, both_bought: bool
) -> tuple[Roll | None, Roll | None]:
    """The attacker's forced roll and the defender's roll, where there are any."""
    typed = command.roll
    if both_bought:
        if typed is None:
            return play.roll(1), play.roll(1)
        if len(faces := read_faces(typed, 2)) != 2:
            raise Invalid("Both bought, so both roll. Give the attacker's face, then your own.")
        return play.roll(1, faces[:1]), play.roll(1, faces[1:])
    if not command.buy:
        return None, play.roll(1, typed)
    if typed is not None:
        raise Invalid("A bought result has no die. Either buy or give a face.")
    return None, None


def allow(play: Play, command: commands.Allow) -> None:
    who = _asked(play, command.character)[0].who
    play.emit(events.Allowed(who, audience=who.witnesses, rules=("R27",)))


def _asked(play: Play, ref: Ref) -> tuple[Character, Action]:
    character, action = checks.own(play, ref), play.state.action
    if action is None or all(target.id != character.id for target in action.targets):
        raise checks.not_now(play, f"Nobody is attacking {character.name}.")
    if character.id not in action.asked:
        raise checks.not_now(
            play,
            f"{character.name} cannot defend: that needs the top hex and the Will to pay, "
            "and each target answers once.",
        )
    return character, action
