"""Why an entry of the chronicle came out as it did."""

from typing import Any

from msgspec import Struct

from tenfold.core.events import Reasoned
from tenfold.core.game import AnyGame
from tenfold.core.refusal import NotFound
from tenfold.core.rulebook import InForce, Rule
from tenfold.core.seat import Seat
from tenfold.table.chronicle import Entry, entries_of, told_events
from tenfold.table.table import Table

_STORY = "It is part of the story, and changes no number."
_NOTES = {
    "scene_opened": "The Game Master opened a scene. The party stays from the one before.",
    "rules_set": "The Game Master, or the scene, changed a house rule. It holds from here on.",
    "option_set": "The Game Master changed an option of the table. The game's rules are the same.",
    "added": "A character was added to the cast, by a scene or by someone at the table.",
    "edited": "Someone edited a sheet. Tenfold records the change, and does not judge it.",
    "removed": "A character left the cast, by the Game Master's choice or with the old scene.",
    "benched": "The Game Master says who sits out. A benched character keeps its sheet.",
    "revealed": "The Game Master says whom the players can see.",
    "narrated": f"This is narration, in someone's own words. {_STORY}",
    "noted": f"This is a private note. {_STORY}",
    "voiced": f"These are someone's own words. {_STORY}",
    "handout_shown": f"The Game Master showed this, and it stays in the journal. {_STORY}",
    "rolled_freely": "Someone rolled dice outside the rules. The roll changes nothing by itself.",
    "titled": "The Game Master named the campaign.",
    "went_offstage": "A character went offstage, as it stood, and can come back in a later scene.",
    "came_back": "A character came back from offstage, with its wounds and what it carried.",
    "forgotten": "The Game Master removed an offstage character for good.",
    "item_given": "An item passed from one sheet to another.",
    "points_granted": "The Game Master changed how many points a sheet may spend.",
    "review_opened": "A player wrote a sheet or changed its numbers, for the Game Master to judge.",
    "review_closed": "A player's sheet, or a change to one, is no longer waiting to be judged.",
    "chapter_begun": f"The Game Master began a chapter. {_STORY}",
    "rested": "The Game Master called a rest.",
    "undone": "The last command was taken back, with any computer moves that followed it.",
    "redone": "A step that had been undone was brought back, with its dice as they fell.",
    "party_set": "The scene or the Game Master says who the party is. Tenfold never guesses.",
    "party_changed": "The Game Master says who is of the party, which stays from scene to scene.",
}
"""What a shared event is, by its tag, for those that the rules did not decide."""


class Why(Struct, frozen=True):
    entry: Entry
    """Its `working` is the arithmetic."""
    nature: str
    """What the entry is, if the rules did not decide it."""
    rules: list[Rule]
    settings: list[InForce]
    """At that version: the values of those rules, and any others that the table had changed."""
    since: dict[str, str]
    """Today's value, for each of those settings that has changed since."""
    reason: str = ""
    """Why the computer chose this move, for a seat that may know."""


def why(table: Table[Any], seat: Seat, version: int, place: int) -> Why:
    now, game = table.current, table.game
    now.must_have(version)
    (step,) = now.read(table.log.rows(version - 1, version))
    entries = entries_of(game, step, seat, now.undos)
    if not 0 <= place < len(entries):
        raise NotFound("Your chronicle has no such entry. It may have been undone.")
    entry = entries[place]
    tag = str(told_events(game, step, seat)[place].__struct_config__.tag)
    numbers = entry.rules or game.event_rules.get(tag, ())
    settings = [
        each
        for each in game.rulebook.in_force(table.state_at(version).rules)
        if each.rule in numbers or (numbers and each.changed)
    ]
    today = {each.key: each.value for each in game.rulebook.in_force(now.state.rules)}
    since = {each.key: today[each.key] for each in settings if each.value != today[each.key]}
    nature = game.event_notes.get(tag) or _NOTES.get(tag, "")
    reasons = (e.text for e in step.events if isinstance(e, Reasoned) and e.reaches(seat))
    return Why(entry, nature, rules_numbered(game, numbers), settings, since, next(reasons, ""))


def rules_numbered(game: AnyGame, numbers: tuple[str, ...]) -> list[Rule]:
    """In the rulebook's order. An imported log may cite anything."""
    return [rule for rule in game.rulebook.rules.values() if rule.number in numbers]
