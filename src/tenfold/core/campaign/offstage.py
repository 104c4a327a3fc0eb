"""A cast that outlives scenes: who goes offstage, and how they come back."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import Any

from tenfold.core.campaign import cast
from tenfold.core.commands import Enter, Forget
from tenfold.core.events import CameBack, Forgotten, Removed
from tenfold.core.game import Draft
from tenfold.core.names import clean_name, fold, match, number_of, suggest, unnumbered
from tenfold.core.refusal import Illegal, UnknownName
from tenfold.core.seat import GM_ONLY, Who
from tenfold.core.state import AnyCampaign, CastEntry, Member, Ref
from tenfold.core.text import quoted


def clear_stage(draft: Draft[Any]) -> None:
    """As a scene ends, the party stays, numbered extras leave, and the others go offstage."""
    state = draft.state
    everyone = (*(member.who for member in state.cast), *state.retired)
    groups = Counter(fold(unnumbered(who.name)) for who in everyone)
    for who in (member.who for member in state.cast if not member.who.party):
        number = number_of(who.name)
        # An Agent 47 with no other Agent is somebody's name.
        if number == 1 or (number and groups[fold(unnumbered(who.name))] > 1):
            draft.emit(Removed(who, audience=GM_ONLY))
        else:
            cast.send_offstage(draft, who, GM_ONLY)


def enter_or_return(draft: Draft[Any], entry: CastEntry) -> None:
    """A returning character keeps its sheet. The scene says whether it is hidden."""
    member = draft.state.offstage.find(entry.name) if entry.returning else None
    if member is None:
        if entry.is_only_a_name:
            raise UnknownName(
                f"This scene brings back {entry.name}, and nobody of that name is offstage. "
                "Give the entry a sheet to use in that case."
            )
        return cast.enter(draft, entry)
    cast.must_have_room(draft, entry.name)
    who = Who(member.id, entry.name, bool(entry.party), entry.hidden)
    about, notes = entry.about or member.about, entry.notes or member.notes
    portrait = entry.portrait or member.portrait
    return draft.emit(CameBack(who, about, notes, portrait, audience=who.witnesses))


def enter(draft: Draft[Any], command: Enter) -> None:
    """Bring an offstage character into the scene."""
    draft.seat.must_be_gm("bring a character on")
    member = _meant(draft.state, command.character)
    name = clean_name(command.name) if command.name else member.name
    if match(name, (each.name for each in draft.state.cast)):
        raise Illegal(f"This scene already has a {name}. Rename that one, or add --name NEW.")
    cast.must_have_room(draft, name)
    hidden = member.who.hidden if command.hidden is None else command.hidden
    who = Who(member.id, name, member.who.party, hidden)
    draft.emit(CameBack(who, member.about, member.notes, member.portrait, audience=who.witnesses))


def forget(draft: Draft[Any], command: Forget) -> None:
    draft.seat.must_be_gm("forget a character")
    draft.emit(Forgotten(_meant(draft.state, command.character).who, audience=GM_ONLY))


def _meant(state: AnyCampaign, ref: Ref) -> Member[Any]:
    member: Member[Any] | None = state.offstage.find(ref)
    if member:
        return member
    if isinstance(ref, int):
        raise UnknownName("That character is not offstage.")
    if name := match(ref, (each.name for each in state.cast)):
        raise Illegal(f"{name} is in the scene, and not offstage.")
    advice = suggest(ref, (each.name for each in reversed(state.offstage.members)))
    raise UnknownName(f"Nobody called {quoted(ref)} is offstage. {advice}")


def search(members: Iterable[Member[Any]], words: str) -> list[Member[Any]]:
    """Those who have each of the words in their name, side, `about` or notes."""
    return [m for m in members if has_words(words, m.name, m.side, m.about, m.notes)]


def has_words(words: str, *texts: str) -> bool:
    wanted = _searchable(words).split()
    text = _searchable(" ".join(texts)) if wanted else ""
    return all(word in text for word in wanted)


def _searchable(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
