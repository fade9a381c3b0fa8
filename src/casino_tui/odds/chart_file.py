"""Chart files: read as players and spreadsheets write them, and written as CSV."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from io import StringIO
from pathlib import Path
from typing import NamedTuple, cast

from casino_tui.blackjack.cards import ACE, RANKS, TEN
from casino_tui.blackjack.rules import Rules
from casino_tui.document import at, one_line, read_text
from casino_tui.errors import Refused, quoted
from casino_tui.odds.chart import LEGEND, Chart, Codes, basic_chart
from casino_tui.odds.rows import MOST_CARDS, UPCARDS, Kind, Row

_MOST_BYTES = 256 * 1024
_SEPARATORS = ",;\t|: "
_HEADER = ["hand", *(RANKS[upcard - 1] for upcard in UPCARDS)]

_CARDS = {str(card): card for card in range(2, 11)} | dict.fromkeys("tjqk", TEN) | {"ten": TEN, "a": ACE, "ace": ACE}
_UPCARDS = _CARDS | {"1": ACE, "11": ACE} | dict.fromkeys(["x", "10-k", "t-k", "10/j/q/k", "t/j/q/k"], TEN)
_CODES = {code.lower(): code for code in LEGEND} | {
    **dict.fromkeys(["hit"], "H"),
    **dict.fromkeys(["st", "stand", "stay"], "S"),
    **dict.fromkeys(["d", "d/h", "dd", "db", "dbl", "double"], "Dh"),
    **dict.fromkeys(["d/s", "dbs"], "Ds"),
    **dict.fromkeys(["sp", "spl", "split"], "P"),
    **dict.fromkeys(["r", "r/h", "su", "sur", "surr", "surrender"], "Rh"),
    "r/s": "Rs",
    "r/p": "Rp",
}
_IF_DOUBLE_AFTER_SPLIT = ("ph", "p/h", "pd", "p/d", "ps", "p/s")

_CARD = "(10|[2-9atjqk])"
_KIND = re.compile(r"(free )?(hard|soft|pair|split|doubled|h(?=\d)|s(?=\d))?(?:s|ting)?(?: of| totals?| hands?)? ?(.*)")
_PART_OF_A_HAND = re.compile(r"(\d+|[atjqk])([-+].*)?|hard|soft|pairs?|doubled|of|to|or|and|less|more|up|-")


class _Header(NamedTuple):
    hand: int
    """The column that names the row. It is -1 if the header leaves that out."""
    upcards: dict[int, int]
    """By column."""


def to_csv(chart: Chart) -> str:
    writer = csv.writer(text := StringIO(), lineterminator="\n")
    writer.writerows([_HEADER, *([row_name(row), *chart.codes(row)] for row in chart.rows)])
    return text.getvalue()


def row_name(row: Row) -> str:
    """As in a file: hard 16, or pair T."""
    return f"{row.kind} {RANKS[row.number - 1] if row.plain.kind == 'pair' else row.number}"


def read_chart(path: Path, rules: Rules) -> Chart:
    with at(one_line(str(path), 200)):
        return parse_chart(read_text(path, "chart", "my-chart.csv", _MOST_BYTES), rules)


def parse_chart(text: str, rules: Rules) -> Chart:
    """A row left out is the table's own, but a free hand first goes by the row for a paid one."""
    given: Codes = {}
    lines: dict[tuple[Row, int], int] = {}
    for line, row, upcard, code in _cells(text, rules):
        if given.setdefault((row, upcard), code) != code:
            raise Refused(
                f"Line {line}: {row.name} against {RANKS[upcard - 1]} is {code} here, and {given[row, upcard]} "
                f"on line {lines[row, upcard]}. Keep one."
            )
        lines[row, upcard] = line
    if not given:
        raise Refused("There are no hands under the header. Add rows like: hard 16,S,S,S,S,S,H,H,H,H,H")
    basic = basic_chart(rules)
    cells = {(row, upcard): given.get((row, upcard)) or given.get((row.paid, upcard)) for row, upcard in basic.cells}
    return basic.changed({cell: code for cell, code in cells.items() if code})


