"""Ascend's part of the table page."""

from typing import Any

from tenfold.ascend.rules.ratings import scales
from tenfold.ascend.sheet import HIGHEST_DIFFICULTY, KINDS
from tenfold.ascend.view import AscendView
from tenfold.ascend.web import speech
from tenfold.ascend.web.dock import dock_regions
from tenfold.ascend.web.kit import inputs
from tenfold.ascend.web.panels import PANELS
from tenfold.ascend.web.stage import shared_stage, stage_regions
from tenfold.plugin import CastEntry
from tenfold.plugin.web import Hint, Kit, PlayArea, Region, SeatContext

_CONFLICT_HINTS = {
    "conflicts": Hint(
        "Long conflicts", "Struggles that take several Tests, from any of the Heroes."
    ),
    "conflicts.name": Hint(start="A long conflict"),
    "conflicts.goal": Hint(help="Successes that win it.", start=6),
    "conflicts.limit": Hint(help="Failed Tests that lose it.", start=3),
    "conflicts.difficulty": Hint(help="Leave it blank to take that of what it is against."),
    "conflicts.skills": Hint("Skills that suit it", "They are advice, and bar no other."),
    "conflicts.about": Hint("What is at stake", "Players read this.", prose=True),
    "conflicts.hidden": Hint("Hidden until you reveal it"),
}


class AscendArea(PlayArea[AscendView]):
    sheet_template = "ascend/sheet.html"
    panels = PANELS
    tells_by_audience = True
    kit = Kit({"reference": "Reference"}, inputs)

    def view(self, context: SeatContext) -> AscendView:
        return shared_stage(context).view

    def regions(self, context: SeatContext, view: AscendView) -> dict[str, Region]:
        stage = shared_stage(context)
        return stage.regions | dock_regions(context, stage)

    def still(self, context: SeatContext, view: AscendView) -> dict[str, Region]:
        return stage_regions(context.current, context.seat, view, plays=False)

    def takes_stage(self, context: SeatContext, view: AscendView) -> bool:
        return shared_stage(context).has_fresh_roll

    def announcements(self, context: SeatContext, view: AscendView) -> list[str]:
        return speech.announcements(view, context.seat)

    def standings(self, context: SeatContext, view: AscendView) -> list[str]:
        return speech.standings(view)

    def new_entry(self, context: SeatContext, *, opposes: bool) -> dict[str, Any]:
        return {"kind": "adversary" if opposes else "hero"}

    def scene_hints(self, cast: tuple[CastEntry, ...]) -> dict[str, Hint]:
        opposition = tuple(entry.name for entry in cast if entry.sheet.kind != "hero")
        return _CONFLICT_HINTS | {
            "conflicts.against": Hint("Against", "It lends its Difficulty.", opposition)
        }

    def sheet_inputs(self, context: SeatContext, character: int | None) -> dict[str, Any]:
        return {
            "kinds": KINDS,
            "highest_difficulty": HIGHEST_DIFFICULTY,
            "ratings": [
                (part, part[:-1].title(), scale)
                for part, scale in scales(context.current.state.rules).items()
            ],
        }


AREA = AscendArea()
