"""Dice as people write them down: pairs or totals, in a list or in a file."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from casino_tui.chance import Dice
from casino_tui.errors import Refused, quoted

MAX_ROLLS = 20_000

_PAIR = re.compile(r"([1-6])[-+]?([1-6])")
_TOTALS = {str(total): (max(total - 6, 1), min(total - 1, 6)) for total in range(2, 13)}
_FACES = set("123456")
_PLAIN = str.maketrans(dict.fromkeys("\"'“”‘’()[]\u200b\ufeff", " ") | dict.fromkeys("–—−", "-"))
_CELLS = re.compile(r"[,;\t|]")
# Neither a column headed # nor a spreadsheet's #N/A or #REF! begins a comment.
_COMMENT = re.compile(r"^```.*|#(?![,;\t]|N/A|[A-Z/0]{1,9}[!?]).*")
_DIE_HEADING = re.compile(r"(?:die|dice|d|face)[ _-]?[12ab]|(?:first|second|left|right)[ _-]?(?:die|dice)?")
_TOTAL_HEADING = re.compile(r"total|sum")
_ADVICE = "Write two digits from 1 to 6, like 34 or 3-4, or else totals, like 7."


class Rolls(NamedTuple):
    dice: tuple[Dice, ...]
    from_totals: bool = False
    """The faces were not given, so each total is thrown with the lowest first die."""


class _Word(NamedTuple):
    text: str
    place: str = ""
    """Begins a refusal: "line 3: "."""


def parse_list(text: str) -> Rolls:
    """Read "34 66", "3-4, 6+6" or "7 12"."""
    return _rolls([_Word(word) for word in _words(text)])


def parse_log(text: str) -> Rolls:
    """Read a file: a list over any number of lines, or two faces on each, under any title and header."""
    numbered = ((f"line {number}: ", _COMMENT.sub("", line)) for number, line in enumerate(text.split("\n"), 1))
    lines = [(place, line) for place, line in numbered if _words(line)]
    start = next((at for at, (_, line) in enumerate(lines) if not _is_heading(line)), None)
    if start is None:
        raise Refused(f"It holds no rolls. {_ADVICE}")
    columns, totals = _columns(lines[start - 1][1]) if start else (None, False)
    rows = [(place, _words(line if columns is None else _cells(line, columns))) for place, line in lines[start:]]
    if totals:
        return _totals([_Word(word, place) for place, words in rows for word in words])
    pairs = [len(words) == 2 and _FACES.issuperset(words) for _, words in rows]
    if all(pairs):
        return _rolls([_Word("".join(words), place) for place, words in rows])
    if columns or sum(pairs) > len(pairs) / 2:
        place, words = rows[pairs.index(False)]
        raise Refused(
            f"{place}{quoted(' '.join(words))} is not two faces, as on other lines. "
            "Mend it if each line is one roll. If these are totals, put one on each line."
        )
    return _rolls([_Word(word, place) for place, words in rows for word in words])


def _words(text: str) -> list[str]:
    joined = re.sub(r" ?([-+]) ?", r"\1", " ".join(text.translate(_PLAIN).split()))
    # A spreadsheet may write 3 as 3.0.
    return [re.sub(r"\.0{1,2}$", "", word) for word in re.split(r"[ ,;|]+", joined) if word]


def _is_heading(line: str) -> bool:
    """Words, and not a row of rolls with a slip in it."""
    words = _words(line)
    has_rolls = len(words) > 2 and all(map(_is_roll, words[-2:]))
    cells = _CELLS.split(line)
    if len(cells) > 1 and any(_is_roll("".join(_words(cell))) for cell in cells):
        return False
    wordy = re.search(r"[^\W\d_]{2}", line) or all(word[0].isalpha() for word in words)
    return bool(wordy) and not has_rolls


def _is_roll(word: str) -> bool:
    return word in _FACES or word in _TOTALS or bool(_PAIR.fullmatch(word))


def _columns(header: str) -> tuple[list[int] | None, bool]:
    """The columns that a header names as the dice, or else as the total, and whether they are totals."""
    names = [cell.translate(_PLAIN).strip().lower() for cell in _CELLS.split(header)]
    dice = [at for at, name in enumerate(names) if _DIE_HEADING.fullmatch(name)]
    totals = [at for at, name in enumerate(names) if _TOTAL_HEADING.fullmatch(name)]
    if len(dice) == 2:
        return sorted(dice, key=names.__getitem__), False
    if len(totals) == 1:
        return (totals if len(names) > 1 else None), True
    if sum(map(bool, names)) > 2:
        raise Refused("The header does not say which columns hold the dice. Name them die1 and die2, or total.")
    return None, False


def _cells(line: str, columns: list[int]) -> str:
    cells = _CELLS.split(line)
    return " ".join(cells[at] for at in columns if at < len(cells)) if len(cells) > 1 else line


def _check_length(words: Sequence[_Word]) -> None:
    if len(words) > MAX_ROLLS:
        raise Refused(f"That is more than {MAX_ROLLS:,} rolls, which is the most that can be given.")


def _rolls(words: Sequence[_Word]) -> Rolls:
    _check_length(words)
    dice, total, pair = [], None, None
    for word in words:
        if faces := _PAIR.fullmatch(word.text):
            dice.append((int(faces[1]), int(faces[2])))
            pair = pair or (None if word.text in _TOTALS else word)
        elif word.text in _TOTALS:
            total = total or word
        else:
            raise Refused(f"{word.place}{quoted(word.text)} is not a roll. {_ADVICE}")
    if total and pair:
        raise Refused(
            f"{total.place}{quoted(total.text)} reads as a total, and {quoted(pair.text)} as two dice. "
            "Write every roll as two dice, or every roll as a total."
        )
    return _totals(words) if total else Rolls(tuple(dice))


def _totals(words: Sequence[_Word]) -> Rolls:
    _check_length(words)
    if wrong := next((word for word in words if word.text not in _TOTALS), None):
        raise Refused(f"{wrong.place}{quoted(wrong.text)} is not a total from 2 to 12.")
    return Rolls(tuple(_TOTALS[word.text] for word in words), from_totals=True)
