"""Firefox and WebKit against a real server. `make test-browsers` runs these."""

import shutil
from pathlib import Path

import pytest
from selenium import webdriver

from tests.support.server import Server


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        pytest.fail(f"Install {names[0]}, and put it on PATH.", pytrace=False)
    return found


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    installed = map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    options.binary_location = program("MiniBrowser", *installed)
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


@pytest.fixture(scope="module", params=[firefox, webkit], ids=lambda start: start.__name__)
def driver(request):
    with request.param() as started:
        yield started


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "tenfold.db") as running:
        yield running
