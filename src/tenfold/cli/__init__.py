"""The `tenfold` command. `app.py` lists its commands, and `commands/` has a file for each."""

import io
import os
import sys

from tenfold.core.refusal import Refusal

_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main() -> None:
    """Run a command. This is the one place where a refusal becomes a message and a status."""
    _prepare_streams()
    try:
        try:
            from tenfold.cli.app import app

            app(prog_name="tenfold")
        finally:
            sys.stdout.flush()
    except Refusal as refusal:
        sys.exit(refusal.message)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except OSError as error:
        # Python flushes once more as it leaves, and would report the same failure again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            sys.exit(_PIPE_CLOSED)
        sys.exit(f"Tenfold had to stop: {error.strerror or error}.")


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # closed by whoever started the program
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif mode == "w" and isinstance(stream, io.TextIOWrapper):
            # A terminal shows what it can. Files and pipes get UTF-8, whatever the locale.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")
