"""The panels for running a campaign: the Game Master's screen, the next scene, and journals."""

from contextlib import suppress
from typing import Any

from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import replace

from tenfold.core.refusal import NotFound, Refusal
from tenfold.core.scene_files import parse_scene
from tenfold.core.staging import Staging
from tenfold.live.room import SeatContext
from tenfold.sim.game_lab import has_lab
from tenfold.sim.odds_options import has_odds
from tenfold.sim.odds_query import address, rules_query
from tenfold.table.latest import handouts
from tenfold.table.preparation import scenes
from tenfold.table.preparation.journals import SHARED, journals
from tenfold.table.prepared_text import to_html
from tenfold.table.table import Table
from tenfold.web.pages.examples import examples_of
from tenfold.web.render.area import Query
from tenfold.web.render.cast import party_question
from tenfold.web.render.drawing import Region, region


class _Choice(Struct, frozen=True):
    id: str
    """A prepared scene's, or the name of a bundled one."""
    title: str


def _next_scene(context: SeatContext, table: Table[Any], *, list_all: bool) -> dict[str, Any]:
    """The inputs of `panels/screen_next.html`."""
    game, state = context.current.game, context.current.state
    outline = scenes.outline(table)
    own, copied = outline.scenes, {each.title for each in (*outline.scenes, *outline.removed)}
    bundled = [each for each in examples_of(game.name) if each.title not in copied]
    own_choices = [_Choice(each.id, each.title) for each in own]
    bundled_choices = [_Choice(each.name, each.title) for each in bundled]
    if current := [place for place, each in enumerate(own, 1) if each.current]:
        later = own_choices[current[0] :]
    else:
        later = [choice for choice, each in zip(own_choices, own, strict=True) if not each.played]
    later += [_Choice(e.name, e.title) for e in bundled if e.follows == state.scene.title]
    others = {"This campaign's scenes": own_choices, "Tenfold's scenes": bundled_choices}
    return {
        "following": later[0] if later else None,
        "others": {heading: some for heading, some in others.items() if some and list_all},
        "chapter": state.chapter,
        "leaving": state.scene.source,
        "under_way": game.under_way(state),
        "party": party_question(context),
    }


def _as_now_prepared(context: SeatContext, table: Table[Any]) -> Staging | None:
    """The Game Master may have added notes or a handout since the scene was loaded."""
    loaded: Staging = context.current.state.scene
    if loaded.source:
        with suppress(Refusal):
            scene = parse_scene(scenes.opened(table, loaded.source).scene, context.current.game)
            return replace(loaded, notes=scene.notes, passages=scene.passages)
    return None


def _prepared_text(text: str) -> Markup:
    return Markup(to_html(text))


def _screen(context: SeatContext, query: Query, table: Table[Any]) -> Region:
    context.seat.must_be_gm("look behind the Game Master's screen")
    prepared = _as_now_prepared(context, table)
    return region(
        "panels/screen.html",
        scene=prepared or context.current.state.scene,
        prepared_text=_prepared_text,
        is_prepared=prepared is not None,
        players=context.roster.players,
        shown=handouts(context.current, context.seat),
        **_next_scene(context, table, list_all=False),
    )


def _story(context: SeatContext, query: Query, table: Table[Any]) -> Region:
    context.seat.must_be_gm("move the story on")
    game, inputs = context.current.game, _next_scene(context, table, list_all=True)
    return region("panels/story.html", game=game.name, has_estimates=has_lab(game), **inputs)


def _handout(context: SeatContext, query: Query, table: Table[Any]) -> Region:
    context.seat.must_be_gm("show a handout")
    return region("panels/handout.html", players=context.roster.players)


def _journal(context: SeatContext, query: Query, table: Table[Any]) -> Region:
    seat = context.seat
    readable = {each.id: each for each in journals(table, seat)}
    journal = readable.get(query.get("id", seat.id)) or readable[SHARED]
    is_own_view = seat.is_gm and journal.id == SHARED
    return region(
        "panels/journal.html",
        journals=list(readable.values()),
        journal=journal,
        handouts=handouts(context.current, seat) if is_own_view else journal.handouts,
        takes_entries=journal.id in (SHARED, *(each.id for each in context.roster.players)),
        prepared_text=_prepared_text,
    )


def _estimate(context: SeatContext, query: Query, table: Table[Any]) -> Region:
    context.seat.must_be_gm("ask for the party's chances")
    if not has_lab(table.game):
        raise NotFound(f"{table.game.title} cannot estimate a scene.")
    return region(
        "panels/estimate.html",
        scenes=scenes.outline(table).scenes,
        examples=examples_of(table.game.name),
        odds=odds_address(context),
    )


def odds_address(context: SeatContext) -> str:
    """The odds page with this table's house rules, if the game has one."""
    game, rules = context.current.game, context.current.state.rules
    return address("/odds", rules_query(game, rules)) if has_odds(game) else ""


CAMPAIGN_PANELS = {
    "screen": _screen,
    "story": _story,
    "handout": _handout,
    "journal": _journal,
    "estimate": _estimate,
}
