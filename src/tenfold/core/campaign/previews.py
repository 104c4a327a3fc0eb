"""What a sheet that is still being written would roll, and would cost."""

from typing import Any

from msgspec import Struct

from tenfold.core.budget import Allowance
from tenfold.core.field import Field
from tenfold.core.game import AnyGame
from tenfold.core.names import match
from tenfold.core.refusal import SceneError
from tenfold.core.seat import Seat
from tenfold.core.state import AnyCampaign


class Preview(Struct, frozen=True):
    """What an unsaved sheet would roll, and its points against the table's budget."""

    rolls: tuple[str, ...] = ()
    budget: tuple[Allowance, ...] = ()
    problem: str = ""
    """Why the sheet cannot be read yet, if it cannot."""


def preview(
    game: AnyGame, state: AnyCampaign, seat: Seat, entry: dict[str, Any], character: int | None
) -> Preview:
    member = None if character is None else state.character(character, seat)
    if member:
        seat.must_run(member.who)
    own = {key: value for key, value in entry.items() if match(key, game.sheet_keys)}
    try:
        sheet = game.read_sheet(Field.of(own).record(game.sheet_keys))
    except SceneError as mistake:
        return Preview(problem=mistake.message)
    # The budget is for players' sheets, and says nothing of the Game Master's opposition.
    is_bound = not seat.is_gm or (member.who.party if member else entry.get("party") is True)
    budget = game.allowances(state, sheet, member.granted if member else ()) if is_bound else ()
    return Preview(tuple(game.sheet_preview(state, sheet)), budget)
