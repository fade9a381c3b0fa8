"""Using the file beside a game: from another thread, or from a command that only reports."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from casino_tui.store.checks import open_to_read
from casino_tui.store.connection import Connection, Progress, unreported
from casino_tui.store.database import FILE_NAME, Database
from casino_tui.store.faults import CannotWrite

T = TypeVar("T")


@contextmanager
def for_this_thread(database: Database) -> Iterator[Database]:
    """A connection of its own. A practice file can have no second one, so there it is shared."""
    if database.folder is None:
        yield database
    else:
        database.keep_in_place()  # or this would make an empty file where one has been moved away
        with closing(Database(database.folder)) as own:
            yield own


def report_on(folder: Path, job: Callable[[Database], T], progress: Progress = unreported) -> T:
    """Run a job that needs only to read. It makes no file, and where nothing can be written it is run on a copy."""
    try:
        (folder / FILE_NAME).stat()
    except FileNotFoundError:
        with closing(Database(None)) as empty:
            return job(empty)
    except OSError:
        pass  # Opening it says what is wrong.
    try:
        with closing(Database(folder, progress)) as database:
            return job(database)
    except CannotWrite:
        with closing(Database.private_copy(folder, progress)) as copy:
            return job(copy)


def glance_at(folder: Path) -> Connection:
    """The file as it is, for its players and their preferences. It is never made, checked or upgraded."""
    return open_to_read(folder / FILE_NAME)
