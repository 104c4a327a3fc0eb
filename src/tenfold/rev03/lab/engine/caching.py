"""Compiling a function once for all later processes."""

from collections.abc import Callable
from typing import Any

from numba import njit


def compiled_once(function: Callable[..., Any]) -> Any:
    try:
        return njit(cache=True, nogil=True)(function)
    except RuntimeError:  # there is no folder to keep it in
        return njit(nogil=True)(function)
