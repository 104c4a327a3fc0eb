import gc
import weakref

import pytest

from tenfold.web.server.collector import Collector


class Cycle:
    def __init__(self):
        self.me = self


@pytest.fixture
def collector():
    thresholds = gc.get_threshold()
    yield Collector()
    gc.unfreeze()
    gc.set_threshold(*thresholds)


def test_new_garbage_goes_at_once(collector):
    gone = weakref.ref(Cycle())
    collector.collect(0)
    assert gone() is None


def test_garbage_is_searched_for_at_every_call_only_while_there_is_much(collector):
    collector.collect(0)
    passed_over = weakref.ref(Cycle())
    for _ in range(9):
        collector.collect(0)
    for _ in range(3):
        much = [weakref.ref(Cycle()) for _ in range(20_000)]
        collector.collect(0)
        assert not any(each() for each in much)
    assert passed_over() is not None


def test_old_garbage_goes_when_memory_has_grown(collector, monkeypatch):
    gone = weakref.ref(old := Cycle())
    collector.collect(0)
    del old
    collector.collect(0)
    assert gone() is not None
    monkeypatch.setattr("sys.getallocatedblocks", lambda: 10**9)
    for _ in range(10):  # memory is measured at every tenth call
        collector.collect(0)
    assert gone() is None


def test_memory_that_grows_with_the_connections_stops_no_table(collector, monkeypatch):
    gone = weakref.ref(old := Cycle())
    collector.collect(0)
    del old
    for blocks, is_kept in ((10**8, True), (10**9, False)):
        monkeypatch.setattr("sys.getallocatedblocks", lambda blocks=blocks: blocks)
        for _ in range(10):
            collector.collect(500)
        assert (gone() is not None) is is_kept
