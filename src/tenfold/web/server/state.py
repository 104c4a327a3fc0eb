"""What the web server keeps beside its hub, and how a route reaches both."""

from typing import Any, TypeAlias

from litestar.connection import ASGIConnection

from tenfold.live.hub import Hub
from tenfold.live.rates import Rates, UsageCounter
from tenfold.web.server.host_key import HostKey
from tenfold.web.server.pushing import Push, Pusher

Connection: TypeAlias = ASGIConnection[Any, Any, Any, Any]


class WebState:
    def __init__(self, hub: Hub) -> None:
        self.hub = hub
        self.host_key = HostKey(hub.config.host_key)
        self.address_rates = Rates(hub.limits.address_rate, hub.limits.address_burst)
        self.uploads = UsageCounter()
        self.sockets = UsageCounter()
        self.seat_sockets: dict[object, list[Push]] = {}
        """Each seat's sockets, oldest first."""
        self.pusher = Pusher()


def state_of(connection: Connection) -> WebState:
    state: WebState = connection.scope["litestar_app"].state["web"]
    return state


def hub_of(connection: Connection) -> Hub:
    return state_of(connection).hub
