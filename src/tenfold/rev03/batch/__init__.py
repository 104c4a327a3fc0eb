"""Rev03's fights in plain numbers: the one second form of the rules. The referee stays the truth.

`tables` asks the rules for their numbers, and `setup` lays a state out as a `board`. `steps` plays
on a board, `habits`, `options` and `foresight` choose its moves, and `runs` plays whole fights.

Those last five run both as they stand and compiled by Numba, with the same results. So they keep
to what Numba takes: numbers, loops, tuples and the records of `board`, with nothing allocated.
"""
