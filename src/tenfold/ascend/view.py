"""An Ascend table as one seat may know it. Field names are part of the API."""

from msgspec import Struct
from msgspec.structs import replace

from tenfold.ascend.house import Rules
from tenfold.ascend.rules.arithmetic import Standing, most_traits, votes_needed
from tenfold.ascend.rules.plan import offered_help
from tenfold.ascend.rules.pools import posed_traits
from tenfold.ascend.rules.suiting import untrained_remark
from tenfold.ascend.rules.voting import ballot
from tenfold.ascend.sheet import Kind, Sheet
from tenfold.ascend.state import (
    RECENT_TESTS,
    Call,
    Character,
    Conflict,
    Description,
    Result,
    State,
    TestKind,
)
from tenfold.plugin import UNSEEN, Item, Offer, Seat, View, Who
from tenfold.plugin.text import listed

MOST_LISTING = 12
_LISTS_THE_CAST = {"test": "against", "assist": "hero"}


class HelperView(Struct, frozen=True):
    name: str
    trait: str
    """Empty if the helper's sheet is closed to this seat."""


class DescriptionView(Struct, frozen=True):
    """A Test that has been described and not yet rolled. The pool is as closed as the sheet."""

    say: str
    skill: str
    traits: tuple[str, ...]
    tools: tuple[str, ...]
    against: int | None
    conflict: int | None


