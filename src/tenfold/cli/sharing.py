"""The flags of `tenfold serve` that choose a tunnel, and what it prints about one."""

import sys
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated

from typer import Option

from tenfold.core.refusal import Invalid, Refusal
from tenfold.core.text import printable

if TYPE_CHECKING:
    from tenfold.store import Store
    from tenfold.web.tunnel.program import Program
    from tenfold.web.tunnel.tunnel import Tunnel

Share = Annotated[
    bool, Option("--share", help="Let friends join over the internet, through cloudflared.")
]
TunnelName = Annotated[
    str, Option(metavar="NAME", help="Share through this named cloudflared tunnel.")
]
SshDestination = Annotated[
    str, Option(metavar="USER@HOST", help="Share through ssh -R, to your own TLS proxy.")
]
RemotePort = Annotated[
    int, Option(min=1, max=65535, help="With --ssh, the port that your proxy passes requests to.")
]


def chosen_program(
    share: bool, tunnel: str, ssh: str, remote_port: int, public_url: str
) -> "Program | None":
    """Refused if it is not installed."""
    if not (share or tunnel or ssh):
        return None
    from tenfold.web.tunnel.cloudflared import NamedTunnel, QuickTunnel
    from tenfold.web.tunnel.ssh import Ssh

    if tunnel and ssh:
        raise Invalid("Choose one of --tunnel and --ssh.")
    if not (tunnel or ssh):
        if public_url:
            raise Invalid(
                "A quick tunnel gets an address of its own. "
                "To share at --public-url, add --tunnel NAME or --ssh USER@HOST."
            )
        return QuickTunnel()
    flag = "--tunnel" if tunnel else "--ssh"
    if (tunnel or ssh).startswith("-"):
        raise Invalid(f"{flag} needs a name, and {tunnel or ssh} is a flag.")
    if not public_url.lower().startswith("https://"):
        raise Invalid(f"{flag} needs its HTTPS address, as in --public-url https://example.org")
    site = public_url.lower().removesuffix(":443")  # as a browser names it
    return NamedTunnel(tunnel, site) if tunnel else Ssh(ssh, remote_port, site)


def open_tunnel(program: "Program", store: "Store", host_key: str) -> "Tunnel":
    """It starts with the server."""
    from tenfold.web.server.run import listen
    from tenfold.web.tunnel.tunnel import Tunnel

    print(f"{program.warning}\nStarting {program.name}. The address follows once it works.")
    return Tunnel(program, listen("127.0.0.1", 0), partial(announce, store, host_key))


def announce(store: "Store", host_key: str, site: str) -> None:
    lines = [f"\nFriends can reach Tenfold at {site}"]
    lines.append("Each table's invitation is under Invite players, in its menu.")
    # Output that is not a terminal may end up in a log, where an invitation must not be.
    if sys.stdout.isatty():
        with suppress(Refusal):
            lines += _latest_invitation(store, host_key, site)
    print(*lines, "", sep="\n", flush=True)


def _latest_invitation(store: "Store", host_key: str, site: str) -> list[str]:
    import msgspec

    from tenfold.live.address import join_link
    from tenfold.live.roster import Roster

    for table in store.tables():
        if text := store.roster(table.id)[1]:  # one played only at a terminal has none
            code = msgspec.json.decode(text, type=Roster).code("player", host_key)
            title = printable(table.title) or "the latest table"
            return [f"This one is for {title}:\n", f"    {join_link(site, table.id, code)}"]
    return []
