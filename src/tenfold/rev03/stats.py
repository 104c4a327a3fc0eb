"""What `tenfold stats` counts in Rev03: acting, buying, defending and hits."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from tenfold.plugin import Event, Roll, Who
from tenfold.plugin.odds import percent
from tenfold.plugin.stats import CountTable, Ledger, StatsReader
from tenfold.rev03 import events
from tenfold.rev03.rules.results import COLOURS, LEVELS
from tenfold.rev03.sheet import INFLUENCES, Sheet
from tenfold.rev03.state import Attempt, State

_COLOUR_CHANCES = {str(colour): rows / len(COLOURS) for colour, rows in Counter(COLOURS).items()}
_MOVES = (
    "Rolling",
    "Buying",
    "Defending",
    "Holding",
    "Set-ups",
    "Healing",
    "Several targets",
    "Difficulties",
    "Effects",
    "Other numbers",
    "Yielding",
)


class Rev03Stats(StatsReader[State]):
    turn = "an action, rolled or bought, or a Hold"
    features: ClassVar[Mapping[str, Sequence[str]]] = {
        "Move": _MOVES,
        "Level": LEVELS,
        "Influence": [each.title() for each in INFLUENCES],
    }
    tables = (
        CountTable(
            "Acting and buying",
            {"actions": "Actions", "bought": "Bought", "held": "Held", "will": "Will paid"},
            "Will paid is for actions and defences.",
        ),
        CountTable(
            "Defending",
            {
                "attacked": "Attacked",
                "could_defend": "Could defend",
                "defended": "Did",
                "defences_bought": "Bought",
            },
            "A target can defend only from the top hex, and with the Will to pay (R26).",
        ),
        CountTable("Hits", {"hits_dealt": "Dealt", "hits_taken": "Taken", "went_out": "Went out"}),
    )

    def read(self, event: Event, before: State, ledger: Ledger) -> None:
        match event:
            case events.Acted():
                _acted(event, ledger)
            case events.Defended(who=who):
                _attempted(who, event.attempt, ledger)
                _rolled(event.forced_roll, ledger)
                ledger.use(who, "Move", "Defending")
                ledger.count(who, "defended")
                ledger.count(who, "defences_bought", event.attempt.bought)
            case events.Held(who=who):
                ledger.turn(who)
                ledger.use(who, "Move", "Holding")
                ledger.count(who, "held")
            case events.Struck():
                ledger.count(event.by, "hits_dealt", event.hits)
                ledger.count(event.who, "hits_taken", event.hits)
            case events.Settled() if event.changes:
                ledger.use(event.actor, "Move", "Other numbers")
            case events.EffectPlaced(who=who):
                ledger.use(who, "Move", "Effects")
            case events.Left(who=who, reason="out"):
                ledger.count(who, "went_out")
            case events.Left(who=who, reason="yields"):
                ledger.use(who, "Move", "Yielding")

    def on_sheet(self, sheet: Sheet, /) -> Iterator[tuple[str, str]]:
        yield from (("Influence", each.title()) for each in INFLUENCES)
        yield from (("Specialty", each.name) for each in sheet.specialties)
        yield from (("Weapon", each.name) for each in sheet.weapons)

    def findings(self, totals: Mapping[str, float]) -> Iterator[str]:
        if actions := totals["actions"]:
            share = percent((bought := totals["bought"]) / actions)
            yield f"Actions that were bought: {bought:,} of {actions:,} ({share})."
        if attacked := totals["attacked"]:
            yield (
                f"Targets who could defend: {totals['could_defend']:,} of {attacked:,}. "
                f"Those who did: {totals['defended']:,}."
            )


def _acted(event: events.Acted, ledger: Ledger) -> None:
    who, action = event.who, event.action
    ledger.turn(who)
    ledger.count(who, "actions")
    ledger.count(who, "bought", action.attempt.bought)
    _attempted(who, action.attempt, ledger)
    for target in event.targets:
        ledger.count(target, "attacked")
        ledger.count(target, "could_defend", target.id in action.asked)
    if event.rolled_difficulty and action.difficulty:
        ledger.dice("The d6 of a difficulty", Roll((action.difficulty,)), 6)
    moves = {
        "Set-ups": action.setup is not None,
        "Healing": action.heals,
        "Several targets": len(action.targets) > 1,
        "Difficulties": action.difficulty is not None,
    }
    for move in filter(moves.__getitem__, moves):
        ledger.use(who, "Move", move)


def _attempted(who: Who, attempt: Attempt, ledger: Ledger) -> None:
    _rolled(attempt.roll, ledger)
    ledger.count(who, "will", attempt.cost)
    ledger.use(who, "Move", "Buying" if attempt.bought else "Rolling")
    ledger.use(who, "Level", LEVELS[attempt.level])
    ledger.use(who, "Influence", attempt.influence.title())
    if attempt.specialty:
        ledger.use(who, "Specialty", attempt.specialty)
    if attempt.weapon:
        ledger.use(who, "Weapon", attempt.weapon.name)


def _rolled(roll: Roll | None, ledger: Ledger) -> None:
    if roll:
        ledger.dice("d10", roll)
        ledger.outcome("Colours", COLOURS[roll.faces[0]], _COLOUR_CHANCES, real=roll.real)


STATS = Rev03Stats()
