import asyncio

import pytest

from tenfold.live.config import Config, Limits
from tenfold.live.hub import Hub
from tenfold.store import Store


@pytest.fixture
def run(tmp_path):
    """Runs a coroutine function with a hub."""

    def run(story, **limits):
        async def main():
            async with hub.running(), asyncio.timeout(60):
                await story(hub)

        with Store.open(str(tmp_path / "tenfold.db")) as store:
            hub = Hub(store, Config("a key", limits=Limits(**limits)))
            asyncio.run(main())

    return run
