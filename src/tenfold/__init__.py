"""Tenfold: a referee for the role-playing games Ascend and Rev03."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

if _TYPE_CHECKING:
    from tenfold._api import *  # noqa: F403
else:
    # Loaded on first use, so that `tenfold --help` does not pay for the rules.
    def __getattr__(name: str) -> object:
        if name in ("ascend", "rev03", "lab", "plugin", "testing"):
            return _import_module(f"tenfold.{name}")
        if name == "__all__" or not name.startswith("_"):
            api = _import_module("tenfold._api")
            if name == "__all__" or name in api.__all__:
                return getattr(api, name)
        raise AttributeError(f"module 'tenfold' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return list(_import_module("tenfold._api").__all__)
