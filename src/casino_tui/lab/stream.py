"""The lab's random numbers: SplitMix64, read by position, so that any core or engine can deal any visit alike."""

from casino_tui.chance import Chance

_STEP = 0x9E3779B97F4A7C15
_MIX_1 = 0xBF58476D1CE4E5B9
_MIX_2 = 0x94D049BB133111EB
_WORD = 2**64 - 1

VISIT_DRAWS = 2**34
"""Each visit has this many positions to itself: more than the longest one can use."""
ROUND_DRAWS = 128
"""A blackjack table that shuffles every round moves on this far for each."""


def origin(seed: int) -> int:
    """The position where a seed's first visit begins."""
    return int.from_bytes(Chance.seeded(seed).key[:7]) << 5


def pick(position: int, choices: int) -> int:
    """A number from 0 to `choices` - 1. The kernels compile this same function."""
    bits = position * _STEP & _WORD
    bits = (bits ^ bits >> 30) * _MIX_1 & _WORD
    bits = (bits ^ bits >> 27) * _MIX_2 & _WORD
    return (bits >> 32) * choices >> 32
