"""Rev03's panels: all that is folded away until someone wants it."""

from typing import Any

import msgspec

from tenfold.plugin import Illegal, Invalid
from tenfold.plugin.text import listed, match, whole
from tenfold.plugin.web import Panel, Query, Region, SeatContext, region
from tenfold.rev03 import Act, Defend, View
from tenfold.rev03.rules import checks
from tenfold.rev03.rules.standing import defending_tactics
from tenfold.rev03.tactics import TACTICS
from tenfold.rev03.view import CharacterView
from tenfold.rev03.web.prompts import Prompts
from tenfold.rev03.web.quotes import quotes_for
from tenfold.rev03.web.stage import shared_stage


def _prompts(context: SeatContext) -> Prompts:
    view = context.current.view(context.seat)
    assert isinstance(view, View)
    return Prompts(context, view, shared_stage(context), "panel")


def _named(prompts: Prompts, query: Query) -> CharacterView:
    found = prompts.state.character(whole(query.get("character", "")) or 0, prompts.seat)
    return prompts.cast[found.id]


def _present(prompts: Prompts) -> list[CharacterView]:
    present = checks.present(prompts.state.seen_by(prompts.seat))
    return [prompts.cast[each.id] for each in present]


def _handing(prompts: Prompts, handed: list[CharacterView]) -> dict[str, Any]:
    ids, pilots = [each.id for each in handed], {each.pilot for each in handed}
    own = listed(dict.fromkeys(each.sheet.tactic for each in handed if each.sheet))
    return {
        "ids": ids,
        "own": f"With the tactic on {'each' if len(ids) > 1 else 'its'} sheet: {own}.",
        "tactics": {name: tactic.__doc__ for name, tactic in TACTICS.items()},
        "pilot": next(iter(pilots)) if len(pilots) == 1 else None,
        "any_handed": any(pilots),
        "targets": [each for each in _present(prompts) if each.id not in ids],
    }


def _prompt(context: SeatContext, query: Query) -> Region:
    prompts = _prompts(context)
    me = _named(prompts, query)
    if (found := prompts.answer(me.id) or prompts.call(me.id)) is None:
        raise Illegal(f"Nothing is asked of you for {me.name} now. {prompts.view.status}")
    form = found.frame
    return region(
        "rev03/panels/prompt.html",
        title=me.name,
        form=form.template,
        pieces=found.pieces,
        **form.inputs,
    )


def _quote(context: SeatContext, query: Query) -> Region:
    try:
        command = msgspec.json.decode(query.get("command", ""), type=Act | Defend)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Invalid(f"Only an action or a defence has a price. {error}") from None
    return region(
        "rev03/quote.html", quotes=quotes_for(context.current.state, command, context.seat)
    )


def _character(context: SeatContext, query: Query) -> Region:
    prompts = _prompts(context)
    me = _named(prompts, query)
    return region(
        "rev03/panels/character.html",
        me=me,
        who=prompts.stage.figures[me.id].standing,
        offers=prompts.offers(me.id),
        hexes=prompts.view.rules.track,
        callable=me.id in prompts.view.targets and not me.pilot,
        standing=next(each.standing for each in prompts.view.cast if each.id == me.id),
        defences={name: TACTICS[name].__doc__ for name in defending_tactics()},
        handing=_handing(prompts, [me]) if context.seat.is_gm else None,
    )


def _side(context: SeatContext, query: Query) -> Region:
    """The side of the character in the query."""
    context.seat.must_be_gm("hand a side to the computer")
    prompts = _prompts(context)
    id = _named(prompts, query).id
    side = next(each for each in prompts.stage.sides if id in each.members)
    members = [prompts.cast[member] for member in side.members]
    present = [each for each in _present(prompts) if each.id in side.members]
    handing = _handing(prompts, present or members)
    return region("rev03/panels/side.html", side=side, handing=handing)


def _begin(context: SeatContext, query: Query) -> Region:
    context.seat.must_be_gm("begin a challenge")
    prompts = _prompts(context)
    if (offer := prompts.offers(None).get("begin")) is None:
        raise Illegal(f"No challenge can begin now. {prompts.view.status}")
    present, prepared = _present(prompts), prompts.state.prepared
    sides = checks.sides_by_name(checks.present(prompts.state.cast))
    return region(
        "rev03/panels/begin.html",
        offer=offer,
        present=present,
        sides=list(dict.fromkeys(each.side for each in present)),
        prepared=prepared,
        surprised=sides.get(match(prepared.surprised, sides) or ""),
    )


def _calling(context: SeatContext, query: Query) -> Region:
    context.seat.must_be_gm("call on a character")
    prompts = _prompts(context)
    able = [each for id in prompts.view.targets if not (each := prompts.cast[id]).pilot]
    return region(
        "rev03/panels/calling.html",
        able=sorted(able, key=lambda each: not each.party),
        chosen=whole(query.get("character", "")),
        challenge=prompts.view.challenge is not None,
    )


def _actors(context: SeatContext, query: Query) -> Region:
    prompts = _prompts(context)
    able = [prompts.tokens[each.id] for each in prompts.view.cast if each.id in prompts.callers]
    return region("rev03/panels/actors.html", able=able)


def _prime(context: SeatContext, query: Query) -> Region:
    context.seat.must_be_gm("run the challenge")
    prompts = _prompts(context)
    view = prompts.view
    return region(
        "rev03/panels/prime.html",
        challenge=view.challenge,
        state={"auto_ticks": view.auto_ticks, "auto_settles": view.auto_settles},
        offers=prompts.offers(None),
        sides=prompts.stage.sides,
        handed={each.id: each.pilot.tactic for each in view.cast if each.pilot},
        latecomers=[each for each in view.cast if "join" in prompts.offers(each.id)],
    )


PANELS: dict[str, Panel] = {
    "prompt": _prompt,
    "quote": _quote,
    "character": _character,
    "side": _side,
    "begin": _begin,
    "calling": _calling,
    "actors": _actors,
    "prime": _prime,
}
