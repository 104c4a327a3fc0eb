import pytest

from tests.sharing.tunnels import Outside


@pytest.fixture
def outside(tmp_path, monkeypatch):
    return Outside(tmp_path, monkeypatch)
