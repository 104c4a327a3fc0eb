"""The panels for the cast and for a sheet."""

import zlib
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlencode

import msgspec

from tenfold.core.campaign import giving, offstage
from tenfold.core.commands import Add
from tenfold.core.field import Field
from tenfold.core.game import AnyGame
from tenfold.core.items import write_items
from tenfold.core.names import free_names, match, unnumbered
from tenfold.core.numbers import whole
from tenfold.core.refusal import Forbidden, NotFound
from tenfold.core.scene import read_entries, write_entry
from tenfold.core.state import AnyCampaign, Member
from tenfold.core.summary import in_words
from tenfold.core.talk.people import colours_of
from tenfold.core.text import counted
from tenfold.live.room import SeatContext
from tenfold.table.preparation.templates import Template
from tenfold.web.render.area import Query
from tenfold.web.render.areas import area_of
from tenfold.web.render.cast import card_of
from tenfold.web.render.drawing import Region, region
from tenfold.web.render.reviews import review_cues

_MOST_OFFSTAGE = 20


def _cast(context: SeatContext, query: Query, templates: Sequence[Template] = ()) -> Region:
    state, seat = context.current.state, context.seat
    # A search reads notes, so it is the Game Master's alone.
    words = query.get("q", "") if seat.is_gm else ""
    cast = offstage.search(state.seen_by(seat), words)
    away = offstage.search(state.offstage.members[::-1], words) if seat.is_gm else []
    kept = [each for each in templates if offstage.has_words(words, each.name)]
    return region(
        "panels/cast.html",
        cast=[card_of(context, member) for member in cast],
        colours=colours_of(state),
        reviews=review_cues(context),
        words=words,
        found=words and counted(len(cast) + len(away) + len(kept), "match", "matches"),
        offstage=[_offstage_row(context, member) for member in away[:_MOST_OFFSTAGE]],
        more=len(away[_MOST_OFFSTAGE:]),
        templates=[_template_row(state, each) for each in kept],
    )


def _offstage_row(context: SeatContext, member: Member[Any]) -> dict[str, Any]:
    game, name = context.current.game, _free_name(context.current.state, member.name)
    sheet = game.write_sheet(member.sheet) | {"items": [*map(str, member.items)]}
    return {
        "id": member.id,
        "name": member.name,
        "hidden": member.who.hidden,
        "condition": game.condition(member),
        "about": member.about,
        "notes": member.notes,
        "facts": in_words(sheet),
        "entry": write_entry(member, game, for_gm=True),
        "enter": {"type": "enter", "character": member.id, "name": name},
    }


def _template_row(state: AnyCampaign, template: Template) -> dict[str, Any]:
    group = unnumbered(template.name)
    return {
        "id": template.id,
        "name": template.name,
        "add_one": Add(template.sheet | {"name": _free_name(state, template.name)}),
        "add_five": Add(template.sheet | {"name": group, "count": 5}),
    }


def _free_name(state: AnyCampaign, name: str) -> str:
    """The name, with the next number if someone in the scene has it."""
    taken, group = [each.name for each in state.cast], unnumbered(name)
    if not match(name, taken):
        return name
    return next(free_names(group, max(1, state.last_number(group)), taken))


def _sheet(context: SeatContext, query: Query, templates: Sequence[Template] = ()) -> Region:
    game, state, seat = context.current.game, context.current.state, context.seat
    area = area_of(game)
    if "character" in query:
        own = _of_a_character(context, state.character(whole(query["character"]) or 0, seat))
    elif seat.role == "spectator":
        raise Forbidden("A spectator can only watch.")
    else:
        own = _of_a_new_sheet(context, query, templates)
    card = own["card"]
    is_open = card is None or card.known
    return region(
        "panels/sheet.html",
        has_sides=game.has_sides,
        has_items="items" not in game.sheet_keys,
        has_portrait="portrait" not in game.sheet_keys,
        has_kit=area.kit is not None,
        editable=card is None or card.yours,
        needs_approval=state.options.approve_sheets and not seat.is_gm,
        players={each.id: each.name for each in context.roster.players},
        fields=area.sheet_template,
        sheet_help=game.sheet_help,
        **own,
        **(area.sheet_inputs(context, card.id if card else None) if is_open else {}),
    )


def _of_a_character(context: SeatContext, member: Member[Any]) -> dict[str, Any]:
    game, state, seat = context.current.game, context.current.state, context.seat
    card = card_of(context, member)
    is_bound = card.known and (card.party or card.player)
    return {
        "card": card,
        "entry": write_entry(member, game, for_gm=seat.is_gm) if card.known else {},
        "portrait": member.portrait,
        "reviews": [each for each in review_cues(context) if each.character == card.id],
        "things": list(giving.givable(game, member)) if card.yours else [],
        "takers": [(each.id, each.name) for each in state.seen_by(seat) if each.id != card.id],
        "allowances": game.allowances(state, member.sheet, member.granted) if is_bound else (),
        "terms": _terms(state, member if card.known else None),
    }


def _of_a_new_sheet(
    context: SeatContext, query: Query, templates: Sequence[Template]
) -> dict[str, Any]:
    game, state = context.current.game, context.current.state
    opposes = context.seat.is_gm and "opposition" in query
    entry = area_of(game).new_entry(context, opposes=opposes)
    if "party" in query:
        entry["party"] = True
    elif "opposition" in query or not game.has_sides:
        entry["party"] = False
    ready_made = {} if opposes or "template" in query else dict(enumerate(game.ready_made))
    chosen = whole(query.get("ready", ""))
    if chosen in ready_made:
        entry |= {**ready_made[chosen], "name": _name_for(context, ready_made[chosen]["name"])}
    if "template" in query:
        template = next((each for each in templates if each.id == query["template"]), None)
        if template is None:
            raise NotFound("That template has been removed.")
        entry = _as_written(game, template) | {"name": _free_name(state, template.name)}
    choices = [
        {
            "name": each["name"],
            "about": each.get("about", ""),
            "chosen": place == chosen,
            # A second tap on the chosen one gives the blank sheet again.
            "panel": f"sheet?{urlencode({**query, 'ready': '' if place == chosen else place})}",
        }
        for place, each in ready_made.items()
    ]
    return {"card": None, "entry": entry, "ready_made": choices, "terms": _terms(state, None)}


def _as_written(game: AnyGame, template: Template) -> dict[str, Any]:
    """A template is stored as text, and a form needs its numbers."""
    (entry,) = read_entries(Field.of(template.sheet), game)
    items = {"items": write_items(entry.items)} if entry.items else {}
    return template.sheet | game.write_sheet(entry.sheet) | items


def _name_for(context: SeatContext, name: str) -> str:
    """Blank if another player has already taken this sheet under its own name."""
    seen = context.current.state.seen_by(context.seat)
    return "" if match(name, (each.name for each in seen)) else name


def _terms(state: AnyCampaign, member: Member[Any] | None) -> int:
    """Changes with all but the form that a preview depends on, so that the page asks again."""
    return zlib.crc32(msgspec.json.encode((state.rules, member and member.granted)))


CAST_PANELS = {"cast": _cast, "sheet": _sheet}
"""Each also takes the campaign's templates, if the seat is the Game Master's."""
