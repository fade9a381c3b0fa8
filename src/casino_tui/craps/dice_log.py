"""A file of rolls: columns whose headings name the dice, or else a list over any number of lines."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from casino_tui.craps import rolls
from casino_tui.craps.rolls import Rolls, Written
from casino_tui.errors import Refused, quoted

# What a column holds, by its heading in small letters and digits alone.
_SECOND_DIE = r"(die|dice|d|face)(2|b|two)|(second|2nd|right)(die|dice)?"
_DIE = rf"(die|dice|d|face)(1|a|one)|(first|1st|left)(die|dice)?|die|{_SECOND_DIE}"
_ROLL = r"dice|faces|roll|rolled|throw|(dice|number)roll(ed)?"
_TOTAL = r"(dice|roll)?(total|sum)"
_COUNTER = r"(roll|throw)?(n|no|nr|num|id|index|count)|(roll|throw)number|seq|trial|game|hand|round"
_NOT_DICE = rf"point|puck|bet|stake|wager|balance|bankroll|shooter|player|time|date|{_COUNTER}"
_TALLY = r"count|n|times(rolled)?|tally|freq|frequency|occurrences"
_NOT_ONE_DIE = rf"result|outcome|number|value|{_NOT_DICE}"

_SEPARATORS = ",;\t|"
_MIN_TALLY_ROWS = 6
_MAX_TITLE_LINES = 50
_MAX_TITLE_LENGTH = 4000
# Neither a column headed # nor a spreadsheet's #N/A or #REF! begins a comment.
_COMMENT = re.compile(r'^```.*|#(?!"?[,;\t]| *\||N/A|[A-Z/0]{1,9}[!?]).*')
_CALL = re.compile(r"(?i)hard(way)?|easy|-?out|yo|seven|eleven|\b[he](?=[0-9])")
"""What players note beside a roll, as in "hard 8" and "7-out"."""
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_UNCLEAR = "The header does not say which columns hold the dice. Name them die1 and die2, or total."


class _Header(NamedTuple):
    separator: str
    names: list[str]

    def columns(self, *kinds: str) -> list[int]:
        return [at for at, name in enumerate(self.names) if re.fullmatch("|".join(kinds), name)]

    @property
    def die_columns(self) -> list[int]:
        return self.columns(_DIE) or self.columns("dice")

    @property
    def names_each_die(self) -> bool:
        return len(self.die_columns) == 2

    @property
    def names_the_dice(self) -> bool:
        return self.names_each_die or bool(self.columns(_ROLL, _TOTAL))


def parse_log(text: str) -> Rolls:
    lines = {number: line for number, line in enumerate(text.split("\n"), 1) if _has_words(line)}
    uncommented = {number: bare for number, line in lines.items() if _has_words(bare := _COMMENT.sub("", line))}
    rolls.check_count(len(uncommented) - _MAX_TITLE_LINES)
    for above in list(lines)[:_MAX_TITLE_LINES]:
        below = next((number for number in uncommented if number > above), None)
        if below is None or (above in uncommented and all(map(rolls.is_roll, rolls.words(uncommented[above])))):
            break
        header = _header(lines[above], uncommented[below])
        # Two dice are named even in a comment, as NumPy writes its header. Other names may be a title's words.
        over_rolls = above in uncommented and not _is_title(uncommented[below])
        if header and (header.names_each_die or (header.names_the_dice and over_rolls)):
            found = _from_columns(header, list(_rows(text, header, above)))
            if _is_tally(header, found):
                raise Refused("It looks like a tally of how often each roll came. Give every roll, in its order.")
            return found
    return _from_list(uncommented)


def _from_list(lines: dict[int, str]) -> Rolls:
    start = next((number for number, line in lines.items() if not _is_title(line)), None)
    if start is None:
        raise Refused(f"It holds no rolls. {rolls.ADVICE}")
    titles = [number for number in lines if number < start]
    for above, below in pairwise(titles[-_MAX_TITLE_LINES:]):
        if _is_header(lines[above]):
            raise Refused(f"line {below}: {quoted(lines[below])} is under the header, and is not a roll. Mend it.")
    title = lines[titles[-1]] if titles else ""
    found = [each for at, line in lines.items() if at >= start for each in rolls.groups(line, f"line {at}: ")]
    if re.fullmatch(_TOTAL, _name(title)) and not re.search(f"[{_SEPARATORS}]", title):
        return rolls.totals([Written([word], each.place) for each in found for word in each.words])
    header = _header(title, lines[start])
    if header and (header.columns(_NOT_ONE_DIE) or header.names_the_dice or sum(map(bool, header.names)) > 2):
        raise Refused(_UNCLEAR)
    if header:
        return rolls.pairs(found)
    if _is_header(title):
        raise Refused("The header and the rows part their columns with different marks. Use the same in both.")
    if re.fullmatch("point|bet|stake|balance", _name(title)):
        raise Refused(_UNCLEAR)
    rows = [rolls.words(line) for number, line in lines.items() if number >= start]
    if any(len(each) > 1 and all(map(_is_dice_and_total, each)) for each in (rows, [group.words for group in found])):
        raise Refused("Each line looks like two dice and their total. Put a header above them: die1,die2,total.")
    return rolls.from_groups(found)


def _from_columns(header: _Header, rows: Sequence[tuple[str, list[str]]]) -> Rolls:
    def written(columns: Sequence[int]) -> list[Written]:
        return [Written([word for at in columns for word in _cell_words(cells, at)], place) for place, cells in rows]

    if header.names_each_die:
        second = header.columns(_SECOND_DIE)
        return rolls.pairs(written(sorted(header.die_columns, key=lambda at: at in second)))
    roll, total = header.columns("dice", "faces") or header.columns(_ROLL), header.columns(_TOTAL)
    if len(total) > 1 or (len(roll) > 1 and not total):
        raise Refused(_UNCLEAR)
    found = written(roll[:1])
    if total:
        return _beside_totals(found, written(total))
    # Beside a column that could be anything, the 4 and the 5 of "4,5" may be a roll of 4 or two dice.
    others = [word for _, cells in rows for word in rolls.words(" ".join(cells[: roll[0]] + cells[roll[0] + 1 :]))]
    is_explained = len(header.columns(_ROLL, _NOT_DICE)) > 1 or not header.names[0]  # Row numbers go unheaded.
    if others and all(map(rolls.is_roll, others)) and not is_explained:
        raise Refused(_UNCLEAR)
    return rolls.one_each(found)


def _beside_totals(found: Sequence[Written], totals: Sequence[Written]) -> Rolls:
    """A column headed roll may only number the rolls, and one headed total may be money."""
    rows = list(zip(found, totals, strict=True))
    if all(_adds_up(roll.words, total.words) for roll, total in rows):
        return rolls.one_each(found)
    cells = ["-".join(roll.words) for roll in found]
    first = int(cells[0]) if re.fullmatch("[0-9]{1,2}", cells[0]) else 0
    if all(map(rolls.is_roll, cells)) and cells != [str(first + at) for at in range(len(cells))] and "1" not in cells:
        for roll, total in rows:
            if roll.words != total.words and not _adds_up(roll.words, total.words):
                raise roll.refusal(
                    "is not what the total beside it says. Mend it, or rename the column that is not dice."
                )
    return rolls.totals(totals)


def _rows(text: str, header: _Header, header_line: int) -> Iterator[tuple[str, list[str]]]:
    """The cells of each row under the header, with its place."""
    lines = ("\n" if _COMMENT.match(line.lstrip()) else f"{line}\n" for line in text.split("\n")[header_line:])
    reader = csv.reader(lines, delimiter=header.separator, skipinitialspace=True, strict=True)
    width, place = len(header.names), f"line {header_line + 1}: "
    try:
        for cells in reader:
            # A separator inside a cell moves the cells after it, so only dice that come first are safe.
            if any(cells[width:]) and header.die_columns != [0, 1] and "#" not in cells[width - 1] + cells[width]:
                raise Refused(f'{place}It has more cells than the header. Put quotes around a cell like "1,010".')
            if _has_words("".join(cells)) and list(map(_name, cells)) != header.names:
                yield place, cells
            place = f"line {header_line + reader.line_num + 1}: "
    except csv.Error:
        raise Refused(f"{place}A quoted cell is not closed where the cell ends. Mend its quotes.") from None


def _header(line: str, row: str) -> _Header | None:
    """The headings in a line, if it has several and the row under it has several cells."""
    found = []
    for separator in f"{_SEPARATORS} ":
        with suppress(csv.Error):
            above, below = (
                next(csv.reader([each[:_MAX_TITLE_LENGTH].strip(" ")], delimiter=separator, skipinitialspace=True), [])
                for each in (line.removeprefix("# "), row)
            )
            header = _Header(separator, [_name(cell) for cell in above])
            known = header.columns(_DIE, _ROLL, _TOTAL, _NOT_DICE)
            # A title has spaces too, as "Dice rolls" has.
            is_title = separator == " " and not len(header.columns(_ROLL)) < len(known) == len(above) == len(below)
            if any(above[1:]) and (len(below) > 1 or header.names_each_die) and not is_title:
                found.append(header)
    return max(found, key=lambda header: (header.names_the_dice, len(header.names)), default=None)


def _is_header(line: str) -> bool:
    """Several known headings, whatever is under them."""
    header = _header(line, line)
    return bool(header and header.names_the_dice and len(header.columns(_ROLL, _TOTAL, _NOT_DICE)) > 1)


def _is_tally(header: _Header, found: Rolls) -> bool:
    """A count beside rolls that only ever rise."""
    dice = found.dice
    return bool(header.columns(_TALLY)) and len(dice) >= _MIN_TALLY_ROWS and all(a < b for a, b in pairwise(dice))


def _is_title(line: str) -> bool:
    """Words, and not a row of rolls with a slip in it."""
    line = line.strip()[:_MAX_TITLE_LENGTH]
    words = rolls.words(line)
    if all(map(rolls.is_roll, rolls.words(_CALL.sub(" ", line)))):
        return False
    has_rolls = len(words) > 2 and all(map(rolls.is_roll, words[-2:]))
    cells = re.split(f"[{_SEPARATORS}]", line)
    if len(cells) > 1 and any(rolls.is_roll("".join(rolls.words(cell))) for cell in cells):
        return False
    wordy = re.search(r"[^\W\d_]{2}", line) or all(word[:1].isalpha() for word in words)
    return bool(wordy) and not has_rolls


def _cell_words(cells: Sequence[str], column: int) -> list[str]:
    cell = _COMMENT.sub("", cells[column]) if column < len(cells) else ""
    return rolls.words(re.sub(r",0{1,2}\s*$", "", cell))  # Where decimals take a comma, 3 may be written 3,0.


def _is_dice_and_total(words: Sequence[str]) -> bool:
    return len(words) == 3 and (_adds_up(words[:2], words[2:]) or _adds_up(words[1:], words[:1]))


def _adds_up(faces: Iterable[str], total: Sequence[str]) -> bool:
    digits = re.sub("[-+]", "", "".join(faces))
    return bool(re.fullmatch("[1-6]{2}", digits)) and list(total) == [str(sum(map(int, digits)))]


def _name(heading: str) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", re.sub(r"#\s*$", "no", heading[:80].lower()))


def _has_words(text: str) -> bool:
    return bool(_LETTER_OR_DIGIT.search(text))
