"""Players' new sheets and changed numbers, as cues with their answers."""

from msgspec import Struct

from tenfold.core.commands import Approve, Command, Reject
from tenfold.core.game import ReviewView, reviews_for
from tenfold.live.room import SeatContext
from tenfold.web.render.drawing import Region, region

_MOST_ON_THE_TABLE = 2


class ReviewCue(Struct, frozen=True):
    id: str
    character: int | None
    name: str
    text: str
    answers: tuple[tuple[str, Command], ...]


def review_cues(context: SeatContext) -> list[ReviewCue]:
    """The latest first."""
    seat = context.seat
    return [_cue(each, is_gm=seat.is_gm) for each in reviews_for(context.current.state, seat)][::-1]


def _cue(review: ReviewView, *, is_gm: bool) -> ReviewCue:
    yes, no = Approve(review.id), Reject(review.id)
    answers: tuple[tuple[str, Command], ...]
    if not is_gm:
        what = "is new" if review.character is None else f"would change ({review.summary})"
        text, answers = f"{review.name} {what}, and waits for the Game Master.", (("Withdraw", no),)
    elif review.waiting:
        verb = "add" if review.character is None else "change"
        text = f"{review.player} asks to {verb} {review.name}: {review.summary}."
        answers = (("Approve", yes), ("Reject", no))
    else:
        text = f"{review.player} changed {review.name}: {review.summary}."
        answers = (("Keep", yes), ("Take back", no))
    return ReviewCue(review.id, review.character, review.name, text, answers)


def reviews_region(context: SeatContext) -> Region:
    """For the table. The cast's panel has them all."""
    cues = review_cues(context) if context.current.state.reviews else []
    shown, others = cues[:_MOST_ON_THE_TABLE], len(cues[_MOST_ON_THE_TABLE:])
    return region("panels/sheet_reviews.html", place="table", reviews=shown, others=others)
