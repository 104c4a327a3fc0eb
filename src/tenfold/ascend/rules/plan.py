"""Working out a Test up to the moment of rolling: its terms, its helpers and its pool."""

from msgspec import Struct
from msgspec.structs import replace

from tenfold.ascend.commands import CallTest, Test
from tenfold.ascend.rules.arithmetic import USUAL_NEED
from tenfold.ascend.rules.pools import form_pool, trait_of
from tenfold.ascend.sheet import HIGHEST_DIFFICULTY
from tenfold.ascend.state import Call, Character, Conflict, Helper, Pool, State, TestKind, present
from tenfold.plugin import GAME_MASTER, Forbidden, Illegal, Ref, Seat, UnknownName, limits
from tenfold.plugin.text import counted, fold, pick, within


class Terms(Struct, frozen=True):
    """What a Test is up against."""

    against: Character | None
    difficulty: int
    need: int
    conflict: Conflict | None

    @property
    def rival(self) -> Character | None:
        """The other Hero, if it is Hero against Hero."""
        return self.against if self.against and self.against.is_hero else None


class Plan(Struct, frozen=True):
    """A Test that is ready to roll. It can name hidden characters: show only its numbers."""

    hero: Character
    kind: TestKind
    terms: Terms
    pool: Pool
    call: Call | None
    """The call that it would answer."""

    def is_known(self, state: State, seat: Seat) -> bool:
        """Whether the seat may learn its Difficulty, and so its Target, before the roll."""
        conflict = self.terms.conflict
        return bool(self.call) or conflict is None or state.knows_difficulty(conflict, seat)


def plan_test(state: State, command: Test, seat: Seat = GAME_MASTER) -> Plan:
    """What a Test would roll, or the refusal that it would meet."""
    hero = state.own_hero(command.hero, seat)
    if command.secret:
        seat.must_be_gm("make a secret Test")
    if command.difficulty is not None or command.need is not None:
        seat.must_be_gm("set a Test's Difficulty or need")
    call = _call_answered(state, hero, command, seat)
    terms = terms_of(state, hero, command, seat, call)
    rival = terms.rival
    if command.secret and (shown := _why_open(terms, call)):
        raise Illegal(f"This Test cannot be secret, since {shown}. Roll it in the open.")
    if rival and not call:
        must_be_free(state, hero, rival)
    is_called_skill = call is not None and fold(call.skill) == fold(command.skill)
    if call and call.skill and not is_called_skill and not seat.is_gm:
        raise Illegal(f"The Game Master has called for {call.skill}. Test that Skill.")
    if hero.described and command.secret and not call:
        hero = replace(hero, awarded=False)  # that award belongs to the Test that was described
    pool = form_pool(
        state.rules,
        hero,
        command.skill,
        command.traits,
        command.tools,
        difficulty=terms.difficulty,
        helpers=_helpers(state, hero, rival, command, seat, call),
        untrained=command.untrained or is_called_skill,
    )
    return Plan(hero, call.kind if call else "contest" if rival else "single", terms, pool, call)


def terms_of(
    state: State, hero: Character, command: Test | CallTest, seat: Seat, call: Call | None = None
) -> Terms:
    """The command's word comes first, then the call's, the long conflict's, the opposition's."""
    against, conflict, difficulty, need = None, None, None, USUAL_NEED
    if call:
        against, conflict = _called_against(state, hero, call), state.open_conflict(call.conflict)
        difficulty, need = call.difficulty, call.need
    elif command.against is not None:
        against = present(state.character(command.against, seat))
    if command.conflict is not None:
        conflict = _still_open(conflict_named(state, command.conflict, seat))
    if conflict and not call:
        against, difficulty = _toward(state, conflict, against)
    if command.difficulty is not None:
        difficulty = within(command.difficulty, 0, HIGHEST_DIFFICULTY, "A Difficulty")
    elif difficulty is None:
        difficulty = against.sheet.difficulty if against else 0
    if command.need is not None:
        need = within(command.need, 1, limits.DICE, "The need")
    if against and against.is_hero:
        _check_contest(hero, against, need, conflict)
    return Terms(against, difficulty, need, conflict)


def missed_conflict(state: State, terms: Terms, seat: Seat = GAME_MASTER) -> Conflict | None:
    """The long conflict whose own opponent a Test is against, if it counts toward none."""
    if terms.conflict or terms.against is None:
        return None
    return state.conflict_with(terms.against.id, seat)


def conflict_named(state: State, ref: Ref, seat: Seat = GAME_MASTER) -> Conflict:
    """The long conflict that `seat` means. One that it cannot see does not exist for it."""
    seen = [conflict for conflict in state.conflicts if conflict.is_seen_by(seat)]
    if isinstance(ref, str):
        name = pick(ref, (conflict.name for conflict in seen), "long conflict")
        return next(conflict for conflict in seen if conflict.name == name)
    for conflict in seen:
        if conflict.id == ref:
            return conflict
    raise UnknownName("That long conflict is not on the table.")


