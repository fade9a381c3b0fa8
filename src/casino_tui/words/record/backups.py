"""What is said about a backup, and about putting one in place."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from casino_tui.errors import printable
from casino_tui.store.backup_folder import Backup
from casino_tui.store.copies import Copy
from casino_tui.store.restoring import Restored
from casino_tui.words.grammar import counted

_OTHERS_NAMED = 3


def backed_up(copy: Copy) -> str:
    return f"Backed up {_holding(copy)} to {_shown(copy.path)}"


def restored(done: Restored, automatic: Sequence[Backup]) -> Iterator[str]:
    age = next((f", made {each.age}" for each in automatic if each.path == done.copy.path), "")
    yield f"Restored {_holding(done.copy)} from {_shown(done.copy.path)}{age}."
    if done.kept:
        yield f"The file that was there is kept as {_shown(done.kept)}"


def cautions(done: Restored, automatic: Sequence[Backup]) -> Iterator[str]:
    """What was not restored, and where else there may be more."""
    for path in done.passed_over:
        yield f"Passed over a damaged backup: {_shown(path)}"
    yield from map(printable, done.copy.notices)
    others = [each for each in automatic if each.path not in (done.copy.path, *done.passed_over)]
    fullest = max((each for each in others if each.rounds > done.copy.rounds), key=lambda it: it.rounds, default=None)
    if fullest:
        yield f"The backup made {fullest.age} holds more, {counted(fullest.rounds, 'round')}: {_shown(fullest.path)}"
    # Rounds are not all of play: a file that was lost may have held only Dailies or drills.
    last_of_file = {each.file_id: each for each in reversed(others)}
    for each in automatic:
        if each.path == done.copy.path:
            last_of_file.pop(each.file_id, None)
    earlier = sorted(
        (each for each in last_of_file.values() if each != fullest and not each.before_upgrade), reverse=True
    )
    for each in earlier[:_OTHERS_NAMED]:
        yield f"A saved file that was lost or replaced has its last backup, made {each.age}, in {_shown(each.path)}"


def _holding(copy: Copy) -> str:
    return f"{counted(copy.players, 'player')} and {counted(copy.rounds, 'round')}"


def _shown(path: Path) -> str:
    return printable(str(path))
