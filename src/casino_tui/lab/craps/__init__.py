"""Craps strategy files, and the two engines that play them.

`files` and the `read_*` modules turn a file into a `strategy`, which names no table. `program` fits that to a table, as
instructions for the `machine`. `player` runs them at the real game, and `kernel` at a compiled copy of it.
"""
