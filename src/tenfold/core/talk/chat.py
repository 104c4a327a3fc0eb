"""Reading what is typed in a chat box, for every screen that has one."""

import re
from typing import Any

from msgspec.structs import replace

from tenfold.core import lines
from tenfold.core.commands import Command, Note, Say
from tenfold.core.game import Draft
from tenfold.core.names import clean_text
from tenfold.core.refusal import Invalid
from tenfold.core.talk import people
from tenfold.core.talk.commands import Chat, Me, Ooc, RollDice
from tenfold.core.talk.notation import VERBS
from tenfold.core.talk.voices import WHISPERS
from tenfold.core.text import listed, quoted

_SLASHED = re.compile(r"[\ufeff\u200b\u200e\u200f\s]*[/／](\S*)\s*(.*)", re.DOTALL)
_QUOTED_NAME = re.compile(r"""(?:["“„«](.+?)["”“»]|['‘](.+?)['’]|\[(.+?)\])[,:]?(?:\s+|$)""")
_SECRET_ROLLS = ("gmroll", "gmr", "gr")


def chat(draft: Draft[Any], command: Chat) -> None:
    draft.decide(_meaning(draft, command))


def _meaning(draft: Draft[Any], command: Chat) -> Command:
    slashed = _SLASHED.match(clean_text(command.text))
    if not slashed:
        return Say(command.text, command.character)
    verb, rest = slashed[1].casefold(), slashed[2]
    if verb in WHISPERS:
        return _whisper(draft, rest)
    if verb in ("say", "me", "em"):
        spoken = lines.parse(f"{'say' if verb == 'say' else 'me'} {rest}", VERBS)
        assert isinstance(spoken, Say | Me)
        return replace(spoken, character=spoken.character or command.character)
    if verb == "ooc":
        return Ooc(rest)
    if verb in ("roll", "r", *_SECRET_ROLLS):
        roll = lines.parse(f"roll {rest}", VERBS)
        assert isinstance(roll, RollDice)
        return replace(roll, secret=roll.secret or verb in _SECRET_ROLLS)
    raise Invalid(
        f"There is no {quoted('/' + slashed[1])}, so nothing was sent. "
        "You can start with /w NAME, /me, /ooc, /roll or /gmroll."
    )


def _whisper(draft: Draft[Any], rest: str) -> Note:
    if not rest:
        raise Invalid("A whisper needs a name and a text: /w NAME TEXT.")
    if enclosed := _QUOTED_NAME.match(rest):
        return Note(rest[enclosed.end() :], (enclosed[enclosed.lastindex or 0],))
    first = rest.split()[0]
    if re.fullmatch(r"@\d+", first):
        return Note(rest.removeprefix(first), (first,))
    names = people.addressable(draft.state, draft.seat)
    found = list(people.names_at_start(rest.removeprefix("@"), names))
    if not found:
        raise people.nobody_called(first, names)
    # To guess between Ann and Ann Lee could give a secret to the wrong person.
    if len({people.addressee(draft, name) for name, _ in found}) > 1:
        choices = listed((f'/w "{name}"' for name, _ in found), "or")
        raise Invalid(f"That could be for more than one person. Start it with {choices}.")
    name, text = found[-1]
    return Note(text, (name,))
