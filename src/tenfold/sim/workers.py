"""Spreading jobs over this process, the machine's cores, or a Dask cluster."""

import os
import pickle
import re
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import cached_property, lru_cache, partial
from itertools import islice
from typing import Any, Generic, TypeVar

from tenfold.core.arguments import must_be
from tenfold.core.refusal import Invalid, Refusal, TooLarge, Unavailable
from tenfold.core.text import quoted
from tenfold.sim.arguments import as_int
from tenfold.sim.tactics import TacticError

K = TypeVar("K")
T = TypeVar("T")

MOST_WORKERS = max(64, os.cpu_count() or 1)
CONNECT_SECONDS = 5
RESTART_SECONDS = 10
"""How long a cluster may be without workers, since Dask starts a dead one again."""
_CHECK_SECONDS = 0.5
_ADDRESS = re.compile(r"(tcp://|tls://)?([\w.-]+|\[[0-9a-fA-F:]+\]):[0-9]{1,5}")
_WORTH_SHARING = 3_000
"""Less work than this many duels is done before more processes could pay for their start."""


class Workers:
    """This process alone."""

    def run(self, jobs: Iterable[tuple[K, Callable[[], T]]]) -> Iterator[tuple[K, T]]:
        """Each job's key with its result, as they finish. Jobs are drawn only as needed."""
        return ((key, job()) for key, job in jobs)


class _ExecutorWorkers(Workers):
    def __init__(
        self, executor: Executor, size: int, check: Callable[[], None] = lambda: None
    ) -> None:
        """`check` is called whenever no job has finished for a while, and may raise."""
        self.executor = executor
        self.size = size
        self.check = check

    def run(self, jobs: Iterable[tuple[K, Callable[[], T]]]) -> Iterator[tuple[K, T]]:
        waiting = iter(jobs)
        running: dict[Future[T], K] = {}
        while True:
            for key, job in islice(waiting, 2 * self.size - len(running)):
                running[self.executor.submit(_unpack_and_run, _packed(job))] = key
            if not running:
                return
            while not (done := wait(running, _CHECK_SECONDS, FIRST_COMPLETED).done):
                self.check()
            for future in done:
                yield running.pop(future), future.result()


class SharedFunction(Generic[T]):
    """A function that many jobs call, and that may be large: each process unpacks it once."""

    def __init__(self, function: Callable[..., T]) -> None:
        self.function = function

    def __call__(self, *arguments: object) -> T:
        return self.function(*arguments)

    @cached_property
    def _bytes(self) -> bytes:
        return _packed(self.function)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpacked_once, (self._bytes,)


@lru_cache(maxsize=1)
def _unpacked_once(function: bytes) -> Any:
    return pickle.loads(function)


def start_workers(
    count: int | None, work: float, scheduler: str | None = None
) -> AbstractContextManager[Workers]:
    """`count` workers, or by default as many cores as `work` duels' worth can use."""
    must_be("scheduler", scheduler, str, None)
    count = None if count is None else as_int("workers", count)
    if count is not None and not 1 <= count <= MOST_WORKERS:
        raise (Invalid if count < 1 else TooLarge)(
            f"There can be 1 to {MOST_WORKERS} workers, not {count:,}. "
            "Leave the number out to use every core."
        )
    if scheduler is not None:
        if count is not None:
            raise Invalid("A Dask cluster has its own workers. Leave out their number.")
        return _cluster(scheduler)
    if count is None and work >= _WORTH_SHARING:
        from loky import cpu_count  # type: ignore[import-untyped]

        count = cpu_count()
    return _processes(count) if count and count > 1 else nullcontext(Workers())


def _packed(job: Callable[..., object]) -> bytes:
    import cloudpickle  # type: ignore[import-untyped]

    try:
        return bytes(cloudpickle.dumps(job))
    except (TypeError, pickle.PicklingError) as error:
        raise TacticError(
            f"A tactic holds something that cannot go to another process ({error}). Use one worker."
        ) from error


def _unpack_and_run(job: bytes) -> Any:
    return pickle.loads(job)()


@contextmanager
def _processes(count: int) -> Iterator[Workers]:
    from loky import ProcessPoolExecutor

    earlier = set(threading.enumerate())
    executor = ProcessPoolExecutor(count, initializer=exit_with_parent, initargs=(os.getpid(),))
    try:
        with _ctrl_c_ignored():  # the workers inherit this, and leave Ctrl-C to their parent
            executor.submit(int)
        yield _ExecutorWorkers(executor, count)
    except BrokenExecutor as error:
        raise Unavailable(
            "A worker process ended by surprise, perhaps for lack of memory. Try fewer workers."
        ) from error
    finally:
        with _ctrl_c_ignored():
            executor.shutdown(kill_workers=True)
            # This thread frees loky's locks. If the program ends first, loky warns of a leak.
            for thread in set(threading.enumerate()) - earlier:
                if thread.name == "QueueFeederThread":
                    thread.join(timeout=1)


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def exit_with_parent(parent: int) -> None:
    """End this worker when its parent does, even if that was killed outright."""
    import psutil  # type: ignore[import-untyped]

    def watch() -> None:
        # On Windows `os.getppid` goes on naming a parent that has ended.
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(parent)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.2)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _must_have_workers(client: Any) -> None:
    """A scheduler with none keeps its jobs for ever, and says nothing."""
    try:
        client.wait_for_workers(1, timeout=RESTART_SECONDS)
    except TimeoutError:
        raise Unavailable(
            f"The cluster's last worker has died, and none has come in {RESTART_SECONDS} seconds. "
            f"Start one: dask worker {client.scheduler.address}"
        ) from None


@contextmanager
def _cluster(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client
    except ImportError:
        raise Unavailable(
            "A scheduler needs Dask. Install Tenfold with its cluster extra, or leave the "
            "address out to use this machine."
        ) from None
    if not _ADDRESS.fullmatch(address.strip()):
        raise Invalid(
            f"{quoted(address)} is not a scheduler's address. Write it as in tcp://127.0.0.1:8786."
        )
    connect: Any = Client
    try:
        client = connect(address.strip(), timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise Unavailable(
            f"There is no Dask scheduler at {address} ({error}). Start one, or leave the "
            "address out to use this machine."
        ) from None
    with client:
        if not (threads := sum(client.nthreads().values())):
            raise Unavailable(f"The scheduler has no workers. Start one: dask worker {address}")
        executor = client.get_executor(pure=False)
        try:
            yield _ExecutorWorkers(executor, threads, partial(_must_have_workers, client))
        except Refusal:
            raise
        except Exception as error:
            raise Unavailable(
                f"The cluster failed ({error!r}). Check that it is up, and "
                "that its workers have the same Python and Tenfold as this machine."
            ) from error
        finally:
            executor.shutdown(wait=False)
