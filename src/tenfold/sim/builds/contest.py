"""The search for one role's best sheet: a race, and then a final on fresh dice."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable

from tenfold.sim.builds.casting import Role
from tenfold.sim.builds.judging import FINALISTS, Entry, Judge
from tenfold.sim.builds.result import Build
from tenfold.sim.scenario import Scenario
from tenfold.sim.sheets import Sheets, Values


class Contest:
    def __init__(self, role: Role, points: int) -> None:
        self.role = role
        self.kinds = role.sheets.kinds(points)
        self._racers: list[Entry] = []
        self._final: list[Entry] = []

    @property
    def size(self) -> int:
        """The most entries that it will have judged."""
        return len(self.kinds) + FINALISTS

    def hold(self, judge: Judge, scenario_with: Callable[[Values], Scenario]) -> None:
        side = self.role.side
        self._racers = [
            Entry(k.values, scenario_with(k.values), side, k.sheets) for k in self.kinds
        ]
        judge.race(self._racers)
        self._final = [each.again() for each in self._standings()[:FINALISTS]]
        judge.afresh(self._final, 1)

    @property
    def finalists(self) -> list[Entry]:
        """The best first. Until the final has begun, there are none."""
        return self._ranked(self._final) if all(e.is_judged for e in self._final) else []

    def builds(self) -> list[Build]:
        """The finalists, and then the rest as the race left them."""
        final = self.finalists
        rest = [e for e in self._standings() if e.values not in [f.values for f in final]]
        sheets = self.role.sheets
        return [
            *(as_build(each, sheets, final[0]) for each in final),
            *(as_build(each, sheets, None) for each in rest),
        ]

    def _standings(self) -> list[Entry]:
        """Kinds that turned out to give the same runs, as under a cap, are made one."""
        alike = defaultdict[Hashable, list[Entry]](list)
        for entry in self._racers:
            if entry.is_judged:
                alike[entry.trace].append(entry)
        return self._ranked(map(self._as_one, alike.values()))

    def _as_one(self, alike: list[Entry]) -> Entry:
        first = min(alike, key=lambda each: self.role.sheets.preference(each.values))
        sheets = sum(each.sheets for each in alike)
        return Entry(first.values, first.scenario, first.side, sheets, first.wins, first.exact)

    def _ranked(self, entries: Iterable[Entry]) -> list[Entry]:
        """Whoever lasted longer in the race goes first, since a short record can be lucky."""
        preference = self.role.sheets.preference
        return sorted(entries, key=lambda e: (-len(e.wins), -e.chance, preference(e.values)))


def as_build(entry: Entry, sheets: Sheets, best: Entry | None) -> Build:
    """`best` was judged on the same fresh dice, if the entry was."""
    lead, reach = best.lead_over(entry) if best else (1, 0)
    return Build(
        ratings=sheets.labelled(entry.values),
        in_words=sheets.in_words(entry.values),
        points=sum(entry.values),
        sheets=entry.sheets,
        win=entry.chance,
        interval=entry.interval,
        runs=len(entry.wins) or None,
        confirmed=best is not None or entry.exact is not None,
        as_good=lead <= reach,
    )
