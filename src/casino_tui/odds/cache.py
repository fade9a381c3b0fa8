"""Keeping slow answers on disk. A file that is missing, damaged or cannot be written only costs the time again."""

import contextlib
import hashlib
import os
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec

from casino_tui import __version__
from casino_tui.folders import cache_folder

T = TypeVar("T")

_SEAL_BYTES = 16


def cached(folder: str, question: tuple[object, ...], kind: type[T], work_out: Callable[[], T]) -> T:
    """The answer to a question, which is told from others by its `repr`."""
    if (answer := recall(folder, question, kind)) is None:
        answer = work_out()
        keep(folder, question, answer)
    return answer


def recall(folder: str, question: tuple[object, ...], kind: type[T]) -> T | None:
    key, path = _place(folder, question)
    with contextlib.suppress(OSError, msgspec.DecodeError):
        stored = path.read_bytes()
        if stored[:_SEAL_BYTES] == _seal(key + stored[_SEAL_BYTES:]):
            return msgspec.msgpack.decode(stored[_SEAL_BYTES:], type=kind)
    return None


def keep(folder: str, question: tuple[object, ...], answer: object) -> None:
    key, path = _place(folder, question)
    content = msgspec.msgpack.encode(answer)
    draft = path.with_suffix(f".{os.getpid()}-{threading.get_ident()}")
    with contextlib.suppress(OSError):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(_seal(key + content) + content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def _place(folder: str, question: tuple[object, ...]) -> tuple[bytes, Path]:
    key = _seal(repr((__version__, _sources(), *question)).encode())
    return key, cache_folder() / folder / key.hex()


@cache
def _sources() -> bytes:
    """A mark of the code of the rules and the odds, so that no answer outlives a change to either."""
    package = Path(__file__).parents[1]
    files = sorted(file for folder in ("blackjack", "odds") for file in (package / folder).rglob("*.py"))
    return _seal(b"".join(file.read_bytes() for file in files))


def _seal(content: bytes) -> bytes:
    return hashlib.blake2b(content, digest_size=_SEAL_BYTES).digest()