def _cells(text: str, rules: Rules) -> Iterator[tuple[int, Row, int, str]]:
    """Each with its line. A heading such as "Soft totals" says what the bare numbers under it are."""
    header, section = None, "hard"
    for line, cells in _lines(text):
        with at(f"Line {line}"):
            section = next(filter(None, map(_section, cells)), section)
            if found := _header(cells):
                header = found
            elif header and not "".join(cells).startswith("#") and (named := _hand_and_plays(cells, header, section)):
                rows, plays = named
                for column, upcard in header.upcards.items():
                    with at(f"{row_name(rows[0])} against {RANKS[upcard - 1]}"):
                        code = _code(plays[column], rules)
                    yield from ((line, row, upcard, code) for row in rows)
            elif not header and _has_plays(cells):
                raise Refused(f"This row comes before any header. Put this line above it: {','.join(_HEADER)}")
    if not header:
        raise Refused(f"No line names the dealer's upcards. Begin with this one: {','.join(_HEADER)}")


def _lines(text: str) -> list[tuple[int, list[str]]]:
    """The cells of each line, by the separator that finds most upcards in one."""
    plain = re.sub("[\u2010-\u2015\u2212]", "-", re.sub("[“”]", '"', unicodedata.normalize("NFKC", text)))
    readings: list[list[tuple[int, list[str]]]] = []
    for separator in _SEPARATORS:
        lines = StringIO(plain.replace("\t", " ") if separator == " " else plain)
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        with suppress(csv.Error):
            readings.append([(reader.line_num, list(map(_tidied, cells))) for cells in reader if any(cells)])
    return max(readings, key=lambda lines: max((len(_upcards(cells)) for _, cells in lines), default=0), default=[])


def _tidied(cell: str) -> str:
    """Without stars, or what a spreadsheet adds to keep a cell as text or to make it a number."""
    return " ".join(cell.lower().strip("=\"'`* \t\u200b\ufeff").split()).removesuffix(".0").rstrip(".")


def _upcards(cells: list[str]) -> dict[int, int]:
    names = (cell.split()[-1] if cell.startswith(("v", "dealer")) else cell for cell in cells)
    return {column: _UPCARDS[name] for column, name in enumerate(names) if name in _UPCARDS}


def _header(cells: list[str]) -> _Header | None:
    upcards = _upcards(cells)
    if len(set(upcards.values())) < 5:
        return None
    if missing := [RANKS[upcard - 1] for upcard in UPCARDS if upcard not in upcards.values()]:
        raise Refused(f"The header has no column for {', '.join(missing)}. It needs all ten upcards.")
    if twice := [upcard for upcard in range(ACE, TEN) if list(upcards.values()).count(upcard) > 1]:
        raise Refused(f"The header has {RANKS[twice[0] - 1]} twice. Put tables under each other, not side by side.")
    named = (column for column, cell in enumerate(cells) if re.fullmatch(r"(your |player'?s? )?hands?", cell))
    return _Header(next(named, min(upcards) - 1), upcards)


def _section(cell: str) -> str | None:
    free, kind, rest = _kind(cell)
    return free + kind if kind and not rest else None


def _kind(label: str) -> tuple[str, str, str]:
    found = _KIND.fullmatch(label)
    assert found
    free, kind, rest = found.groups("")
    return free, {"h": "hard", "s": "soft", "split": "pair"}.get(kind, kind), rest


