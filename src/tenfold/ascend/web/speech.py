"""Ascend in short sentences, for someone who hears the page."""

from tenfold.ascend.chronicle.rolls import successes
from tenfold.ascend.view import AscendView, CharacterView, ConflictView
from tenfold.plugin import Seat
from tenfold.plugin.text import counted, listed


def announcements(view: AscendView, seat: Seat) -> list[str]:
    """Only what the chronicle, which is spoken too, leaves unsaid of the seat's own Heroes."""
    found = []
    for hero in view.cast:
        if hero.id not in seat.characters:
            continue
        if hero.awarded:
            found.append(f"{hero.name} may now use {counted(hero.most_traits, 'Trait')}.")
        elif hero.votes:
            found.append(f"{hero.name} has {_votes(hero)}.")
    return found


def standings(view: AscendView) -> list[str]:
    awaited = {id for call in view.calls for id in call.waiting}
    present = (member for member in view.cast if not member.benched)
    heroes_first = sorted(present, key=lambda member: member.kind != "hero")
    return [
        *map(_conflict, view.conflicts),
        *(_character(member, member.id in awaited) for member in heroes_first),
    ]


def _votes(hero: CharacterView) -> str:
    return f"{hero.votes} of {counted(hero.votes_needed, 'vote')} for the award"


def _conflict(conflict: ConflictView) -> str:
    news = "stands" if conflict.standing == "open" else f"is {conflict.standing},"
    return (
        f"{conflict.name}{', hidden,' * conflict.hidden} {news} at {conflict.successes} of "
        f"{successes(conflict.goal)} and {conflict.failures} of "
        f"{counted(conflict.limit, 'failure')}."
    )


def _character(member: CharacterView, is_awaited: bool) -> str:
    facts = {
        member.kind.title(): member.kind != "hero",
        f"Difficulty {member.difficulty}": member.difficulty,
        "hidden": member.hidden,
        "is to roll": is_awaited,
        "has described a Test": member.described,
        f"is torn between {listed(member.torn)}": member.torn,
        "has the award": member.awarded,
        f"has {_votes(member)}": member.votes,
        f"is helped by {listed(helper.name for helper in member.helpers)}": member.helpers,
    }
    said = [fact for fact, holds in facts.items() if holds]
    said += member.sheet.conditions if member.sheet else ()
    return f"{member.name}: {', '.join(said) or 'free to act'}."
