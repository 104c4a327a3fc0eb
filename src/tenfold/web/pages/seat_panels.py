"""The panels about seats: who sits where, invitations, and moving to a new device."""

from collections.abc import Callable
from functools import partial

import segno
from markupsafe import Markup

from tenfold.core.refusal import Forbidden, Invalid
from tenfold.live.address import join_link
from tenfold.live.returns import askers
from tenfold.live.room import SeatContext
from tenfold.live.roster import Invited
from tenfold.web.api.bodies import Request
from tenfold.web.render.cast import cards
from tenfold.web.render.drawing import Region, region
from tenfold.web.server import origin
from tenfold.web.server.state import hub_of

_MOST_CODE_LETTERS = 100


def _seats(request: Request, context: SeatContext) -> Region:
    context.seat.must_be_gm("manage the seats")
    roster = context.roster
    return region(
        "panels/seats.html", players=roster.players, cast=cards(context), askers=askers(roster)
    )


def _link(request: Request, context: SeatContext, code: str) -> dict[str, object]:
    """The link with its QR code, at the address that the Game Master chose among --lan's.

    There is none while a tunnel is down.
    """
    config = hub_of(request).config
    address = config.address
    sites = config.lan_sites if address.is_shared or not address.public else ()
    site = chosen if (chosen := request.query_params.get("site")) in sites else origin.site(request)
    url = site and join_link(site, context.table_id, code)
    picture = segno.make(url, error="m", micro=False)
    return {
        "url": url,
        "qr": Markup(picture.svg_inline(omitsize=True, border=3, dark="#10151d")),
        "is_shared": address.is_shared,
        "other_sites": [other for other in sites if other != site],
    }


def _invitation(role: Invited, request: Request, context: SeatContext) -> Region:
    context.seat.must_be_gm("invite people")
    return region(
        "panels/invite.html",
        role=role,
        askers=askers(context.roster),
        needs_key=role == "player" and not context.can_be_kept,
        players=[record.name for record in context.roster.players],
        **_link(request, context, context.roster.code(role, hub_of(request).config.host_key)),
    )


def _handover(request: Request, context: SeatContext) -> Region:
    if context.seat.role == "spectator":
        raise Forbidden("A spectator has no seat to move.")
    # The link is a secret, and a header stays out of a proxy's log where a query would not.
    code = request.headers.get("tenfold-link", "").partition("#")[2]
    if not (code.isascii() and 0 < len(code) < _MOST_CODE_LETTERS):
        raise Invalid("That is not a link to this table.")
    record = context.roster.moving(code)
    if record and record.id != context.seat.id:
        context.seat.must_be_gm("hand someone else's seat to a new device")
    return region("panels/handover.html", place=record, **_link(request, context, code))


SEAT_PANELS: dict[str, Callable[[Request, SeatContext], Region]] = {
    "seats": _seats,
    "invite": partial(_invitation, "player"),
    "watch": partial(_invitation, "spectator"),
    "handover": _handover,
}
