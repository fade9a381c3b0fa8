"""The JSON in the saved file, key by key. Nothing is written or read that does not fit its shape exactly.

A released shape never changes: a new key, a new value or a new meaning needs a new version and a migration.
"""

from typing import Annotated

from msgspec import Meta, Struct

Natural = Annotated[int, Meta(ge=0)]
Face = Annotated[int, Meta(ge=1, le=6)]


class Shape(Struct, forbid_unknown_fields=True):
    """No key has a default, so a missing one is an error as well."""


class Chance(Shape):
    key: Annotated[bytes, Meta(min_length=32, max_length=32)]
    uses: Natural
    dice: list[tuple[Face, Face]]
    cards: list[str]
