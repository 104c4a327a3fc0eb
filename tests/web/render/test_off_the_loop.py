import asyncio
import threading

import httpx

from tenfold.live.config import Config
from tenfold.store import Store
from tenfold.web.render.compiling import QuickEnvironment
from tenfold.web.server.app import create_app
from tests.support.server import HOST_KEY

PAGES = ["", "/tv", "/replay", "/chronicle", "/kit", "/panels/cast", "/panels/why"]


def test_no_page_of_a_table_is_drawn_on_the_event_loop(tmp_path, monkeypatch):
    threads, render = set(), QuickEnvironment.render

    def noting(*args):
        threads.add(threading.current_thread())
        return render(*args)

    async def browse(app):
        transport, host = httpx.ASGITransport(app), {"Authorization": f"Bearer {HOST_KEY}"}
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            made = await client.post("/api/tables?example=the-night-gate", headers=host)
            for page in PAGES:
                (await client.get(f"/t/{made.json()['id']}{page}")).raise_for_status()

    monkeypatch.setattr(QuickEnvironment, "render", noting)
    with Store.open(str(tmp_path / "tenfold.db")) as store:
        asyncio.run(browse(create_app(store, Config(host_key=HOST_KEY))))
    assert threads
    assert threading.current_thread() not in threads
