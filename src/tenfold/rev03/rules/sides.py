"""The side of a character whose sheet names none."""

from collections import Counter
from collections.abc import Collection, Mapping

from msgspec.structs import replace

from tenfold.plugin import GM_ONLY
from tenfold.plugin.text import fold, unnumbered
from tenfold.rev03 import events
from tenfold.rev03.rules.checks import Play
from tenfold.rev03.state import Character, State

PARTY = "party"
"""The party's side, where nobody in it has named one."""


def assign_sides(play: Play, before: State, copies: Mapping[str, str] = {}) -> None:
    """After a change of cast. `copies` gives the group of each numbered copy that has just come.

    The party shares one side and each group another. Anyone else keeps the side that they had.
    """
    old = {each.id: each for each in before.cast}
    unsided = [each for each in play.state.cast if not each.sheet.side]
    moved = {each.id for each in unsided if not _stands_as_before(each, old.get(each.id))}
    followers = {
        each.id for each in unsided if each.who.party and (each.default_side or each.id in moved)
    }
    ours = _party_side(play.state, followers)
    groups = {fold(each.default_side) for each in unsided if not each.who.party}
    sizes = Counter(unnumbered(each.name) for each in play.state.cast)
    for each in unsided:
        if each.id in followers:
            side = ours
        elif each.id in moved:
            group = unnumbered(each.name)
            # A scene may well set a Fighter 1 against a Fighter 2, so a number alone is no group.
            is_grouped = fold(group) in groups or (each.id in old and sizes[group] > 1)
            side = copies.get(each.name, group if is_grouped and group != each.name else "")
        else:
            continue
        if side != each.default_side:
            play.emit(events.Sided(each.who, side, audience=GM_ONLY))


def _stands_as_before(now: Character, then: Character | None) -> bool:
    return then is not None and (now.who.party, now.sheet.side) == (then.who.party, then.sheet.side)


def _party_side(state: State, followers: Collection[int]) -> str:
    party = state.party
    named = replace(state, cast=tuple(each for each in party if each.id not in followers))
    return named.party_side or (party[0].name if len(party) == 1 else PARTY)
