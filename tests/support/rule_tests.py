"""A pytest plug-in that runs the tests named for rules, and records what each shows.

A test called `test_r12_…` shows R12 if it passes. Where an event can cite R12, the test must also
make play reach such an event. Each rule's tests are run only until one has shown it.
"""

import json
import re
from pathlib import Path

import pytest

from tenfold.core.game import Draft

_NAMED = re.compile(r"test_([a-z]\d+)_")
passed: set[str] = set()
cited: set[str] = set()


def pytest_addoption(parser):
    parser.addoption("--rules-report", type=Path)


def _rule_of(item):
    found = _NAMED.match(item.name)
    return found and found[1].upper()


def pytest_collection_modifyitems(items):
    items[:] = filter(_rule_of, items)


def pytest_runtest_setup(item):
    if _rule_of(item) in cited:
        pytest.skip("already shown")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    numbers, emit = set(), Draft.emit

    def recording(draft, event):
        numbers.update(event.rules)
        emit(draft, event)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Draft, "emit", recording)
        yield  # raises if the test fails or skips
    passed.add(_rule_of(item))
    cited.update(numbers & {_rule_of(item)})


def pytest_sessionfinish(session):
    report = {"passed": sorted(passed), "cited": sorted(cited)}
    session.config.getoption("rules_report").write_text(json.dumps(report))
