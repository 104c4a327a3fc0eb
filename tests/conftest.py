"""What every test shares: the databases, a seeded Hypothesis and a data folder of its own."""

import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.support.postgres import Postgres, PostgresMissing

settings.register_profile(
    "tenfold",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("tenfold")

# Under nohup, the servers that tests hang up on would inherit its deafness.
signal.signal(signal.SIGHUP, signal.SIG_DFL)


@pytest.fixture(scope="session", autouse=True)
def _away_from_real_data(tmp_path_factory):
    """Also for fixtures that outlive a test, and for the programs that they start."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        patch.delenv("TENFOLD_DB", raising=False)
        patch.delenv("TENFOLD_HOST_KEY", raising=False)
        yield


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path_factory, monkeypatch):
    # The folder is made only if it is used: thousands of numbered folders are slow.
    folder = tmp_path_factory.getbasetemp() / "data-of-tests" / os.urandom(8).hex()
    monkeypatch.setenv("XDG_DATA_HOME", str(folder))


@pytest.fixture(scope="session")
def postgres():
    """A running cluster. A test that stops it starts it again."""
    try:
        cluster = Postgres(fsync="off")  # tests end processes, and never cut the power
    except PostgresMissing as missing:
        pytest.skip(str(missing))
    with cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """A value for TENFOLD_DB: an empty database of each kind in turn."""
    if request.param == "sqlite":
        return str(tmp_path / "tenfold.db")
    cluster = request.getfixturevalue("postgres")
    cluster.start()
    return cluster.new_database()


def _no_skip_in_ci(report):
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skip is a failure. {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _no_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _no_skip_in_ci((yield))
