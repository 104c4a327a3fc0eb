"""Running the real `tenfold`, through pipes or on a pseudo-terminal."""

import fcntl
import json
import os
import pty
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

TENFOLD = str(Path(sys.executable).with_name("tenfold"))
_ESCAPES = re.compile(r"\x1b\[[0-9;?]*[ -/]*[@-~]")


def tenfold(*args, script="", status=0, env=None, cwd=None):
    """The finished process, with its output as text."""
    data = script if isinstance(script, bytes) else script.encode()
    done = subprocess.run(
        [TENFOLD, *map(str, args)],
        input=data,
        capture_output=True,
        env=os.environ | (env or {}),
        cwd=cwd,
        timeout=60,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stderr
    return done


def as_json(*args, **options):
    return json.loads(tenfold(*args, "--json", **options).stdout)


class Terminal:
    """A person at an 80-column terminal."""

    def __init__(self, *args, env=None):
        self._keys, far_end = pty.openpty()
        fcntl.ioctl(far_end, termios.TIOCSWINSZ, struct.pack("4H", 50, 80, 0, 0))
        self.process = subprocess.Popen(
            [TENFOLD, *map(str, args)],
            stdin=far_end,
            stdout=far_end,
            stderr=far_end,
            env=os.environ | {"TERM": "xterm", "COLUMNS": "80"} | (env or {}),
            start_new_session=True,
        )
        os.close(far_end)
        self.raw = b""
        self._seen = 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        if self._keys is not None:
            os.close(self._keys)

    def close_window(self):
        """The exit status. The terminal goes away, and both it and the shell send SIGHUP."""
        os.close(self._keys)
        self._keys = None
        for _ in range(2):
            self.process.send_signal(signal.SIGHUP)
        return self.process.wait(timeout=30)

    @property
    def text(self):
        return _ESCAPES.sub("", self.raw.decode(errors="ignore")).replace("\r", "")

    def _read(self, deadline):
        ready, _, _ = select.select([self._keys], [], [], max(0, deadline - time.monotonic()))
        assert ready, f"Nothing more came after:\n{self.text[-2000:]}"
        try:
            chunk = os.read(self._keys, 65536)
        except OSError:  # how Linux says that the other end has closed
            return b""
        self.raw += chunk
        return chunk

    def expect(self, *wanted):
        """Wait for each text in turn, after all that was expected before."""
        deadline = time.monotonic() + 30
        for each in wanted:
            while (place := self.text.find(each, self._seen)) < 0:
                assert self._read(deadline), f"It ended without {each!r}:\n{self.text[-2000:]}"
            self._seen = place + len(each)

    def press(self, keys):
        os.write(self._keys, keys.encode())

    def enter(self, line, *wanted):
        self.press(line + "\r")
        self.expect(*wanted)

    def finish(self):
        """The exit status."""
        deadline = time.monotonic() + 30
        while self._read(deadline):
            pass
        assert "Traceback" not in self.text, self.text
        return self.process.wait(timeout=30)
