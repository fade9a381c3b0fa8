"""Standard input, as lines of text."""

import codecs
import io
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import cast

import webencodings

from casino_tui.cli.lines.room import MAX_LINE


def input_lines() -> Iterator[str]:
    """Until the input's end or Ctrl+C. Of an endless line, only enough is held to refuse it."""
    line = ""
    with suppress(KeyboardInterrupt):
        for text in _decoded():
            *whole, line = (line + text).split("\n")
            yield from (each.removeprefix("\ufeff").removesuffix("\r") for each in whole)
            line = line[: MAX_LINE + 3]
        if line:
            yield line.removesuffix("\r")


def _decoded() -> Iterator[str]:
    """In the system's encoding, unless a byte order mark names another, as Notepad and PowerShell write one."""
    system = webencodings.Encoding(sys.stdin.encoding, codecs.lookup(sys.stdin.encoding))
    decoder = webencodings.IncrementalDecoder(system)
    while chunk := cast(io.BufferedIOBase, sys.stdin.buffer).read1():
        # The decoder waits for three bytes to look for a mark, and a first line such as "2" must not wait.
        yield decoder.decode(chunk, final=decoder.encoding is None and chunk.endswith(b"\n"))
    yield decoder.decode(b"", final=True)
