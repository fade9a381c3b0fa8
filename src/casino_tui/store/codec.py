"""Values as the JSON that is saved, held to a stated shape on the way in and on the way out."""

from dataclasses import dataclass
from typing import Generic, TypeVar

import msgspec

from casino_tui.errors import Refused
from casino_tui.store.connection import Connection
from casino_tui.store.shapes import Shape

T = TypeVar("T")


class Misshapen(ValueError):
    """Saved text is not what its shape says."""


@dataclass(frozen=True, slots=True)
class Codec(Generic[T]):
    kind: type[T]
    shape: type[Shape]

    def encode(self, value: T) -> str:
        text = msgspec.json.encode(value)
        # A field that was added or renamed in the code alone stops here, before it gets into anyone's file.
        msgspec.json.decode(text, type=self.shape)
        return text.decode()

    def decode(self, text: str | bytes) -> T:
        try:
            msgspec.json.decode(text, type=self.shape)
            return msgspec.json.decode(text, type=self.kind)
        except (msgspec.DecodeError, UnicodeError, TypeError, Refused) as error:
            raise Misshapen(f"a saved {self.kind.__name__.lower()} cannot be read: {error}") from None

    def load(self, file: Connection, text: str) -> T:
        """As `decode`, for what the casino cannot go on without."""
        try:
            return self.decode(text)
        except Misshapen as error:
            raise file.damaged(error) from None
