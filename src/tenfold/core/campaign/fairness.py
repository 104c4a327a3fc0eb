"""Fair sheets: a player's numbers are held to the budget, and shown to the Game Master."""

import hashlib
from collections.abc import Callable
from typing import Any

import msgspec
from msgspec.structs import replace

from tenfold.core import limits
from tenfold.core.campaign import cast, editing
from tenfold.core.campaign.chronicle import changed
from tenfold.core.commands import Add, Approve, Command, Edit, Grant, Reject
from tenfold.core.events import Added, PointsGranted, ReviewClosed, ReviewOpened
from tenfold.core.game import Draft
from tenfold.core.merge import merged
from tenfold.core.names import fold, pick
from tenfold.core.refusal import Illegal, Invalid, Stale, TooLarge
from tenfold.core.scene import write_entry
from tenfold.core.seat import GM_ONLY, Person, Seat
from tenfold.core.state import Member, Review
from tenfold.core.summary import in_words
from tenfold.core.text import counted, listed

Entry = dict[str, Any]


class Watched:
    """A game's decider for `add`, `duplicate` or `edit`, with a player's use of it watched."""

    def __init__(self, unwatched: Callable[[Any, Any], None]) -> None:
        self.unwatched = unwatched

    def __call__(self, draft: Draft[Any], command: Any) -> None:
        if draft.seat.is_gm:
            self.unwatched(draft, command)
        elif isinstance(command, Edit):
            _edit(draft, command)
        else:
            _add(draft, command)


def _tried(draft: Draft[Any], command: Command, seat: Seat) -> Draft[Any]:
    """What the game's own rules make of a command. `draft` is left as it was."""
    watched = draft.game.deciders[type(command)]
    assert isinstance(watched, Watched)
    trial = Draft(draft.game, draft.state, draft.dice, seat)
    watched.unwatched(trial, command)
    return trial


def _adopt(draft: Draft[Any], trial: Draft[Any]) -> None:
    for event in trial.events:
        draft.emit(event)


def _add(draft: Draft[Any], command: Command) -> None:
    trial = _tried(draft, command, draft.seat)
    new = trial.state.cast[-1]
    must_fit_budget(draft, None, new)
    if not draft.state.options.approve_sheets:
        return _adopt(draft, trial)
    own = [r for r in draft.state.reviews if r.character is None and r.by.id == draft.seat.id]
    earlier = next((each for each in own if fold(each.name) == fold(new.name)), None)
    if not earlier and len(own) >= limits.WAITING_SHEETS:
        raise TooLarge(
            f"{len(own)} sheets of yours are waiting. Withdraw one, or ask for an answer."
        )
    return _open(draft, earlier, None, new, waiting=True)


def _edit(draft: Draft[Any], command: Edit) -> None:
    old = draft.state.character(command.character, draft.seat)
    trial = _tried(draft, command, draft.seat)
    new = trial.state.by_id(old.id)
    if _numbers(draft, old) == _numbers(draft, new):
        must_fit_budget(draft, old, new)
        return _adopt(draft, trial)
    waiting = draft.state.options.approve_sheets
    reviews = draft.state.reviews
    earlier = next((r for r in reviews if (r.character, r.waiting) == (old.id, waiting)), None)
    if waiting and earlier:
        both = _merge(_entry(draft, old), _approved(draft, earlier), winner=_entry(draft, new))
        new = _as_member(draft, old, both)
    must_fit_budget(draft, old, new)
    if not waiting:
        # One answer covers all that the Game Master has not seen, so no change can bury another.
        old = _as_member(draft, old, _taken_back(draft, earlier)) if earlier else old
        _adopt(draft, trial)
        old = replace(new, sheet=old.sheet)
    return _open(draft, earlier, old, new, waiting=waiting)


def _numbers(draft: Draft[Any], member: Member[Any]) -> dict[tuple[str, ...], object]:
    """A sheet without its words. A named row, such as a weapon, counts even if it has no number."""
    found: dict[tuple[str, ...], object] = {}

    def gather(path: tuple[str, ...], value: object) -> None:
        if isinstance(value, dict | list | tuple):
            if isinstance(value, dict) and len(path) > 1:
                found[path] = True
            for key, item in value.items() if isinstance(value, dict) else enumerate(value):
                gather((*path, fold(str(key))), item)
        elif isinstance(value, int | float):
            found[path] = value

    gather((), draft.game.sheet_as_told(member.sheet))
    return found


def must_fit_budget(draft: Draft[Any], old: Member[Any] | None, new: Member[Any]) -> None:
    """A sheet that is already over the budget may stay so, and can only come down."""
    before = draft.game.points(old.sheet) if old else {}
    over = [
        f"{each.spent} for {each.kind}, where the budget allows {each.allowed}"
        for each in draft.game.allowances(draft.state, new.sheet, new.granted)
        if each.spent > max(each.allowed, before.get(each.kind, 0))
    ]
    if over:
        raise Illegal(
            f"{new.name} would have {'; and '.join(over)}. "
            "Lower that, or ask the Game Master for more points."
        )


