"""Who the party is. A scene or the Game Master says so: the order of a cast never does."""

from typing import Any

from msgspec.structs import replace

from tenfold.core.commands import Party
from tenfold.core.events import PartyChanged, PartySet
from tenfold.core.game import AnyGame, Draft
from tenfold.core.moves import Offer
from tenfold.core.names import fold, match, unnumbered
from tenfold.core.refusal import PartyUnknown
from tenfold.core.scene import Scene
from tenfold.core.seat import GM_ONLY, Seat
from tenfold.core.state import AnyCampaign, CastEntry, Member
from tenfold.core.text import listed

NOBODY = "none"
QUESTION = "Who is the party?"


def is_on_side(game: AnyGame, entry: CastEntry, side: str) -> bool:
    return bool(side) and fold(game.side_of(entry.sheet)) == fold(side)


def cast_of(draft: Draft[Any], scene: Scene[Any]) -> list[CastEntry]:
    """The scene's cast, with `party` set on those who are of it."""
    game, state = draft.game, draft.state
    is_said = scene.party or any(entry.party for entry in scene.cast)
    is_one_side = not _has_several_sides(scene)

    def joins(entry: CastEntry) -> bool:
        if entry.party is not None:
            return entry.party
        if is_said:
            return is_on_side(game, entry, scene.party)
        if not _could_be_of_it(game, entry):
            return False
        if game.has_sides and (state.party or state.party_side):
            return is_on_side(game, entry, state.party_side)
        return is_one_side

    return [replace(entry, party=True) if joins(entry) else entry for entry in scene.cast]


def _could_be_of_it(game: AnyGame, entry: CastEntry) -> bool:
    return not (entry.hidden or entry.group or entry.returning) and game.is_hero(entry.sheet)


def _has_several_sides(scene: Scene[Any]) -> bool:
    game = scene.game
    sides = {fold(game.side_of(each.sheet) or each.group or each.name) for each in scene.cast}
    return game.has_sides and len(sides) > 1


def declare(draft: Draft[Any], scene: Scene[Any]) -> None:
    """Before a scene's cast enters a table with no party: record the party's side, or ask."""
    if draft.state.party:
        if draft.state.party_open:  # all whom it was about have gone
            draft.emit(PartySet(draft.state.declared_side, audience=GM_ONLY))
        return
    sides = [draft.game.side_of(entry.sheet) for entry in scene.cast if entry.party]
    is_open = not sides and _has_several_sides(scene) and any(e.party is None for e in scene.cast)
    side = scene.party or _only(sides) or ("" if sides else draft.state.declared_side)
    if (side, is_open) != (draft.state.declared_side, draft.state.party_open):
        draft.emit(PartySet(side, is_open, audience=GM_ONLY))


def placed_in_play(draft: Draft[Any], entry: CastEntry) -> CastEntry:
    """An added character joins if it is a player's, or says so, or has the party's side."""
    game, state = draft.game, draft.state
    if entry.party is not None:
        return entry
    if not draft.seat.is_gm or is_on_side(game, entry, state.party_side):
        return replace(entry, party=True)
    # At a table with no party this may be a hero, whom the next scene must not drop unasked.
    if _could_be_of_it(game, entry) and not (state.party or state.party_side or state.party_open):
        draft.emit(PartySet("", open=True, audience=GM_ONLY))
    return entry


def _only(sides: list[str]) -> str:
    distinct = {fold(side): side for side in sides if side}
    return next(iter(distinct.values())) if len(distinct) == 1 else ""


def set_party(draft: Draft[Any], command: Party) -> None:
    """Make the named characters the party."""
    draft.seat.must_be_gm("say who the party is")
    state, refs = draft.state, command.characters
    is_nobody = [fold(str(ref)) for ref in refs] == [NOBODY] and not match(
        NOBODY, (name for each in state.cast for name in (each.name, each.side))
    )
    chosen = [] if is_nobody else state.named(refs)
    # The open question is about the others, and not those who have joined since it was asked.
    ids = {each.id for each in (*chosen, *(state.party if state.party_open else ()))}
    side = _only([draft.game.side_of(each.sheet) for each in chosen])
    draft.emit(PartySet(side if chosen else state.declared_side, audience=GM_ONLY))
    for member in state.cast:
        if member.who.party != (member.id in ids):
            who = replace(member.who, party=member.id in ids)
            draft.emit(PartyChanged(who, audience=who.witnesses))


def offers(state: AnyCampaign, seat: Seat) -> list[Offer]:
    """While the question is open, the Game Master's answers: each side, and nobody."""
    if not (state.party_open and seat.is_gm and (sides := _sides(state))):
        return []
    answers = [
        Offer("party", _label(side, members), Party(tuple(each.id for each in members)))
        for side, members in sides.items()
    ]
    return [*answers, Offer("party", "None of these", Party(()))]


def _sides(state: AnyCampaign) -> dict[str, list[Member[Any]]]:
    """Those outside the party, by side, or in a game without sides by group."""
    spellings: dict[str, str] = {}
    sides: dict[str, list[Member[Any]]] = {}
    for member in state.cast:
        if not member.who.party:
            side = member.side or unnumbered(member.name)
            sides.setdefault(spellings.setdefault(fold(side), side), []).append(member)
    return sides


def _label(side: str, members: list[Member[Any]]) -> str:
    names = listed((each.name for each in members), most=3)
    return side if side == names else f"{side}: {names}"


def must_be_known(state: AnyCampaign) -> None:
    if state.party_open and (sides := _sides(state)):
        raise PartyUnknown(
            f"{QUESTION} Only the party stays for the next scene. Answer first with "
            f'"party NAME...", naming characters or sides: {listed(sides, "or")}. '
            f'"party {NOBODY}" keeps none of them.'
        )
