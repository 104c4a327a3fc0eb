"""Telling the events that every game records."""

from collections.abc import Callable
from typing import Any

from tenfold.core import events
from tenfold.core.passage import Passage
from tenfold.core.seat import UNSEEN, Seat
from tenfold.core.text import counted

_OPTIONS = {
    ("player_dice", True): "Players may now enter real dice.",
    ("player_dice", False): "Players may no longer enter real dice.",
    ("show_odds", True): "Odds are now shown.",
    ("show_odds", False): "Odds are no longer shown.",
    ("approve_sheets", True): "New sheets and changed numbers now wait for the Game Master.",
    ("approve_sheets", False): "Sheets no longer wait for the Game Master.",
}


def untold(event: events.Event, seat: Seat) -> None:
    """For an event that the chronicle leaves out."""


def changed(changes: tuple[events.Change, ...]) -> str:
    """Changes in words, as in `life from 1 to 2; gains Sabre`."""
    return "; ".join(map(_change, changes))


def _change(change: events.Change) -> str:
    if not change.before:
        parts = change.after[1:-1]  # without the braces of the mapping
        return f"gains {change.what} ({parts})" if parts else f"gains {change.what}"
    if not change.after:
        return f"loses {change.what}"
    return f"{change.what} from {change.before} to {change.after}"


def _rules_set(event: events.RulesSet[Any], seat: Seat) -> Passage | None:
    return Passage("ruling", f"House rule: {changed(event.changes)}.") if event.changes else None


def _added(event: events.Added[Any], seat: Seat) -> Passage:
    who = event.who
    return Passage("detail", f"{who.name} {'joins the party' if who.party else 'enters'}.")


def _edited(event: events.Edited[Any], seat: Seat) -> Passage | None:
    if not event.told:
        return None
    if event.changes:
        return Passage("ruling", f"{event.who.name}'s sheet changes: {changed(event.changes)}.")
    return Passage("ruling", f"{event.who.name}'s sheet is edited.") if seat.is_gm else None


def _item_given(event: events.ItemGiven, seat: Seat) -> Passage:
    what = event.item if event.count == 1 else f"{event.item} ({event.count:,})"
    to = event.to.name if seat.sees(event.to) else UNSEEN.lower()
    return Passage("outcome", f"{seat.calls(event.who)} gives {what} to {to}.")


def _points_granted(event: events.PointsGranted, seat: Seat) -> Passage:
    points = counted(abs(event.points), "point")
    verb = "gains" if event.points > 0 else "loses"
    return Passage("ruling", f"{event.who.name} {verb} {points} to spend on {event.kind}.")


def _review_opened(event: events.ReviewOpened, seat: Seat) -> Passage | None:
    review = event.review
    if not review.waiting:
        return None
    what = "add" if review.character is None else "change"
    return Passage("ruling", f"{review.by.name} asks to {what} {review.name}: {review.summary}.")


def _review_closed(event: events.ReviewClosed, seat: Seat) -> Passage | None:
    review = event.review
    if event.outcome == "replaced" or (event.outcome == "approved" and not review.waiting):
        return None
    outcome = event.outcome if review.waiting else "taken back"
    what = "sheet for" if review.character is None else "change to"
    return Passage("ruling", f"{review.by.name}'s {what} {review.name} is {outcome}.")


def _benched(event: events.Benched, seat: Seat) -> Passage:
    return Passage("ruling", f"{event.who.name} {'is benched' if event.benched else 'returns'}.")


def _revealed(event: events.Revealed, seat: Seat) -> Passage:
    who = event.who
    return Passage("ruling", f"{who.name} is {'hidden' if who.hidden else 'revealed'}.")


def _party_set(event: events.PartySet, seat: Seat) -> Passage | None:
    if not event.open:
        return None
    return Passage("ruling", "Sheets stay closed until you say who the party is.")


def _party_changed(event: events.PartyChanged, seat: Seat) -> Passage:
    who = event.who
    return Passage("ruling", f"{who.name} {'joins' if who.party else 'leaves'} the party.")


def _scene_opened(event: events.SceneOpened, seat: Seat) -> Passage:
    return Passage("scene", event.title or "A scene", event.intro, markdown=True)


def _chapter(event: events.ChapterBegun, seat: Seat) -> Passage:
    title = f": {event.title}" if event.title else ""
    return Passage("chapter", f"Chapter {event.number}{title}")


def _rested(event: events.Rested, seat: Seat) -> Passage:
    return Passage("outcome", "Everyone rests and recovers." if event.heal else "Everyone rests.")


TELLERS: dict[type[events.Event], Callable[[Any, Seat], Passage | None]] = {
    events.SceneOpened: _scene_opened,
    events.RulesSet: _rules_set,
    events.OptionSet: lambda event, _: Passage("ruling", _OPTIONS[event.option, event.on]),
    events.Added: _added,
    events.Edited: _edited,
    events.Removed: lambda event, _: Passage("ruling", f"{event.who.name} leaves the story."),
    events.Titled: lambda event, _: Passage("ruling", f"The campaign is called {event.title}."),
    events.WentOffstage: lambda event, _: Passage("detail", f"{event.who.name} goes offstage."),
    events.CameBack: lambda event, _: Passage("detail", f"{event.who.name} enters."),
    events.Forgotten: lambda event, _: Passage("ruling", f"{event.who.name} leaves the story."),
    events.ItemGiven: _item_given,
    events.PointsGranted: _points_granted,
    events.ReviewOpened: _review_opened,
    events.ReviewClosed: _review_closed,
    events.Benched: _benched,
    events.Revealed: _revealed,
    events.ChapterBegun: _chapter,
    events.Rested: _rested,
    events.Undone: lambda event, _: Passage("ruling", f"{event.speaker} undoes the last step."),
    events.Redone: lambda event, _: Passage("ruling", f"{event.speaker} redoes the undone step."),
    events.PartySet: _party_set,
    events.PartyChanged: _party_changed,
}