def _hand_and_plays(cells: list[str], header: _Header, section: str) -> tuple[list[Row], list[str]] | None:
    """None for a note. The hand may spill into more cells than its own, as A,7 does where commas part them."""
    start = max(header.hand, 0)
    end = start + 1
    while end < len(cells) and _PART_OF_A_HAND.fullmatch(cells[end]) and header.hand + 1 in header.upcards:
        end += 1
    label, spill = " ".join(cells[start:end]), end - header.hand - 1
    plays = [*cells[: header.hand + 1], *cells[end:], *[""] * (max(header.upcards) + 1)]
    if not (rows := _rows(label, section)):
        if _has_plays(cells):
            raise Refused(f"{quoted(label)} is not a hand. Write one like hard 16, 13-16, soft 18, A,7 or 8,8.")
        return None
    extra = (cell for column, cell in enumerate(plays) if column > header.hand and column not in header.upcards)
    if any(cell in _CODES for cell in extra) and len(cells) - spill > max(header.upcards) + 1:
        raise Refused(f"{row_name(rows[0])} has more plays than there are upcards. Give one for each.")
    return rows, plays


def _has_plays(cells: list[str]) -> bool:
    """A legend has as many, but spells them out too."""
    words = re.split(f"[{_SEPARATORS}]", " ".join(cells))
    return sum(word in _CODES for word in words) >= 5 and not {"h", "hit"} <= set(words)


def _rows(label: str, section: str) -> list[Row]:
    """Those of a hand, or of a run of hands. There are none if it is neither."""
    free, kind, rest = _kind(label)
    free, kind = free or ("" if kind else "free " * section.startswith("free")), kind or section.split()[-1]
    first = last = _row(rest, kind)
    if above := re.fullmatch(r"(?:>=|≥) ?(.+)|(.+?) ?(?:\+|(?:or|and|&) (?:more|up|higher|above|over))", rest):
        first = _row(above[1] or above[2], kind)
        last = first and first._replace(number=21)
    elif below := re.fullmatch(r"(?:<=|≤) ?(.+)|(.+?) ?(?:-|(?:or|and|&) (?:less|fewer|lower|below|under))", rest):
        last = _row(below[1] or below[2], kind)
        first = last and last._replace(number=2)
    elif not first:
        first, last = (_row(end, kind) for end in [*re.split(r" ?(?:-|to|\.\.) ?", rest, maxsplit=1), ""][:2])
    if not first or not last or first.kind != last.kind:
        return []
    low, high = sorted((first.number, last.number))
    return [Row(cast(Kind, free + first.kind), number) for number in range(low, high + 1)]


def _row(text: str, kind: str) -> Row | None:
    if cards := re.fullmatch(f"{_CARD}[-,./ ]*{_CARD}", text):
        low, high = sorted(_CARDS[card] for card in cards.groups())
        if low in (high, ACE):
            return Row("pair", low) if low == high else Row("soft", high + 11)
    if (card := re.sub("'?s$", "", text)) in _CARDS and (kind == "pair" or card != text):
        return Row("pair", _CARDS[card])
    least = {"hard": 3, "soft": 12, "doubled": 4}.get(kind)
    return Row(cast(Kind, kind), int(text)) if least and text in map(str, range(least, 22)) else None


def _code(text: str, rules: Rules) -> str:
    if not text:
        raise Refused("There is no play. Give one for every upcard, or leave the row out.")
    if text in _IF_DOUBLE_AFTER_SPLIT:
        if rules.double_after_split:
            return "P"
        raise Refused(f"{quoted(text.upper())} may or may not split, with no double after a split. Say which.")
    first, *changes = re.split("([0-9])", text.replace(" ", ""))
    sizes, moves = changes[::2], [first, *(move or "h" for move in changes[1::2])]
    in_order = sizes == sorted(set(sizes)) and all(2 < int(size) <= MOST_CARDS for size in sizes)
    if not in_order or not all(move in _CODES for move in moves):
        cause = "could mean either of two plays" if set(text.split("/")) <= _CODES.keys() else "is not a play"
        raise Refused(f"{quoted(text.upper())} {cause}. Use {', '.join(list(LEGEND)[:-1])} or Rp.")
    later = (size + _CODES[move].removeprefix("H") for size, move in zip(sizes, moves[1:], strict=True))
    return _CODES[first] + "".join(later)
