"""Players' new sheets and changed numbers, as cues with their answers."""

from msgspec import Struct
from msgspec.structs import replace

from tenfold.core.commands import Approve, Command, Reject
from tenfold.core.shared_view import ReviewView, reviews_for
from tenfold.live.room import SeatContext
from tenfold.web.render.drawing import Region, region

_MOST_ON_THE_TABLE = 2
_LONGEST_ON_THE_TABLE = 80


class ReviewCue(Struct, frozen=True):
    id: str
    character: int | None
    name: str
    text: str
    summary: str
    """None of it is shown if it is too long for its place: a part could hide the worst."""
    answers: tuple[tuple[str, Command], ...]


def review_cues(context: SeatContext) -> list[ReviewCue]:
    """The latest first."""
    seat = context.seat
    return [_cue(each, is_gm=seat.is_gm) for each in reviews_for(context.current.state, seat)][::-1]


def _cue(review: ReviewView, *, is_gm: bool) -> ReviewCue:
    yes, no = Approve(review.id), Reject(review.id)
    answers: tuple[tuple[str, Command], ...]
    if not is_gm:
        text, answers = f"{review.name} waits for the Game Master", (("Withdraw", no),)
    elif review.waiting:
        verb = "add" if review.character is None else "change"
        text = f"{review.player} asks to {verb} {review.name}"
        answers = (("Approve", yes), ("Reject", no))
    else:
        text, answers = f"{review.player} changed {review.name}", (("Keep", yes), ("Take back", no))
    return ReviewCue(review.id, review.character, review.name, text, review.summary, answers)


def reviews_region(context: SeatContext) -> Region:
    """For the table. The cast's panel has them all, in full."""
    cues = review_cues(context) if context.current.state.reviews else []
    shown = [
        replace(cue, summary="") if len(cue.summary) > _LONGEST_ON_THE_TABLE else cue
        for cue in cues[:_MOST_ON_THE_TABLE]
    ]
    others = len(cues) - len(shown)
    return region("panels/sheet_reviews.html", place="table", reviews=shown, others=others)
