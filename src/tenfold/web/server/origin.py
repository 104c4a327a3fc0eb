"""The site as a browser sees it, which behind a proxy is not the one that the server sees."""

from urllib.parse import urlsplit

from tenfold.web.server.network import is_loopback
from tenfold.web.server.state import Connection, hub_of

HTTPS_COOKIE = "tenfold-https"
"""Marked Secure, so it shows HTTPS on a request that names no page, as from a bookmark."""

_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")


def page_origin(connection: Connection) -> str:
    """The scheme and host of the page that asks, or that is asked for."""
    headers = connection.headers
    if origin := headers.get("origin"):  # the guard has checked that it is this site
        return origin
    host = headers.get("host", "")
    is_secure = (
        connection.scope["scheme"] in ("https", "wss")
        or headers.get("referer", "").startswith(f"https://{host}/")
        or HTTPS_COOKIE in connection.cookies
    )
    return f"{'https' if is_secure else 'http'}://{host}"


def is_https(connection: Connection) -> bool:
    is_secure = connection.scope["scheme"] in ("https", "wss")
    return is_secure or page_origin(connection).startswith("https:")


def site(connection: Connection) -> str:
    """The start of a link that another device can follow. Empty while a tunnel is down."""
    config, own = hub_of(connection).config, page_origin(connection)
    if config.address.public or config.address.is_shared:
        return config.address.public
    if config.lan_sites and own not in config.lan_sites and not is_https(connection):
        return config.lan_sites[0]
    return own


def is_from_this_computer(connection: Connection) -> bool:
    """False too when a proxy or a tunnel on this computer shows that it passed the request on."""
    try:
        host = urlsplit(page_origin(connection)).hostname or ""
    except ValueError:
        return False
    return is_loopback(host) and not any(name in connection.headers for name in _PROXY_HEADERS)
