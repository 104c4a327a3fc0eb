"""Ascend's dialogs. Each is built round the offers that the rules make to this seat now."""

from collections import Counter
from typing import cast

from tenfold.ascend.chronicle.support import prize
from tenfold.ascend.rules.arithmetic import most_traits
from tenfold.ascend.rules.ratings import as_rolled
from tenfold.ascend.sheet import HIGHEST_DIFFICULTY, write_sheet
from tenfold.ascend.state import HIGHEST_GOAL
from tenfold.ascend.view import AscendView, CharacterView
from tenfold.ascend.web.builder import ROLLS, builder_regions, names_of, takes_real_dice, terms_of
from tenfold.ascend.web.preview import preview
from tenfold.ascend.web.stage import figures
from tenfold.plugin import Illegal, Offer
from tenfold.plugin.text import whole
from tenfold.plugin.web import Panel, Query, Region, SeatContext, draw, region

_MOST_SKILLS = 12


def _view(context: SeatContext) -> AscendView:
    return cast(AscendView, context.current.view(context.seat))


def _subject(context: SeatContext, query: Query) -> tuple[AscendView, CharacterView]:
    id = context.current.state.character(whole(query.get("character", "")) or 0, context.seat).id
    view = _view(context)
    return view, next(member for member in view.cast if member.id == id)


def _offers(view: AscendView, character: int | None, *kinds: str) -> list[Offer]:
    return [each for each in view.offers if each.character == character and each.kind in kinds]


def _offer(view: AscendView, character: int | None, *kinds: str) -> Offer:
    for offer in _offers(view, character, *kinds):
        return offer
    raise Illegal(f"That is not open to you just now. {view.status}")


def _common_skills(view: AscendView) -> list[str]:
    """Those that the most Heroes have, to offer as chips. Any other can be typed."""
    sheets = (each.sheet for each in view.cast if each.kind == "hero" and not each.benched)
    counts = Counter(skill.name for sheet in sheets if sheet for skill in sheet.skills)
    return sorted(name for name, _ in counts.most_common(_MOST_SKILLS))


def _test(context: SeatContext, query: Query) -> Region:
    view, hero = _subject(context, query)
    parts = builder_regions(view, context.seat, hero, _offer(view, hero.id, *ROLLS), "panel")
    form = parts.pop("panel-builder")
    return region(
        "ascend/panels/test.html",
        **form.inputs,
        parts={id: draw(part) for id, part in parts.items()},
        calls=[call for call in view.calls if hero.id in call.waiting],
    )


def _inner(context: SeatContext, query: Query) -> Region:
    view, hero = _subject(context, query)
    offer = _offer(view, hero.id, "inner", "posed")
    assert hero.sheet, "whoever may act for a Hero may read the sheet"
    return region(
        "ascend/panels/inner.html",
        hero=hero,
        sheet=as_rolled(view.rules, hero.sheet),
        offer=offer,
        calls=[call for call in view.calls if hero.id in call.waiting and call.kind == "inner"],
        most_tools=view.rules.tools_per_test,
        real_dice=takes_real_dice(view, context.seat),
    )


def _pose(context: SeatContext, query: Query) -> Region:
    view = _view(context)
    offer = _offer(view, None, "pose")
    ids, asked = offer.choices["hero"], whole(query.get("character", ""))
    return region(
        "ascend/panels/pose.html",
        offer=offer,
        heroes=[member for member in view.cast if member.id in ids],
        chosen=asked if asked in ids else ids[0],
    )


def _assist(context: SeatContext, query: Query) -> Region:
    view, helper = _subject(context, query)
    _offer(view, helper.id, "assist", "unassist")
    offer = next(iter(_offers(view, helper.id, "assist")), None)
    return region(
        "ascend/panels/assist.html",
        helper=helper,
        offer=offer,
        heroes=names_of(view, offer, "hero") if offer else [],
        withdrawals=_offers(view, helper.id, "unassist"),
    )


def _award(context: SeatContext, query: Query) -> Region:
    view = _view(context)
    return region(
        "ascend/panels/award.html",
        heroes=[each for each in view.cast if each.kind == "hero" and not each.benched],
        offers=[each for each in view.offers if each.kind in ("award", "vote")],
        prize=prize(most_traits(view.rules, awarded=True)),
    )


def _call(context: SeatContext, query: Query) -> Region:
    view, kind = _view(context), query.get("kind")
    anyone = _offer(view, None, "call")
    free = {id for (id,) in anyone.choices["heroes"]}
    return region(
        "ascend/panels/call.html",
        offer=_offer(view, None, kind) if kind in ("group", "contest") else anyone,
        heroes=[(member.id, member.name) for member in view.cast if member.id in free],
        chosen=whole(query.get("character", "")),
        skills=_common_skills(view),
        has_hidden=any(member.hidden for member in view.cast),
        **terms_of(view, context.seat, anyone),
    )


def _conflict(context: SeatContext, query: Query) -> Region:
    context.seat.must_be_gm("open a long conflict")
    view = _view(context)
    turns, drops = _offers(view, None, "hide", "reveal"), _offers(view, None, "drop")
    opposition = [each for each in view.cast if each.kind != "hero" and not each.benched]
    return region(
        "ascend/panels/conflict.html",
        conflicts=list(zip(view.conflicts, turns, drops, strict=True)),
        has_hidden=any(member.hidden for member in view.cast),
        against=[(each.id, each.name) for each in opposition],
        unseen=[(each.id, each.name) for each in opposition if each.hidden],
        skills=_common_skills(view),
        highest_goal=HIGHEST_GOAL,
        highest_difficulty=HIGHEST_DIFFICULTY,
    )


def _character(context: SeatContext, query: Query) -> Region:
    view, member = _subject(context, query)
    return region(
        "ascend/panels/character.html",
        member=member,
        entry=write_sheet(member.sheet) if member.sheet else {},
        figure=figures([member], view)[0],
        offers=[offer for offer in view.offers if offer.character == member.id],
    )


def _everyone(context: SeatContext, query: Query) -> Region:
    view = _view(context)
    present = figures([member for member in view.cast if not member.benched], view)
    return region("ascend/panels/everyone.html", figures=present)


PANELS: dict[str, Panel] = {
    "test": _test,
    "inner": _inner,
    "pose": _pose,
    "assist": _assist,
    "award": _award,
    "call": _call,
    "conflict": _conflict,
    "character": _character,
    "everyone": _everyone,
    "preview": preview,
}
