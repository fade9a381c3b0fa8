"""How the kernels are compiled, and where their compiled code is kept."""

import hashlib
import pickle
import re
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np

from casino_tui.folders import cache_folder
from casino_tui.lab import stream

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

# Kernels allocate nothing, so counting references to their arrays would only cost time.
# These options are not public, which is why pyproject.toml allows only the Numbas that were tried.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_IMPORT = re.compile(r"^from (casino_tui[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)


def _writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True


def _fingerprint(file: str) -> str:
    """A digest of a source file and of every file of ours that it imports, at any remove."""
    digest, files = hashlib.sha256(), [file]
    for each in files:
        source = Path(each).read_text("utf-8")
        digest.update(source.encode())
        for module, names in _IMPORT.findall(source):
            for name in (module, *(f"{module}.{word}" for word in re.findall(r"\w+", names))):
                if (imported := getattr(sys.modules.get(name), "__file__", None)) and imported not in files:
                    files.append(imported)
    return digest.hexdigest()[:12]


def _remove_stale(folder: Path, prefix: str, fingerprint: str) -> None:
    for path in folder.glob(f"{prefix}{'?' * len(fingerprint)}-*.nb[ic]"):
        if fingerprint not in path.name:
            with suppress(OSError):
                path.unlink()


def kernel(function: F) -> F:
    """Compile a function that threads can run side by side, and keep its code for the next launch."""
    source = Path(function.__code__.co_filename)
    # Numba watches only the function's own file. It files the code by name, so the name speaks for the imports.
    fingerprint = _fingerprint(str(source))
    function.__qualname__ = f"{function.__name__}_{fingerprint}"
    config: Any = numba.config
    if not config.CACHE_DIR and not _writable(source.with_name("__pycache__")):
        config.CACHE_DIR = str(cache_folder() / "kernels")
    cache = not config.CACHE_DIR or _writable(Path(config.CACHE_DIR))
    compiled = numba.njit(nogil=True, cache=cache, **_OPTIONS)(function)
    if cache and not config.DISABLE_JIT:
        _remove_stale(Path(compiled.stats.cache_path), f"{source.stem}.{function.__name__}_", fingerprint)

    def call(*arguments: Any) -> None:
        try:
            compiled(*arguments)
        except (OSError, EOFError, pickle.UnpicklingError):
            # Code that could not be saved is ready all the same. Code that could not be read back is thrown away.
            if not compiled.signatures:
                compiled.recompile()
            compiled(*arguments)

    return cast(F, call)


def inlined(function: F) -> F:
    """Compile a part of a kernel."""
    options: dict[str, Any] = {"forceinline": True, "no_cpython_wrapper": True}
    return cast(F, numba.njit(**options, **_OPTIONS)(function))


_pick = inlined(stream.pick)
unsigned: Callable[[Any], int] = cast(Any, numba.uint64)
"""An index that the compiler need not check for a minus sign."""


@inlined
def pick(position: int, choices: int) -> int:
    return _pick(unsigned(position), unsigned(choices))


def packed(fields: T) -> T:
    """A named tuple as one record in memory, which a kernel reads by the same names with one pointer for them all.

    The shapes of its arrays are compiled in, so they must be the same every time.
    """
    arrays = {name: np.asarray(value) for name, value in cast(Any, fields)._asdict().items()}
    # Numba has no arrays of booleans inside a record.
    kinds = {name: np.uint8 if array.ndim and array.dtype == bool else array.dtype for name, array in arrays.items()}
    layout = np.dtype([(name, kinds[name], array.shape) for name, array in arrays.items()], align=True)
    return cast(T, np.array([tuple(arrays.values())], layout)[0])
