"""What `tenfold serve --discord` needs before it starts."""

import os
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from functools import partial
from importlib.util import find_spec

from tenfold.core.refusal import Invalid, Unavailable
from tenfold.live.hub import Hub


def from_environment() -> Callable[[Hub], AbstractAsyncContextManager[None]]:
    if not find_spec("discord"):
        raise Unavailable('--discord needs an extra: pip install "tenfold[discord]".')
    token = os.environ.get("TENFOLD_DISCORD_TOKEN", "").strip().strip("\"'").removeprefix("Bot ")
    if not (token and token.isascii() and token.isprintable()):
        raise Invalid(
            "--discord needs the bot's token in TENFOLD_DISCORD_TOKEN. "
            "It is on the Bot page of your application in Discord's developer portal."
        )
    from tenfold.discord.service import running

    return partial(running, token)
