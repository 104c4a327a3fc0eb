"""Measuring this checkout of Tenfold beside another, on the same Python and libraries."""

import argparse
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Self
from unittest.mock import patch

from tests.support.server import Server

HERE = Path(__file__).resolve().parent.parent


class Checkout:
    """A copy of the source, with a process of its own that runs the functions of probes.py."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.name = "this" if folder is HERE else "against"
        self.environment = {"PYTHONPATH": os.pathsep.join((str(folder / "src"), str(folder)))}

    def __enter__(self) -> Self:
        self._process = subprocess.Popen(
            [sys.executable, "-P", HERE / "benchmarks/probes.py"],
            env=os.environ | self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        if not Path(source := self.run("source")).is_relative_to(self.folder):
            sys.exit(f"{self.folder} is not what gets imported: {source} is.")
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.communicate()

    def run(self, probe: str, *arguments: object) -> Any:
        pickle.dump((probe, arguments), self._process.stdin)
        self._process.stdin.flush()
        return pickle.load(self._process.stdout)

    @contextmanager
    def server(self, database: str) -> Iterator[Server]:
        with ExitStack() as stack:
            with patch.dict(os.environ, self.environment):
                server = stack.enter_context(Server(database))
            yield server


def parser_for(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description.splitlines()[0])
    parser.add_argument(
        "--against", type=_folder, metavar="CHECKOUT", help="measure another checkout too, in turns"
    )
    return parser


def _folder(text: str) -> Path:
    if not (Path(text) / "src/tenfold").is_dir():
        raise argparse.ArgumentTypeError(f"{text} is not a checkout of Tenfold")
    return Path(text).resolve()


@contextmanager
def checkouts(against: Path | None) -> Iterator[list[Checkout]]:
    """This one, and then the other if there is one."""
    with ExitStack() as stack:
        yield [stack.enter_context(Checkout(each)) for each in (HERE, against) if each]


def in_turns(
    measured: Sequence[Checkout], rounds: int, probe: str, *arguments: object
) -> list[list[Any]]:
    """Each checkout's results. Taking turns lets the machine's noise fall on both."""
    results = [[each.run(probe, *arguments) for each in measured] for _ in range(rounds)]
    return [list(each) for each in zip(*results, strict=True)]


class Report:
    """A table with a column for each thing measured. It remembers whether a target was missed."""

    NOISE = 0.05
    """Two runs of the same code differ by up to this much."""

    def __init__(self, measured: Sequence[Any]) -> None:
        self._measured = measured
        self.is_met = True
        print(f"{'':44}" + "".join(f"{each.name:>11}" for each in measured))

    def row(self, what: str, figures: Sequence[float], form: str, *verdicts: str) -> None:
        columns = "".join(f"{figure:>11{form}}" for figure in figures)
        notes = "; ".join(filter(None, verdicts))
        print(f"{what:44}{columns:{11 * len(self._measured)}}   {notes}".rstrip(), flush=True)

    def each(self, what: str, figure: Callable[[Any], float], form: str, *verdicts: str) -> None:
        self.row(what, [figure(each) for each in self._measured], form, *verdicts)

    def verdict(self, target: str, is_met: bool) -> str:
        self.is_met = self.is_met and is_met
        return f"{target}: {'met' if is_met else 'MISSED'}"

    def no_slower(self, times: Sequence[float]) -> str:
        """Given this checkout's time, and the other's if there is one."""
        if len(times) < 2:
            return ""
        speed = times[1] / times[0]
        return self.verdict(f"{speed:.2f} times as fast, for no slower", speed >= 1 - self.NOISE)

    def exit(self) -> None:
        sys.exit(0 if self.is_met else "A target was missed.")
