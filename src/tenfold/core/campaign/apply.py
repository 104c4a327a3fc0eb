"""Applying the events that every game records."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from tenfold.core import events
from tenfold.core.names import fold, number_of, unnumbered
from tenfold.core.seat import Who
from tenfold.core.state import AnyCampaign, Member, StateT


def with_added(state: StateT, member: Member[Any]) -> StateT:
    """For a game's applier of `Added`, which builds its own kind of character."""
    return replace(state, cast=(*state.cast, member), next_id=max(state.next_id, member.id + 1))


def unchanged(state: StateT, event: events.Event) -> StateT:
    """For an event that only the chronicle needs."""
    return state


def _scene_opened(state: AnyCampaign, event: events.SceneOpened) -> AnyCampaign:
    return replace(state, title=event.title or state.title, scenes=state.scenes + 1, retired=())


def _retired(state: AnyCampaign, who: Who) -> AnyCampaign:
    """Remember a numbered name that goes out of use, so that the next of its group skips it."""
    if not number_of(who.name):
        return state
    rising = sorted((*state.retired, who), key=lambda each: number_of(each.name))
    highest = {(fold(unnumbered(each.name)), each.hidden): each for each in rising}
    return replace(state, retired=tuple(highest.values()))


def _edited(state: AnyCampaign, event: events.Edited[Any]) -> AnyCampaign:
    if (before := state.by_id(event.who.id).who).name != event.who.name:
        state = _retired(state, before)
    return state.with_changed(
        event.who.id, who=event.who, sheet=event.sheet, about=event.about, notes=event.notes
    )


def _removed(state: AnyCampaign, event: events.Removed) -> AnyCampaign:
    cast = tuple(member for member in state.cast if member.id != event.who.id)
    return replace(_retired(state, event.who), cast=cast)


def _party_set(state: AnyCampaign, event: events.PartySet) -> AnyCampaign:
    return replace(state, declared_side=event.side, party_open=event.open)


def _option_set(state: AnyCampaign, event: events.OptionSet) -> AnyCampaign:
    return replace(state, options=replace(state.options, **{event.option: event.on}))


APPLIERS: dict[type[events.Event], Callable[[Any, Any], Any]] = {
    events.SceneOpened: _scene_opened,
    events.RulesSet: lambda state, event: replace(state, rules=event.values),
    events.OptionSet: _option_set,
    events.Edited: _edited,
    events.Removed: _removed,
    events.Benched: lambda state, event: state.with_changed(event.who.id, benched=event.benched),
    events.Revealed: lambda state, event: state.with_changed(event.who.id, who=event.who),
    events.ChapterBegun: lambda state, event: replace(state, chapter=event.number),
    events.Narrated: unchanged,
    events.Noted: unchanged,
    events.Rested: unchanged,
    events.Undone: unchanged,
    events.Redone: unchanged,
    events.PartySet: _party_set,
    events.PartyChanged: lambda state, event: state.with_changed(event.who.id, who=event.who),
}
