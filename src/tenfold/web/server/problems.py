"""How a refusal travels over HTTP: its body and its status."""

from typing import Any

from msgspec import Struct

from tenfold.core.refusal import Refusal


class Problem(Struct, omit_defaults=True):
    """The body of every error from the API."""

    code: str
    message: str
    details: dict[str, Any] = {}
    """For a refusal that asks a question: what there is to choose from."""


_STATUS = {
    "unauthorized": 401,
    "forbidden": 403,
    "not_found": 404,
    "no_such_table": 404,
    "too_slow": 408,
    "damaged": 409,
    "edit_conflict": 409,
    "game_not_installed": 409,
    "illegal": 409,
    "name_clash": 409,
    "party_unknown": 409,
    "stale": 409,
    "too_large": 413,
    "too_many": 429,
    "unavailable": 503,
}


def status_of(refusal: Refusal) -> int:
    return _STATUS.get(refusal.code, 400)
