"""One roll in words: the story of it, its dice and its arithmetic."""

from collections.abc import Iterator

from tenfold.ascend.events import Rolled
from tenfold.ascend.rules.arithmetic import DICE_PER_HELPER, STAND_IN_DICE, is_success
from tenfold.ascend.sheet import Rated
from tenfold.ascend.state import Helper, Pool, Result
from tenfold.plugin import UNSEEN, Die, Passage, Seat, Who
from tenfold.plugin.text import counted, listed


def successes(count: int) -> str:
    return counted(count, "Success", "Successes") if count else "no Successes"


def named(who: Who, seat: Seat) -> str:
    """A name for the middle of a sentence."""
    return who.name if seat.sees(who) else UNSEEN.lower()


def opposed_by(against: Who | None, difficulty: int, seat: Seat) -> str:
    """A hidden Obstacle or Adversary is felt only as its Difficulty."""
    words = f" against {against.name}" if against and seat.sees(against) else ""
    return f"{words} at Difficulty {difficulty}" if difficulty else words


def tell_roll(event: Rolled, seat: Seat) -> Passage:
    result = event.result
    pool, roll = result.pool, result.roll
    opposed = opposed_by(result.against, pool.difficulty, seat)
    if not seat.knows(result.who):
        # The number of dice and which of them succeeded would give the ratings away.
        text = f"{result.who.name} makes a Test{opposed}{roll.remark()}. {_verdict(result)}"
        return Passage("roll", text, event.say)
    sentences = [
        f"{_attempt(result)}{opposed}{_means(result, seat)}.",
        pool.warning,
        f"{pool.dice}d10 at Target {pool.target}: {', '.join(map(str, roll.faces))}"
        f"{roll.remark()}.",
        _verdict(result),
        "The award is spent." if event.spent_award else "",
    ]
    return Passage(
        "roll",
        " ".join(filter(None, sentences)),
        event.say,
        tuple(Die(face, is_success(face, pool.target)) for face in roll.faces),
        tuple(_working(result, seat)),
        brief=f"{_attempt(result)}{opposed}. {_verdict(result)}",
    )


def _attempt(result: Result) -> str:
    name, pool = result.who.name, result.pool
    skill = f"{pool.skill.name} untrained" if pool.untrained else _rated(pool.skill)
    if result.kind == "inner":
        return f"Within {name}, {_rated(pool.traits[0])} makes its case through {skill}"
    return f"{'In secret, ' if result.secret else ''}{name} tests {skill}"


def _means(result: Result, seat: Seat) -> str:
    pool = result.pool
    traits = pool.traits[1:] if result.kind == "inner" else pool.traits
    parts = []
    if traits:
        parts.append(f"drawing on {listed(map(_rated, traits))}")
    if pool.tools:
        parts.append(f"using {listed(map(_rated, pool.tools), most=len(pool.tools))}")
    if pool.helpers:
        parts.append(f"helped by {listed(_helper(helper, seat) for helper in pool.helpers)}")
    return "".join(f", {part}" for part in parts)


def _verdict(result: Result) -> str:
    count = successes(result.successes)
    count = count[0].upper() + count[1:]
    if result.kind in ("contest", "inner"):
        return f"{count}."
    if result.need > 1:
        count += f", with {result.need} needed"
    return f"{count}: {result.degree} pass." if result.passed else f"{count}: the Test fails."


def _working(result: Result, seat: Seat) -> Iterator[str]:
    pool = result.pool
    yield f"Dice Pool: {' + '.join(_dice_sources(pool, seat))} = {pool.dice}d10"
    skill = _rated(pool.skill) + (" (untrained)" if pool.untrained else "")
    bare = pool.skill.rating - pool.difficulty
    target = f"{skill} − Difficulty {pool.difficulty} = {bare}" if pool.difficulty else skill
    floor = f", raised to the table's lowest Target of {pool.target}" if bare != pool.target else ""
    yield f"Target: {target}{floor}"
    low = ", ".join(str(face) for face in result.roll.faces if is_success(face, pool.target))
    yield f"Dice at or under {pool.target}: {low or 'none'}, so {successes(result.successes)}"
    if result.passed:
        over = result.successes - result.need
        yield f"Degree: {result.successes} − {result.need} needed = {over} over: {result.degree}"
    elif result.kind in ("single", "group"):
        yield f"Need: {result.successes} is short of {result.need}, so the Test fails"


def _dice_sources(pool: Pool, seat: Seat) -> Iterator[str]:
    yield from map(_rated, pool.traits) if pool.traits else [f"{STAND_IN_DICE} in place of a Trait"]
    yield from map(_rated, pool.tools)
    for helper in pool.helpers:
        yield f"{DICE_PER_HELPER} from {named(helper.who, seat)}"


def _rated(entry: Rated) -> str:
    return f"{entry.name} {entry.rating}"


def _helper(helper: Helper, seat: Seat) -> str:
    name = named(helper.who, seat)
    return f"{name} ({helper.trait})" if seat.knows(helper.who) else name
