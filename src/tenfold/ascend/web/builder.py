"""The form in which a Test's pool is put together, in the dock or in a panel."""

from typing import Any

from msgspec.structs import replace

from tenfold.ascend.rules.ratings import as_rolled
from tenfold.ascend.view import AscendView, CallView, CharacterView
from tenfold.plugin import Offer, Seat
from tenfold.plugin.web import Region, region

ROLLS = ("test", "answer")
"""The kinds of offer that the form sends. A Hero in play has one or the other."""


def names_of(view: AscendView, offer: Offer, field: str) -> list[tuple[int, str]]:
    """The characters that an offer takes in one field, with their names."""
    ids = set(offer.choices.get(field, ()))
    return [(member.id, member.name) for member in view.cast if member.id in ids]


def terms_of(view: AscendView, seat: Seat, offer: Offer) -> dict[str, Any]:
    """The inputs of `terms.html`. `toward` is the long conflict that each opponent preselects."""
    ids = offer.choices.get("conflict", ())
    conflicts = [conflict for conflict in view.conflicts if conflict.id in ids]
    hidden = {each.id for each in view.cast if each.hidden}
    against = names_of(view, offer, "against")
    # One command reveals one character, and a hidden Hero's own form offers that Hero.
    can_reveal = seat.is_gm and offer.character not in hidden
    return {
        "against": against,
        "conflicts": [(each.id, each.name + " (hidden)" * each.hidden) for each in conflicts],
        "unseen": [(id, name) for id, name in against if id in hidden and can_reveal],
        "toward": {each.id: each.conflict for each in view.cast if each.conflict in ids[1:]},
    }


def terms_region(view: AscendView, seat: Seat, hero: CharacterView, offer: Offer) -> Region:
    told = hero.described
    proposed = (told.against, told.conflict) if told else (None, None)
    return region("ascend/terms.html", **terms_of(view, seat, offer), proposed=proposed)


def takes_real_dice(view: AscendView, seat: Seat) -> bool:
    return seat.is_gm or view.options.player_dice


def _to_reveal(
    view: AscendView, hero: CharacterView, call: CallView | None
) -> tuple[int, str] | None:
    """The Hero if hidden, or else the hidden opponent of the Test that is called."""
    opponents = (each for each in view.cast if call and each.name == call.against)
    return next(((each.id, each.name) for each in (hero, *opponents) if each.hidden), None)


def builder_regions(
    view: AscendView, seat: Seat, hero: CharacterView, offer: Offer, place: str
) -> dict[str, Region]:
    """In parts, so that a roll sends its player a new button and not the whole sheet again."""
    assert hero.sheet, "whoever may act for a Hero may read the sheet"
    call = next((call for call in view.calls if hero.id in call.waiting), None)
    sheet, proposed = as_rolled(view.rules, hero.sheet), hero.described
    fields = {
        "hero": hero.id,
        "proposed": proposed and replace(proposed, say=""),
        "skills": sheet.skills,
        "traits": sheet.traits,
        "tools": sheet.tools if view.rules.tools_per_test else (),
        "most_traits": hero.most_traits,
        "most_tools": view.rules.tools_per_test,
        "awarded": hero.awarded,
        "skill": call.skill if call else "",
        "real_dice": takes_real_dice(view, seat),
        "is_gm": seat.is_gm,
        "reveals": _to_reveal(view, hero, call) if seat.is_gm else None,
    }
    return {
        f"{place}-builder": region(
            "ascend/builder.html",
            place=place,
            hero=hero.id,
            name=hero.name,
            call=call.id if call else None,
            fields=fields,
        ),
        f"{place}-terms": terms_region(view, seat, hero, offer),
        f"{place}-roll": region("ascend/roll.html", command=offer.command, prompt=offer.prompt),
    }
