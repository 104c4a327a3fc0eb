"""Rev03, put together."""

from collections.abc import Callable, Iterator
from types import MappingProxyType
from typing import Any

from tenfold.plugin import (
    GAME_MASTER,
    Args,
    Awaited,
    BaseGame,
    CastEntry,
    Command,
    Move,
    Offer,
    Record,
    Seat,
    SlowChoice,
    shared,
)
from tenfold.rev03 import autopilot, commands, first_sheet, notation, scene, sheet
from tenfold.rev03.apply import APPLIERS
from tenfold.rev03.chronicle import TELLERS
from tenfold.rev03.offers import offers
from tenfold.rev03.rulebook import RULEBOOK
from tenfold.rev03.rules import (
    acting,
    calls,
    campaign,
    challenge,
    defending,
    handing,
    prime,
    settling,
    standing,
    track,
)
from tenfold.rev03.rules.status import awaited_people, may_end, status
from tenfold.rev03.rules.will import Will
from tenfold.rev03.state import Character, Prepared, State
from tenfold.rev03.tactics import TACTICS
from tenfold.rev03.view import View, view

_DECIDERS: dict[type[Command], Callable[[Any, Any], None]] = {
    commands.Begin: challenge.begin,
    commands.Join: challenge.join,
    commands.Yield: challenge.yield_,
    commands.End: challenge.end,
    commands.Tick: track.tick,
    commands.Advance: track.advance,
    commands.Hold: track.hold,
    commands.Ready: track.ready,
    commands.Act: acting.act,
    commands.Defend: defending.defend,
    commands.Allow: defending.allow,
    commands.Stand: standing.stand,
    commands.Settle: settling.settle,
    commands.Consent: settling.consent,
    commands.Veto: settling.veto,
    commands.Adjust: prime.adjust,
    commands.PlaceEffect: prime.place_effect,
    commands.LiftEffect: prime.lift_effect,
    commands.SetDifficulty: prime.set_difficulty,
    commands.CallOn: calls.call_on,
    commands.Decline: calls.decline,
    commands.Cancel: calls.cancel,
    commands.Hand: handing.hand,
    commands.Take: handing.take,
    commands.AutoTicks: handing.auto_ticks,
    commands.AutoSettle: handing.auto_settle,
    shared.Load: campaign.load,
    shared.Add: campaign.add,
    shared.Duplicate: campaign.duplicate,
    shared.Enter: campaign.enter,
    shared.Party: campaign.set_party,
    shared.Edit: campaign.edit,
    shared.Remove: campaign.remove,
    shared.Bench: campaign.bench,
    shared.Rest: campaign.rest,
    shared.SetRule: campaign.set_rule,
}


class Rev03(BaseGame[State]):
    """Rev03's rules. `GAME` is the one instance."""

    name = "rev03"
    title = "Rev03"
    credit = "Rev03 of the HoneyComb Engine, by Corvus (June 2009)"
    pitch = (
        "Tokens climb a track of hexes toward their moment. Roll and take your chances, or spend "
        "Will and be sure."
    )
    rulebook = RULEBOOK
    sheet_keys = sheet.SHEET_KEYS
    setup_keys = scene.SETUP_KEYS
    sheet_usage = notation.SHEET_USAGE
    verbs = notation.VERBS
    deciders = _DECIDERS
    appliers = APPLIERS
    tellers = TELLERS
    state_type = State
    has_sides = True
    gear = ("weapons",)
    budget_kinds = sheet.BUDGET_KINDS
    sheet_help = first_sheet.HELP
    ready_made = first_sheet.READY_MADE
    event_notes = MappingProxyType(
        {
            "action_dropped": "The prime loaded a scene while this action was under way.",
            "adjusted": "The prime set these numbers by hand.",
            "handed": (
                "The prime says who runs a character. Tactics are Tenfold's, not the designer's."
            ),
            "auto_ticks_set": (
                "The prime says whether Tenfold calls the Ticks. Each Tick is as ever."
            ),
        }
    )
    event_rules = MappingProxyType(
        {"rested": ("R41",), "points_granted": ("R42",), "item_given": ("R43",)}
    )

    def read_sheet(self, record: Record) -> sheet.Sheet:
        return sheet.read_sheet(record, TACTICS)

    def write_sheet(self, written: sheet.Sheet, /) -> dict[str, Any]:
        return sheet.write_sheet(written)

    def sheet_as_told(self, told: sheet.Sheet, /) -> dict[str, Any]:
        return sheet.write_sheet(told) | {"endurance": told.endurance, "minion": told.minion}

    def sheet_from_line(self, args: Args) -> dict[str, Any]:
        return notation.sheet_from_line(args)

    def new_member(self, added: shared.Added[sheet.Sheet]) -> Character:
        will = Will(added.sheet.will)
        return Character(added.who, added.sheet, added.about, added.notes, will=will)

    def returning_member(self, state: State, member: Character) -> Character:
        return campaign.returning(member)

    def points(self, spender: sheet.Sheet, /) -> dict[str, int]:
        return sheet.points(spender)

    def sheet_preview(self, state: State, made: sheet.Sheet, /) -> list[str]:
        odds = self.part("odds")
        return odds.preview(state, made) if odds else []

    def read_setup(self, record: Record, cast: tuple[CastEntry, ...]) -> Prepared:
        return scene.read_challenge(record, cast)

    def side_of(self, written: sheet.Sheet, /) -> str:
        return written.side

    def is_hero(self, written: sheet.Sheet, /) -> bool:
        return not written.minion

    def under_way(self, state: State) -> str:
        ended = "A challenge is running, and this will end it." if state.challenge else ""
        dropped = "An action is not settled, and would have no effect." if state.action else ""
        return f"{ended} {dropped}".strip()

    def condition(self, member: Character, /) -> str:
        return f"{member.wounds}/{member.sheet.endurance} hits" if member.wounds else ""

    def awaited(self, state: State) -> Awaited:
        phase, characters = awaited_people(state)
        is_primes = may_end(state) or (phase != "free" and not characters)
        gm = is_primes and not autopilot.is_due(state)
        return Awaited(tuple([each.id for each in characters]), gm)

    def own_offers(self, state: State, seat: Seat) -> Iterator[Offer]:
        return offers(state, seat)

    def status(self, state: State, seat: Seat) -> str:
        return status(state, seat)

    def view(self, state: State, seat: Seat = GAME_MASTER) -> View:
        return view(state, seat, self.offers(state, seat))

    def computer_is_due(self, state: State) -> bool:
        return autopilot.is_due(state)

    def slow_choice(self, state: State) -> SlowChoice | None:
        return autopilot.slow_choice(state)

    def next_move(self, state: State) -> Command | Move | None:
        return autopilot.next_move(state)


GAME = Rev03()
