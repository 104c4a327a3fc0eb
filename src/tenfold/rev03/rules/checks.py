"""Conditions that several commands share."""

from collections.abc import Iterable
from typing import TypeAlias

from tenfold.plugin import Audience, Draft, Illegal, Invalid, Ref, Seat, Who
from tenfold.plugin.text import unnumbered, within
from tenfold.rev03.rules.status import status
from tenfold.rev03.state import Challenge, Character, Difficulty, State

Play: TypeAlias = Draft[State]


def not_now(play: Play, reason: str) -> Illegal:
    return Illegal(f"{reason} {status(play.state, play.seat)}")


def own(play: Play, ref: Ref) -> Character:
    """A character that the seat may command."""
    character = play.state.character(ref, play.seat)
    play.seat.must_run(character.who)
    return character


def named(state: State, refs: tuple[Ref, ...]) -> list[Character]:
    """The prime's choice of characters, where a side or a group stands for those present in it."""
    found: dict[int, Character] = {}
    for ref in state.rejoined(refs):
        meant = state.named((ref,))
        found |= {each.id: each for each in present(meant) or meant}
    return list(found.values())


def sides_by_name(characters: list[Character]) -> dict[str, str]:
    """Each side under its own name, and under those of its characters and groups."""
    sides = {each.side: each.side for each in characters}
    for each in characters:
        for name in (each.name, unnumbered(each.name)):
            sides.setdefault(name, each.side)
    return sides


def present(characters: Iterable[Character]) -> list[Character]:
    """Those who can take part."""
    return [each for each in characters if not (each.benched or each.out)]


def in_reach(state: State, seat: Seat) -> list[Character]:
    """Those whom the seat can aim an action at."""
    within = state.on_track() if state.challenge else present(state.cast)
    return [each for each in within if not each.who.hidden or seat.sees(each.who)]


def helpable(state: State, seat: Seat) -> list[Character]:
    """Those for whom the seat can act. Healing reaches someone who is out (R39)."""
    return [each for each in state.seen_by(seat) if not each.benched]


def must_be_present(character: Character) -> None:
    if character.benched:
        raise Illegal(f"{character.name} is on the bench. The prime can unbench them.")
    if character.out:
        raise Illegal(f"{character.name} is out. Heal them, or have the prime adjust their hits.")


def running(play: Play) -> Challenge:
    if play.state.challenge is None:
        raise Illegal("There is no challenge. The prime can begin one; until then anyone may act.")
    return play.state.challenge


def must_be_settled(play: Play) -> None:
    if play.state.action:
        raise not_now(play, "Play is paused until the last step is resolved.")


def must_be_uninvolved(play: Play, character: Character) -> None:
    if play.state.action and character.id in play.state.action.parties:
        raise not_now(play, f"{character.name} must wait until the last step is resolved.")


def must_be_on_track(character: Character) -> None:
    if character.hex is None:
        must_be_present(character)
        raise Illegal(f"{character.name} is not in the challenge. The prime can have them join.")


def must_be_on_top(play: Play, character: Character) -> None:
    if not character.on_top:
        must_be_on_track(character)
        raise not_now(play, f"{character.name} is on hex {character.hex}, and not on top yet.")


def difficulty(asked: Difficulty) -> Difficulty:
    if isinstance(asked, int):
        return within(asked, 1, 6, "A difficulty")
    if asked != "d6":
        raise Invalid("A difficulty is a number from 1 to 6, or d6.")
    return asked


def witnesses(*parties: Who) -> Audience:
    """Everyone sees an action if anyone in it is in plain sight."""
    for who in parties:
        if not who.hidden:
            return None
    return tuple(who.id for who in parties)
