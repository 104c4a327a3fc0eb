"""Deciding what people say, aloud or in private."""

import re
import unicodedata
from itertools import islice
from typing import Any

from tenfold.core.commands import Note, Say
from tenfold.core.events import Narrated, Noted
from tenfold.core.field import Field
from tenfold.core.game import Draft
from tenfold.core.names import clean_name, clean_text, pick
from tenfold.core.refusal import Invalid, UnknownName
from tenfold.core.seat import EVERYONE, Seat, Who
from tenfold.core.staging import read_picture
from tenfold.core.state import AnyCampaign, Ref
from tenfold.core.talk import people
from tenfold.core.talk.commands import Me, Ooc, ShowHandout
from tenfold.core.talk.events import Shown, Spoke

WHISPERS = ("w", "whisper", "msg", "tell", "pm", "dm")
_ANY = "|".join(WHISPERS)
_SLIP = re.compile(rf"[\W_]{{0,3}}?(?:[/\\]\s*(?:{_ANY}|gm|note)|[.!?]w)\s", re.IGNORECASE)
"""A start that can only have been meant for a whisper."""
_BEFORE_A_NAME = re.compile(rf"(?:^(?:w/?|whisper|msg|pm|dm)|[/\\](?:{_ANY}))\s+", re.IGNORECASE)
"""One with no slash, or after words that were left in the box."""
_MOST_CHECKED = 5


def words(text: str) -> str:
    if not (cleaned := clean_text(text)):
        raise Invalid("The text is blank. Write something.")
    return cleaned


def public_words(text: str, state: AnyCampaign, seat: Seat) -> str:
    """Words for everyone. A whisper with a slip in it must not become such."""
    cleaned = words(text)
    plain = unicodedata.normalize("NFKC", cleaned)
    rests = (plain[each.end() :] for each in islice(_BEFORE_A_NAME.finditer(plain), _MOST_CHECKED))
    if _SLIP.match(plain) or any(
        any(people.names_at_start(rest.lstrip("\"“'‘@"), people.addressable(state, seat)))
        for rest in rests
    ):
        raise Invalid(
            "That looks like a whisper, so it was not sent to everyone. "
            "To whisper, start with /w NAME."
        )
    return cleaned


def _aloud(draft: Draft[Any], text: str) -> str:
    return public_words(text, draft.state, draft.seat)


def say(draft: Draft[Any], command: Say) -> None:
    if command.character is None:
        draft.emit(Narrated(draft.seat.name, _aloud(draft, command.text)))
        return
    who, text = _speaker(draft, command.character, command.text)
    colour = people.colours_of(draft.state)[who.id]
    draft.emit(Spoke(draft.seat.name, "speech", _aloud(draft, text), who, colour))


def me(draft: Draft[Any], command: Me) -> None:
    seat, text = draft.seat, command.text
    who: Who | None
    if command.character is None:
        own = [each.who for each in draft.state.cast if each.id in seat.characters]
        who = own[0] if len(own) == 1 else None
    else:
        who, text = _speaker(draft, command.character, text)
    colour = people.colours_of(draft.state)[who.id] if who else None
    draft.emit(Spoke(seat.name, "action", _aloud(draft, text), who, colour))


def _speaker(draft: Draft[Any], ref: Ref, text: str) -> tuple[Who, str]:
    """A line without quotes leaves the rest of a name such as Captain Rusk in the text."""
    state, seat = draft.state, draft.seat
    try:
        who: Who = state.character(ref, seat).who
    except UnknownName:
        names = [each.name for each in state.seen_by(seat)]
        if not (found := list(people.names_at_start(f"{ref} {text}", names))):
            raise
        name, text = found[-1]
        who = state.character(name, seat).who
    seat.must_run(who)
    return who, text


def ooc(draft: Draft[Any], command: Ooc) -> None:
    draft.emit(Spoke(draft.seat.name, "ooc", _aloud(draft, command.text)))


def note(draft: Draft[Any], command: Note) -> None:
    readers, to, unplayed = people.readers_of(draft, command.to)
    draft.emit(Noted(draft.seat.name, words(command.text), readers, to, audience=unplayed))


def handout(draft: Draft[Any], command: ShowHandout) -> None:
    draft.seat.must_be_gm("show a handout")
    if command.passage:
        passages = {each.title: each for each in draft.state.scene.passages}
        passage = passages[pick(command.passage, passages, "passage")]
        title, text, picture = passage.title, passage.text, passage.picture
    else:
        title = clean_name(command.title, "title") if command.title.strip() else ""
        text, picture = clean_text(command.text), read_picture(Field.of(command.picture))
    if not (text or picture):
        raise Invalid("A handout needs a text or a picture.")
    readers, to, unplayed = people.readers_of(draft, command.to)
    audience = unplayed if command.to else EVERYONE
    draft.emit(Shown(draft.seat.name, title, text, picture, readers, to, audience=audience))
