"""What one seat can do now. Whatever is rare, or grows with the cast, waits in a panel."""

from collections import defaultdict

from msgspec import Struct
from msgspec.structs import replace

from tenfold.ascend import offers as offering
from tenfold.ascend.state import Call
from tenfold.ascend.view import CharacterView, DescriptionView
from tenfold.ascend.web.builder import builder_regions, terms_region
from tenfold.ascend.web.stage import Stage
from tenfold.plugin import Offer, Seat
from tenfold.plugin.web import Region, SeatContext, region, reused

_MOST_PROMPTS = 3
_MOST_HEROES = 5
_PANELS = ("inner", "assist", "unassist")
_AWAITED = ("choose", "answer", "concede", "posed")
_DOCK = {builds: region("ascend/dock.html", builds=builds) for builds in (False, True)}
_CALLS = ("call", "group", "contest", "pose")


class Prompt(Struct, frozen=True):
    """Something that waits for this seat's word on one Hero."""

    about: str
    hero: int
    name: str
    hidden: bool
    offers: list[Offer]
    votes: tuple[int, int] | None = None
    """How many there are, and how many it takes."""
    described: DescriptionView | None = None
    awarded: bool = False
    rolls: bool = False
    """This seat rolls for the Hero, in a panel."""


class _Dock(Struct, frozen=True):
    regions: dict[str, Region]
    free_test: tuple[CharacterView, Offer] | None = None
    """The Hero and the offer in the form, if nobody has called for its Test."""


def dock_regions(context: SeatContext, stage: Stage) -> dict[str, Region]:
    if context.seat.role == "spectator":
        return {}
    dock = _dock(context, stage)
    if dock.free_test is None:
        return dock.regions
    return dock.regions | {"own-terms": _terms(context, stage, *dock.free_test)}


@reused(lambda context, stage, hero, offer: (stage.setting, stage.opponents, hero.id))
def _terms(context: SeatContext, stage: Stage, hero: CharacterView, offer: Offer) -> Region:
    """Another Hero's call changes this, and nothing else in a player's dock."""
    return terms_region(stage.view, context.seat, hero, offering.aimed(offer, stage.opponents))


def _own_calls(calls: tuple[Call, ...], seat: Seat) -> list[object]:
    """In a group Test, how the others have fared makes no difference to a Hero's own roll."""
    return [
        (replace(call, waiting=(), results=()), seat.characters.intersection(call.waiting))
        if call.kind == "group"
        else call
        for call in calls
        if not seat.characters.isdisjoint(call.heroes if call.kind == "contest" else call.waiting)
    ]


def _bearing_on_dock(context: SeatContext, stage: Stage) -> object:
    state, seat = context.current.state, context.seat
    calls = state.calls if seat.is_gm else _own_calls(state.calls, seat)
    # Prompts are made from the count of a Hero's rolls.
    rolls = [
        each.rolls
        for each in state.cast
        if each.id in seat.characters or each.votes or each.described or each.torn
    ]
    return stage.setting, calls, rolls, seat, context.roster, context.current.undos.latest


@reused(_bearing_on_dock)
def _dock(context: SeatContext, stage: Stage) -> _Dock:
    current, seat, view = context.current, context.seat, stage.view
    cast = [each for each in view.cast if each.kind == "hero"]
    offered: dict[int | None, dict[str, list[Offer]]] = {each.id: {} for each in view.cast}
    offered[None], has_awards = {}, False
    for offer in current.stamped(offering.offers(current.state, seat, brief=True)):
        offered[offer.character].setdefault(offer.kind, []).append(offer)
        has_awards = has_awards or offer.kind in ("award", "vote")
    run = [each for each in cast if seat.is_gm or each.id in seat.characters]
    heroes = [each for each in run if not each.benched and "posed" not in offered[each.id]]
    own = None if seat.is_gm else _own_hero(context, heroes)
    others = [(hero.id, hero.name) for hero in heroes if hero is not own]
    rollers = {hero.id for hero in heroes}
    prompts = [
        prompt
        for member in cast
        if member.votes or member.described or not offered[member.id].keys().isdisjoint(_AWAITED)
        for prompt in _prompts(member, offered[member.id], member is own, member.id in rollers)
    ]
    # Nobody else can see that a hidden Hero waits, and an award has only until the roll.
    prompts.sort(key=lambda prompt: (not prompt.hidden, prompt.about == "roll"))
    regions = {
        "dock": _DOCK[own is not None],
        "prompts": region(
            "ascend/prompts.html",
            prompts=prompts[:_MOST_PROMPTS],
            more=len(prompts[_MOST_PROMPTS:]),
            is_gm=seat.is_gm,
        ),
        "actions": region(
            "ascend/actions.html",
            own=own.id if own else None,
            kinds=[kind for kind in _PANELS if own and kind in offered[own.id]],
            calls=[kind for kind in _CALLS if kind in offered[None]],
            others=others[:_MOST_HEROES],
            more=len(others) > _MOST_HEROES,
            awards=has_awards,
            is_gm=seat.is_gm,
        ),
    }
    if own is None:
        return _Dock(regions)
    [offer] = offered[own.id].get("answer") or offered[own.id]["test"]
    regions |= builder_regions(view, seat, own, offer, "own")
    return _Dock(regions, (own, offer) if offer.kind == "test" else None)


def _own_hero(context: SeatContext, heroes: list[CharacterView]) -> CharacterView | None:
    """The Hero whose sheet lies open in a player's dock. A borrowed one does not displace it."""
    return min(heroes, key=lambda hero: hero.id in context.roster.loans, default=None)


def _prompts(
    hero: CharacterView, offers: dict[str, list[Offer]], is_own: bool, can_roll: bool
) -> list[Prompt]:
    def prompt(about: str, answers: list[Offer], votes: tuple[int, int] | None = None) -> Prompt:
        return Prompt(about, hero.id, hero.name, hero.hidden, answers, votes)

    found, offers = [], defaultdict(list, offers)
    if "choose" in offers:
        found.append(prompt("tie", offers["choose"] + offers["cancel_tie"]))
    if "posed" in offers:
        found.append(prompt("posed", offers["cancel"]))
    if "answer" in offers and not is_own:
        if not hero.described:  # which has a Roll of its own
            found.append(replace(prompt("roll", offers["concede"] + offers["cancel"]), rolls=True))
    elif "concede" in offers:
        found.append(prompt("challenge", offers["concede"]))
    awards, votes = offers["vote"] + offers["award"], (hero.votes, hero.votes_needed)
    if hero.described:
        heard = prompt("mine" if is_own else "described", awards + offers["undescribe"], votes)
        rolls = can_roll and not is_own
        found.insert(0, replace(heard, described=hero.described, awarded=hero.awarded, rolls=rolls))
    elif hero.votes and awards:
        found.append(prompt("award", awards, votes))
    return found
