"""The faces of `dice_of` for many runs at once.

Python takes 7 microseconds to seed its generator, which is several compiled duels. Seeding is one
long chain of steps, so here many runs take each step together, in the processor's vector lanes.
The generator is the Mersenne Twister as its authors give it, seeded from text as `random` does.
"""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha512
from itertools import groupby
from typing import Any

import numpy as np
from numba import njit, uint32

from tenfold.plugin.lab import seed_texts
from tenfold.rev03.batch.board import FACES
from tenfold.rev03.lab.engine.caching import compiled_once

_WORDS, _MIDDLE = 624, 397
_LANES = 64


@lru_cache(maxsize=4)
def faces_of(seed: int, numbers: Sequence[int], count: int) -> Any:
    """The first faces of each run, in rows. Scenes that are played on the same dice share them."""
    faces = np.empty((len(numbers), count), np.uint8)
    done = 0
    for length, texts in groupby(seed_texts(seed, numbers), len):
        # The key is the text and its digest as one number, in words from the lowest.
        padding = bytes(-length % 4)
        joined = b"".join([padding + text + sha512(text).digest() for text in texts])
        keys = np.frombuffer(joined, ">u4").reshape(-1, (length + 3) // 4 + 16)
        _roll(keys[:, ::-1].astype(np.uint32, order="C"), faces[done : done + len(keys)])
        done += len(keys)
    return faces


@compiled_once
def _roll(keys: Any, faces: Any) -> None:
    state = np.empty((_WORDS, _LANES), np.uint32)
    key = np.zeros((keys.shape[1], _LANES), np.uint32)
    words = np.empty((2, _LANES), np.uint32)
    for first in range(0, len(keys), _LANES):
        lanes = min(_LANES, len(keys) - first)
        for lane in range(lanes):
            for word in range(len(key)):
                key[word, lane] = keys[first + lane, word]
        _seed(state, key)
        for face in range(faces.shape[1]):
            _draw(state, 2 * face % _WORDS, words[0])
            _draw(state, (2 * face + 1) % _WORDS, words[1])
            for lane in range(lanes):
                bits = (np.int64(words[0, lane]) >> 5 << 26) + (np.int64(words[1, lane]) >> 6)
                faces[first + lane, face] = int(bits / 2.0**53 * FACES)


@njit
def _seed(state: Any, key: Any) -> None:
    word = uint32(19650218)
    for at in range(_WORDS):
        for lane in range(_LANES):
            state[at, lane] = word
        word = uint32(1812433253 * (word ^ (word >> 30)) + at + 1)
    last = np.full(_LANES, state[0, 0], np.uint32)
    at, first_pass = 1, max(_WORDS, len(key))
    for step in range(first_pass + _WORDS - 1):
        row = state[at]
        if step < first_pass:
            place = step % len(key)
            part = key[place]
            for lane in range(_LANES):
                mixed = uint32(uint32(last[lane] ^ (last[lane] >> 30)) * uint32(1664525))
                row[lane] = last[lane] = uint32(row[lane] ^ mixed) + part[lane] + uint32(place)
        else:
            for lane in range(_LANES):
                mixed = uint32(uint32(last[lane] ^ (last[lane] >> 30)) * uint32(1566083941))
                row[lane] = last[lane] = uint32(row[lane] ^ mixed) - uint32(at)
        at = at + 1 if at + 1 < _WORDS else 1
    for lane in range(_LANES):
        state[0, lane] = 0x80000000


@njit
def _draw(state: Any, at: int, words: Any) -> None:
    """Twist one word of the state, and temper it."""
    row, after, middle = state[at], state[(at + 1) % _WORDS], state[(at + _MIDDLE) % _WORDS]
    for lane in range(_LANES):
        y = uint32((row[lane] & 0x80000000) | (after[lane] & 0x7FFFFFFF))
        y = row[lane] = uint32(middle[lane] ^ (y >> 1) ^ (y & 1) * 0x9908B0DF)
        y = uint32(y ^ (y >> 11))
        y = uint32(y ^ (y << 7) & 0x9D2C5680)
        y = uint32(y ^ (y << 15) & 0xEFC60000)
        words[lane] = y ^ (y >> 18)
