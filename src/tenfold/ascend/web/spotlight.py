"""The latest roll, with those that it was compared with and the verdict on them."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tenfold.ascend import events
from tenfold.ascend.chronicle.rolls import named
from tenfold.ascend.rules.arithmetic import is_success
from tenfold.ascend.sheet import Rated
from tenfold.ascend.state import Result, State, TestKind
from tenfold.ascend.view import may_read
from tenfold.plugin import EVERYONE, Die, Event, Seat
from tenfold.plugin.shared import SceneOpened
from tenfold.plugin.web import Region, TableVersion, region

_MOST_EARLIER = 2
_IDLE = region("ascend/idle.html")
_POOLS_IN: dict[TestKind, int] = {"single": 1, "contest": 2, "inner": 2}
_JUDGED_ALONE = ("single", "group")
_CALLED_OFF = (events.Cancelled, events.TieDropped)
_OF_INNER = (events.MomentKept, events.Torn, events.TieDropped)
_BESIDE_THE_STORY = ("outcome", "ruling", "detail", "note")
_BEFORE_DICE = (events.Called, events.Described)
_DICE = (
    events.Rolled,
    events.GroupJudged,
    events.ContestJudged,
    events.Conceded,
    events.MomentKept,
    events.Torn,
)
_OF_A_TEST = _DICE + _CALLED_OFF


class Shown(Struct, frozen=True):
    """What is known of a pool to a seat that may read the Hero's sheet."""

    skill: str
    target: int
    sources: tuple[Rated, ...]
    helpers: int
    dice: tuple[Die, ...]


class Throw(Struct, frozen=True, kw_only=True):
    version: int
    """Names the throw. A roll's own number would count the secret ones too."""
    kind: TestKind
    hero: str
    pool: Shown | None
    against: str
    successes: int
    need: int
    passed: bool
    degree: str
    real: bool
    secret: bool


class _Test(Struct, eq=False):
    """The rolls that were made together, latest first, and what came of them."""

    rolls: list[tuple[int, events.Rolled]] = []
    ending: Event | None = None


def spotlight(current: TableVersion[State], seat: Seat) -> Region:
    """Read from the latest steps, since a state forgets which rolls were made together."""
    tests = _latest_tests(current, seat)
    if not tests:
        return _IDLE
    latest, *earlier = tests
    state, ending = current.state, latest.ending
    if isinstance(ending, events.Torn):
        ending = _as_torn_now(state, ending)
    verdict = current.game.tell(ending, seat) if ending else None
    throws = [_throw(state, seat, version, roll, ending) for version, roll in latest.rolls[::-1]]
    return region(
        "ascend/spotlight.html",
        throws=throws,
        verdict=verdict.text if verdict else "",
        earlier=[_in_brief(test, seat) for test in earlier[:_MOST_EARLIER]],
    )


def is_fresh(current: TableVersion[State], seat: Seat) -> bool:
    """Whether dice have fallen, and the story has not gone on since."""
    for _, event in _latest_first(current, seat):
        if isinstance(event, _DICE):
            return True
        if isinstance(event, _BEFORE_DICE):
            return False
        told = current.game.tell(event, seat) if event.audience is EVERYONE else None
        if told and told.kind not in _BESIDE_THE_STORY:
            return False
    return False


def _latest_tests(current: TableVersion[State], seat: Seat) -> list[_Test]:
    """Latest first."""
    tests: list[_Test] = []
    unfinished: dict[tuple[str, int], _Test] = {}
    for version, event in _latest_first(current, seat):
        if isinstance(event, events.Called):  # nothing of that Test lies further back
            unfinished.pop(("call", event.call.id), None)
        if not isinstance(event, _OF_A_TEST):
            continue
        topic = _topic(version, event)
        test = unfinished.setdefault(topic, _Test())
        if not isinstance(event, events.Rolled):
            test.ending = test.ending or event
        else:
            test.rolls.append((version, event))
            if len(test.rolls) == _POOLS_IN.get(event.result.kind):
                del unfinished[topic]
        # What was called off is shown only with a roll that had been made for it.
        if not isinstance(event, _CALLED_OFF) and test not in tests:
            tests.append(test)
        if len(tests) > _MOST_EARLIER and not unfinished:
            break
    return tests


def _as_torn_now(state: State, tie: events.Torn) -> events.Torn:
    """A Trait may have been renamed since."""
    for hero in state.cast:
        if hero.id == tie.who.id and hero.torn:
            return replace(tie, traits=hero.torn)
    return tie


def _in_brief(test: _Test, seat: Seat) -> str:
    match test.ending:
        case events.GroupJudged(passed=passed):
            return f"the group {'passed' if passed else 'failed'}"
        case events.ContestJudged(heroes=(first, second), winning_roll=winning):
            outcome = "drew with" if winning is None else "beat"
            return f"{named(first, seat)} {outcome} {named(second, seat)}"
        case events.Conceded(who=who, to=to):
            return f"{named(who, seat)} conceded to {named(to, seat)}"
        case events.MomentKept(who=who, moment=kept):
            return f"{kept.fundamental} prevailed in {who.name}"
        case events.Torn(who=who) | events.TieDropped(who=who):
            return f"{who.name} was torn"
    result = test.rolls[0][1].result
    if result.kind in _JUDGED_ALONE:
        return f"{result.who.name} {'passed' if result.passed else 'failed'}"
    return f"{result.who.name} rolled"


def _latest_first(current: TableVersion[State], seat: Seat) -> Iterator[tuple[int, Event]]:
    """This scene's events that the seat may know of, less the undone."""
    for step in reversed(current.recent):
        version = step.row.version
        if current.undos.spans and current.undos.standing(version) != version:
            continue
        for event in reversed(step.events):
            if not seat.hears(event.audience):
                continue
            if type(event) is not events.Rolled or seat.sees(
                current.state.as_now(event.result.who)
            ):
                yield version, event
            if type(event) is SceneOpened:
                return


def _topic(version: int, event: Event) -> tuple[str, int]:
    """The same for all the rolls of one Test and for its verdict."""
    if isinstance(event, _OF_INNER):
        return "inner", event.who.id
    if isinstance(event, events.Rolled) and event.result.kind == "inner":
        return "inner", event.result.who.id
    call = getattr(event, "call", None)
    return ("alone", version) if call is None else ("call", call)


def _throw(
    state: State, seat: Seat, version: int, event: events.Rolled, verdict: Event | None
) -> Throw:
    result = event.result
    against = result.against
    is_seen = against and seat.sees(against) and seat.sees(state.as_now(against))
    return Throw(
        version=version,
        kind=result.kind,
        hero=result.who.name,
        pool=_shown(result) if may_read(state, result, seat) else None,
        against=against.name if against and is_seen else "",
        successes=result.successes,
        need=result.need,
        passed=result.passed or result.number == getattr(verdict, "winning_roll", None),
        degree=result.degree,
        real=result.roll.real,
        secret=result.secret,
    )


def _shown(result: Result) -> Shown:
    pool = result.pool
    dice = tuple([Die(face, is_success(face, pool.target)) for face in result.roll.faces])
    return Shown(pool.skill.name, pool.target, pool.traits + pool.tools, len(pool.helpers), dice)
