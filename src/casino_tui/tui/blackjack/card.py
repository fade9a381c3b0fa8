"""Saving a table's chart as a page to print."""

import os
import re
from itertools import count
from pathlib import Path

from casino_tui.blackjack.rules import Rules
from casino_tui.coach.counter import CardCounter
from casino_tui.document import changing, write_text
from casino_tui.folders import documents_folder
from casino_tui.words.blackjack.card import page

_LONGEST_PATH = 68
"""A longer one would be cut short, and lose its name."""


def save_card(rules: Rules, counter: CardCounter | None = None) -> str:
    """Returns a sentence that says where. A file that holds anything else is left as it is."""
    text = page(rules, f"at the {rules.name} table", counter)
    stem, folder = f"blackjack-{re.sub(r'[^0-9A-Za-z]+', '-', rules.name)}", documents_folder()
    paths = (folder / f"{stem}{f'-{copy}' if copy > 1 else ''}.html" for copy in count(1))
    with changing(folder):
        path = next(path for path in paths if not os.path.lexists(path) or _holds(path, text))
    write_text(path, text)
    shown = "~" / path.relative_to(Path.home()) if path.is_relative_to(Path.home()) else path
    if len(str(shown)) > _LONGEST_PATH:
        return f"Saved {path.name}, to print from a browser, in {shown.parent}"
    return f"Saved as {shown}. Open it in a browser to print it."


def _holds(path: Path, text: str) -> bool:
    return path.is_file() and path.read_text("utf-8", "replace") == text
