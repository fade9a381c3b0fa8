"""The standards that a player can ask to be held to."""

from enum import StrEnum


class Standard(StrEnum):
    BASIC = "basic"
    """The table's chart."""
    PERFECT = "perfect"
    """The best play for every card seen."""
    COUNT = "hi-lo"
    """The chart, and the index plays of the player's count. It is saved under the name of the usual one."""
