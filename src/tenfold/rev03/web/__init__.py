"""Rev03's part of the table page."""

from typing import Any

from tenfold.plugin import CastEntry
from tenfold.plugin.text import listed
from tenfold.plugin.web import Hint, Kit, PlayArea, Region, SeatContext, left_to_seat
from tenfold.rev03 import scene, sheet
from tenfold.rev03.rules.status import ASKED_TO, may_end
from tenfold.rev03.tactics import TACTICS
from tenfold.rev03.view import View
from tenfold.rev03.web import spoken
from tenfold.rev03.web.dock import dock_regions
from tenfold.rev03.web.kit import inputs
from tenfold.rev03.web.panels import PANELS
from tenfold.rev03.web.stage import shared_stage, stage_of

_ASKED_OF_THE_PRIME = {
    "tick": "Call a Tick.",
    "consent": "Consent to the settlement, or veto it.",
    "settlement": "Settle the secret action.",
}


class Rev03Area(PlayArea[View]):
    sheet_template = "rev03/sheet.html"
    panels = PANELS
    tells_by_audience = True
    kit = Kit({"reference": "Reference", "track": "Challenge Track"}, inputs)

    def view(self, context: SeatContext) -> View:
        return shared_stage(context).view

    def regions(self, context: SeatContext, view: View) -> dict[str, Region]:
        stage = shared_stage(context)
        if context.seat.role == "spectator":
            return stage.regions
        return stage.regions | dock_regions(context, stage)

    def still(self, context: SeatContext, view: View) -> dict[str, Region]:
        return stage_of(view, "spectator").regions

    def takes_stage(self, context: SeatContext, view: View) -> bool:
        return view.challenge is not None

    def announcements(self, context: SeatContext, view: View) -> list[str]:
        return spoken.announcements(view, context.seat)

    def standings(self, context: SeatContext, view: View) -> list[str]:
        return spoken.standings(view)

    def asks(self, context: SeatContext, view: View) -> str:
        if context.seat.is_gm and may_end(context.current.state):
            return view.status
        names = {each.id: each.name for each in view.cast if each.id in view.awaited}
        if not (mine := [names.pop(id) for id in left_to_seat(context)]):
            if (
                (action := view.action)
                and action.suggestion
                and not (action.secret or action.proposal)
            ):
                return f"Tell what happens, and settle for {action.suggestion.controller.name}."
            return _ASKED_OF_THE_PRIME.get(view.phase, view.status)
        others = f" Also awaited: {listed(names.values(), most=1)}." if names else ""
        return f"{listed(mine, most=2)}: {ASKED_TO[view.phase]}.{others}"

    def new_entry(self, context: SeatContext, *, opposes: bool) -> dict[str, Any]:
        """Opponents get a side, since those without one would fight each other."""
        if not opposes:
            return {}
        sides = (each.sheet.side for each in context.current.state.cast if not each.who.party)
        return {"side": next(filter(None, sides), "opposition"), "party": False}

    def scene_hints(self, cast: tuple[CastEntry, ...]) -> dict[str, Hint]:
        return {
            "challenge": Hint("The challenge", "How it starts when you tap Begin a challenge."),
            "challenge.stakes": Hint("Stakes", "What is won or lost. Everyone reads this."),
            "challenge.passing": Hint(
                "Passing hits", "As in an argument: they are forgotten when it ends."
            ),
            "challenge.surprised": Hint(
                "Surprised side", "It starts lower on the track.", choices=scene.sides_in(cast)
            ),
        }

    def sheet_inputs(self, context: SeatContext, character: int | None) -> dict[str, Any]:
        seen = context.current.state.seen_by(context.seat)
        usual = next((each.default_side for each in seen if each.id == character), "")
        return {
            "usual_side": usual or ("A side of one" if character else "The party's, or its own"),
            "bounds": sheet,
            "tactics": (*TACTICS, sheet.LAB_TACTIC),
            "sides": list(dict.fromkeys(each.side for each in seen)),
        }


AREA = Rev03Area()
