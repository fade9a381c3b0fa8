"""The drills from format 1 to format 2."""

from casino_tui.store.version_1 import Json


def setup(old: Json) -> Json:
    """The count is now a preference that also grades past rounds, so the drills' own is not carried over."""
    return {key: value for key, value in old.items() if key != "system"} | {"answers": "chosen"}


def progress(old: Json) -> Json:
    return old | {"best_seconds": {}}
