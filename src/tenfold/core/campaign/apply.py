"""Applying the events that every game records."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from tenfold.core import events
from tenfold.core.names import fold, number_of, unnumbered
from tenfold.core.seat import Who
from tenfold.core.staging import Staging
from tenfold.core.state import AnyCampaign, Member, Offstage, StateT


def with_added(state: StateT, member: Member[Any], event: events.Added[Any]) -> StateT:
    """`member` is the game's own kind of character, built from the event."""
    if event.portrait or event.items:
        member = replace(member, portrait=event.portrait, items=event.items)
    return replace(state, cast=(*state.cast, member), next_id=max(state.next_id, member.id + 1))


def with_returned(state: StateT, member: Member[Any], event: events.CameBack) -> StateT:
    """`member` is what the game leaves of the offstage character."""
    told = {key: getattr(event, key) for key in ("who", "about", "notes", "portrait")}
    member = replace(member, benched=False, **told)
    return replace(_forgotten(state, event), cast=(*state.cast, member))


def _forgotten(state: StateT, event: events.Forgotten | events.CameBack) -> StateT:
    others = tuple(each for each in state.offstage.members if each.id != event.who.id)
    return replace(state, offstage=Offstage(others))


def unchanged(state: StateT, event: events.Event) -> StateT:
    """For an event that only the chronicle needs."""
    return state


def _scene_opened(state: AnyCampaign, event: events.SceneOpened) -> AnyCampaign:
    title = state.title if state.titled else event.title or state.title
    scene = Staging(event.title, event.intro, event.picture, event.source, is_opening=True)
    if event.source and event.source not in state.played:
        state = replace(state, played=(*state.played, event.source))
    return replace(state, title=title, scene=scene, scenes=state.scenes + 1, retired=())


def _staged(state: AnyCampaign, **changes: object) -> AnyCampaign:
    return replace(state, scene=replace(state.scene, **changes))


def _noted(state: AnyCampaign, event: events.Noted) -> AnyCampaign:
    """In every format, a scene's notes are the note between its opening and its house rules."""
    return _staged(state, notes=event.text) if state.scene.is_opening else state


def _rules_set(state: AnyCampaign, event: events.RulesSet[Any]) -> AnyCampaign:
    return replace(_staged(state, is_opening=False), rules=event.values)


def _retired(state: AnyCampaign, who: Who) -> AnyCampaign:
    """Remember a numbered name that goes out of use, so that the next of its group skips it."""
    if not number_of(who.name):
        return state
    rising = sorted((*state.retired, who), key=lambda each: number_of(each.name))
    highest = {(fold(unnumbered(each.name)), each.hidden): each for each in rising}
    return replace(state, retired=tuple(highest.values()))


def _edited(state: AnyCampaign, event: events.Edited[Any]) -> AnyCampaign:
    before = state.by_id(event.who.id)
    if before.name != event.who.name:
        state = _retired(state, before.who)
    if (before.portrait, before.items) != (event.portrait, event.items):
        state = state.with_changed(before.id, portrait=event.portrait, items=event.items)
    return state.with_changed(
        event.who.id, who=event.who, sheet=event.sheet, about=event.about, notes=event.notes
    )


def _removed(state: AnyCampaign, event: events.Removed | events.WentOffstage) -> AnyCampaign:
    cast = tuple(member for member in state.cast if member.id != event.who.id)
    reviews = tuple(each for each in state.reviews if each.character != event.who.id)
    return replace(_retired(state, event.who), cast=cast, reviews=reviews)


def _went_offstage(state: AnyCampaign, event: events.WentOffstage) -> AnyCampaign:
    offstage = Offstage((*state.offstage.members, state.by_id(event.who.id)))
    return replace(_removed(state, event), offstage=offstage)


def _points_granted(state: AnyCampaign, event: events.PointsGranted) -> AnyCampaign:
    granted = dict(state.by_id(event.who.id).granted) | {event.kind: event.total}
    return state.with_changed(event.who.id, granted=tuple(granted.items()))


def _review_closed(state: AnyCampaign, event: events.ReviewClosed) -> AnyCampaign:
    return replace(state, reviews=tuple(r for r in state.reviews if r.id != event.review.id))


def _party_set(state: AnyCampaign, event: events.PartySet) -> AnyCampaign:
    return replace(state, declared_side=event.side, party_open=event.open)


def _option_set(state: AnyCampaign, event: events.OptionSet) -> AnyCampaign:
    return replace(state, options=replace(state.options, **{event.option: event.on}))


APPLIERS: dict[type[events.Event], Callable[[Any, Any], Any]] = {
    events.SceneOpened: _scene_opened,
    events.RulesSet: _rules_set,
    events.PassagesPrepared: lambda state, event: _staged(state, passages=event.passages),
    events.Titled: lambda state, event: replace(state, title=event.title, titled=True),
    events.WentOffstage: _went_offstage,
    events.Forgotten: _forgotten,
    events.PointsGranted: _points_granted,
    events.ReviewOpened: lambda state, e: replace(state, reviews=(*state.reviews, e.review)),
    events.ReviewClosed: _review_closed,
    events.OptionSet: _option_set,
    events.Edited: _edited,
    events.Removed: _removed,
    events.Benched: lambda state, event: state.with_changed(event.who.id, benched=event.benched),
    events.Revealed: lambda state, event: state.with_changed(event.who.id, who=event.who),
    events.ChapterBegun: lambda state, event: replace(state, chapter=event.number),
    events.Narrated: unchanged,
    events.Noted: _noted,
    events.Reasoned: unchanged,
    events.Rested: unchanged,
    events.Undone: unchanged,
    events.Redone: unchanged,
    events.PartySet: _party_set,
    events.PartyChanged: lambda state, event: state.with_changed(event.who.id, who=event.who),
}
