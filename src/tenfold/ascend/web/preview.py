"""What a command would roll, and its odds, while someone is still choosing."""

from typing import TypeAlias

import msgspec
from msgspec import Struct

from tenfold.ascend.commands import Assist, CallTest, InnerConflict, Test
from tenfold.ascend.odds import PoolOdds, contest_odds, forecast, group_odds
from tenfold.ascend.rules.plan import Terms, missed_conflict, plan_test
from tenfold.ascend.rules.pools import plan_inner
from tenfold.ascend.rules.strongest import strongest_test
from tenfold.ascend.state import Character, State
from tenfold.plugin import Invalid, Refusal, Seat, SetDice
from tenfold.plugin.odds import Forecast, percent
from tenfold.plugin.text import counted
from tenfold.plugin.web import Query, Region, SeatContext, region

_MOST_CALLED = 8
_Previewed: TypeAlias = Test | InnerConflict | CallTest | Assist
_COMMANDS = msgspec.json.Decoder(_Previewed)


class Odds(Struct, frozen=True):
    headline: str
    share: int | None
    """Out of 100, for the meter."""
    details: list[tuple[str, str]]


class Prospect(Struct, frozen=True):
    """How a Hero stands with their strongest pool, in the Test that is called if one is."""

    name: str
    skill: str
    dice: int
    target: int
    warning: str
    odds: PoolOdds


def preview(context: SeatContext, query: Query) -> Region:
    """A refusal is part of the answer: it says what to change before anything is sent."""
    try:
        command = _command(query.get("command", ""))
        if isinstance(command, CallTest):
            return _of_call(context, command)
        if isinstance(command, Assist):
            return _of_help(context, command)
        return _of_roll(context, command)
    except Refusal as refusal:
        return region("ascend/previews/refused.html", reason=str(refusal))


def _command(text: str) -> _Previewed:
    try:
        command: _Previewed = _COMMANDS.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Invalid(f"That cannot be rolled as it stands. {error}") from None
    return command


def _of_roll(context: SeatContext, command: Test | InnerConflict) -> Region:
    state, seat = context.current.state, context.seat
    odds = _in_words(forecast(state, command, seat))
    if isinstance(command, InnerConflict):
        pools = [
            (pool.traits[0].name, pool.dice, pool.target, pool.warning)
            for pool in plan_inner(state, command, seat)
        ]
        sides = (f"{trait} rolls {_dice_at(dice, target)}" for trait, dice, target, _ in pools)
        sentence = _sentence(", and ".join(sides), odds)
        return region("ascend/previews/inner.html", pools=pools, odds=odds, sentence=sentence)
    # A plan can name hidden characters, so only its numbers go on.
    plan = plan_test(state, command, seat)
    pool, aim = plan.pool, _aim(plan.terms, seat)
    test = f"{pool.skill.name} {aim}".strip()
    if not plan.is_known(state, seat):
        sentence = f"{test} rolls {counted(pool.dice, 'die', 'dice')}, at an unknown Target."
        return region("ascend/previews/unknown.html", dice=pool.dice, sentence=sentence, aim=aim)
    sentence = _sentence(f"{test} rolls {_dice_at(pool.dice, pool.target)}", odds)
    missed = None if plan.call else missed_conflict(state, plan.terms, seat)
    return region(
        "ascend/previews/test.html",
        sentence=f"{sentence} {pool.warning}".strip(),
        aim=aim,
        missed=missed.name if missed else "",
        dice=pool.dice,
        target=pool.target,
        skill=pool.skill,
        difficulty=pool.difficulty,
        helpers=len(pool.helpers),
        need=plan.terms.need,
        warning=pool.warning,
        odds=odds,
    )


def _aim(terms: Terms, seat: Seat) -> str:
    if terms.against and seat.sees(terms.against.who):
        return f"against {terms.against.name}"
    if terms.conflict and terms.conflict.is_seen_by(seat):
        return f"toward {terms.conflict.name}"
    return ""


def _dice_at(dice: int, target: int) -> str:
    return f"{counted(dice, 'die', 'dice')} at Target {target}"


def _sentence(what: str, odds: Odds | None) -> str:
    return f"{what}: {odds.headline}." if odds else f"{what}."


def _in_words(odds: Forecast | None) -> Odds | None:
    if odds is None:
        return None
    share = None if odds.chance is None else round(odds.chance * 100)
    return Odds(odds.headline, share, [(what, percent(chance)) for what, chance in odds.details])


def _rehearsed(context: SeatContext, command: CallTest | Assist) -> State:
    """The state that a command would leave, which is then thrown away."""
    current = context.current
    state: State = current.game.draft(current.state, command, SetDice(()), context.seat).state
    return state


def _of_call(context: SeatContext, command: CallTest) -> Region:
    state = _rehearsed(context, command)
    calls = [call for call in state.calls if call.id >= context.current.state.next_call]
    called = [id for call in calls for id in call.waiting]
    prospects = [_prospect(state, state.by_id(id)) for id in called[:_MOST_CALLED]]
    pools, more = [each.odds for each in prospects], len(called) - len(prospects)
    kind, overall = calls[0].kind if state.options.show_odds else None, None
    if kind == "group" and not more:
        passes = group_odds(pools)
        overall = Forecast(f"{percent(passes)} that the group passes", passes)
    elif kind == "contest":
        duel, (first, second) = contest_odds(*pools), prospects
        details = ((f"{second.name} wins", duel.loses), ("Stalemate", duel.ties))
        overall = Forecast(f"{percent(duel.wins)} that {first.name} wins", duel.wins, details)
    chances = [percent(pool.passes) if kind in ("single", "group") else "" for pool in pools]
    said = [
        f"{each.name} would roll {_dice_at(each.dice, each.target)}"
        + (f": {chance} to pass." if chance else ".")
        for each, chance in zip(prospects, chances, strict=True)
    ]
    return region(
        "ascend/previews/call.html",
        prospects=list(zip(prospects, chances, strict=True)),
        more=more,
        odds=_in_words(overall),
        sentence=" ".join([*said, *([f"It is {overall.headline}."] if overall else [])]),
    )


def _of_help(context: SeatContext, command: Assist) -> Region:
    before, after = context.current.state, _rehearsed(context, command)
    hero = before.hero(command.hero, context.seat)
    if not context.seat.knows(hero.who):
        return region("ascend/previews/refused.html", reason=f"{hero.name}'s sheet is closed.")
    alone, helped = _prospect(before, hero), _prospect(after, after.by_id(hero.id))
    chance, odds = helped.odds.passes, None
    if before.options.show_odds:
        odds = Forecast(f"{percent(chance)} to pass", chance, (("Without", alone.odds.passes),))
    words = _in_words(odds)
    sentence = _sentence(f"{hero.name} would roll {_dice_at(helped.dice, helped.target)}", words)
    return region("ascend/previews/assist.html", prospect=helped, odds=words, sentence=sentence)


def _prospect(state: State, hero: Character) -> Prospect:
    plan = plan_test(state, strongest_test(state, hero))
    pool = plan.pool
    odds = PoolOdds(pool.dice, pool.skill.rating, pool.difficulty, plan.terms.need, state.rules)
    return Prospect(hero.name, pool.skill.name, pool.dice, pool.target, pool.warning, odds)
