"""What `tenfold stats` counts in Ascend: Tests against their odds, and what went into them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import ClassVar

from tenfold.ascend import events
from tenfold.ascend.odds.weights import pool_weights
from tenfold.ascend.rules.arithmetic import passes
from tenfold.ascend.sheet import Sheet
from tenfold.ascend.state import Result, State
from tenfold.plugin import Event
from tenfold.plugin.stats import CountTable, Ledger, StatsReader

_KINDS = {
    "single": "Alone",
    "group": "In a group",
    "contest": "Hero against Hero",
    "inner": "Inner conflict",
}
_TRAITS = ("None", "One", "Two", "Three or more")
_SUCCESSES = ("0", "1", "2", "3", "4", "5 or more")
_COMPARED = "Where two pools are compared there is no pass to expect, so those are left out."


def _luck(title: str, prefix: str) -> CountTable:
    columns = {"tests": "Tests", "passed": "Passed", "expected": "Expected"}
    return CountTable(title, {prefix + key: text for key, text in columns.items()}, _COMPARED)


class AscendStats(StatsReader[State]):
    turn = "a Hero's roll in a Test of any kind"
    features: ClassVar[Mapping[str, Sequence[str]]] = {
        "Test": tuple(_KINDS.values()),
        "Traits in a Test": _TRAITS,
        "Move": ("Tools", "Helping", "Awards", "Untrained", "Long conflicts", "Conditions"),
    }
    tables = (
        _luck("Tests passed", ""),
        _luck("Tests passed, with real dice", "real_"),
        CountTable(
            "Help and awards", {"helps": "Gave help", "helped": "Had help", "awards": "Awards"}
        ),
    )

    def read(self, event: Event, before: State, ledger: Ledger) -> None:
        match event:
            case events.Rolled(result=result):
                ledger.turn(result.who)
                _fell(result, ledger)
                _used(result, ledger)
            case events.Awarded(who=who):
                ledger.count(who, "awards")
                ledger.use(who, "Move", "Awards")
            case events.ConditionSet(who=who, on=True):
                ledger.use(who, "Move", "Conditions")

    def on_sheet(self, sheet: Sheet, /) -> Iterator[tuple[str, str]]:
        for kind, rated in (
            ("Skill", sheet.skills),
            ("Trait", sheet.traits),
            ("Tool", sheet.tools),
        ):
            yield from ((kind, each.name) for each in rated)

    def findings(self, totals: Mapping[str, float]) -> Iterator[str]:
        for prefix, how in (("", ""), ("real_", " with real dice")):
            if tests := totals[f"{prefix}tests"]:
                yield (
                    f"Tests passed{how}: {totals[f'{prefix}passed']:,} of {tests:,}, where the "
                    f"odds gave {totals[f'{prefix}expected']:,.1f}."
                )


@lru_cache(maxsize=256)
def _chances(dice: int, target: int) -> tuple[float, ...]:
    """Of 0, 1, 2… Successes."""
    weights = pool_weights(dice, target)
    total = sum(weights)
    return tuple(weight / total for weight in weights)


def _fell(result: Result, ledger: Ledger) -> None:
    chances, real = _chances(result.pool.dice, result.pool.target), result.roll.real
    ledger.dice("d10", result.roll)
    last = len(_SUCCESSES) - 1
    shown = {
        label: sum(chances[n : n + 1 if n < last else None]) for n, label in enumerate(_SUCCESSES)
    }
    ledger.outcome("Successes in a roll", _SUCCESSES[min(result.successes, last)], shown, real=real)
    if result.kind in ("single", "group"):
        prefix = "real_" if real else ""
        odds = sum(chance for count, chance in enumerate(chances) if passes(count, result.need))
        ledger.count(result.who, f"{prefix}tests")
        ledger.count(result.who, f"{prefix}passed", passes(result.successes, result.need))
        ledger.count(result.who, f"{prefix}expected", float(odds))


def _used(result: Result, ledger: Ledger) -> None:
    who, pool = result.who, result.pool
    ledger.use(who, "Test", _KINDS[result.kind])
    if result.kind != "inner":
        ledger.use(who, "Traits in a Test", _TRAITS[min(len(pool.traits), len(_TRAITS) - 1)])
    if pool.skill.name and not pool.untrained:
        ledger.use(who, "Skill", pool.skill.name)
    for kind, rated in (("Trait", pool.traits), ("Tool", pool.tools)):
        for each in rated:
            ledger.use(who, kind, each.name)
    for helper in pool.helpers:
        ledger.count(helper.who, "helps")
        ledger.use(helper.who, "Trait", helper.trait)
    ledger.count(who, "helped", bool(pool.helpers))
    moves = {
        "Tools": bool(pool.tools),
        "Helping": bool(pool.helpers),
        "Untrained": pool.untrained,
        "Long conflicts": result.conflict is not None,
    }
    for move in filter(moves.__getitem__, moves):
        ledger.use(who, "Move", move)


STATS = AscendStats()
