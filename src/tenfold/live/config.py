"""How a server is set up."""

from msgspec import Struct, field

from tenfold.core.field import Field
from tenfold.live.address import Address

_BYTES_PER_TIMEOUT = 2_000_000


class Limits(Struct, frozen=True):
    """Each is far above what a lively group needs. docs/hosting.md says what each one bounds."""

    seat_rate: int = 50
    seat_burst: int = 1_000
    address_rate: int = 2_000
    address_burst: int = 20_000
    seat_sockets: int = 10
    spectator_sockets: int = 250
    address_sockets: int = 5_000
    sockets: int = 10_000
    connections: int = 15_000
    seats: int = 60
    characters: int = 20
    header_bytes: int = 65_536
    buffer_bytes: int = 200_000_000
    slow_seconds: int = 30
    idle_seconds: int = 300
    pace_ms: int = 700
    poll_ms: int = 1_000
    signal_ms: int = 5_000
    tunnel_seconds: int = 120
    guides: int = 300
    address_guides: int = 40
    guide_bytes: int = 1_000_000
    # The rest bind only those who have no host key.
    tables: int = 10_000
    address_tables: int = 500
    import_bytes: int = 20_000_000
    address_bytes: int = 200_000_000
    table_bytes: int = 50_000_000

    def seconds_for(self, size: int) -> float:
        """How long a client may take to send or to read this many bytes."""
        return self.slow_seconds * max(1, size / _BYTES_PER_TIMEOUT)


class Config(Struct, frozen=True):
    host_key: str
    open: bool = False
    """Anyone may create tables, under quotas."""
    address: Address = field(default_factory=Address)
    limits: Limits = Limits()
    lan_sites: tuple[str, ...] = ()
    """With --lan, where phones may be able to reach this server, the likeliest first."""
    ntfy: tuple[str, ...] = ()
    """The only servers that signals are posted to."""

    @property
    def strangers_start_guides(self) -> bool:
        return self.open or not self.address.is_shared


def read_limits(pairs: list[str]) -> Limits:
    """Limits from words such as `seat_rate=100`."""
    block = Field.of(dict(pair.partition("=")[::2] for pair in pairs), "--limit")
    fields = block.record(Limits.__struct_fields__).fields
    return Limits(
        **{k: each.number(0 if k == "guides" else 1, 10**9) for k, each in fields.items()}
    )
