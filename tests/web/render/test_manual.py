"""The stage that docs/web.md draws, added to the example game."""

import os
import re
import shutil
from pathlib import Path

import httpx

from tests.examples.pearls import FOLDER
from tests.support.server import HOST_KEY, Server

MANUAL = Path(__file__).parents[3] / "docs/web.md"


def test_the_manuals_stage_is_served_with_the_plain_dock(tmp_path, monkeypatch):
    package = shutil.copytree(FOLDER / "src/tenfold_pearls", tmp_path / "tenfold_pearls")
    for text, name in re.findall(r"```\w+\n(\{?# (web/\S+).*?)```", MANUAL.read_text(), re.S):
        (package / name).parent.mkdir(exist_ok=True)
        (package / name).write_text(text)
    (info := tmp_path / "tenfold_pearls-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: tenfold-pearls\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[tenfold.games]\npearls = tenfold_pearls:GAME\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)

    with Server(tmp_path / "tenfold.db") as server, httpx.Client(base_url=server.url) as client:
        scene = {"game": "pearls", "cast": [{"name": "Ama"}]}
        host = {"Authorization": f"Bearer {HOST_KEY}"}
        made = client.post("/api/tables", json=scene, headers=host).json()
        page = client.get(f"/t/{made['id']}").text
    assert 'Ama <progress max="10" value="0">' in page
    assert "Surface" in page
