"""Every `parse_` function that reads one text, found in the source so that a new one is tried too."""

import importlib
import re
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import casino_tui
from casino_tui.errors import Refused

SOURCE = Path(casino_tui.__file__).parent
PARSERS = [
    (".".join(path.relative_to(SOURCE.parent).with_suffix("").parts), name)
    for path in sorted(SOURCE.rglob("*.py"))
    for name in re.findall(r"^def (parse\w*)\(\w+: str\)", path.read_text("utf-8"), re.MULTILINE)
]
PIECES = [
    *"0123456789 ,.:=+-/_xkmeAT\n\x00\x1b\ud800²٣ßİ♠\ufe0f",
    "10",
    "nan",
    "inf",
    "1e999",
    "9" * 5000,
    "place",
    "hop",
]


def test_the_parsers_are_found():
    assert {name for _, name in PARSERS} >= {"parse_name", "parse_amount", "parse_cards", "parse_hand", "parse_count"}


@pytest.mark.parametrize(("module", "name"), PARSERS)
@settings(max_examples=60)
@given(text=st.lists(st.sampled_from(PIECES), max_size=6).map("".join))
@example(text="1 " * 50_000)
@example(text=" " * 100_000 + "x")
@example(text="9" * 100_000)
def test_any_text_gives_a_value_or_a_short_printable_refusal(module, name, text):
    try:
        getattr(importlib.import_module(module), name)(text)
    except Refused as refusal:
        assert str(refusal).isprintable()
        assert len(str(refusal)) < 500
