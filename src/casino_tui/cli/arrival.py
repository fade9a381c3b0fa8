"""The old name of `play_options`, until its callers have moved."""

from casino_tui.cli.play_options import PlayOptions as Arrival
from casino_tui.cli.play_options import playing_options

__all__ = ["Arrival", "playing_options"]
