"""Where people reach this server. Behind a tunnel, that changes while it runs."""

from tenfold.core.refusal import Unavailable


class Address:
    """Read it at each use, and keep no link that was made from it."""

    def __init__(self, public: str = "", nearby: str = "", *, is_shared: bool = False) -> None:
        self.public = public
        """The site on the internet. Empty if there is none, or while its tunnel is down."""
        self.nearby = nearby
        """The site on the home network, or else on this computer."""
        self.is_shared = is_shared
        """The server runs a tunnel."""

    @property
    def site(self) -> str:
        """The start of a link that no request asked for. Empty while the tunnel is down."""
        return self.public if self.is_shared else self.public or self.nearby

    def must_be_reachable(self) -> None:
        if self.is_shared and not self.public:
            raise Unavailable("The tunnel is not up, so there is no link to give. Try again soon.")


def table_link(site: str, table_id: str) -> str:
    return f"{site}/t/{table_id}"


def join_link(site: str, table_id: str, code: str) -> str:
    # A browser never sends what follows the #, so the code stays out of every log.
    return f"{site}/join/{table_id}#{code}"
