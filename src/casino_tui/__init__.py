"""Craps and blackjack in the terminal, played for coconuts."""

import os

__version__ = "2.0.0"

# Before NumPy is imported. Our matrix products are small, and more threads only take the interface's time.
for _name in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_name, "1")