class CharacterView(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    kind: Kind
    party: bool
    hidden: bool
    benched: bool
    yours: bool
    """This seat may act for the character."""
    about: str
    """Part of the sheet, and empty where that is closed."""
    notes: str
    """Empty for all but the Game Master."""
    difficulty: int
    sheet: Sheet | None
    """None if it is closed to this seat."""
    awarded: bool
    most_traits: int
    votes: int
    votes_needed: int
    voted: bool
    helpers: tuple[HelperView, ...]
    torn: tuple[str, ...]
    """The two Traits between which the player must choose."""
    conflict: int | None
    """The open long conflict whose own opponent this is."""
    described: DescriptionView | None
    portrait: str
    items: tuple[Item, ...]
    """Empty where the sheet is closed."""


class ResultView(Struct, frozen=True, kw_only=True):
    hero: str
    pool: int
    target: int
    dice: tuple[int, ...]
    successes: int
    passed: bool
    """For Hero against Hero and an inner conflict: this pool beat the other."""
    degree: str
    kind: TestKind
    skill: str
    traits: tuple[str, ...]
    tools: tuple[str, ...]
    against: str
    difficulty: int
    need: int
    real: bool
    secret: bool


class AnswerView(Struct, frozen=True):
    hero: str
    successes: int
    passed: bool


class CallView(Struct, frozen=True, kw_only=True):
    id: int
    kind: TestKind
    heroes: tuple[str, ...]
    waiting: tuple[int, ...]
    answers: tuple[AnswerView, ...]
    skill: str
    against: str
    difficulty: int
    need: int
    conflict: str
    say: str
    traits: tuple[str, ...]
    """Those that the Game Master has named for an inner conflict."""


class ConflictView(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    about: str
    goal: int
    limit: int
    successes: int
    failures: int
    standing: Standing
    against: str
    difficulty: int
    """0 where it is not known."""
    difficulty_known: bool
    """False while it is that of an opponent hidden from this seat, and no Test has shown it."""
    skills: tuple[str, ...]
    untrained: bool
    """Every Hero would roll untrained in the Skills that suit it."""
    hidden: bool


class AscendView(View, frozen=True, kw_only=True):
    """All that one seat may know of an Ascend table, with what it may do."""

    rules: Rules
    cast: tuple[CharacterView, ...]
    calls: tuple[CallView, ...]
    conflicts: tuple[ConflictView, ...]
    tests: tuple[ResultView, ...]
    """The latest rolls that this seat may read in full, oldest first."""
    votes_needed: int
    """For a Hero who has a player."""

    def abridged(self) -> "AscendView":
        """Only the first few offers of a kind list the cast, since the rest would list it again."""
        counts = dict.fromkeys(_LISTS_THE_CAST, 0)
        offers = []
        for offer in self.offers:
            if field := _LISTS_THE_CAST.get(offer.kind):
                counts[offer.kind] += 1
                if counts[offer.kind] > MOST_LISTING:
                    kept = {key: each for key, each in offer.choices.items() if key != field}
                    offer = replace(offer, choices=kept)
            offers.append(offer)
        return replace(self, offers=tuple(offers))


def view(state: State, seat: Seat, offers: tuple[Offer, ...]) -> AscendView:
    seen = as_onlooker(state, seat, cast_view(state, seat), conflicts_view(state, seat))
    cast = tuple(
        replace(shown, yours=seat.runs(member.who), voted=seat.id in member.votes)
        for shown, member in zip(seen.cast, state.seen_by(seat), strict=True)
    )
    results = [result for result in state.results if may_read(state, result, seat)]
    tests = tuple(_result(state, result, seat) for result in results[-RECENT_TESTS:])
    return replace(seen, offers=offers, cast=cast, tests=tests)


def cast_view(state: State, seat: Seat) -> tuple[CharacterView, ...]:
    return tuple([_character(state, member, seat) for member in state.seen_by(seat)])


def conflicts_view(state: State, seat: Seat) -> tuple[ConflictView, ...]:
    return tuple(_conflict(state, each, seat) for each in state.conflicts if each.is_seen_by(seat))


def as_onlooker(
    state: State, seat: Seat, cast: tuple[CharacterView, ...], conflicts: tuple[ConflictView, ...]
) -> AscendView:
    """What the seat sees now: without the latest Tests, or its own offers and marks on the cast."""
    calls = (_call(state, call, seat) for call in state.calls)
    return AscendView(
        game="ascend",
        title=state.title,
        chapter=state.chapter,
        options=state.options,
        status=_status(state, seat),
        offers=(),
        rules=state.rules,
        cast=cast,
        calls=tuple(call for call in calls if call),
        conflicts=conflicts,
        tests=(),
        votes_needed=votes_needed(seat.others),
    )


def _status(state: State, seat: Seat) -> str:
    awaited = state.called
    seen = state.seen_by(seat)
    waits = []
    if rollers := [member.name for member in seen if member.id in awaited]:
        waits.append(f"{listed(rollers)} to roll")
    if choosers := [member.name for member in seen if member.torn]:
        waits.append(f"{listed(choosers)} to choose")
    if waits:
        return f"Waiting for {', and for '.join(waits)}."
    if tellers := [member.name for member in seen if member.description_for(seat)]:
        return f"The group hears {listed(tellers)} before the roll."
    if any(_call(state, call, seat) for call in state.calls):
        return "Waiting for the Game Master."
    if not any(member.can_test for member in seen):
        return "No Hero is in play. Add one, or bring one back from the bench."
    return "Tell the story, or make a Test."


def _character(state: State, member: Character, seat: Seat) -> CharacterView:
    who, knows = member.who, seat.knows(member.who)
    votes, told = ballot(member, seat), member.description_for(seat)
    helpers = offered_help(state, member, None) if member.helpers else ()
    conflict = None if member.is_hero else state.conflict_with(member.id, seat)
    return CharacterView(
        id=who.id,
        name=who.name,
        kind=member.sheet.kind,
        party=who.party,
        hidden=who.hidden,
        benched=member.benched,
        yours=False,
        about=member.about if knows else "",
        notes=member.notes if seat.is_gm else "",
        difficulty=member.sheet.difficulty,
        sheet=member.sheet if knows else None,
        awarded=member.awarded,
        most_traits=most_traits(state.rules, member.awarded),
        votes=len(votes.votes),
        votes_needed=votes.needed,
        voted=False,
        helpers=tuple(
            [
                HelperView(seat.calls(helper.who), helper.trait if seat.knows(helper.who) else "")
                for helper in helpers
            ]
        ),
        torn=member.torn if knows else (),
        conflict=conflict.id if conflict else None,
        described=_description(state, told, knows, seat) if told else None,
        portrait=member.portrait,
        items=member.items if knows else (),
    )


def _description(state: State, told: Description, is_open: bool, seat: Seat) -> DescriptionView:
    present = (member.id for member in state.seen_by(seat))
    against = told.against.id if told.against and told.against.id in present else None
    conflict = state.open_conflict(told.conflict)
    toward = conflict.id if conflict and conflict.is_seen_by(seat) else None
    pool = (told.skill, told.traits, told.tools) if is_open else ("", (), ())
    return DescriptionView(told.say, *pool, against, toward)


def may_read(state: State, result: Result, seat: Seat) -> bool:
    """The pool and the Target give ratings away, so they are as closed as the sheet."""
    if result.secret:
        return seat.is_gm
    return seat.knows(result.who) and seat.knows(state.as_now(result.who))


def _result(state: State, result: Result, seat: Seat) -> ResultView:
    pool, against = result.pool, result.against
    is_seen = against and seat.sees(against) and seat.sees(state.as_now(against))
    return ResultView(
        hero=result.who.name,
        pool=pool.dice,
        target=pool.target,
        dice=result.roll.faces,
        successes=result.successes,
        passed=result.passed,
        degree=result.degree,
        kind=result.kind,
        skill=pool.skill.name,
        traits=tuple(trait.name for trait in pool.traits),
        tools=tuple(tool.name for tool in pool.tools),
        against=against.name if against and is_seen else "",
        difficulty=pool.difficulty,
        need=result.need,
        real=result.roll.real,
        secret=result.secret,
    )


def _call(state: State, call: Call, seat: Seat) -> CallView | None:
    answered = [(state.as_now(result.who), result) for result in call.results]
    waiting = [state.by_id(id).who for id in call.waiting]
    heroes: list[Who] = [*(who for who, _ in answered), *waiting]
    names = [who.name for who in heroes if seat.sees(who)]
    if not names:
        return None
    if call.kind == "contest" and len(names) < len(heroes):
        names.append(UNSEEN)
    conflict = state.open_conflict(call.conflict)
    is_posed = call.kind == "inner" and seat.knows(heroes[0])
    return CallView(
        id=call.id,
        kind=call.kind,
        heroes=tuple(names),
        waiting=tuple(who.id for who in waiting if seat.sees(who)),
        answers=tuple(
            AnswerView(who.name, result.successes, result.passed)
            for who, result in answered
            if seat.sees(who) and seat.sees(result.who)
        ),
        skill=call.skill if any(map(seat.knows, heroes)) else "",
        against=_name(state.opposition(call.against), seat),
        difficulty=call.difficulty,
        need=call.need,
        conflict=conflict.name if conflict and conflict.is_seen_by(seat) else "",
        say=call.say if seat.hears(call.audience) else "",
        traits=posed_traits(state, state.by_id(heroes[0].id)) if is_posed else (),
    )


def _conflict(state: State, conflict: Conflict, seat: Seat) -> ConflictView:
    is_known = state.knows_difficulty(conflict, seat)
    return ConflictView(
        id=conflict.id,
        name=conflict.name,
        about=conflict.about,
        goal=conflict.goal,
        limit=conflict.limit,
        successes=conflict.successes,
        failures=conflict.failures,
        standing=conflict.standing,
        against=_name(state.opposition(conflict.against), seat),
        difficulty=state.difficulty_of(conflict) if is_known else 0,
        difficulty_known=is_known,
        skills=conflict.skills,
        untrained=bool(untrained_remark(state, conflict, seat)),
        hidden=conflict.hidden,
    )


def _name(character: Character | None, seat: Seat) -> str:
    return character.name if character and seat.sees(character.who) else ""
