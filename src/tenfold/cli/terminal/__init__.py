"""Playing a table in the terminal, as the Game Master."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from tenfold.cli.output import console, print_json
from tenfold.cli.terminal.script import read_script, run_script
from tenfold.cli.terminal.session import Session
from tenfold.core.dice import Dice, SeededDice
from tenfold.core.refusal import Refusal
from tenfold.table.table import Table


def dice_for(seed: int | None) -> Dice | None:
    return None if seed is None else SeededDice(seed)


def waiting_script() -> str | None:
    """What is on standard input, unless a person is."""
    return None if sys.stdin.isatty() else read_script(sys.stdin.buffer)


def sit(table: Table[Any], id: str | None, script: str | None, *, as_json: bool) -> None:
    """Play until the lines run out. `id` is None for a table that is not stored."""
    session = Session(table, console(stderr=as_json))
    try:
        with _leaving_in_order():
            _play(session, id, script, aloud=not as_json)
    except Refusal:
        if as_json:
            _print_view(table, id)
        raise
    if as_json:
        _print_view(table, id)


def _play(session: Session, id: str | None, script: str | None, *, aloud: bool) -> None:
    if script is None:
        from tenfold.cli.terminal.prompt import Prompt

        Prompt(session, id).run()
    else:
        if id:
            print(f"Each line is stored, in table {id}.", file=sys.stderr)
        run_script(session, script, aloud=aloud)


@contextmanager
def _leaving_in_order() -> Iterator[None]:
    """Turn a closed window or a `kill` into an ordinary exit, so that the store is closed.

    A closing window sends several signals, so once play has ended they are ignored.
    """
    stops = [each for each in signal.Signals if each.name in ("SIGHUP", "SIGTERM")]

    def ignore() -> None:
        for stop in stops:
            signal.signal(stop, signal.SIG_IGN)

    def leave(number: int, _: object) -> None:
        ignore()
        sys.exit(128 + number)

    for stop in stops:
        if signal.getsignal(stop) != signal.SIG_IGN:  # as under nohup
            signal.signal(stop, leave)
    try:
        yield
    finally:
        ignore()


def _print_view(table: Table[Any], id: str | None) -> None:
    print_json(msgspec.to_builtins(table.view()) | ({"id": id} if id else {}))
