"""One name for each key, whatever the case of the letter or the keyboard's layout."""

import unicodedata

from textual import events
from textual.binding import Binding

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


def plain_key(event: events.Key) -> events.Key:
    """H, and the Russian letter on that key, become "h". `character` stays what was typed, for text fields."""
    key, typed = event.key, event.character
    if key.startswith("alt+"):
        typed = None  # Or a text field would take the letter.
    elif key == "ctrl+j":
        key = "enter"  # Some keypads send it.
    elif typed and event.is_printable:
        if unicodedata.east_asian_width(typed) == "F":  # From an input method for Chinese or Japanese.
            typed = unicodedata.normalize("NFKC", typed)[0]
            key = _name_of(typed)
        if typed.isalpha():
            small = typed.lower()[0]
            key = _LATIN.get(small, small)
    plain = events.Key(key, typed)
    plain.time = event.time
    return plain


def is_foreign(event: events.Key) -> bool:
    """Whether a plain key is a letter of a layout that `plain_key` cannot place."""
    return len(event.key) == 1 and event.key.isalpha() and not unicodedata.name(event.key, "").startswith("LATIN")


def _name_of(character: str) -> str:
    """As a binding names it: "question_mark" for "?"."""
    named = {",": "comma", " ": "space"}.get(character, character)
    return next(iter(Binding.make_bindings([(named, "")]))).key