def must_be_free(state: State, *heroes: Character) -> None:
    for hero in heroes:
        if state.call_for(hero.id):
            raise Illegal(
                f"{hero.name} already has a Test to answer. Wait for that roll, or have the "
                "Game Master cancel it."
            )


def offered_help(state: State, hero: Character, rival: Character | None) -> tuple[Helper, ...]:
    """The standing offers that count, which a rival's does not."""
    offers = (h for h in hero.helpers if rival is None or h.who.id != rival.id)
    return tuple(Helper(state.as_now(h.who), h.trait) for h in offers)[: state.rules.helpers]


def new_helper(
    state: State, hero: Character, others: tuple[Helper, ...], ref: Ref, trait: str, seat: Seat
) -> Helper:
    """One more helper for a Hero who has `others` already."""
    helper = state.own_hero(ref, seat)
    if helper.id == hero.id:
        raise Illegal(f"{hero.name} cannot be their own helper. Name another Hero.")
    if any(other.who.id == helper.id for other in others):
        raise Illegal(f"{helper.name} is already helping {hero.name}.")
    if len(others) >= state.rules.helpers:
        most = counted(state.rules.helpers, "helper")
        raise Illegal(f"A Test takes {most} at this table, so {hero.name} can have no more.")
    call = state.call_for(hero.id)
    if call and call.rival_of(hero.id) == helper.id:
        raise _no_help_from(helper)
    return Helper(helper.who, trait_of(helper, trait).name)


def takes_help(hero: Character, command: Test, call: Call | None) -> bool:
    """Help that was offered in the open is left for a Test that the players know of."""
    return bool(hero.helpers) and (call is not None or not command.secret)


def _why_open(terms: Terms, call: Call | None) -> str:
    """Why everyone would learn how a Test came out, if they would."""
    if terms.rival:
        return "the other Hero's roll is compared with it"
    if call and call.kind == "group":
        return "the group's verdict would give it away"
    if terms.conflict and not terms.conflict.hidden:
        return "everyone sees a long conflict move"
    return ""


def _helpers(
    state: State,
    hero: Character,
    rival: Character | None,
    command: Test,
    seat: Seat,
    call: Call | None,
) -> tuple[Helper, ...]:
    helpers = offered_help(state, hero, rival) if takes_help(hero, command, call) else ()
    for ref, trait in command.helpers:
        helpers += (new_helper(state, hero, helpers, ref, trait, seat),)
        if rival and helpers[-1].who.id == rival.id:
            raise _no_help_from(rival)
    return helpers


def _no_help_from(rival: Character) -> Illegal:
    return Illegal(f"{rival.name} is on the other side of this Test, and cannot help with it.")


def _call_answered(state: State, hero: Character, command: Test, seat: Seat) -> Call | None:
    """A player's Test answers the open call. The Game Master may also roll one beside it."""
    call = state.call_for(hero.id)
    if call and call.kind == "inner":
        if not seat.is_gm:
            raise Forbidden(f"{hero.name} has an inner conflict to answer first. Roll that one.")
        return None
    if call is None or (command.secret and call.skill and fold(call.skill) != fold(command.skill)):
        return None
    fits = True
    if command.against is not None:
        called = _called_against(state, hero, call)
        fits = called is state.character(command.against, seat)
    if command.conflict is not None and not seat.is_gm:
        fits = fits and conflict_named(state, command.conflict, seat).id == call.conflict
    if not (fits or seat.is_gm):
        raise Forbidden(f"{hero.name} has a Test to answer first. Roll that one as it was called.")
    return call if fits else None


def _called_against(state: State, hero: Character, call: Call) -> Character | None:
    rival = call.rival_of(hero.id)
    return state.opposition(call.against) if rival is None else state.by_id(rival)


def _toward(
    state: State, conflict: Conflict, named: Character | None
) -> tuple[Character | None, int]:
    """Naming an easier opponent must not lower a long conflict's Difficulty (A17)."""
    usual, difficulty = state.opposition(conflict.against), state.difficulty_of(conflict)
    if named is None or named is usual:
        return usual, difficulty
    return named, max(difficulty, named.sheet.difficulty)


def _still_open(conflict: Conflict) -> Conflict:
    if conflict.standing != "open":
        raise Illegal(f"{conflict.name} is already {conflict.standing}. Test without it.")
    return conflict


def _check_contest(hero: Character, rival: Character, need: int, conflict: Conflict | None) -> None:
    if rival.id == hero.id:
        raise Illegal(f"For {hero.name} against {hero.name}, use an inner conflict.")
    if need != USUAL_NEED:
        raise Illegal("Between two Heroes the one with more Successes wins. Leave out the need.")
    if conflict:
        raise Illegal("Hero against Hero does not count toward a long conflict. Leave that out.")
