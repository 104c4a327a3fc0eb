"""Finding the processes that do a server's lab work."""

from contextlib import suppress

import psutil


def workers(server):
    """Its children, but for the one with which `multiprocessing` cleans up."""
    found = []
    for child in psutil.Process(server.process.pid).children():
        with suppress(psutil.NoSuchProcess):
            if "--multiprocessing-fork" in child.cmdline():
                found.append(child)
    return found
