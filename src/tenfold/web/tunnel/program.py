"""What Tenfold needs to know about a program that makes a tunnel."""

import os
import shutil
from abc import ABC, abstractmethod

from tenfold.core.refusal import Unavailable


class Unsafe(Exception):
    """The tunnel would publish more than Tenfold, so it is not started again."""


class Program(ABC):
    name: str
    warning: str
    """What the host should know before they invite anyone."""
    settling_seconds: float = 0
    """How long its address needs, once connected, before it is worth asking for."""

    @abstractmethod
    def command(self, port: int) -> list[str]:
        """Publishes this port of 127.0.0.1, and runs until it is ended."""

    @abstractmethod
    async def site(self) -> str:
        """Where visitors should reach it now. Empty while it knows that it has no connection."""

    def read(self, line: str) -> None:  # noqa: B027
        """Take in a line of its output. May raise `Unsafe`."""

    def environment(self) -> dict[str, str]:
        """The server's, without Tenfold's own secrets."""
        return {key: value for key, value in os.environ.items() if not key.startswith("TENFOLD_")}


def find(name: str, advice: str) -> str:
    if path := shutil.which(name):
        return path
    raise Unavailable(f"Sharing needs {name}, which is not installed. {advice}")
