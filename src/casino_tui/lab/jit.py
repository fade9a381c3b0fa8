"""How the kernels are compiled, and where their compiled code is kept."""

import hashlib
import os
import pickle
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic, register_jitable

from casino_tui.folders import cache_folder
from casino_tui.lab import stream

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

PACKAGE = Path(__file__).parents[1]
_FRONT_ENDS = ("cli", "tui", "words")
"""No kernel can import these, so a change to them needs no compiling."""


@cache
def code_folder() -> Path | None:
    """Numba watches only a kernel's own file, so its code goes in a folder named for a hash of the sources."""
    digest = hashlib.sha256()
    for source in sorted(PACKAGE.rglob("*.py")):
        if source.relative_to(PACKAGE).parts[0] not in _FRONT_ENDS:
            digest.update(source.read_bytes())
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    for parent in (Path(chosen, "casino-tui") if chosen else PACKAGE / "__pycache__", cache_folder()):
        folder = parent / "kernels" / digest.hexdigest()[:16]
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
            for stale in set(folder.parent.iterdir()) - {folder}:
                shutil.rmtree(stale, ignore_errors=True)
            return folder
    return None


def kernel(function: F) -> F:
    """Compile a function that threads can run side by side, and keep its code for the next launch."""
    config: Any = numba.config
    config.CACHE_DIR = str(code_folder() or "")
    compiled = numba.njit(nogil=True, cache=bool(code_folder()), error_model="numpy")(function)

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
    """Let kernels call a function, which is compiled into them."""
    return register_jitable(forceinline=True, error_model="numpy")(function)


inlined(stream.pick)
unsigned: Callable[[Any], int] = cast(Any, numba.uint64)
"""An index that the compiler need not check for a minus sign."""


@inlined
def pick(position: int, choices: int) -> int:
    return stream.pick(unsigned(position), unsigned(choices))


@intrinsic
def _pointer(_: Any, address: Any) -> Any:
    def convert(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.inttoptr(arguments[0], context.get_value_type(signature.return_type))

    return numba.types.voidptr(address), convert


@inlined
def borrowed(array: Any) -> Any:
    """A view of an array that the kernel's caller keeps alive. Counting references to it would triple the time."""
    return numba.carray(_pointer(array.ctypes.data), array.shape, array.dtype)  # type: ignore[attr-defined, call-arg]


def packed(fields: T) -> T:
    """A named tuple as one record in memory, which a kernel reads by the same names with one pointer for them all.

    The shapes of its arrays are compiled in, so they must be the same every time.
    """
    arrays = {name: np.asarray(value) for name, value in cast(Any, fields)._asdict().items()}
    # Numba has no arrays of booleans inside a record.
    kinds = {name: np.uint8 if array.ndim and array.dtype == bool else array.dtype for name, array in arrays.items()}
    layout = np.dtype([(name, kinds[name], array.shape) for name, array in arrays.items()], align=True)
    return cast(T, np.array([tuple(arrays.values())], layout)[0])
