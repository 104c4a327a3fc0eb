"""Rev03's part of the table page."""

from typing import Any, get_args

from msgspec.structs import replace

from tenfold.core.text import listed
from tenfold.rev03 import sheet
from tenfold.rev03.status import ASKED_TO
from tenfold.rev03.view import View, as_onlooker
from tenfold.web.alike import Alike
from tenfold.web.drawing import Region
from tenfold.web.games.area import PlayArea
from tenfold.web.games.rev03.dock import dock_regions, left_to
from tenfold.web.games.rev03.panels import PANELS
from tenfold.web.games.rev03.prompts import Prompts
from tenfold.web.games.rev03.stage import Stage
from tenfold.web.room import Sight

_ASKED_OF_THE_PRIME = {"tick": "Call a Tick.", "consent": "Consent to the settlement, or veto it."}
_seen = Alike(lambda moment, seat: as_onlooker(moment.state, seat))


class Rev03Area(PlayArea[View]):
    sheet_template = "rev03/sheet.html"
    panels = PANELS

    def __init__(self) -> None:
        self._stage = Stage()

    def view(self, sight: Sight) -> View:
        moment, seat = sight.moment, sight.seat
        return replace(_seen(moment, seat), offers=moment.offers(seat))

    def regions(self, sight: Sight, view: View) -> dict[str, Region]:
        tokens, stage = self._stage.set_for(view, sight.seat.role)
        if sight.seat.role == "spectator":
            return stage
        return stage | dock_regions(sight, Prompts(sight, view, tokens, "dock"))

    def still(self, sight: Sight, view: View) -> dict[str, Region]:
        return self._stage.set_for(view, "spectator")[1]

    def awaits(self, sight: Sight, view: View) -> bool:
        if _may_end(sight):
            return True
        if view.awaited:
            return any(each.id in view.awaited for each in left_to(sight, view))
        # Ticks that run by themselves stop once they could change nothing.
        game, state = sight.moment.game, sight.moment.state
        return sight.seat.is_gm and view.phase != "free" and game.next_move(state) is None

    def asks(self, sight: Sight, view: View) -> str:
        names = {each.id: each.name for each in view.cast if each.id in view.awaited}
        mine = [names.pop(each.id) for each in left_to(sight, view) if each.id in names]
        if _may_end(sight):
            return view.status
        if not mine:
            return _ASKED_OF_THE_PRIME.get(view.phase, view.status)
        others = f" Also awaited: {listed(names.values(), most=1)}." if names else ""
        return f"{listed(mine, most=2)}: {ASKED_TO[view.phase]}.{others}"

    def new_entry(self, sight: Sight, *, opposes: bool) -> dict[str, Any]:
        """It has a side, since characters without one would fight each other."""
        seen = sight.moment.state.seen_by(sight.seat)
        sides = (each.sheet.side for each in seen if each.who.party != opposes)
        side = next(filter(None, sides), "opposition" if opposes else "party")
        return {"side": side, "party": False} if opposes else {"side": side}

    def sheet_inputs(self, sight: Sight, character: int | None) -> dict[str, Any]:
        seen = sight.moment.state.seen_by(sight.seat)
        usual = next((each.default_side for each in seen if each.id == character), "")
        return {
            "usual_side": usual or ("A side of one" if character else "The party's, or its own"),
            "bounds": sheet,
            "tactics": get_args(sheet.TacticName),
            "sides": list(dict.fromkeys(each.side for each in seen)),
        }


def _may_end(sight: Sight) -> bool:
    state = sight.moment.state
    return sight.seat.is_gm and state.action is None and state.is_decided


AREA = Rev03Area()
