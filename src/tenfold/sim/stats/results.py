"""From a log's counts to the figures that people read."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

from tenfold.core.names import fold, unnumbered
from tenfold.core.seat import GAME_MASTER
from tenfold.core.state import Member
from tenfold.sim.spreadsheet import write_csv
from tenfold.sim.stats.figures import Character, Person, Role, StatsFigures, Use
from tenfold.sim.stats.reading import FREE, Reading
from tenfold.sim.stats.waiting import added_up
from tenfold.table.log import COMPUTER

_NAMES_NOBODY = (
    "This log is from format 1, and does not say who made a step. The characters' turns and "
    "waits are still known."
)
_NAMES_NOBODY_AT_FIRST = (
    "The first steps are from format 1 and name nobody, so they count as the Game Master's."
)


class Stats(StatsFigures, frozen=True):
    """The result of `stats`."""

    def csv(self) -> str:
        """A row for each figure."""
        return write_csv(("section", "subject", "measure", "value"), self.rows())

    def html(self) -> str:
        """A report with charts, as one page that needs nothing else."""
        from tenfold.sim.report.stats import stats_report

        return stats_report(self)


def results(reading: Reading, title: str, names: Mapping[str, str], break_minutes: int) -> Stats:
    reader, ledger = reading.reader, reading.ledger
    reading.clock.stop()
    characters = tuple(_characters(reading))
    totals = {key: round(sum(each.counts[key] for each in characters), 6) for key in _keys(reading)}
    uses = sum(ledger.uses.values(), Counter[tuple[str, str]]())
    named = {seat: name or names.get(seat, "") for seat, name in reading.names.items()}
    # Format 1 stored each step's seat, but its export gave every step to the Game Master.
    lost_seats = reading.unnamed - {COMPUTER} == {GAME_MASTER.id}
    names_nobody = lost_seats and not any(
        name for s, name in reading.names.items() if s != COMPUTER
    )
    remarks = [_NAMES_NOBODY if names_nobody else _NAMES_NOBODY_AT_FIRST] if lost_seats else []
    if not reading.is_whole:
        remarks.append("It was stopped early, so this is only the start of the table's log.")
    spreads = sorted(ledger.spreads.items(), key=lambda s: (s[0][0].startswith(FREE), s[0][1]))
    return Stats(
        game=reading.game.name,
        title=title,
        steps=reading.steps.total(),
        undone=reading.undone,
        turns=reading.turns_of_seats.total(),
        turn=reader.turn,
        seconds=round(reading.seconds, 3),
        sittings=reading.breaks + 1,
        break_minutes=break_minutes,
        dice=tuple(counter.spread(name, real=real) for (name, real), counter in spreads),
        people=tuple(_people(reading, named, names_nobody=names_nobody)),
        characters=characters,
        totals=totals,
        tables=tuple(reader.tables),
        used=tuple(
            Use(kind, name, uses[kind, name])
            for kind, features in reader.features.items()
            for name in features
        ),
        rules=tuple(
            Use(rule.origin, f"{number} {rule.title}", reading.rules[number])
            for number, rule in reading.game.rulebook.rules.items()
        ),
        findings=tuple(reader.findings(totals)),
        remarks=(*remarks, *sorted(ledger.remarks)),
    )


def _keys(reading: Reading) -> list[str]:
    return [key for table in reading.reader.tables for key in table.columns]


def _people(reading: Reading, names: Mapping[str, str], *, names_nobody: bool) -> Iterator[Person]:
    numbers, all_turns = count(1), max(1, reading.turns_of_seats.total())
    for seat in sorted(names, key=lambda seat: (seat == COMPUTER, seat != GAME_MASTER.id)):
        who: tuple[str, Role]
        if seat == COMPUTER:
            who = ("The computer", "computer")
        elif seat != GAME_MASTER.id:
            who = (names[seat] or f"Player {next(numbers)}", "player")
        elif names_nobody:
            who = ("Not recorded", "unknown")
        else:
            who = (names[seat] or GAME_MASTER.name, "gm")
        turns, waits = reading.turns_of_seats[seat], added_up(reading.clock.of_seats[seat])
        name, role = who
        yield Person(name, role, reading.steps[seat], turns, turns / all_turns, waits)


def _characters(reading: Reading) -> Iterator[Character]:
    """The party first. Of the others, those who never did anything are left out."""
    groups: dict[int | str, list[Member[Any]]] = {}
    for each in sorted(reading.members.values(), key=lambda each: not each.who.party):
        groups.setdefault(each.id if each.who.party else fold(unnumbered(each.name)), []).append(
            each
        )
    for members in groups.values():
        found = _character(reading, members)
        if found.party or found.turns or found.awaited.count or any(found.counts.values()):
            yield found


def _character(reading: Reading, members: list[Member[Any]]) -> Character:
    first, ids, ledger = members[0], [each.id for each in members], reading.ledger
    uses: dict[tuple[str, str], int] = {}
    if first.who.party:
        uses = dict.fromkeys(reading.reader.on_sheet(first.sheet), 0)
    for id in ids:
        for key, times in ledger.uses[id].items():
            if key in uses or key[0] not in reading.reader.features:
                uses[key] = uses.get(key, 0) + times
    turns = sum(reading.turns_of_characters[id] for id in ids)
    return Character(
        name=first.name if len(ids) == 1 else f"{unnumbered(first.name)} ×{len(ids)}",
        party=first.who.party,
        turns=turns,
        share=turns / max(1, reading.turns_of_characters.total()),
        awaited=added_up([wait for id in ids for wait in reading.clock.of_characters[id]]),
        counts={key: round(sum(ledger.counts[id][key] for id in ids), 6) for key in _keys(reading)},
        used=tuple(Use(kind, name, times) for (kind, name), times in uses.items()),
    )
