"""`tenfold serve`."""

import sys
from typing import Annotated
from urllib.parse import quote, urlsplit

from typer import BadParameter, Option

from tenfold.cli import sharing
from tenfold.cli.lab.options import HostTactics

_EVERY_ADDRESS = ("0.0.0.0", "::")


def _site(url: str) -> str:
    parts = urlsplit(url := url.rstrip("/"))
    if url and (parts.scheme not in ("http", "https") or not parts.netloc or parts.path):
        raise BadParameter("Write a site with no path, as in https://tables.example.org")
    return url


def serve(
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 8010,
    lan: Annotated[bool, Option("--lan", help="Let phones on the home network join.")] = False,
    share: sharing.Share = False,
    tunnel: sharing.TunnelName = "",
    ssh: sharing.SshDestination = "",
    remote_port: sharing.RemotePort = 8010,
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
    anyone: Annotated[
        bool, Option("--open", help="Let anyone create tables, under quotas.")
    ] = False,
    public_url: Annotated[
        str, Option(metavar="URL", callback=_site, help="The site that invitations link to.")
    ] = "",
    proxy: Annotated[
        str, Option(metavar="ADDRESSES", help="Proxies whose X-Forwarded headers are believed.")
    ] = "",
    discord: Annotated[
        bool, Option("--discord", help="Run the Discord bot, with TENFOLD_DISCORD_TOKEN.")
    ] = False,
    ntfy: Annotated[
        list[str] | None,
        Option(metavar="URL", help="An ntfy server that seats may be signalled through."),
    ] = None,
    limit: Annotated[
        list[str] | None, Option(metavar="NAME=N", help="Change one of the server's limits.")
    ] = None,
    tactic: HostTactics = None,
) -> None:
    """Serve the live table, for browsers and bots."""
    from tenfold.cli.lab.hosting import add_tactics
    from tenfold.core.refusal import Invalid
    from tenfold.discord.start import from_environment
    from tenfold.live.address import Address
    from tenfold.live.config import Config, read_limits
    from tenfold.live.signals.choice import read_server
    from tenfold.store import Store
    from tenfold.web.server import host_key, network
    from tenfold.web.server import run as server

    add_tactics(tactic)
    limits, proxies = read_limits(limit or []), network.read_proxies(proxy)
    program = sharing.chosen_program(share, tunnel, ssh, remote_port, public_url)
    services = [from_environment()] if discord else []
    ntfy_servers = tuple(map(read_server, ntfy or ()))
    adapters = network.lan_addresses() if lan else {}
    host = _EVERY_ADDRESS[0] if lan else host
    is_private = network.is_loopback(host) and not (public_url or proxies or program)
    with Store.open() as store:
        key, key_source = host_key.read_host_key(shared=store.is_postgres)
        if host_key.is_short(key) and not is_private:
            raise Invalid(host_key.TOO_SHORT)
        with server.listen(host, port) as listener:
            port = listener.getsockname()[1]
            own = "127.0.0.1" if host in _EVERY_ADDRESS else f"[{host}]" if ":" in host else host
            lan_sites = {f"http://{address}:{port}": name for address, name in adapters.items()}
            nearby = next(iter(lan_sites), f"http://{own}:{port}")
            address = Address("" if program else public_url, nearby, is_shared=bool(program))
            _announce(address.public or nearby, key, key_source)
            if len(lan_sites) > 1 and not address.public:
                print("This computer has several addresses. If phones cannot open an invitation,")
                print("choose another address under its QR code:")
                print("".join(f"    {site}  ({name})\n" for site, name in lan_sites.items()))
            if is_private:
                print("Only this computer can reach it. For phones, start it with --lan.")
                print("For friends elsewhere, start it with --share.")
            if host_key.is_short(key):
                print("The host key is short, so it is refused through a proxy or a tunnel.")
            way_in = sharing.open_tunnel(program, store, key) if program else None
            print("Ctrl-C stops it. Every move is already saved.", flush=True)
            config = Config(key, anyone, address, limits, tuple(lan_sites), ntfy_servers)
            server.run(listener, store, config, proxies, services, way_in)


def _announce(site: str, key: str, key_source: str) -> None:
    # Output that is not a terminal may end up in a log, where the key must not be.
    if sys.stdout.isatty():
        print(f"Tenfold is ready. As the host, open:\n\n    {site}/#host={quote(key, safe='')}\n")
    else:
        print(f"Tenfold is serving {site}/ and its host key is in {key_source}")
