"""What is said about a backup, and about putting one in place."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from casino_tui.errors import printable
from casino_tui.store.backup_folder import Backup
from casino_tui.store.restoring import Copy, Restored
from casino_tui.words.grammar import counted


def backed_up(copy: Copy) -> str:
    return f"Backed up {_holding(copy)} to {_shown(copy.path)}"


def restored(done: Restored, automatic: Sequence[Backup]) -> Iterator[str]:
    for path in done.passed_over:
        yield f"Passed over a damaged backup: {_shown(path)}"
    age = next((f", made {each.age}" for each in automatic if each.path == done.copy.path), "")
    yield f"Restored {_holding(done.copy)} from {_shown(done.copy.path)}{age}."
    if done.kept:
        yield f"The file that was there is kept as {_shown(done.kept)}"
    fuller = [each for each in automatic if each.rounds > done.copy.rounds and each.path not in done.passed_over]
    if fuller:
        fullest = max(fuller, key=lambda each: each.rounds)
        yield f"The backup made {fullest.age} holds more, {counted(fullest.rounds, 'round')}: {_shown(fullest.path)}"


def _holding(copy: Copy) -> str:
    return f"{counted(copy.players, 'player')} and {counted(copy.rounds, 'round')}"


def _shown(path: Path) -> str:
    return printable(str(path))
