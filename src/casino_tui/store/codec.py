"""Dataclasses as the JSON that is saved. Their fields are the format: a new one needs only a default, for older rows.

Each text ends in a checksum. So one that this version cannot read is known to be either damaged or from a newer one.
"""

import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

import msgspec

from casino_tui.errors import Refused
from casino_tui.store import faults

T = TypeVar("T")
_CHECKSUM = ',"checksum":'


class Unreadable(ValueError):
    """A saved text is damaged."""


@dataclass(frozen=True, slots=True)
class Codec(Generic[T]):
    kind: type[T]
    whole: Callable[[T], bool] = lambda value: True
    """Whether a value of the right types also makes sense."""

    def encode(self, value: T) -> str:
        return _with_checksum(msgspec.json.encode(value).decode().removesuffix("}"))

    def decode(self, text: object) -> T:
        """Raises `Unreadable`, or `TooNew` for what a newer version wrote."""
        if not isinstance(text, str):
            raise Unreadable
        body, has_checksum, _ = text.rpartition(_CHECKSUM)
        intact = text == _with_checksum(body)
        try:
            value = msgspec.json.decode(text, type=self.kind)
            if not self.whole(value):
                raise Unreadable
        except (msgspec.DecodeError, LookupError, TypeError, ValueError, Refused):
            raise (faults.too_new("What is saved here") if intact else Unreadable()) from None
        if text == self.encode(value):
            return value
        saved, known = set(_keys(msgspec.json.decode(text))) - {"/checksum"}, set(_keys(msgspec.to_builtins(value)))
        if saved > known or (intact and saved - known):
            raise faults.too_new("What is saved here")
        # Formats 1 and 2 wrote no checksum. There, an unknown key in a known one's place is what shows damage.
        if saved - known or (has_checksum and not intact):
            raise Unreadable
        return value


def _with_checksum(body: str) -> str:
    return f"{body}{_CHECKSUM}{zlib.crc32(body.encode())}}}"


def _keys(value: object, path: str = "") -> Iterator[str]:
    """Every key at any depth, as in /view/rules/decks."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{path}/{key}"
            yield from _keys(inner, f"{path}/{key}")
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from _keys(inner, path)
