import asyncio
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psutil
import pytest

from tenfold.core.refusal import TooLarge, Unavailable
from tenfold.live.errors import TooMany
from tenfold.live.lab import ASKER_JOBS, JobPool


def with_pool(test, **limits):
    async def run():
        pool = JobPool(1, 60, **limits)
        async with pool.running():
            await test(pool)

    with ThreadPoolExecutor(1) as thread:  # a browser test's event loop may be running in this one
        thread.submit(asyncio.run, run()).result()


def test_a_job_past_its_time_is_cut_off_and_those_behind_it_are_told():
    async def test(pool):
        jobs = [pool.run(partial(time.sleep, 60), who) for who in "ab"]
        found = await asyncio.gather(*jobs, return_exceptions=True)
        assert isinstance(found[0], TooLarge)
        assert isinstance(found[1], Unavailable)

    with_pool(test, job_seconds=0.5)


def test_a_job_that_nobody_waits_for_is_ended():
    async def test(pool):
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(pool.run(partial(time.sleep, 600), "a"), 0.1)
        assert await asyncio.wait_for(pool.run(partial(int, "7"), "b"), 60) == 7

    with_pool(test, job_seconds=600)


def test_a_job_that_fails_or_kills_its_worker_spoils_no_other():
    async def test(pool):
        with pytest.raises(Unavailable):
            await pool.run(partial(os._exit, 1), "a")
        worker = await pool.run(os.getpid, "a")
        with pytest.raises(ValueError, match="invalid literal"):
            await pool.run(partial(int, "x"), "a")
        assert await pool.run(os.getpid, "a") == worker != os.getpid()

    with_pool(test)


def test_a_crowd_is_bounded_and_a_first_estimate_goes_ahead_of_it():
    async def test(pool):
        def ask(who, queue="sharpening"):
            return asyncio.create_task(pool.run(time.monotonic_ns, who, queue))

        crowd = [ask("a") for _ in range(ASKER_JOBS)]
        one_more, other, estimate = ask("a"), ask("b"), ask("c", queue="")
        with pytest.raises(TooMany):
            await one_more
        times = await asyncio.gather(*crowd)
        assert times[0] < await estimate < times[1] < await other

    with_pool(test)


def test_a_worker_that_is_lost_while_idle_is_replaced():
    async def test(pool):
        first = await pool.run(os.getpid, "a")
        psutil.Process(first).kill()
        await asyncio.sleep(0.3)
        assert await pool.run(os.getpid, "a") != first

    with_pool(test)


def test_a_worker_imports_nothing_from_the_working_folder(tmp_path, monkeypatch):
    (tmp_path / "signal.py").write_text("raise SystemExit(1)")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONSAFEPATH", raising=False)
    monkeypatch.setattr(sys, "path", [each for each in sys.path if each])

    async def test(pool):
        assert await pool.run(partial(int, "7"), "a") == 7

    with_pool(test)
