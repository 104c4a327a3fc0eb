"""What every request passes first: its address's rate, its origin, and the security headers."""

import ipaddress
import logging
from collections.abc import Awaitable
from functools import lru_cache
from urllib.parse import urlsplit

import msgspec
from litestar.enums import ScopeType
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from tenfold.core.refusal import Forbidden, Refusal
from tenfold.live.errors import TooMany
from tenfold.web.server.problems import Problem, status_of
from tenfold.web.server.state import WebState

log = logging.getLogger("tenfold")

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; form-action 'self'; "
    "base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = (
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
)
_UNCACHED_HEADERS = (*_HEADERS, (b"cache-control", b"no-store"))


def address_of(scope: Scope) -> str:
    client = scope.get("client")
    return _network(client[0]) if client else ""


@lru_cache(maxsize=4096)
def _network(host: str) -> str:
    """One IPv6 household has a whole /64 to pick addresses from."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((address, 64), strict=False))


def log_refusal(scope: Scope, problem: Problem) -> None:
    """For the refusals that a host may need to act on. Their messages quote no input."""
    log.warning("Refused %s: %s", address_of(scope), problem.message)


def guarded(app: ASGIApp, web: WebState) -> ASGIApp:
    address = web.hub.config.address

    def check(scope: Scope) -> None:
        web.address_rates.spend(address_of(scope))
        headers = dict(scope["headers"])
        if (origin := headers.get(b"origin")) is not None:
            site = origin.lower().partition(b"://")[2]
            public_host = urlsplit(address.public).netloc.lower().encode()
            if not site or site not in (headers.get(b"host", b"").lower(), public_host):
                raise Forbidden("This request comes from another site.")

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        def send_with_headers(message: Message) -> Awaitable[None]:
            if message["type"] == "http.response.start":
                own = message["headers"]
                is_cached = b"cache-control" in dict(own)
                message["headers"] = [*own, *(_HEADERS if is_cached else _UNCACHED_HEADERS)]
            return send(message)

        try:
            if scope["type"] in (ScopeType.HTTP, ScopeType.WEBSOCKET):
                check(scope)
        except Refusal as refusal:
            await _refuse(scope, refusal, send_with_headers)
        else:
            await app(
                scope, receive, send_with_headers if scope["type"] == ScopeType.HTTP else send
            )

    return guard


async def _refuse(scope: Scope, refusal: Refusal, send: Send) -> None:
    log_refusal(scope, problem := Problem(refusal.code, refusal.message))
    if scope["type"] == ScopeType.WEBSOCKET:
        await send({"type": "websocket.close", "code": 1008, "reason": refusal.message})
        return
    headers = [(b"content-type", b"application/json")]
    if isinstance(refusal, TooMany):
        headers.append((b"retry-after", b"1"))
    body = msgspec.json.encode(problem)
    await send({"type": "http.response.start", "status": status_of(refusal), "headers": headers})
    await send({"type": "http.response.body", "body": body, "more_body": False})
