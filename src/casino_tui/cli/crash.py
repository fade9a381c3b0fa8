"""The details of an unexpected error, kept in a file for whoever mends it."""

import os
import platform
import sys
import tempfile
import time
import traceback
from contextlib import suppress

from casino_tui import __version__
from casino_tui.folders import cache_folder

_LIBRARIES = ("textual", "numpy", "numba")


def write_details(error: Exception) -> str:
    """The answer is a sentence that names the file, or the error itself if no file can be written."""
    libraries = (
        f"{name} {getattr(sys.modules[name], '__version__', '')}" for name in _LIBRARIES if name in sys.modules
    )
    lines = (
        ", ".join((f"casino-tui {__version__}", f"Python {platform.python_version()}", *libraries)),
        f"{platform.platform()}, TERM={os.environ.get('TERM', '')}",
        f"Arguments: {sys.argv[1:]}",
        "".join(traceback.format_exception(error)),
    )
    prefix = time.strftime("casino-tui-error-%Y%m%d-%H%M%S-")
    # With no folder named, tempfile takes the system's.
    for in_cache in (True, False):
        with suppress(OSError, ImportError):
            folder = cache_folder() if in_cache else None
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
            handle, path = tempfile.mkstemp(".txt", prefix, folder)
            with os.fdopen(handle, "w", encoding="utf-8", errors="backslashreplace") as file:
                file.write("\n".join(lines))
            return f"The details are in {path}"
    return f"The details could not be written to a file. The error was {error!r}"
