"""Parts of a view in plain words, for the terminal and for Discord."""

from tenfold.ascend.chronicle.support import prize
from tenfold.ascend.view import CallView, CharacterView, ConflictView
from tenfold.plugin.text import counted, listed

_CALLS = {
    "single": "A Test",
    "group": "A group Test",
    "contest": "Hero against Hero",
    "inner": "An inner conflict",
}


def marks(character: CharacterView) -> list[str]:
    found = {
        "benched": character.benched,
        "hidden": character.hidden,
        "has described a Test": character.described,
        f"awarded {prize(character.most_traits)}": character.awarded,
        f"{counted(character.votes, 'vote')} for an award": character.votes,
        f"helped by {listed(helper.name for helper in character.helpers)}": character.helpers,
        f"torn between {listed(character.torn)}": character.torn,
    }
    conditions = character.sheet.conditions if character.sheet else ()
    return [mark for mark, applies in found.items() if applies] + list(conditions)


def standing(character: CharacterView) -> str:
    difficulty = [f"Difficulty {character.difficulty}"] * bool(character.difficulty)
    remarks = ", ".join(difficulty + marks(character))
    return f"{character.name} ({remarks})" if remarks else character.name


def tests_of(conflict: ConflictView) -> str:
    """The Tests that count toward it, while it is open."""
    terms = (listed(conflict.skills, "or") + _terms(conflict)).strip()
    return terms if conflict.standing == "open" else ""


def call(called: CallView) -> str:
    skill = f" of {called.skill}" if called.skill else ""
    text = f"{_CALLS[called.kind]}{skill} for {listed(called.heroes)}"
    text += f", between {listed(called.traits)}" if called.traits[1:] else ""
    text += _terms(called) + f", needing {called.need}" * (called.need > 1)
    text += f", toward {called.conflict}." if called.conflict else "."
    for answer in called.answers:
        text += f" {answer.hero} has {counted(answer.successes, 'Success', 'Successes')}."
    return text


def _terms(each: CallView | ConflictView) -> str:
    against = f" against {each.against}" if each.against else ""
    return against + (f" at Difficulty {each.difficulty}" if each.difficulty else "")
