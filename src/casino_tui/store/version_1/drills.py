"""The drills from format 1 to format 2."""

from casino_tui.store.version_1 import Json


def setup(old: Json) -> Json:
    return old


def progress(old: Json) -> Json:
    return old
