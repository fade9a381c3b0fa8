"""From the bytes that terminals send to the keys that the app sees."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import constants, events
from textual._xterm_parser import XTermParser

from casino_tui.tui.keys import is_foreign, plain_key


@pytest.fixture(autouse=True, scope="module")
def no_kitty_protocol():
    """As in the app. Here, pytest's plugins have imported Textual first."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(constants, "DISABLE_KITTY_KEY", True)
        yield


def keys(sent):
    parser = XTermParser()
    parsed = [*parser.feed(sent), *parser.feed("")]
    return [plain_key(each) for each in parsed if isinstance(each, events.Key)]


WAYS_TO_SEND = {
    "enter": ["\r", "\n", "\x1bOM"],
    "h": ["h", "H", "р", "Р", "η", "י", "ｈ"],
    "s": ["ы", "і", "σ"],
    "5": ["5", "５", "\x1bOu"],
    "plus": ["+", "＋", "\x1bOk"],
    "minus": ["-", "\x1bOm"],
    "question_mark": ["?", "？"],
    "comma": [",", "，"],
    "space": [" "],
    "backspace": ["\x7f", "\x08"],
    "up": ["\x1b[A", "\x1bOA"],
    "shift+tab": ["\x1b[Z"],
    "ctrl+c": ["\x03", "\x1b\x03"],
    "alt+d": ["\x1bd"],
    "alt+shift+d": ["\x1bD"],
    "f2": ["\x1bOQ", "\x1b[[B"],
}


@pytest.mark.parametrize("key", WAYS_TO_SEND)
def test_a_key_has_one_name_however_it_is_sent(key):
    assert [sent for sent in WAYS_TO_SEND[key] if [each.key for each in keys(sent)] != [key]] == []


def test_text_fields_get_what_was_typed():
    assert "".join(each.character for each in keys("Рита Ünal 李１")) == "Рита Ünal 李1"
    assert not any(each.is_printable for each in keys("\n\x04\x1b[A\x1bd"))


def test_a_letter_that_has_no_place_is_known_for_foreign():
    assert [is_foreign(each) for each in keys("กشрé7?")] == [True, True, False, False, False, False]


@given(st.lists(st.sampled_from(["\x1b", "\x1b[", "O", ";", ":", "1", "3", "57441", "u", "~", "+"]) | st.characters()))
def test_any_bytes_give_keys_or_nothing(pieces):
    assert all(each.key and len(each.character or " ") == 1 for each in keys("".join(pieces) + "x"))
