"""The port that only the tunnel uses. Whatever arrives there is a stranger's, over HTTPS."""

import logging
from ipaddress import ip_address
from typing import Any, cast
from urllib.parse import urlsplit

import httpx
from litestar.enums import ScopeType
from litestar.types import ASGIApp, Receive, Scope, Send

from tenfold.live import keys

log = logging.getLogger("tenfold")

_PROBE = "tenfold-probe"
_DECOY = "192.0.2.1"
"""Reserved for examples, so nobody's. The probe claims it, to see whether a visitor could."""
_UNKNOWN = "the tunnel"


class Entrance:
    def __init__(self, port: int) -> None:
        self.port = port
        self._site = ""
        self._probe = keys.new_token()
        self._proof = keys.new_token()
        self._knows_addresses = self._knows_schemes = False
        """What the far end has been seen to tell truly, in its X-Forwarded headers."""

    async def trouble_reaching(self, site: str, client: httpx.AsyncClient) -> str:
        """Asks for this server from outside, as a visitor would. Empty if it answered."""
        self._site = site
        headers = {_PROBE: self._probe, "x-forwarded-for": _DECOY, "connection": "close"}
        try:
            async with client.stream("GET", f"{site}/healthz", headers=headers) as answer:
                is_ours = answer.headers.get(_PROBE) == self._proof
        except httpx.HTTPError as error:
            return str(error) or type(error).__name__
        if not is_ours:
            return f"something else answers there, with status {answer.status_code}"
        if not self._knows_addresses:
            log.warning(
                "The proxy does not set X-Forwarded-For, so all visitors share one address's "
                "limits. docs/sharing.md has its settings."
            )
        return ""

    def before(self, app: ASGIApp) -> ASGIApp:
        async def enter(scope: Scope, receive: Receive, send: Send) -> None:
            if (scope.get("server") or ("", 0))[1] != self.port:
                return await app(scope, receive, send)
            headers = dict(scope["headers"])  # of a repeated header, the last
            visitor = _last_address(headers.get(b"x-forwarded-for", b""))
            scheme, is_http = headers.get(b"x-forwarded-proto"), scope["type"] == ScopeType.HTTP
            probe = headers.get(_PROBE.encode())
            if is_http and probe and keys.same(probe.decode("latin-1"), self._probe):
                self._knows_addresses = visitor not in (_DECOY, _UNKNOWN)
                self._knows_schemes = scheme == b"https"
                return await _answer(send, 200, _PROBE, self._proof.encode())
            if is_http and scheme == b"http" and self._knows_schemes:
                query = scope["query_string"] and b"?" + scope["query_string"]
                path = b"/" + scope["raw_path"].removeprefix(b"/")
                return await _answer(send, 308, "location", self._site.encode() + path + query)
            return await app(self._as_sent(scope, visitor), receive, send)

        return enter

    def _as_sent(self, scope: Scope, visitor: str) -> Scope:
        """The request as the visitor's browser made it, whatever the proxy made of it."""
        others = [header for header in scope["headers"] if header[0] != b"host"]
        changed: dict[str, Any] = {
            "client": (visitor if self._knows_addresses else _UNKNOWN, 0),
            "scheme": "https" if scope["type"] == ScopeType.HTTP else "wss",
            "headers": [(b"host", urlsplit(self._site).netloc.encode()), *others],
        }
        return cast(Scope, {**scope, **changed})


def _last_address(forwarded: bytes) -> str:
    """Each proxy adds to the list, so all but its last entry may be the visitor's own words."""
    try:
        return str(ip_address(forwarded.rpartition(b",")[2].strip().decode()))
    except ValueError:
        return _UNKNOWN


async def _answer(send: Send, status: int, header: str, value: bytes) -> None:
    headers = [(header.encode(), value), (b"cache-control", b"no-store"), (b"content-length", b"0")]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": b"", "more_body": False})