def _open(
    draft: Draft[Any],
    earlier: Review | None,
    old: Member[Any] | None,
    new: Member[Any],
    *,
    waiting: bool,
) -> None:
    if earlier:
        draft.emit(ReviewClosed(earlier, "replaced", audience=GM_ONLY))
    if old and _numbers(draft, old) == _numbers(draft, new):
        return
    if old:
        summary = changed(editing.differences(draft, old, new))
    else:
        summary = in_words(draft.game.sheet_as_told(new.sheet)) or "a blank sheet"
    by, character = Person(draft.seat.id, draft.seat.name), old.id if old else None
    before, after = (_encoded(_entry(draft, each) if each else {}) for each in (old, new))
    content = _encoded((by, character, waiting, before, after)).encode()
    id = hashlib.blake2b(content, digest_size=6).hexdigest()
    name = old.name if old else new.name
    review = Review(id, character, name, by, waiting, summary, before, after)
    draft.emit(ReviewOpened(review, audience=GM_ONLY))


def approve(draft: Draft[Any], command: Approve) -> None:
    draft.seat.must_be_gm("approve a sheet")
    review = _meant(draft, command.review)
    draft.emit(ReviewClosed(review, "approved", audience=GM_ONLY))
    if not review.waiting:
        return
    # As its player's own command, which is what puts a new character in the party.
    runs = frozenset(filter(None, [review.character]))
    player = Seat(review.by.id, review.by.name, "player", runs)
    if review.character is None:
        for event in _tried(draft, Add(_decoded(review.after)), player).events:
            draft.emit(replace(event, owner=player.id) if isinstance(event, Added) else event)
    else:
        _adopt(draft, _tried(draft, _edit_to(review, _approved(draft, review)), player))


def reject(draft: Draft[Any], command: Reject) -> None:
    """A player may withdraw a sheet of their own that is waiting."""
    review = _meant(draft, command.review)
    outcome: Any = "rejected" if draft.seat.is_gm else "withdrawn"
    draft.emit(ReviewClosed(review, outcome, audience=GM_ONLY))
    if not review.waiting:
        draft.decide(_edit_to(review, _taken_back(draft, review)))


def _meant(draft: Draft[Any], typed: str) -> Review:
    seat, state = draft.seat, draft.state
    open_ = [r for r in state.reviews if seat.is_gm or (r.waiting and seat.is_person(r.by.id))]
    if found := [each for each in open_ if fold(typed) in ("", each.id, fold(each.name))]:
        if len(found) > 1:
            choices = listed((f"{each.id} ({each.by.name}'s {each.name})" for each in found), "or")
            raise Invalid(f"Say which, by its character or its id: {choices}.")
        review: Review = found[0]
        return review
    if not open_:
        raise Illegal("No sheet is waiting for an answer.")
    names = listed(each.name for each in open_)
    raise Stale(f"That has been answered or changed since. What is open now: {names}.")


def _approved(draft: Draft[Any], review: Review) -> Entry:
    now = _entry(draft, draft.state.by_id(review.character))
    return _merge(_decoded(review.before), now, winner=_decoded(review.after))


def _taken_back(draft: Draft[Any], review: Review) -> Entry:
    """Only what the player changed goes back, and not if it has been changed again since."""
    now = _entry(draft, draft.state.by_id(review.character))
    return _merge(_decoded(review.after), _decoded(review.before), winner=now)


def _merge(base: Entry, other: Entry, *, winner: Entry) -> Entry:
    return merged(base, other, winner, {})[0]


def _edit_to(review: Review, entry: Entry) -> Edit:
    return Edit(review.character or 0, {"items": None, "portrait": None} | entry, whole=True)


def _as_member(draft: Draft[Any], member: Member[Any], entry: Entry) -> Member[Any]:
    read = cast.read(draft, entry)[0]
    written = {key: getattr(read, key) for key in ("sheet", "about", "portrait", "items")}
    return replace(member, who=replace(member.who, name=read.name), **written)


def _entry(draft: Draft[Any], member: Member[Any]) -> Entry:
    return write_entry(member, draft.game, for_gm=False)


def _encoded(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _decoded(text: str) -> Entry:
    return msgspec.json.decode(text, type=Entry)


def grant(draft: Draft[Any], command: Grant) -> None:
    """Give a character points to grow with. Fewer than none takes some back."""
    draft.seat.must_be_gm("grant points")
    member = draft.state.character(command.character)
    kinds = [each.kind for each in draft.game.allowances(draft.state, member.sheet)]
    if not kinds:
        raise Illegal("This table has no budget, so a sheet can grow without points.")
    kind = pick(command.kind, kinds, "budget")
    had = dict(member.granted).get(kind, 0)
    if not command.points or not 0 <= (total := had + command.points) <= limits.POINTS:
        raise Invalid(
            f"{member.name} has been granted {counted(had, 'point')} for {kind}. Give a number, "
            f"other than 0, that leaves that from 0 to {limits.POINTS}."
        )
    who = member.who
    draft.emit(PointsGranted(who, kind, command.points, total, audience=who.confidants))
