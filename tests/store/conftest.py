import pytest

from tenfold.store import Store


@pytest.fixture
def store(database):
    with Store.open(database) as store:
        yield store


@pytest.fixture
def spare(tmp_path):
    """A second installation."""
    with Store.open(str(tmp_path / "spare.db")) as store:
        yield store


@pytest.fixture
def file(tmp_path):
    return tmp_path / "club.backup"


@pytest.fixture
def small_batches(monkeypatch):
    """A log of a hundred rows is then copied and cleared as a long one is."""
    monkeypatch.setattr("tenfold.store.bulk._BATCH_PARTS", 30)
