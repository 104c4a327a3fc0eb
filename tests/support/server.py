"""A real `tenfold serve` process on loopback."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx

HOST_KEY = "a-host-key-for-tests"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def until(condition, seconds=60):
    """The first true answer."""
    deadline = time.monotonic() + seconds
    while not (answer := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return answer


class Server:
    """Use it in a `with`. It keeps its port when it is stopped and started again."""

    def __init__(self, database, *flags, key=HOST_KEY, **limits):
        self.key = key
        self.database = str(database)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        limits = {"pace_ms": 10} | limits
        self.flags = [*flags, *(f"--limit={name}={value}" for name, value in limits.items())]
        self.program = ["tenfold"]
        self.process = None
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name) / "log"

    @property
    def log(self):
        return self._log.read_text()

    def start(self, **popen):
        command = [sys.executable, "-m", *self.program, "serve", f"--port={self.port}", *self.flags]
        env = os.environ | {"TENFOLD_DB": self.database, "TENFOLD_HOST_KEY": self.key}
        with self._log.open("a") as log:
            self.process = subprocess.Popen(command, env=env, stdout=log, stderr=log, **popen)
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                with socket.create_connection(("127.0.0.1", self.port)):
                    httpx.get(f"{self.url}/healthz", timeout=60, verify=False).raise_for_status()
                return self
            except OSError:
                time.sleep(0.05)
        self.kill()
        raise AssertionError(f"The server did not start:\n{self.log}")

    def stop(self):
        self.process.terminate()
        return self.process.wait(30)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.stop()
        return self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        log = self.log
        self._folder.cleanup()
        assert "Traceback" not in log, log
