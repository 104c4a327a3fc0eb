"""Rev03 as one seat may see it. Whatever is not built here does not leave the table."""

from msgspec import Struct
from msgspec.structs import replace

from tenfold import plugin
from tenfold.plugin import Item, Offer, Seat
from tenfold.rev03.house import Rules
from tenfold.rev03.rules.checks import helpable, in_reach, witnesses
from tenfold.rev03.rules.exchange import Reading, read_alone
from tenfold.rev03.rules.outcome import Outcome, outcome_of
from tenfold.rev03.rules.status import awaited_as_seen, status_of
from tenfold.rev03.rules.turns import Phase
from tenfold.rev03.sheet import INFLUENCES, Influence, Sheet
from tenfold.rev03.state import (
    Action,
    Attempt,
    Bank,
    Challenge,
    Character,
    Difficulty,
    Effect,
    Pilot,
    Prepared,
    Stake,
    StandingAnswer,
    State,
    Terms,
)


class CharacterView(Struct, frozen=True):
    """Fields from `source` on are None for a seat that may not read the sheet."""

    id: int
    name: str
    side: str
    party: bool
    hidden: bool
    benched: bool
    hex: int | None
    held: bool
    waiting: bool
    hits: int
    """Passing hits during an argument, and otherwise wounds."""
    wounds: int
    out: bool
    bank: Bank
    effects: tuple[Effect, ...]
    difficulty: Difficulty | None
    called: str | None
    """The words of the prime's call, which may be empty. None if there is no call."""
    portrait: str
    items: tuple[Item, ...] = ()
    """Empty for a seat that may not read the sheet."""
    source: int | None = None
    exerted: int | None = None
    expended: int | None = None
    exerted_on: dict[Influence, int] | None = None
    keeps_holding: bool | None = None
    sheet: Sheet | None = None
    about: str | None = None
    notes: str | None = None
    """For the Game Master only, like `pilot`."""
    pilot: Pilot | None = None
    standing: StandingAnswer | None = None
    """Only for a seat that runs the character."""


class PartyView(Struct, frozen=True):
    """Someone in an action. A character that the seat cannot see has no id."""

    id: int | None
    name: str


class TargetView(PartyView, frozen=True):
    """A target of the action under way."""

    asked: bool
    defence: Attempt | None
    attack: int
    """The attacker's result against this target, which changes if both bought."""
    hits: int | None
    """What it stands to take."""


class SuggestionView(Struct, frozen=True):
    """What the table suggests for settling an action."""

    reading: Reading
    controller: PartyView
    succeeded: bool
    """Whether the controller may place an effect."""
    hits: int
    movement: int
    token: PartyView
    banks: int


class ActionView(Struct, frozen=True):
    """The action under way."""

    actor: PartyView
    attempt: Attempt
    row: int
    targets: tuple[TargetView, ...]
    helps: PartyView | None
    difficulty: int | None
    setup: Stake | None
    secret: bool
    suggestion: SuggestionView | None
    """There once nobody has yet to defend."""
    proposal: Terms | None


class View(plugin.View, frozen=True):
    """All that one seat may know of a game of Rev03."""

    tick: int | None
    """None outside a challenge."""
    cast: tuple[CharacterView, ...]
    challenge: Challenge | None
    action: ActionView | None
    phase: Phase
    awaited: tuple[int, ...]
    """Whose answer play waits for. Empty for the Game Master's."""
    rules: Rules
    auto_ticks: bool
    auto_settles: bool
    prepared: Prepared | None
    targets: tuple[int, ...]
    """Whom an action can be aimed at, by anyone but themselves."""
    helpable: tuple[int, ...]
    """For whom an action can be made."""


def view(state: State, seat: Seat, offers: tuple[Offer, ...] = ()) -> View:
    cast = [character_view(each, state, seat) for each in state.seen_by(seat)]
    return view_with(cast, state, seat, offers)


