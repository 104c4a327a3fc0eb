"""`tenfold serve --discord`, with discord.py pointed at a stand-in.

As a program: python -m tests.support.discord_server STAND_IN_URL serve --discord ...
"""

import os
import sys
from pathlib import Path
from unittest.mock import patch

from tenfold.cli import main
from tests.support.discord_stand_in import TOKEN, point_at
from tests.support.server import Server


class DiscordServer(Server):
    def __init__(self, database, stand_in, *flags, token=TOKEN, **limits):
        super().__init__(database, "--discord", *flags, **limits)
        self.program = [__name__, stand_in.url]
        self.token = token

    def start(self, **popen):
        with patch.dict(os.environ, TENFOLD_DISCORD_TOKEN=self.token):
            return super().start(cwd=Path(__file__).parents[2], **popen)


if __name__ == "__main__":
    point_at(sys.argv.pop(1))
    main()
