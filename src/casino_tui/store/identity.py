"""Which saved file this is. One that is made afresh or restored gets a new id, which backups and the cache go by."""

import os
import re
from typing import NamedTuple

from casino_tui.store.connection import Connection


class Identity(NamedTuple):
    id: str = ""
    """Formats 1 and 2 had none."""
    visits: int = 0
    """Those that ended in a backup."""


def read(file: Connection) -> Identity:
    if file.has_table("identity"):
        for saved_id, visits in file.rows("SELECT id, visits FROM identity"):
            if re.fullmatch("[0-9a-f]{8}", str(saved_id)) and isinstance(visits, int) and visits >= 0:
                return Identity(saved_id, visits)
    return Identity()


def renew(file: Connection) -> None:
    if file.has_table("identity"):
        with file.transaction():
            file.run("DELETE FROM identity")
            file.run("INSERT INTO identity VALUES (?, 0)", os.urandom(4).hex())
