"""Addresses: this machine's, its proxies' and its visitors'."""

import re
from ipaddress import ip_address, ip_network

import ifaddr

from tenfold.core.refusal import Invalid, Unavailable
from tenfold.core.text import quoted

# Adapters of containers, virtual machines and VPNs, which a phone cannot reach.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|vir|vm|vbox|lxc|lxd|u?tun|tap|wg|zt|ppp|ipsec|feth)"
    r"|vpn|virtual|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx|anyconnect",
    re.IGNORECASE,
)
_POINT_TO_POINT_BITS = 30
"""A network this small holds no phones: it is a VPN's."""


def lan_addresses() -> dict[str, str]:
    """This machine's IPv4 addresses and their adapters, the likeliest on a home network first."""
    found = [
        (
            bool(_VIRTUAL.search(adapter.nice_name)) or ip.network_prefix >= _POINT_TO_POINT_BITS,
            not ip_address(ip.ip).is_private,
            not ip.ip.startswith("192.168."),
            ip.ip,
            adapter.nice_name,
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    if not found:
        raise Unavailable("This machine seems to be on no network. Join one, or leave out --lan.")
    return {address: name for *_, address, name in sorted(found)}


def is_loopback(host: str) -> bool:
    """Whether only this computer can be reached by that name or address."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def read_proxies(text: str) -> list[str]:
    """The networks that `--proxy` names. Uvicorn would ignore any that it cannot read."""
    names = text.lower().replace(",", " ").split()
    if "*" in names:
        return ["*"]
    networks = []
    for name in names:
        try:
            meant = ("127.0.0.1", "::1") if name == "localhost" else (name,)
            networks += [str(ip_network(each, strict=False)) for each in meant]
        except ValueError:
            raise Invalid(
                f"--proxy cannot use {quoted(name)}. Give the proxy's address or network, "
                "as in 127.0.0.1 or 10.0.0.0/8."
            ) from None
    return networks
