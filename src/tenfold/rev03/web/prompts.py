"""The three questions that Rev03 asks of a character: its call, its defence, its settlement."""

from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from tenfold.plugin import EVERYONE, Offer, Seat
from tenfold.plugin.web import Region, SeatContext, region, reused
from tenfold.rev03 import Act, Defend, Settle, State, View
from tenfold.rev03.offers import able_to_act, plainest_actions
from tenfold.rev03.rules.outcome import outcome_of, placements
from tenfold.rev03.rules.settling import audience_of
from tenfold.rev03.sheet import INFLUENCES, NO_WEAPON, Sheet
from tenfold.rev03.state import Character, Difficulty, Stake
from tenfold.rev03.view import ActionView, SuggestionView
from tenfold.rev03.web.quotes import Quotes, alone_with, quotes_for, quotes_for_offered
from tenfold.rev03.web.stage import Stage, gist
from tenfold.rev03.web.track import Token

_SETUPS = get_args(Stake)
_BESIDE_A_CALL = ("decline", "hold", "keep_holding", "ready")


class Form(Struct, frozen=True):
    """A form, and the pieces of it that change apart from each other, by the ids of their slots."""

    frame: Region
    pieces: dict[str, Region]


def _means(sheet: Sheet, chosen: str) -> Region:
    return region(
        "rev03/means.html",
        names=INFLUENCES,
        ratings=sheet.influences,
        specialties=sheet.specialties,
        chosen=chosen,
    )


def _odds(quotes: Quotes) -> Region:
    return region("rev03/odds.html", roll=quotes.roll, buy=quotes.buy, allow=quotes.allow)


def _ways(quotes: Quotes) -> Region:
    return region("rev03/ways.html", quotes=quotes)


@reused(lambda *inputs: inputs)
def _prices(alone: State, command: Act, seat: Seat, paused: bool) -> dict[str, Region]:
    quotes = quotes_for_offered(alone, command, seat, paused=paused)
    return {"call-odds": _odds(quotes), "call-ways": _ways(quotes)}


def with_latest_hits(targets: Region, stage: Stage) -> Region:
    """A call's list of targets, as they fare now."""
    chips = [stage.figures[token.id].chip for token, _ in targets.inputs["targets"]]
    return _targets_region(chips, targets.inputs["chosen"])


@reused(lambda *inputs: inputs)
def _targets_region(targets: list[tuple[Token, int]], chosen: tuple[int | str, ...]) -> Region:
    return region("rev03/targets.html", targets=targets, chosen=chosen)


def _choices(sheet: Sheet, real_dice: bool) -> dict[str, object]:
    return {"weapons": sheet.weapons, "no_weapon": NO_WEAPON, "real_dice": real_dice}


class _Options(Struct, frozen=True):
    """What a call's form lets its character choose. Few moves change it."""

    sheet: Sheet
    influence: str
    helps: list[tuple[int, str]]
    difficulty: Difficulty | None
    several: bool
    unseen: bool
    real_dice: bool
    is_gm: bool


@reused(lambda options: options)
def _option_pieces(options: _Options) -> dict[str, Region]:
    more = region(
        "rev03/call_more.html",
        **_choices(options.sheet, options.real_dice),
        helps=options.helps,
        setups=_SETUPS,
        gm=options.is_gm,
        difficulty=options.difficulty,
        several=options.several,
        unseen=options.unseen,
    )
    return {"call-means": _means(options.sheet, options.influence), "call-more": more}


