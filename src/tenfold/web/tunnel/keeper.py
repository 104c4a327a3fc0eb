"""Runs a command until its own standard input closes.

The server holds the other end, which the system closes however the server ends. So even a killed
server leaves no tunnel behind, to publish whatever takes its port next.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading

_GRACE_SECONDS = 2
_PR_SET_PDEATHSIG = 1


def _die_with_parent() -> None:
    """For when the keeper is killed along with the server. Only Linux has this."""
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def _end_with_input(program: subprocess.Popen[bytes]) -> None:
    os.read(0, 1)
    program.terminate()
    try:
        program.wait(_GRACE_SECONDS)
    except subprocess.TimeoutExpired:
        program.kill()


if __name__ == "__main__":
    first = _die_with_parent if sys.platform == "linux" else None
    started = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL, preexec_fn=first)
    threading.Thread(target=_end_with_input, args=(started,), daemon=True).start()
    sys.exit(started.wait())
