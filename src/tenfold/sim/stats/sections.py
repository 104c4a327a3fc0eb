"""A table's figures in words and rows, which the terminal, the page and the report all show."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from tenfold.core.odds import percent
from tenfold.core.text import counted, listed
from tenfold.sim.stats.figures import Character, Person, Spread, StatsFigures, Use

_JUDGEMENTS = ((0.05, "nothing unusual"), (0.01, "a little unusual"), (0, "unusual"))
"""A table has several spreads, so one of them is often a little unusual."""
_MOST_RULES = 10


class Section(NamedTuple):
    """A table whose first column names each row."""

    title: str
    note: str
    headings: tuple[str, ...]
    rows: Sequence[tuple[str, ...]]
    shares: tuple[float, ...] = ()
    """A bar for each row, if there are any."""
    is_text: bool = False
    """Its cells hold words, and not figures."""


def facts(found: StatsFigures) -> list[tuple[str, str, str]]:
    """The headline figures: what each is, the figure and a note."""
    undone = counted(found.undone, "undone step")
    ours = sum(each.turns for each in found.characters if each.party)
    return [
        ("Steps", f"{found.steps:,}", f"not counting {undone}" if found.undone else "none undone"),
        ("Time", duration(found.seconds), f"in {counted(found.sittings, 'sitting')}"),
        ("Turns", f"{found.turns:,}", f"{ours:,} of them the party's"),
    ]


def duration(seconds: float) -> str:
    if seconds < 59.5:
        return f"{seconds:.1f} s" if 0 < seconds < 9.95 else f"{seconds:.0f} s"
    minutes = round(seconds / 60)
    if minutes < 10:
        return "{} min {} s".format(*divmod(round(seconds), 60)).removesuffix(" 0 s")
    return f"{minutes} min" if minutes < 60 else "{:,} h {} min".format(*divmod(minutes, 60))


def title_of(spread: Spread) -> str:
    return f"{spread.name}, with real dice" if spread.real else spread.name


def verdict_on(spread: Spread) -> str:
    rolls = counted(spread.rolls, "roll")
    if spread.chance is None:
        return f"{rolls}: too few to judge."
    judged = next(words for least, words in _JUDGEMENTS if spread.chance >= least)
    return f"{rolls}: {judged}. Fair dice stray this far {percent(spread.chance)} of the time."


def rows_of(spread: Spread) -> Section:
    rows = [
        (each.label, f"{each.seen:,}", f"{each.expected:,.1f}", "{:,} to {:,}".format(*each.usual))
        for each in spread.outcomes
    ]
    most = max(each.seen for each in spread.outcomes) or 1
    shares = tuple(each.seen / most for each in spread.outcomes)
    headings = ("Result", "Seen", "Expected", "Usual")
    return Section(title_of(spread), verdict_on(spread), headings, rows, shares)


def turns_and_waits(found: StatsFigures) -> Iterator[Section]:
    counts_for = "A wait counts for whoever answered it"
    pause = f"a pause of over {counted(found.break_minutes, 'minute')} counts for nobody"
    note = f"A turn is {found.turn}. {counts_for}, and {pause}."
    yield _of_turns("Each person's share", note, "Person", found.people)
    if found.characters:
        yield _of_turns("Each character's share", "", "Character", found.characters)


def _of_turns(title: str, note: str, who: str, those: Iterable[Person | Character]) -> Section:
    rows: list[tuple[str, ...]] = []
    for each in (those := tuple(those)):
        waits = each.awaited
        times = [duration(s) if waits.count else "" for s in (waits.total, waits.median)]
        rows.append((each.name, percent(each.share), f"{each.turns:,}", *times))
    headings = (who, "Share", "Turns", "Awaited", "Usual wait")
    return Section(title, note, headings, rows, tuple(each.share for each in those))


def own_counts(found: StatsFigures) -> Iterator[Section]:
    """The game's tables, without the rows and the tables in which nothing happened."""
    for table in found.tables:
        rows = [
            (each.name, *(_number(each.counts[key]) for key in table.columns))
            for each in found.characters
            if any(each.counts[key] for key in table.columns)
        ]
        if len(rows) > 1:
            rows.append(("Everyone", *(_number(found.totals[key]) for key in table.columns)))
        if rows:
            yield Section(table.title, table.note, ("Character", *table.columns.values()), rows)


def _number(value: float) -> str:
    return f"{value:,}" if isinstance(value, int) else f"{value:,.1f}"


def used_and_unused(found: StatsFigures) -> Iterator[Section]:
    headings = ("Used", "Never used")
    kinds = groupby(found.used, lambda use: use.kind)
    if rows := [_of_uses(kind, uses) for kind, uses in kinds]:
        yield Section("By anyone", "", ("Kind", *headings), rows, is_text=True)
    party = (each for each in found.characters if each.party and each.used)
    if rows := [_of_uses(each.name, each.used) for each in party]:
        yield Section("On the party's sheets", "", ("Character", *headings), rows, is_text=True)
    cited = sorted((rule for rule in found.rules if rule.times), key=lambda rule: -rule.times)
    if top := [(rule.name, rule.kind, f"{rule.times:,}") for rule in cited[:_MOST_RULES]]:
        never = [rule.name.split()[0] for rule in found.rules if not rule.times]
        note = f"No step cited {listed(never, 'or', most=len(never))}." if never else ""
        yield Section("The rules cited most", note, ("Rule", "Origin", "Steps"), top, is_text=True)


def _of_uses(whose: str, uses: Iterable[Use]) -> tuple[str, ...]:
    ranked = sorted(uses, key=lambda use: -use.times)
    used = ", ".join(f"{use.name}\N{NO-BREAK SPACE}×{use.times:,}" for use in ranked if use.times)
    return whose, used or "(none)", ", ".join(u.name for u in ranked if not u.times) or "(none)"


def parts(found: StatsFigures) -> dict[str, list[Section]]:
    """All but the dice, by heading."""
    every = {
        "Turns and waiting": turns_and_waits(found),
        "What the characters did": own_counts(found),
        "Used, and never used": used_and_unused(found),
    }
    return {heading: shown for heading, sections in every.items() if (shown := list(sections))}
