"""The refusals that come from a server, and not from a game's rules."""

from tenfold.core.refusal import Refusal


class Unauthorized(Refusal):
    """The token or the key is missing, or opens nothing."""

    code = "unauthorized"


class TooMany(Refusal):
    """A limit or a quota has been reached."""

    code = "too_many"


class TooSlow(Refusal):
    """The client took too long, or hung up."""

    code = "too_slow"
