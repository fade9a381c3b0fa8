"""Running the command in this process, with typed lines for its input."""

import io
import json
import os
import shlex
import sys
from typing import NamedTuple
from unittest import mock

import pytest

from casino_tui.cli.main import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def run(arguments, typed=b"", encoding="utf-8"):
    """`typed` is bytes, a stream, or lines with semicolons between them."""
    if isinstance(typed, str):
        typed = "".join(f"{line.strip()}\n" for line in typed.split(";") if typed).encode()
    raw = (io.BytesIO(typed) if isinstance(typed, bytes) else typed, io.BytesIO(), io.BytesIO())
    stdin, stdout, stderr = (io.TextIOWrapper(each, encoding, newline="\n", write_through=True) for each in raw)
    argv = ["casino-tui", *shlex.split(arguments.replace(os.sep, "/"))]
    with (
        mock.patch.multiple(sys, argv=argv, stdin=stdin, stdout=stdout, stderr=stderr),
        pytest.raises(SystemExit) as ended,
    ):
        main()
    return Ran(ended.value.code, *(each.getvalue().decode(encoding) for each in raw[1:]))


def said(arguments, typed=""):
    """What `casino-tui play` prints."""
    return printed(f"play {arguments}", typed=typed)


def answers(arguments, typed=""):
    return [json.loads(line) for line in said(f"{arguments} --json", typed).splitlines()]


def table_of(answer):
    """An answer without what was said."""
    return {key: value for key, value in answer.items() if key not in ("ok", "error", "message")}


def printed(arguments, status=0, **options):
    """What a command prints: on standard output if it succeeds, and else on standard error."""
    ran = run(arguments, **options)
    assert ran.status == status, ran.err
    assert not (ran.out if status else ran.err)
    return ran.out or ran.err
