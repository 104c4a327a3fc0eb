"""Parts of a view in plain words, for the terminal and for Discord."""

from collections.abc import Iterator

from msgspec.structs import asdict

from tenfold.plugin.text import counted, listed
from tenfold.rev03.sheet import Weapon
from tenfold.rev03.view import ActionView, CharacterView


def marks(character: CharacterView) -> list[str]:
    bank, pilot = character.bank, character.pilot
    found = {
        "out": character.out,
        "benched": character.benched,
        "hidden": character.hidden,
        "waits": character.waiting,
        "keeps Holding" if character.keeps_holding else "Holds": character.held
        or character.keeps_holding,
        counted(character.wounds, "wound"): character.wounds not in (0, character.hits),
        f"{counted(bank.hits, 'hit')} banked": bank.hits,
        f"{bank.movement} movement banked": bank.movement,
        "called on": character.called is not None,
        f"difficulty {character.difficulty}": character.difficulty,
        pilot.tactic if pilot else "": pilot and not character.out,
    }
    effects = [f"{effect.name} ({effect.ticks})" for effect in character.effects]
    standing = character.standing.marks if character.standing else []
    return [mark for mark, applies in found.items() if applies] + standing + effects


def action_in_hand(action: ActionView) -> Iterator[str]:
    """The result, and what settling would do with it."""
    defences = [f"{t.name}'s {t.defence.result}" for t in action.targets if t.defence]
    result = action.targets[0].attack if len(action.targets) == 1 else action.attempt.result
    against = f", against {listed(defences)}" if defences else ""
    yield f"{action.actor.name}'s result is {result}{against}."
    if (suggestion := action.suggestion) is None:
        return
    parts = [f"{counted(t.hits, 'hit')} on {t.name}" for t in action.targets if t.hits]
    if suggestion.banks:
        parts = [f"{suggestion.banks} banked"]
    elif suggestion.hits and suggestion.reading.hits_attacker:
        parts.append(f"{counted(suggestion.hits, 'hit')} on {action.actor.name}")
    elif suggestion.hits and action.helps:
        parts.append(f"{counted(suggestion.hits, 'hit')} off {action.helps.name}")
    if movement := suggestion.movement:
        firm = "firm " * suggestion.reading.firm
        parts.append(f"{firm}movement {movement:+} for {suggestion.token.name}")
    yield f"The table suggests {listed(parts) or 'no hits and no movement'}."
    if terms := action.proposal:
        declared = {"hits": terms.hits, "movement": terms.movement}
        numbers = listed(f"{what} {value}" for what, value in declared.items() if value is not None)
        yield f"{suggestion.controller.name} declares {numbers or 'other terms'}."


def sheet(character: CharacterView, top: int) -> list[tuple[str, str]]:
    hex = ("Hex", {None: "", top: "the top"}.get(character.hex, str(character.hex)))
    now = ("Now", ", ".join(marks(character)))
    if (written := character.sheet) is None:
        return [("Side", character.side), ("Hits", str(character.hits)), hex, now]
    ratings = asdict(written.influences).items()
    exerted = "".join(f", {n} on {on.title()}" for on, n in (character.exerted_on or {}).items())
    specialties = (
        f"{s.name} ({s.wheel.title()}, {s.influence.title()})" for s in written.specialties
    )
    means = f"attacks with {written.attacks_with}, defends with {written.defends_with}"
    return [
        (
            "Side",
            character.side + ", a minion" * written.minion + ", of the party" * character.party,
        ),
        ("Influences", ", ".join(f"{name.title()} {rating}" for name, rating in ratings)),
        ("Specialties", ", ".join(specialties)),
        ("Weapons", ", ".join(map(_weapon, written.weapons))),
        ("Life", str(written.life)),
        ("Will", f"{character.source} in the Source{exerted}, {character.expended} expended"),
        ("Hits", f"{character.hits} of {written.endurance}"),
        hex,
        now,
        ("Tactic", f"{written.tactic}: {means}"),
    ]


def _weapon(weapon: Weapon) -> str:
    caps = {"hits": weapon.max_hits, "reset": weapon.max_reset}
    limits = ", ".join(f"{what} at most {cap}" for what, cap in caps.items() if cap is not None)
    return f"{weapon.name} ({limits})" if limits else weapon.name
