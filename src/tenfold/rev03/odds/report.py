"""Rev03's odds, set out as tables."""

from fractions import Fraction
from functools import partial
from itertools import product
from typing import Any

from msgspec import Struct

from tenfold.plugin import Invalid
from tenfold.plugin.odds import Column, Figure, OddsReport, OddsTable
from tenfold.rev03.house import Rules
from tenfold.rev03.odds.actions import USUAL_RULES, ActionOdds, action_odds
from tenfold.rev03.odds.outcomes import Defence
from tenfold.rev03.rules import pricing
from tenfold.rev03.rules.results import CRITICAL
from tenfold.rev03.state import Difficulty

DIFFICULTIES: dict[str, Difficulty | None] = {
    "none": None,
    **{str(n): n for n in range(1, 7)},
    "d6": "d6",
}
DEFENCES: dict[Defence, str] = {"none": "no defence", "roll": "a roll", "buy": "a bought result"}

_HOUSE = "Hits, movement and the price of buying are house numbers (R17, R19, R23, R30)."


class _Case(Struct, frozen=True):
    buy: bool
    difficulty: Difficulty | None
    defence: Defence | None
    cost: int
    odds: ActionOdds
    bought_result: int

    @property
    def way(self) -> str:
        return "buy" if self.buy else "roll"

    @property
    def against(self) -> str:
        if self.defence == "buy":
            return f"a bought {self.bought_result}"
        if self.defence:
            return DEFENCES[self.defence]
        return f"difficulty {self.difficulty}" if self.difficulty else "no difficulty"


def rev03_report(
    *,
    difficulty: str | None = None,
    defence: Defence | None = None,
    extra: bool = False,
    rules: Rules = USUAL_RULES,
) -> OddsReport:
    """Rolling and buying against every difficulty and defence, or against one in full."""
    if difficulty is not None and defence is not None:
        raise Invalid("An attack has no difficulty. Ask about a difficulty or about a defence.")
    title = f"Rev03: rolling and buying, {'Extra-Normal' if extra else 'Mundane'}"
    if difficulty is None and defence is None:
        levels = DIFFICULTIES.values()
        alone = [case for each in levels for case in _cases(each, None, extra, rules)]
        attacks = [case for each in DEFENCES for case in _cases(None, each, extra, rules)]
        answers, answer_figures = _answers(rules)
        tables = (_summary("Uncontested actions", alone), _summary("Attacks", attacks), answers)
        figures = {"actions": [_figures(c) for c in alone + attacks], "defences": answer_figures}
        return OddsReport(title, tables, figures)
    cases = _cases(DIFFICULTIES[difficulty or "none"], defence, extra, rules)
    roll, buy = (case.odds for case in cases)
    spreads = [
        _summary(f"Against {cases[0].against}", cases),
        _spread("Hits", roll.hits, buy.hits),
        _spread("Movement", roll.movement, buy.movement),
    ]
    if roll.mean_hits_taken or buy.mean_hits_taken:
        spreads.insert(2, _spread("Hits taken", roll.hits_taken, buy.hits_taken))
    return OddsReport(title, tuple(spreads), {"actions": [_figures(case) for case in cases]})


def _cases(
    difficulty: Difficulty | None, defence: Defence | None, extra: bool, rules: Rules
) -> list[_Case]:
    price = partial(
        pricing.of_action, rules, extra=extra, targets=1 if defence else 0, difficulty=difficulty
    )
    return [
        _Case(
            buy,
            difficulty,
            defence,
            price(buy=buy).cost,
            action_odds(buy=buy, difficulty=difficulty, defence=defence, rules=rules),
            rules.bought_result,
        )
        for buy in (False, True)
    ]


def _summary(title: str, cases: list[_Case]) -> OddsTable:
    attacks = cases[0].defence is not None
    columns = [Column("Action", "text"), Column("Will", "text"), Column("Hits", "mean")]
    columns += [Column("Taken", "mean"), Column("Control")] * attacks
    columns += [Column("Movement", "mean"), Column("Success", bar=True)]
    rows: tuple[tuple[Figure, ...], ...] = tuple(
        (
            f"{case.way.title()} v {case.against}",
            case.cost,
            case.odds.mean_hits,
            *([case.odds.mean_hits_taken, case.odds.control] if attacks else []),
            case.odds.mean_movement,
            case.odds.success,
        )
        for case in cases
    )
    return OddsTable(title, tuple(columns), rows, f"Averages, as the actor sees them. {_HOUSE}")


def _spread(name: str, roll: dict[int, Fraction], buy: dict[int, Fraction]) -> OddsTable:
    return OddsTable(
        name,
        (Column(name, "text"), Column("Roll", bar=True), Column("Buy", bar=True)),
        tuple((n, roll.get(n, Fraction()), buy.get(n, Fraction())) for n in sorted(roll | buy)),
    )


def _answers(rules: Rules) -> tuple[OddsTable, list[dict[str, Any]]]:
    """What a target weighs, once it has seen the attacker's result."""
    attacks: list[int | None] = [*range(CRITICAL + 1), None]
    odds = {
        (face, way): action_odds(buy=face is None, rolled=face, defence=way, rules=rules)
        for face, way in product(attacks, DEFENCES)
    }
    names = ("Allow: takes", "Roll: takes", "Buy: takes", "Roll: deals", "Buy: deals")
    table = OddsTable(
        "Answering an attack",
        (Column("Attack", "text"), *(Column(name, "mean") for name in names)),
        tuple(
            (
                f"Bought {rules.bought_result}" if face is None else f"Rolled {face}",
                *(odds[face, way].mean_hits for way in DEFENCES),
                *(odds[face, way].mean_hits_taken for way in ("roll", "buy")),
            )
            for face in attacks
        ),
        "The hits that the target takes and deals on average, for each of its answers.",
    )
    figures = [
        {"attack": "bought" if face is None else face, "defence": way, **_spreads(each)}
        for (face, way), each in odds.items()
    ]
    return table, figures


def _figures(case: _Case) -> dict[str, Any]:
    what = {"way": case.way, "difficulty": case.difficulty, "defence": case.defence}
    return {**what, "cost": case.cost, **_spreads(case.odds)}


def _spreads(odds: ActionOdds) -> dict[str, Any]:
    names = ("success", "control", "hits", "hits_taken", "movement")
    means = ("mean_hits", "mean_hits_taken", "mean_movement")
    return {name: getattr(odds, name) for name in (*names, *means)}
