"""What "How hard is this?" found. The field names are those of `tenfold estimate --json`."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from tenfold.core.odds import percent
from tenfold.core.registry import stored_game
from tenfold.core.text import counted, listed
from tenfold.sim.counts import RunCounts
from tenfold.sim.game_lab import Bar, lab_of
from tenfold.sim.scenario import Scenario
from tenfold.sim.summary import Fate, Length, interval, length_of, summarise

_VERDICTS = (
    (0.9, "a walkover"),
    (0.7, "the party has the edge"),
    (0.4, "a close thing"),
    (0.15, "hard"),
    (0, "nearly hopeless"),
)


class Outlook(Struct, frozen=True):
    """The party's chances if it plays in one way."""

    label: str
    """It follows a chance, as in "with sharp play"."""
    chance: float
    interval: tuple[float, float]
    """The 95% Wilson interval of the chance. An exact one has no width."""
    unfinished: float
    """The share of runs that nobody won."""
    length: Length | None
    party: tuple[Fate, ...]
    others: tuple[Fate, ...]


class CastRow(NamedTuple):
    """One character's figure at each end of the range."""

    name: str
    note: str
    bars: tuple[Bar, ...]

    @property
    def text(self) -> str:
        return " to ".join(dict.fromkeys(bar.text for bar in self.bars))


class RangeChart(NamedTuple):
    heading: str
    whose: str
    rows: tuple[CastRow, ...]


class Estimate(Outlook, frozen=True):
    """The party's chances. The fields of `Outlook` are for the tactics that the scene gives it."""

    title: str
    verdict: str
    range: tuple[float, float]
    """The lowest and the highest chance among `plays`."""
    plays: tuple[Outlook, ...]
    """From the plainest play to the best."""
    exact: bool
    """It was worked out, and no run was played."""
    runs: int
    """Of each way to play, all on the same dice."""
    seed: int
    engine: str
    final: bool
    """No sharper estimate follows."""
    conflict: str | None
    """The one that was played, in a game whose scenes can hold several."""
    conflicts: tuple[str, ...]
    """All those that could be asked about."""
    assumes: tuple[str, ...]
    remarks: tuple[str, ...]
    """What a reader would not expect, such as a third side."""
    game: str

    def shown(self, chance: float) -> str:
        """No number of runs makes a thing certain."""
        return percent(chance if self.exact else min(max(chance, 0.001), 0.999))

    @property
    def chances(self) -> tuple[str, ...]:
        """The ends of the range as they are shown, or one figure if they read the same."""
        return tuple(dict.fromkeys(map(self.shown, self.range)))

    @property
    def outlooks(self) -> tuple[Outlook, ...]:
        """The plays, and the party's own tactics if those are none of them."""
        return self.plays if any(p.label == self.label for p in self.plays) else (*self.plays, self)

    def lengths(self) -> Iterator[str]:
        """How long it lasts, in a sentence for each play."""
        for play in self.plays:
            how = play.label[0].upper() + play.label[1:]
            if length := play.length:
                half = counted(length.median, length.unit)
                yield (
                    f"{how}, half the time it is over within {half}, and 19 times in 20 within "
                    f"{length.p95}."
                )
            if play.unfinished:
                yield (
                    f"{how}, nobody could finish {percent(play.unfinished)} of the runs, which "
                    "count as no win."
                )

    def charts(self) -> Iterator[RangeChart]:
        """The game's charts of the cast, with the plays side by side."""
        lab = lab_of(stored_game(self.game))
        for same in zip(*(lab.charts(play.party, play.others) for play in self.plays), strict=True):
            rows = (
                CastRow(bars[0].name, " to ".join(dict.fromkeys(bar.note for bar in bars)), bars)
                for bars in zip(*(chart.bars for chart in same), strict=True)
            )
            yield RangeChart(same[0].heading, same[0].whose, tuple(rows))


def sampled(label: str, scenario: Scenario, counts: RunCounts) -> Outlook:
    found = summarise(scenario, counts, 0, counts.runs)
    won = sum(counts.wins[side] for side in scenario.party)
    chance, span = won / max(1, counts.runs), interval(won, counts.runs)
    return Outlook(
        label, chance, span, found.unfinished, found.length, *_split(scenario, found.cast)
    )


def solved(label: str, scenario: Scenario) -> Outlook:
    found = scenario.solve()
    chance = min(1.0, sum(found.win[side] for side in scenario.party))
    cast = [
        Fate(
            scenario.state.by_id(id).name,
            side,
            scenario.tactic_names[id],
            actions=found.actions.get(id, 0),
            out=found.out.get(id, 0),
            starved=0,
            starved_ticks=0,
            weapon=scenario.weapons.get(id, ""),
        )
        for id, side in scenario.sides.items()
    ]
    length = length_of(scenario.unit, found.lengths)
    return Outlook(
        label, chance, (chance, chance), found.unfinished, length, *_split(scenario, cast)
    )


def _split(scenario: Scenario, cast: Sequence[Fate]) -> tuple[tuple[Fate, ...], tuple[Fate, ...]]:
    party = tuple(each for each in cast if each.side in scenario.party)
    return party, tuple(each for each in cast if each.side not in scenario.party)


def verdict_on(plays: Sequence[Outlook]) -> str:
    """One verdict only if it holds from end to end. It goes by the figures as they are shown."""
    ends = (plays[0], plays[-1])
    first, last = (
        next(words for least, words in _VERDICTS if round(end.chance, 2) >= least) for end in ends
    )
    text = first if first == last else f"{first} {ends[0].label}, {last} {ends[1].label}"
    return text[0].upper() + text[1:]


def weapons_assumed(plays: Sequence[Outlook]) -> Iterator[str]:
    """A sentence for each weapon, or for each pair where better play takes up another."""
    bearers: dict[str, list[str]] = {}
    for same in zip(*((*play.party, *play.others) for play in plays), strict=True):
        if len({fate.weapon for fate in same}) > 1:
            pairs = zip(same, plays, strict=True)
            weapon = listed(f"{fate.weapon} ({play.label})" for fate, play in pairs)
        else:
            weapon = same[0].weapon
        if weapon:
            bearers.setdefault(weapon, []).append(same[0].name)
    for weapon, names in bearers.items():
        yield f"Weapon assumed for {listed(names, most=len(names))}: {weapon}."
    if 0 < sum(map(len, bearers.values())) < len(plays[0].party) + len(plays[0].others):
        yield "The rest have no weapon on their sheets."
