"""The track in whole sentences, for a screen reader."""

from collections.abc import Iterator

from tenfold.plugin import Seat
from tenfold.plugin.text import counted, listed
from tenfold.rev03.view import CharacterView, View

_MOST_FOLLOWED = 3


def announcements(view: View, seat: Seat) -> list[str]:
    """The Tick, and the place and Will of the seat's own characters. The chronicle has the rest."""
    said = [f"Tick {view.tick}."] if view.tick else []
    for each in [each for each in view.cast if each.id in seat.characters][:_MOST_FOLLOWED]:
        if each.hex is not None:
            verb = "starts" if view.tick == 0 else "waits" if each.waiting else "is"
            said.append(f"{each.name} {verb} {place(each.hex, view.rules.top)}.")
        if not each.out:
            said.append(f"{each.name} has {each.source} Will.")
    return said


def standings(view: View) -> list[str]:
    """From the top of the track down, and then those who are off it."""
    ranked = sorted(view.cast, key=lambda each: 1 if each.hex is None else -each.hex)
    heading = f"It is Tick {view.tick}." if view.challenge else "There is no challenge."
    return [heading, *(f"{each.name} {listed(_facts(each, view))}." for each in ranked)]


def place(hex: int, top: int) -> str:
    return "on the top hex" if hex == top else f"on hex {hex}"


def _facts(each: CharacterView, view: View) -> Iterator[str]:
    if each.out or each.benched:
        yield "is out" if each.out else "is benched"
        return
    if each.hex is not None:
        verb = "Holds" if each.held else "waits" if each.waiting else "is"
        yield f"{verb} {place(each.hex, view.rules.top)}"
    elif view.challenge:
        yield "is not in the challenge"
    if not each.hits:
        yield "is unhurt"
    elif each.sheet:
        yield f"has taken {each.hits} of {each.sheet.endurance} hits"
    else:
        yield f"has taken {counted(each.hits, 'hit')}"
    if each.source is not None:
        yield f"has {each.source} Will"
    if each.effects:
        yield f"bears {listed(effect.name for effect in each.effects)}"
    if each.hidden:
        yield "is hidden"
