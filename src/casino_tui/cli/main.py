"""The entry point: every way in which the program can end, each with a status and never with a traceback.

The imports are inside `main`, so that Ctrl+C is caught while they load.
"""

import errno
import io
import os
import sys

_INTERRUPTED = 130
_WINDOWS = os.name == "nt"


def main() -> None:
    try:
        _prepare_streams()
        status = _run()
    except KeyboardInterrupt:
        status = _INTERRUPTED
    except Exception as error:
        status = _INTERRUPTED if _was_interrupted(error) else _last_resort(error)
    sys.exit(status)


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        # Taking a closed stream's number also keeps it from going to the saved file.
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def _run() -> int:
    from contextlib import suppress

    import click

    from casino_tui.cli.commands import casino
    from casino_tui.errors import Refused, StoreError

    try:
        # On Windows, click would take a name such as w* for a pattern of files.
        status = casino(prog_name="casino-tui", standalone_mode=False, windows_expand_args=False) or 0
        sys.stdout.flush()
    except click.ClickException as error:
        return _fail(" ".join(error.format_message().split()), error.exit_code)
    except click.Abort:
        return _INTERRUPTED
    except Refused as refusal:
        return _fail(str(refusal), 1 if isinstance(refusal, StoreError) else 2)
    except OSError as error:
        # Python would otherwise try the output again on its way out, and complain again.
        with suppress(OSError):
            sys.stdout.close()
        # A reader that has gone away is no fault. Windows calls that an invalid argument.
        if error.errno == errno.EPIPE or (_WINDOWS and error.errno == errno.EINVAL):
            return 1
        return _fail(f"Reading or writing failed: {error}.", 1)
    return status


def _was_interrupted(error: BaseException) -> bool:
    """Python and NumPy wrap a Ctrl+C that comes at certain points of an import in an error of their own."""
    cause = error.__cause__ or error.__context__
    return isinstance(error, KeyboardInterrupt) or (cause is not None and _was_interrupted(cause))


def _last_resort(error: Exception) -> int:
    from casino_tui.cli.crash import write_details

    _fail("casino-tui met a fault of its own. Your play is saved.", 1)
    _say(write_details(error))
    return 1


def _fail(message: str, status: int) -> int:
    _say(f"Error: {message}")
    return status


def _say(line: str) -> None:
    from contextlib import suppress

    from casino_tui.errors import printable

    with suppress(OSError):
        print(printable(line), file=sys.stderr, flush=True)
