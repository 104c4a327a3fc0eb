"""The engine as machine code. Numba compiles it on first use, and keeps the result on disk."""

from array import array
from collections.abc import Sequence
from hashlib import sha256
from inspect import getmembers, isfunction
from pathlib import Path
from typing import Any

import numpy as np
from numba.extending import register_jitable

from tenfold.rev03.batch import board, foresight, habits, options, runs, steps
from tenfold.rev03.lab.engine.caching import compiled_once
from tenfold.rev03.lab.engine.dice import faces_of

_MODULES = (board, steps, habits, options, foresight, runs)
_TOO_LONG_TO_INLINE = {
    "play_runs",
    "_play",
    "habit",
    "look_ahead",
    "_try",
    "list_options",
    "_list_calls",
    "_offer_paid",
    "_next_target",
    "_sharp_defence",
    "_lead",
    "can_move_other",
}


def _compile() -> tuple[Any, Any]:
    for module in _MODULES:
        for _, function in getmembers(module, isfunction):
            if function.__module__ == module.__name__:
                # Nothing is allocated, so nothing need be counted, which would take most of a run.
                inline = function.__name__ not in _TOO_LONG_TO_INLINE
                register_jitable(_nrt=False, forceinline=inline, error_model="numpy")(function)
    # Numba renews its cache when this file or a closure changes, but not when those modules do.
    source = sha256(b"".join(Path(str(m.__file__)).read_bytes() for m in _MODULES)).hexdigest()

    # Two functions have two files. Workers who compiled one in two ways could mix them up.
    def by_habit(arena: Any, mind: None, dice: Any, columns: Any) -> str:
        runs.play_runs(arena, mind, dice, columns)
        return source

    def with_foresight(arena: Any, mind: Any, dice: Any, columns: Any) -> str:
        runs.play_runs(arena, mind, dice, columns)
        return source

    return compiled_once(by_habit), compiled_once(with_foresight)


_by_habit, _with_foresight = _compile()


def play(
    arena: Any, mind: Any, seed: int, numbers: Sequence[int], width: int, faces: int
) -> "list[array[int]]":
    columns = np.zeros((width, len(numbers)), np.intc)
    play_runs = _by_habit if mind is None else _with_foresight
    play_runs(arena, mind, faces_of(seed, numbers, faces), columns)
    return [array("i", column.tobytes()) for column in columns]