def view_with(
    cast: list[CharacterView], state: State, seat: Seat, offers: tuple[Offer, ...] = ()
) -> View:
    """The view round a cast that has been worked out already."""
    phase, awaited = awaited_as_seen(state, seat)
    return View(
        game="rev03",
        title=state.title,
        chapter=state.chapter,
        options=state.options,
        status=status_of(state, seat, phase, awaited),
        offers=offers,
        tick=state.challenge.tick if state.challenge else None,
        cast=tuple(cast),
        challenge=state.challenge,
        action=_action(state, state.action, seat) if state.action else None,
        phase=phase,
        awaited=tuple([each.who.id for each in awaited]),
        rules=state.rules,
        auto_ticks=state.auto_ticks,
        auto_settles=state.auto_settles,
        prepared=state.prepared if seat.is_gm else None,
        targets=tuple([each.who.id for each in in_reach(state, seat)]),
        helpable=tuple([each.who.id for each in helpable(state, seat)]),
    )


def character_view(character: Character, state: State, seat: Seat) -> CharacterView:
    """Of the state, only the rules and the kind of challenge bear on it."""
    who, will = character.who, character.will
    seen = CharacterView(
        who.id,
        who.name,
        character.side,
        who.party,
        who.hidden,
        character.benched,
        character.hex,
        character.held,
        bool(character.waits_for),
        state.hits_on(character),
        character.wounds,
        character.out,
        character.bank,
        character.effects,
        character.difficulty,
        character.called.say if character.called else None,
        character.portrait,
    )
    if not seat.knows(who):
        return seen
    exerted, is_gm = will.exerted, seat.is_gm
    piles = zip(INFLUENCES, will.on, strict=True)
    return replace(
        seen,
        items=character.items,
        source=will.source,
        exerted=exerted,
        expended=will.expended,
        exerted_on={name: pile for name, pile in piles if pile} if exerted else {},
        keeps_holding=character.keeps_holding,
        sheet=character.sheet,
        about=character.about,
        notes=character.notes if is_gm else None,
        pilot=character.pilot if is_gm else None,
        standing=character.standing if seat.runs(who) else None,
    )


def _party(state: State, id: int, seat: Seat) -> PartyView:
    who = state.by_id(id).who
    return PartyView(id if seat.sees(who) else None, seat.calls(who))


def _attempt(state: State, id: int, attempt: Attempt, seat: Seat) -> Attempt:
    """Specialties and weapons are on the sheet."""
    knows = seat.knows(state.by_id(id).who)
    return attempt if knows else replace(attempt, specialty="", weapon=None)


def _action(state: State, action: Action, seat: Seat) -> ActionView | None:
    involved = (state.by_id(id).who for id in (action.actor, *(t.id for t in action.targets)))
    if not seat.hears(witnesses(*involved)) or (action.secret and not seat.is_gm):
        return None
    outcome = None if action.asked else outcome_of(state, action)
    hits = {blow.on: blow.tally.hits for blow in outcome.blows} if outcome else {}
    targets = []
    for target in action.targets:
        party = _party(state, target.id, seat)
        if party.id is not None:
            defence = target.defence and _attempt(state, target.id, target.defence, seat)
            attack, taken = action.result_against(target), hits.get(target.id)
            targets.append(TargetView(party.id, party.name, target.asked, defence, attack, taken))
    helps = None if action.helps is None else _party(state, action.helps, seat)
    return ActionView(
        _party(state, action.actor, seat),
        _attempt(state, action.actor, action.attempt, seat),
        read_alone(action.attempt.result, action.difficulty, state.rules).row,
        tuple(targets),
        helps if helps and helps.id else None,
        action.difficulty,
        action.setup,
        action.secret,
        _suggestion(state, action, outcome, seat) if outcome else None,
        action.proposal if outcome and seat.runs(state.by_id(outcome.controller).who) else None,
    )


def _suggestion(state: State, action: Action, outcome: Outcome, seat: Seat) -> SuggestionView:
    return SuggestionView(
        outcome.reading,
        _party(state, outcome.controller, seat),
        outcome.controller_succeeded,
        outcome.tally.hits,
        outcome.movement,
        _party(state, outcome.token, seat),
        outcome.banks if action.setup else 0,
    )
