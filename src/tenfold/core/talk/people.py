"""Who speaks, and to whom."""

from collections.abc import Iterator
from itertools import cycle
from typing import Any, NamedTuple

from tenfold.core import limits
from tenfold.core.game import Draft
from tenfold.core.names import fold, suggest
from tenfold.core.refusal import TooLarge, UnknownName
from tenfold.core.seat import GAME_MASTER, UNSEEN, Person, Seat, Who
from tenfold.core.state import AnyCampaign, Ref
from tenfold.core.text import quoted

_COLOURS = 6
_OPPOSITION = 1
_HEROES = (5, 0, 4, 2, 3)
_GM_NAMES = ("gm", fold(GAME_MASTER.name))


class Readers(NamedTuple):
    """Those whom something private is for, beside the Game Master."""

    people: tuple[Person, ...]
    in_words: tuple[str, ...]
    """Without its writer."""
    unplayed: tuple[int, ...]
    """Characters that have no player yet."""


def side_colours(state: AnyCampaign) -> dict[str, int]:
    """By side. The party comes first and the hidden last, so that every seat sees them alike."""
    ranked = sorted(state.cast, key=lambda each: (each.who.hidden, not each.who.party))
    colours: dict[str, int] = {}
    sides = dict.fromkeys([each.side for each in ranked])
    return {side: colours.setdefault(fold(side), len(colours) % _COLOURS) for side in sides}


def colours_of(state: AnyCampaign) -> dict[int, int]:
    """By id: each side's colour. Without sides, the opposition has one and each hero their own."""
    sides = side_colours(state)
    heroes = dict(zip((each.id for each in state.party if not each.who.hidden), cycle(_HEROES)))
    return {
        each.id: sides[each.side] if each.side else heroes.get(each.id, _OPPOSITION)
        for each in state.cast
    }


def readers_of(draft: Draft[Any], refs: tuple[Ref, ...]) -> Readers:
    if len(refs) > limits.CHARACTERS:
        raise TooLarge(f"A command can name at most {limits.CHARACTERS} characters.")
    seat = draft.seat
    people = {} if seat.is_gm else {seat.id: seat.name}
    unplayed: dict[int, str] = {}
    for ref in refs:
        found = addressee(draft, ref)
        if isinstance(found, Who):
            unplayed[found.id] = UNSEEN.lower() if found.hidden else f"{found.name}'s player"
        elif not found.is_gm:
            people[found.id] = found.name
    others = (name for id, name in people.items() if id != seat.id)
    named = tuple(Person(*each) for each in people.items())
    return Readers(named, (*others, *unplayed.values()), tuple(unplayed))


def addressee(draft: Draft[Any], ref: Ref) -> Seat | Who:
    """The player who has that character, name or seat, or else a character without a player."""
    seat, wanted = draft.seat, fold(str(ref))
    for player in seat.players:
        if player.id == ref:
            return player
    try:
        who: Who = draft.state.character(ref, seat).who
    except UnknownName:
        if wanted in _GM_NAMES:
            return GAME_MASTER
        namesakes = [player for player in seat.players if fold(player.name) == wanted]
        if len(namesakes) == 1:
            return namesakes[0]
        raise
    return next((each for each in (seat, *seat.players) if who.id in each.characters), who)


def addressable(state: AnyCampaign, seat: Seat) -> list[str]:
    """Every name that this seat could write to."""
    characters = (each.name for each in state.seen_by(seat))
    return [*characters, *(player.name for player in seat.players), "GM", GAME_MASTER.name]


def names_at_start(text: str, names: list[str]) -> Iterator[tuple[str, str]]:
    """Each of the names that a text opens with, shortest first, and the text after it."""
    known = {fold(name): name for name in names}
    for count in range(1, max((len(name.split()) for name in names), default=0) + 1):
        words = text.split(maxsplit=count)
        if len(words) < count:
            return
        typed = " ".join(words[:count])
        if name := known.get(fold(typed)) or known.get(fold(typed.rstrip(",:\"”'’"))):
            del known[fold(name)]
            yield name, "".join(words[count:])


def nobody_called(typed: str, names: list[str]) -> UnknownName:
    return UnknownName(
        f"Nobody here is called {quoted(typed)}, so nothing was sent. {suggest(typed, names)}"
    )
