"""The host key: where it comes from, and checking it too slowly for it to be guessed."""

import logging
import os
from collections import deque
from contextlib import suppress
from pathlib import Path

from cachetools import LRUCache

from tenfold._files import atomic_file
from tenfold.core.refusal import Invalid
from tenfold.live import keys
from tenfold.live.errors import TooMany
from tenfold.live.rates import Rates
from tenfold.store import data_folder

log = logging.getLogger("tenfold")

_LEAST_LETTERS = 16
TOO_SHORT = (
    f"The host key is too short for a server that others can reach: it needs {_LEAST_LETTERS} "
    "characters. Set TENFOLD_HOST_KEY to a long random one."
)
_TRIES_AT_ONCE = 10
_TRIES_A_SECOND = 0.5
_REMEMBERED = 1_000


def is_short(key: str) -> bool:
    return len(key) < _LEAST_LETTERS


class HostKey:
    def __init__(self, key: str) -> None:
        self.is_short = is_short(key)
        self._key = key
        self._proof = keys.derived(key, "host cookie")
        self.cookie = f"{self._proof}.{keys.new_token()}"
        """Its first part follows from the key, so any server can check it. The rest is random."""
        self._known_cookies: LRUCache[str, bool] = LRUCache(_REMEMBERED)
        self._known_cookies[keys.hashed(self.cookie)] = True
        self._tries = Rates(_TRIES_A_SECOND, _TRIES_AT_ONCE)
        self._wrong: deque[tuple[str, str]] = deque(maxlen=_REMEMBERED)

    def matches(self, given: str, address: str, *, is_cookie: bool) -> bool:
        """An address that is out of tries is refused the right key too, or it could guess on.

        A cookie that this server has given out or accepted before passes even then. No guess at
        the key leads to its random part.
        """
        if is_cookie and self._known_cookies.get(keys.hashed(given)):
            return True
        if self._tries.left(address) < 1:
            raise TooMany("Too many wrong host keys came from this address. Wait a few seconds.")
        proof, _, random_part = given.partition(".")
        if keys.same(proof, self._proof) if is_cookie else keys.same(given, self._key):
            if is_cookie and random_part:
                self._known_cookies[keys.hashed(given)] = True
            return True
        # A repeat is no new guess, and a browser sends an old key's cookie with every page.
        if (guess := (address, keys.hashed(given))) not in self._wrong:
            self._wrong.append(guess)
            self._tries.charge(address, 1)
            log.warning("A wrong host key came from %s.", address)
        return False


def _kept(path: Path) -> str:
    """The key in a private file, made on first use."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        # Without overwriting, so that two servers that start together agree.
        with suppress(FileExistsError), atomic_file(path, private=True, overwrite=False) as file:
            file.write(f"{keys.new_token()}\n".encode())
    return path.read_text(encoding="utf-8-sig").strip()


def read_host_key(*, shared: bool) -> tuple[str, str]:
    """The host key, and where it comes from. Servers on a `shared` database need the same one."""
    if key := os.environ.get("TENFOLD_HOST_KEY", "").strip():
        return key, "TENFOLD_HOST_KEY"
    if shared:
        raise Invalid("With PostgreSQL, set TENFOLD_HOST_KEY, to the same secret on every server.")
    path = data_folder() / "host-key"
    if not (key := _kept(path)):
        raise Invalid(f"{path} is empty. Delete it, and a new host key will be made.")
    return key, str(path)
