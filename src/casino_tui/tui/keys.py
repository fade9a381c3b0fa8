"""Keys made plain: whatever the terminal, the protocol or the layout, the app sees one name for each key."""

import re
import string
import unicodedata
from collections.abc import Iterable

from textual import events
from textual._xterm_parser import XTermParser
from textual.keys import Keys, _character_to_key

LAYOUT_HINT = "The keys here are Latin letters. Switch the keyboard's layout to use them."

_QWERTY = "qwertyuiopasdfghjklzxcvbnm"
# Russian, Ukrainian, Greek and Hebrew, by the place of each letter. A space is a key with no letter of its own.
_LAYOUTS = (
    "йцукенгшщзфывапролдячсмить",
    "           і              ",
    " ςερτυθιοπασδφγηξκλζχψωβνμ",
    "  קראטוןםפשדגכעיחלךזסבהנמצ",
)
_LATIN = {own: latin for row in _LAYOUTS for own, latin in zip(row, _QWERTY, strict=True) if own != " "}

_KEYPAD = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/", "decimal": ".", "separator": ",", "equal": "="}
# What a terminal without the kitty protocol sends for these is the other key, so they are the same everywhere.
_SAME_AS = {"ctrl+j": "enter", "ctrl+m": "enter", "shift+enter": "enter", "ctrl+i": "tab", "ctrl+h": "backspace"}
_SAME_AS |= {"shift+backspace": "backspace", "shift+escape": "escape", "ctrl+left_square_bracket": "escape"}
_NAMED = {"enter", "escape", "tab", "backspace", "delete", "up", "down", "left", "right", "home", "end"}
_NAMED |= {"pageup", "pagedown", "f1"}
# Without the text that a key types, the kitty protocol names the unshifted key. These are a US keyboard's.
_SHIFTED = {"/": "?", "=": "+"}
_PUNCTUATION = {_character_to_key(char): char for char in f" {string.punctuation}"}


def plain_key(event: events.Key) -> events.Key | None:
    """The key under its plain name, or None for what is no key to this app: Shift alone, Caps Lock, Alt+D.

    `key` is what bindings match, so H and the Russian letter on that key are both "h".
    `character` stays what was typed, for text fields.
    """
    name = _SAME_AS.get(event.key, event.key)
    *modifiers, base = name.split("+")
    if set(modifiers) - {"shift", "ctrl"}:
        return None
    if base in _NAMED:
        return _renamed(event, name, None)
    if "ctrl" in modifiers:
        return _renamed(event, "+".join((*modifiers, _LATIN.get(base.lower(), base.lower()))), None)
    typed = _typed(event, base, shifted=bool(modifiers))
    if not typed:
        return None
    # An input method for Chinese or Japanese types full-width letters and digits.
    narrow = unicodedata.normalize("NFKC", typed) if unicodedata.east_asian_width(typed) == "F" else typed
    letter = narrow.lower()[0]
    return _renamed(event, _character_to_key(_LATIN.get(letter, letter)), narrow)


def is_foreign(event: events.Key) -> bool:
    """Whether a plain key is a letter of a layout that `plain_key` cannot place."""
    return len(event.key) == 1 and event.key.isalpha() and not unicodedata.name(event.key, "").startswith("LATIN")


def _typed(event: events.Key, base: str, shifted: bool) -> str | None:
    # iTerm2 sends a letter as the text of Caps Lock, so a name such as "caps_lock" counts for more than the text.
    if base.endswith(("_lock", "_shift", "_control", "_alt", "_super", "_hyper", "_meta")):
        return None
    if event.is_printable:
        return event.character
    char = _KEYPAD.get(base) or _PUNCTUATION.get(base) or base
    if len(char) != 1 or not char.isprintable():
        return None
    if shifted and char != " ":
        return char.upper()[0] if char.isalpha() else _SHIFTED.get(char)
    return char


def _renamed(event: events.Key, key: str, character: str | None) -> events.Key:
    plain = events.Key(key, character)
    plain.time = event.time
    return plain


_WITH_ALT = re.compile(r"\x1b[^\[O]")
_EDITING_WITH_ALT = ("\x1bb", "\x1bf", "\x1b\x7f", "\x1b\t")
_KITTY_KEY = re.compile(r"\x1b\[(\d+)(?::[\d:]*)?(?:;(\d*)(?::(\d+))?)?(?:;([\d:]*))?([u~A-HPQS])")
_OTHER_KEY = re.compile(r"\x1b\[27;(\d+);(\d+)~")
_WHOLE_SEQUENCE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|O\d*[@-~])")
_NOT_A_KEY = re.compile(r"\x1b\[(<?[-\d;]*[mM]|\?.*\$y|\[)")
_ALT, _RELEASE = 2, "3"


class KeyParser(XTermParser):
    """Textual's parser, but for what it loses before `plain_key` could see it.

    It forgets Alt on most keys, types out a sequence that it does not know, and fails on the kitty protocol's extras.
    """

    def _sequence_to_key_events(self, sequence: str, alt: bool = False) -> Iterable[events.Key]:
        ignored = [events.Key(Keys.Ignore, None)]
        if alt or (_WITH_ALT.fullmatch(sequence) and sequence not in _EDITING_WITH_ALT):
            # Esc and then Ctrl+C, typed in haste, must still quit.
            return [events.Key("ctrl+c", None)] if sequence.endswith("\x03") else ignored
        if other := _OTHER_KEY.fullmatch(sequence):
            sequence = f"\x1b[{other[2]};{other[1]}u"
        if kitty := _KITTY_KEY.fullmatch(sequence):
            code, modifiers, kind, text, end = kitty.groups(default="")
            # A Mac's Option key is Alt, and types characters of its own.
            with_alt = (int(modifiers or 1) - 1) & _ALT and (text in ("", code) or text == _capital(code))
            if with_alt or kind == _RELEASE:
                return ignored
            sequence = f"\x1b[{code};{modifiers};{text}{end}" if kitty[0].count(":") else sequence
        try:
            keys = list(super()._sequence_to_key_events(sequence, alt))
        except (ValueError, OverflowError):
            return ignored
        if not keys and _WHOLE_SEQUENCE.fullmatch(sequence) and not _NOT_A_KEY.fullmatch(sequence):
            return ignored
        return keys


def _capital(code: str) -> str:
    return str(int(code) - ord("a") + ord("A"))
