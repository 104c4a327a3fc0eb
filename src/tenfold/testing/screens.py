"""Drawing a table as the page, the terminal and Discord do, with a game's own parts or none."""

import io
import re

from rich.console import Console

from tenfold.cli.terminal.boards import board_of
from tenfold.core.dice import SeededDice
from tenfold.core.refusal import Refusal
from tenfold.discord.surface import surface_of
from tenfold.live.room import SeatContext
from tenfold.live.roster import Roster
from tenfold.testing.errors import ConformanceError, require
from tenfold.testing.run import Run
from tenfold.web.pages.cast_panels import CAST_PANELS
from tenfold.web.render.areas import area_of
from tenfold.web.render.drawing import draw, render

_SLOT = re.compile(r'id="([\w-]+)" data-region')
_MENUS = 5


def check_screens(run: Run) -> None:
    _check_page(run)
    _check_board(run)
    _check_discord(run)


def _check_page(run: Run) -> None:
    area, roster = area_of(run.game), Roster.new()
    for seat in run.seats:
        context = SeatContext("table", run.table.current, seat, roster)
        view = area.view(context)
        for regions in (area.regions(context, view), area.still(context, view)):
            html = "".join(map(draw, regions.values()))
            lost = regions.keys() - {"stage", "dock", "brief", *_SLOT.findall(html)}
            require(not lost, f"No template opens a slot for the regions {sorted(lost)}.")
            if not seat.is_gm:
                run.check_secrets(html, f"{seat.name}'s page")
        if seat.role != "spectator":
            _check_panels(run, context)


def _check_panels(run: Run, context: SeatContext) -> None:
    """The cast, new sheets, and those of the first and the last character that the seat can see."""
    seat, seen = context.seat, context.current.state.seen_by(context.seat)
    queries = [{"character": str(member.id)} for member in (*seen[:1], *seen[-1:])]
    queries += [{}, {"ready": "0"}]
    for name, query in (("cast", {}), *(("sheet", query) for query in queries)):
        panel = CAST_PANELS[name](context, query)
        html = render(panel.template, seat=seat, table_id=context.table_id, **panel.inputs)
        if not seat.is_gm:
            run.check_secrets(html, f"{seat.name}'s {name} panel")


def _check_discord(run: Run) -> None:
    """The board, the last sheet, and the first menus as they open."""
    for seat in run.seats:
        surface = surface_of(run.table.current, seat)
        shown: list[object] = [surface.sheet(id) for id in list(surface.names)[-1:]]
        if seat.role == "spectator":
            shown += [*surface.board(), surface.picture()]
        for menu in surface.menus()[:_MENUS]:
            selects = menu.selects()
            picks = {each.name: each.default for each in selects}
            shown += [menu.title, selects, *menu.remarks(picks), *menu.actions(picks)]
        if not seat.is_gm:
            run.check_secrets(repr(shown), f"What Discord shows {seat.name}")


def _check_board(run: Run) -> None:
    game, board = run.game, board_of(run.table)
    Console(file=io.StringIO()).print(*board.draw(whole=True))
    for member in board.state.cast:
        board.sheet(member.id)
    for hint in board.hints():
        try:
            if (command := game.parse(hint.line)) and type(command) in game.deciders:
                game.decide(board.state, command, SeededDice(0))
        except Refusal as refusal:
            problem = f'The terminal suggests "{hint.line}", which is refused: {refusal}'
            raise ConformanceError(problem) from None
