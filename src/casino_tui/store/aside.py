from contextlib import nullcontext as for_this_thread
from pathlib import Path

from casino_tui.store.checks import open_to_read
from casino_tui.store.connection import Connection
from casino_tui.store.database import FILE_NAME

__all__ = ["for_this_thread", "glance_at"]


def glance_at(folder: Path) -> Connection:
    return open_to_read(folder / FILE_NAME)
