"""A table's whole analysis, kept in memory and on disk. NumPy is loaded only when one has to be worked out."""

import contextlib
import hashlib
import os
import threading
from functools import lru_cache
from pathlib import Path

import msgspec

from casino_tui import __version__
from casino_tui.blackjack.rules import COCONUT_TABLE, Rules
from casino_tui.folders import cache_folder
from casino_tui.odds.threads import use_one_thread
from casino_tui.odds.values import Analysis

METHOD = 1
"""Raise this whenever the figures or their layout change, so that older files are not read."""
_IRRELEVANT = (
    "dealer_plays_after_bust",
    "insurance",
    "min_bet",
    "max_bet",
    "shuffle",
    "penetration",
    "others",
    "side_bets",
)
_SEAL_BYTES = 16


@lru_cache(16)
def analysis(rules: Rules) -> Analysis:
    return _analysis(tuple((key, text) for key, text in rules.settings().items() if key not in _IRRELEVANT))


@lru_cache(16)
def _analysis(settings: tuple[tuple[str, str], ...]) -> Analysis:
    key = _seal(repr((__version__, METHOD, settings)).encode())
    path = cache_folder() / "odds" / key.hex()
    if found := _read(path, key):
        return found
    use_one_thread()
    from casino_tui.odds.survey import survey

    made = survey(COCONUT_TABLE.changed(dict(settings)))
    _write(path, key, made)
    return made


def _seal(content: bytes) -> bytes:
    return hashlib.blake2b(content, digest_size=_SEAL_BYTES).digest()


def _read(path: Path, key: bytes) -> Analysis | None:
    with contextlib.suppress(OSError, msgspec.DecodeError):
        stored = path.read_bytes()
        if stored[:_SEAL_BYTES] == _seal(key + stored[_SEAL_BYTES:]):
            return msgspec.msgpack.decode(stored[_SEAL_BYTES:], type=Analysis)
    return None


def _write(path: Path, key: bytes, made: Analysis) -> None:
    content = msgspec.msgpack.encode(made)
    draft = path.with_suffix(f".{os.getpid()}-{threading.get_ident()}")
    with contextlib.suppress(OSError):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(_seal(key + content) + content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
