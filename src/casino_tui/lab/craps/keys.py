"""The keys of a strategy file, however they are spelt, and the lines that they are on."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from casino_tui.document import at, slug, text_of
from casino_tui.errors import Refused, quoted
from casino_tui.money import COCONUT, parse_amount
from casino_tui.settings import suggestion

T = TypeVar("T")

MAX_SIZES = 50

_HEADER = re.compile(r"\s*\[+\s*[\"']?([^\W\d]+)[\"']?\s*\]")
_OTHER_SPELLINGS = {
    "bets": "bet",
    "rules": "rule",
    "ladder": "ladders",
    "else": "otherwise",
    "if": "when",
    "then": "do",
}
_ELSEWHERE = {
    **dict.fromkeys(("minimum", "risk", "about"), "It goes at the top of the file, above every [[rule]] and [[bet]]."),
    **dict.fromkeys(("when", "do", "each", "otherwise"), "It belongs to a rule: put a line [[rule]] above it."),
}


class Lines:
    """Where things are in a file's text, of which the TOML reader keeps nothing."""

    def __init__(self, text: str) -> None:
        self._keys: dict[tuple[str, int], dict[str, int]] = {("", 1): {}}
        keys, counts = self._keys["", 1], dict[str, int]()
        for number, line in enumerate(text.split("\n"), 1):
            if header := _HEADER.match(line):
                table = _squeezed(header[1])
                counts[table] = counts.get(table, 0) + 1
                self._keys["", 1].setdefault(table, number)
                keys = self._keys[table, counts[table]] = {"": number}
            elif "=" in line:
                keys.setdefault(_squeezed(line.partition("=")[0]), number)

    def of(self, table: str, number: int, key: str = "") -> int:
        """The line of a key in the `number`th table of its kind, or else that of the table. 0 if it is not found."""
        keys = self._keys.get((table, number), {})
        return keys.get(_squeezed(key)) or keys.get("") or self._keys["", 1].get(table, 0)

    @contextmanager
    def inside(self, table: str = "", number: int = 0) -> Iterator[None]:
        """Begin a refusal with its table, like "rule 2", and end it with the line of the key that it names."""
        try:
            yield
        except Refused as refusal:
            key = re.match(r'key: "([^"]*)"|([^:]*)', str(refusal))
            line = self.of(table, number or 1, key[1] or key[2] or "") if key else 0
            place = f"{table} {number}: " if number else f"{table}: " if table else ""
            raise Refused(f"{place}{refusal} See line {line}." if line else f"{place}{refusal}") from None


def keyed(table: dict[str, object], known: Iterable[str]) -> dict[str, object]:
    values: dict[str, object] = {}
    for typed, value in table.items():
        with at("key"):
            other = _OTHER_SPELLINGS.get(slug(typed), "")
            if slug(typed) in _ELSEWHERE and slug(typed) not in known:
                raise Refused(f"{quoted(typed)} is not known here. {_ELSEWHERE[slug(typed)]}")
            key = other if other in known else word(typed, known)
        if key in values:
            raise Refused(f"{key}: It is given twice, spelt two ways. Keep to one.")
        values[key] = value
    return values


def read_key(values: Mapping[str, object], key: str, reader: Callable[[object], T], default: T) -> T:
    with at(key):
        return reader(values[key]) if key in values else default


def word(value: object, known: Iterable[str]) -> str:
    """The one of `known` that the value spells, in any letter case and with any separators."""
    names = {re.sub("[-_]", "", name): name for name in known}
    typed = slug(text_of(value))
    if typed.replace("-", "") not in names:
        raise Refused(f"{quoted(text_of(value))} is not known here. {suggestion(typed, names.values())}")
    return names[typed.replace("-", "")]


def listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def whole_number(value: object) -> int:
    return parse_amount(text_of(value)) // COCONUT


def sizes(value: object) -> tuple[int, ...]:
    if not 1 <= len(listed(value)) <= MAX_SIZES:
        raise Refused(f"A list holds from 1 to {MAX_SIZES} sizes, like [1, 3, 2, 6].")
    return tuple(map(whole_number, listed(value)))


def _squeezed(key: str) -> str:
    plain = re.sub(r"[\W_]", "", slug(key))
    return _OTHER_SPELLINGS.get(plain, plain)