class Prompts:
    """One seat's prompts. Each method gives None if the character is not asked that now."""

    def __init__(self, context: SeatContext, view: View, stage: Stage, place: str) -> None:
        self.state: State = context.current.state
        self.seat = context.seat
        self.view = view
        self.tokens = stage.tokens
        self.cast = stage.cast
        self.stage = stage
        self._stamped = context.current.stamped
        self._real_dice = self.seat.is_gm or view.options.player_dice
        self.callers = {each.who.id: each for each in able_to_act(self.state, self.seat)}
        """Those who can call now, or as soon as someone else's action is settled."""
        if view.action and view.action.actor.id:
            self.callers.pop(view.action.actor.id, None)
        self._place = place  # "dock" or "panel": both may show the same prompt at once
        self._offers: dict[int | None, dict[str, Offer]] = {}
        for offer in reversed(view.offers):  # so that the first of each kind stays
            if offer.character not in self._offers:
                self._offers[offer.character] = {}
            self._offers[offer.character][offer.kind] = offer

    def offers(self, character: int | None) -> dict[str, Offer]:
        """The first of each kind, which is the plainest. None gives those for no character."""
        return self._offers.get(character, {})

    def answer(self, id: int) -> Form | None:
        return self.defence(id) or self.settlement(id)

    def call(self, id: int) -> Form | None:
        if id not in self.callers:
            return None
        state, me, offers = self.state, self.callers[id], self.offers(id)
        # The form stays up during another's action, so that a choice half made outlasts it.
        ways = plainest_actions(state, me, self.seat)
        attack, act = ways.get("attack"), ways.get("act")
        # Outside a challenge, or when called on, the usual action is against nobody.
        usual = (attack or act) if state.challenge and not me.called else (act or attack)
        # While nothing is asked of a character, its form is folded to leave the story room.
        resting = self._place == "dock" and not (state.challenge or me.called)
        command = usual.command if usual else Act(id, me.sheet.attacks_with)
        assert isinstance(command, Act)
        command = replace(command, extra=None)
        who = self.stage.figures[id].standing
        holds = [offers[kind] for kind in _BESIDE_A_CALL if kind in offers]
        targets, call = self._targets(me, command), me.called.number if me.called else 0
        frame = region(
            "rev03/call.html",
            place=self._place,
            id=id,
            name=me.name,
            prompt=self._stamped([usual])[0].prompt if usual else "",
            moment=f"call-{state.challenges}-{state.challenge is not None:d}-{id}-{call}",
            called=me.called is not None,
            resting=resting,
            reveals=self._reveals(id) and state.action is None,
        )
        options = _Options(
            me.sheet,
            "" if resting else command.influence,
            [(each, self.cast[each].name) for each in self.view.helpable] if act else [],
            who.difficulty,
            len(targets) > 1,
            who.token.hidden,
            self._real_dice,
            self.seat.is_gm,
        )
        pieces = {
            "call-head": region(
                "rev03/call_head.html", place=self._place, who=who, holds=holds, resting=resting
            ),
            "call-targets": _targets_region(targets, command.on),
            **_option_pieces(options),
            **_prices(alone_with(state, command), command, self.seat, state.action is not None),
        }
        return Form(frame, pieces)

    def _targets(self, me: Character, command: Act) -> list[tuple[Token, int]]:
        """The usual target first, and allies last."""
        on, side, figures = command.on, me.side, self.stage.figures
        reach = [self.cast[id] for id in self.view.targets if id != command.character]
        reach.sort(key=lambda other: (other.id not in on, other.side == side))
        return [figures[each.id].chip for each in reach]

    def defence(self, id: int) -> Form | None:
        offers = self.offers(id)
        if "allow" not in offers or self.state.action is None:
            return None
        sheet = self.state.by_id(id).sheet
        quotes = quotes_for(self.state, Defend(id, sheet.defends_with), self.seat)
        frame = region(
            "rev03/defence.html",
            more=_choices(sheet, self._real_dice)
            | {"attack_bought": self.state.action.attempt.bought},
            place=self._place,
            who=self.stage.figures[id].standing,
            allow=offers["allow"],
            if_allowed=quotes.allow.headline if quotes.allow else "",
            reveals=self._reveals(id),
        )
        pieces = {
            "defence-means": _means(sheet, sheet.defends_with),
            "defence-odds": _odds(quotes),
            "defence-ways": _ways(quotes),
        }
        return Form(frame, pieces)

    def _reveals(self, id: int) -> bool:
        return self.seat.is_gm and self.cast[id].hidden

    def settlement(self, id: int) -> Form | None:
        offers, action = self.offers(id), self.view.action
        if "settle" not in offers or action is None or action.suggestion is None:
            return None
        assert self.state.action is not None
        ways = [offers[kind] for kind in ("settle", "settle_other") if kind in offers]
        frame = region(
            "rev03/settlement.html",
            place=self._place,
            who=self.stage.figures[id].standing,
            ways=[(offer, self._landings(offer)) for offer in ways],
            gist=gist(action),
            public=audience_of(self.state, self.state.action) is EVERYONE,
            more=self._other_terms(id, action, action.suggestion),
        )
        return Form(frame, {})

    def _other_terms(
        self, id: int, action: ActionView, suggestion: SuggestionView
    ) -> dict[str, object]:
        """What a controller can declare in place of the table's suggestion."""
        involved = (action.actor, *action.targets, action.helps)
        parties = {each.id: each.name for each in involved if each and each.id}
        helped = self.cast[action.helps.id] if action.helps and action.helps.id else None
        curable = helped.effects if helped and suggestion.succeeded and not action.setup else ()
        moves = self.view.challenge is not None
        return {
            "hits": suggestion.hits,
            "movement": suggestion.movement if moves and not suggestion.reading.firm else None,
            "picks_token": moves and len(action.targets) == 1,
            "parties": list(parties.items()),
            "cures": [(each.name, each.name) for each in curable],
            "places_effect": self.seat.is_gm or suggestion.succeeded,
            "bearer": next((other for other in parties if other != id), id),
            "gm": self.seat.is_gm,
        }

    def _landings(self, offer: Offer) -> list[str]:
        """Where tokens would end. A stranger's reset would give away a rating, and is left out."""
        state, command = self.state, offer.command
        assert state.action is not None
        assert isinstance(command, Settle)
        outcome = outcome_of(state, state.action)
        token = command.move if isinstance(command.move, int) else outcome.token
        placed = placements(state, state.action, outcome, token, outcome.movement)
        return [
            f"{self.cast[id].name} to hex {place.hex}"
            for id, place in placed.items()
            if id in self.cast
            and (self.cast[id].sheet if place.reset else place.hex != self.cast[id].hex)
        ]
