"""Cloudflare's tunnels: a quick one, which needs no account, and a named one."""

import re
from pathlib import Path

import httpx

from tenfold.web.tunnel.program import Program, Unsafe, find

_INSTALL = """Install it, and try again:

    macOS     brew install cloudflared
    Windows   winget install --id Cloudflare.cloudflared
    Linux     a package from https://github.com/cloudflare/cloudflared/releases

If you have a server with a TLS proxy, --ssh needs no cloudflared: see docs/sharing.md."""
_OPERATOR = "Cloudflare runs the tunnel, and can see all that passes through it, secrets included."
_CONFIG = Path(__file__).with_name("cloudflared.yml")
_CREDENTIALS = ("TUNNEL_ORIGIN_CERT", "TUNNEL_CRED_FILE")
_METRICS = re.compile(r"Starting metrics server on (127\.0\.0\.1:\d+)")


class _Cloudflared(Program):
    name = "cloudflared"

    def __init__(self) -> None:
        self._path = find("cloudflared", _INSTALL)
        self._metrics = ""

    def command(self, port: int) -> list[str]:
        self._metrics = ""
        return [
            *(self._path, "tunnel", "--config", str(_CONFIG), "--no-autoupdate"),
            *("--metrics", "127.0.0.1:0", "--grace-period", "0s"),
            *self._subcommand(),
            # Only `auto` falls back from QUIC, on a network that blocks UDP.
            *("--protocol", "auto", "--url", f"http://127.0.0.1:{port}"),
        ]

    def _subcommand(self) -> list[str]:
        return []

    def environment(self) -> dict[str, str]:
        # Its flags can be set this way too, and some of them choose what is published.
        return {
            key: value
            for key, value in super().environment().items()
            if key in _CREDENTIALS or not key.startswith("TUNNEL_")
        }

    def read(self, line: str) -> None:
        if found := _METRICS.search(line):
            self._metrics = found[1]
        elif "Updated to new configuration" in line:
            raise Unsafe(
                "This tunnel takes its routes from Cloudflare's dashboard, so it could publish "
                "more than Tenfold. Make one with `cloudflared tunnel create`."
            )

    async def _ask(self, path: str) -> httpx.Response | None:
        """Its metrics server's answer, if that is a good one."""
        if not self._metrics:
            return None
        try:
            # Plain HTTP has no use for certificates, and loading them would hold up play.
            async with httpx.AsyncClient(trust_env=False, verify=False) as client:
                return (await client.get(f"http://{self._metrics}{path}")).raise_for_status()
        except httpx.HTTPError:
            return None


class QuickTunnel(_Cloudflared):
    warning = (
        f"{_OPERATOR}\n"
        "Cloudflare offers quick tunnels for testing, with no promise of uptime.\n"
        "The address changes each time. For a lasting one, see --tunnel and --ssh."
    )
    settling_seconds = 2  # a resolver remembers that a name did not exist, if it is asked too soon

    async def site(self) -> str:
        answer = await self._ask("/ready") and await self._ask("/quicktunnel")
        host = answer and answer.json()["hostname"]
        return f"https://{host.removeprefix('https://')}" if host else ""


class NamedTunnel(_Cloudflared):
    warning = _OPERATOR

    def __init__(self, tunnel: str, public_url: str) -> None:
        super().__init__()
        self._tunnel, self._public_url = tunnel, public_url

    def command(self, port: int) -> list[str]:
        return [*super().command(port), self._tunnel]

    def _subcommand(self) -> list[str]:
        return ["run"]

    async def site(self) -> str:
        return self._public_url if await self._ask("/ready") else ""
