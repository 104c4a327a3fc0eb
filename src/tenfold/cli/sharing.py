"""The flags of `tenfold serve` that choose a tunnel."""

from typing import TYPE_CHECKING, Annotated

from typer import Option

from tenfold.core.refusal import Invalid

if TYPE_CHECKING:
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


def open_tunnel(program: "Program") -> "Tunnel":
    """It starts with the server."""
    from tenfold.web.server.run import listen
    from tenfold.web.tunnel.tunnel import Tunnel

    print(f"{program.warning}\nStarting {program.name}. The address follows once it works.")
    return Tunnel(program, listen("127.0.0.1", 0), _announce)


def _announce(site: str) -> None:
    print(
        f"\nFriends can reach Tenfold at {site}\n"
        "Send them a table's link, from Invite players in its menu.\n",
        flush=True,
    )
