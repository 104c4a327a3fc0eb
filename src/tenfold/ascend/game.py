"""Ascend, put together."""

from collections.abc import Callable, Iterator
from types import MappingProxyType
from typing import Any

from msgspec.structs import replace

from tenfold.ascend import apply, chronicle, commands, notation
from tenfold.ascend.commands import OpenConflict
from tenfold.ascend.house import RATED
from tenfold.ascend.newcomers import READY_MADE, SHEET_HELP
from tenfold.ascend.offers import offers
from tenfold.ascend.rulebook import RULEBOOK
from tenfold.ascend.rules import (
    awards,
    calls,
    campaign,
    conflicts,
    describing,
    helping,
    inner,
    rolling,
)
from tenfold.ascend.scene import SETUP_KEYS, check_ratings, read_conflicts
from tenfold.ascend.sheet import SHEET_KEYS, Sheet, read_sheet, write_sheet
from tenfold.ascend.state import Character, State
from tenfold.ascend.view import AscendView, view
from tenfold.plugin import (
    GAME_MASTER,
    Args,
    Awaited,
    BaseGame,
    CastEntry,
    Command,
    Offer,
    Record,
    Seat,
    shared,
)
from tenfold.plugin.text import listed

_DECIDERS: dict[type[Command], Callable[[Any, Any], None]] = {
    shared.Load: campaign.load,
    shared.Add: campaign.add,
    shared.Edit: campaign.edit,
    shared.Duplicate: campaign.duplicate,
    shared.Remove: campaign.remove,
    shared.Bench: campaign.bench,
    shared.Reveal: campaign.reveal,
    shared.Rest: campaign.rest,
    commands.SetCondition: campaign.set_condition,
    commands.Test: rolling.roll_test,
    commands.Describe: describing.describe,
    commands.Undescribe: describing.undescribe,
    commands.PoseInner: inner.pose,
    commands.CallTest: calls.call_test,
    commands.Cancel: calls.cancel,
    commands.Concede: calls.concede,
    commands.InnerConflict: inner.inner_conflict,
    commands.Choose: inner.choose,
    commands.Assist: helping.assist,
    commands.Unassist: helping.unassist,
    commands.Award: awards.award,
    commands.Vote: awards.vote,
    commands.OpenConflict: conflicts.open_conflict,
    commands.RevealConflict: conflicts.reveal_conflict,
    commands.DropConflict: conflicts.drop_conflict,
}


class Ascend(BaseGame[State]):
    """Ascend's rules. `GAME` is the one instance."""

    name = "ascend"
    title = "Ascend"
    credit = "Ascend was published on the Dice and Pen blog in December 2009."
    pitch = (
        "Who you are decides the dice. Gather a pool from what your Hero cares about, and find "
        "out what they would give up."
    )
    rulebook = RULEBOOK
    sheet_keys = SHEET_KEYS
    sheet_usage = notation.SHEET_USAGE
    setup_keys = SETUP_KEYS
    gear = ("tools",)
    budget_kinds = RATED
    sheet_help = SHEET_HELP
    ready_made = READY_MADE
    verbs = notation.VERBS
    deciders = _DECIDERS
    appliers = apply.APPLIERS
    tellers = chronicle.TELLERS
    state_type = State
    event_rules = MappingProxyType({"item_given": ("A21",), "points_granted": ("A20",)})
    event_notes = MappingProxyType(
        {
            "cancelled": "The Game Master called the Test off, or whoever it waited for left play.",
            "recounted": "These are the words that came with a roll. Tenfold never grades them.",
            "description_dropped": "The player thought better of it, or the Hero left the scene.",
        }
    )

    def read_sheet(self, record: Record) -> Sheet:
        return read_sheet(record)

    def write_sheet(self, sheet: Sheet) -> dict[str, Any]:
        return write_sheet(sheet)

    def sheet_from_line(self, args: Args) -> dict[str, Any]:
        return notation.sheet_from_line(args)

    def read_setup(self, record: Record, cast: tuple[CastEntry, ...]) -> tuple[OpenConflict, ...]:
        check_ratings(record, self.rulebook)
        return read_conflicts(record, cast)

    def is_hero(self, sheet: Sheet) -> bool:
        return sheet.kind == "hero"

    def points(self, sheet: Sheet) -> dict[str, int]:
        return {part: sum(entry.rating for entry in getattr(sheet, part)) for part in RATED}

    def sheet_preview(self, state: State, sheet: Sheet) -> list[str]:
        odds = self.part("odds")
        return odds.what_it_rolls(state.rules, sheet) if odds else []

    def returning_member(self, state: State, member: Character) -> Character:
        """It keeps its sheet, and nothing that was meant for a Test in another scene."""
        return replace(member, awarded=False, votes=(), helpers=(), torn=(), described=None)

    def awaited(self, state: State) -> Awaited:
        torn = (member.id for member in state.cast if member.torn)
        return Awaited(tuple(dict.fromkeys((*state.called, *torn))))

    def under_way(self, state: State) -> str:
        begun = (c for c in state.conflicts if c.standing == "open" and (c.successes or c.failures))
        if names := listed(conflict.name for conflict in begun):
            return f"{names} would be left undecided."
        return "A Test is still waiting for a Hero." if self.awaited(state).characters else ""

    def own_offers(self, state: State, seat: Seat) -> Iterator[Offer]:
        return offers(state, seat)

    def view(self, state: State, seat: Seat = GAME_MASTER) -> AscendView:
        return view(state, seat, self.offers(state, seat))


GAME = Ascend()
