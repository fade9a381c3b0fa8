"""Where things are kept on disk."""

import os
import sys
from pathlib import Path

HOME_VARIABLE = "CASINO_TUI_HOME"


def typed_path(text: str) -> Path:
    """With ~ for a home folder. Unlike Path.expanduser, this leaves an unknown ~name as it is, as a shell does."""
    return Path(os.path.expanduser(text))  # noqa: PTH111


def data_folder() -> Path:
    """For the players' record. Nothing is made until it is used."""
    if home := os.environ.get(HOME_VARIABLE):
        return typed_path(home).absolute()
    if sys.platform == "darwin":
        return _mac_data_folder()
    import platformdirs

    return platformdirs.user_data_path("casino-tui", appauthor=False)


def cache_folder() -> Path:
    """For what can be worked out again: analyses, the record's sums and compiled code."""
    if os.environ.get(HOME_VARIABLE):
        return data_folder() / "cache"
    import platformdirs

    return platformdirs.user_cache_path("casino-tui", appauthor=False)


def documents_folder() -> Path:
    """For what players save to open themselves."""
    if os.environ.get(HOME_VARIABLE):
        return data_folder()
    import platformdirs

    documents = platformdirs.user_documents_path()
    return documents if documents.is_dir() else Path.home()


def _mac_data_folder() -> Path:
    """Some versions of platformdirs heed XDG_DATA_HOME here too, so the latest play may be there."""
    folders = [Path.home() / "Library/Application Support/casino-tui"]
    if xdg := os.environ.get("XDG_DATA_HOME", "").strip():
        folders.append(Path(xdg, "casino-tui"))

    def last_used(folder: Path) -> tuple[float, bool]:
        return max((file.stat().st_mtime for file in folder.glob("casino.db")), default=0), folder.is_dir()

    return max(folders, key=last_used)
