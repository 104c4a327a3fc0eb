"""The Skills that suit a long conflict, compared with those that the Heroes have."""

import difflib
from collections.abc import Iterable, Mapping

from tenfold.ascend.sheet import Sheet
from tenfold.ascend.state import Conflict, State
from tenfold.plugin import GAME_MASTER, Seat, limits
from tenfold.plugin.text import fold, listed, quoted

_NEARLY = 0.8
_SHORTEST_STEM = 4


def skills_of(sheets: Iterable[Sheet]) -> dict[str, str]:
    """The Skills of the Heroes among these, by folded name."""
    heroes = (sheet for sheet in sheets if sheet.kind == "hero")
    return {fold(skill.name): skill.name for sheet in heroes for skill in sheet.skills}


def slip_in(skill: str, known: Mapping[str, str]) -> str:
    """What to say of a Skill that is not among `skills_of` but nearly matches one. Else empty."""
    wanted = fold(skill)
    if wanted in known:
        return ""
    # Another first letter makes another word, as in Riding and Hiding.
    alike = [key for key in known if key[0] == wanted[0]][: limits.SHEET_ENTRIES]
    near = difflib.get_close_matches(wanted, alike, n=1, cutoff=_NEARLY)
    near = near or [key for key in alike if _is_stem(wanted, key) or _is_stem(key, wanted)]
    if not near:
        return ""
    return (
        f"No Hero has a Skill called {quoted(skill)}. Did you mean {known[near[0]]}? "
        "If it is another Skill, give it to a Hero at 0."
    )


def _is_stem(stem: str, word: str) -> bool:
    return len(stem) >= _SHORTEST_STEM and word.startswith(stem)


def untrained_remark(state: State, conflict: Conflict, seat: Seat = GAME_MASTER) -> str:
    """What to say if none of those who would Test has a Skill that suits it. Else empty."""
    sheets = [hero.sheet for hero in state.testers if seat.knows(hero.who)]
    if not (sheets and conflict.skills and conflict.standing == "open"):
        return ""
    if not skills_of(sheets).keys().isdisjoint(map(fold, conflict.skills)):
        return ""
    lacking = listed(conflict.skills, "or")
    return f"No Hero has {lacking}, so everyone would roll untrained toward {conflict.name}."
