"""The value of `--dice`: a list of rolls, or a file of them."""

import os
import re
from pathlib import Path

from casino_tui.cli.options import Parsed
from casino_tui.craps.dice_log import parse_log
from casino_tui.craps.rolls import Rolls, parse_list
from casino_tui.document import at, one_line, read_text
from casino_tui.errors import Refused

MAX_LOG_BYTES = 1024 * 1024
TOTALS_WARNING = (
    "These dice are totals, each thrown with the lowest first die (6 is 1 and 5), "
    "so hardways and hops are not settled as they really fell."
)


def read_rolls(text: str) -> Rolls:
    """What can be read as a list is one, whatever files there are."""
    try:
        return parse_list(text)
    except Refused:
        path = os.path.expanduser(text)  # noqa: PTH111 (Path's own raises for an unknown user)
        if not (os.path.exists(path) or re.search(r"\.[a-zA-Z]{2,4}$|[/\\][^\W\d]", text)):  # noqa: PTH110 (likewise)
            raise
    with at(one_line(Path(path).name, 80) or "The dice file"):
        return parse_log(read_text(Path(path), "dice", "friday.txt", MAX_LOG_BYTES))


DICE = Parsed("rolls|file", read_rolls)
