"""Strategy, table and dice files: read as people save and type them, and written safely."""

import math
import os
import re
import shutil
import tomllib
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from casino_tui.errors import Refused, printable, quoted
from casino_tui.names import JOINERS

MAX_FILE_BYTES = 64 * 1024
MAX_KEY_DOTS = 16
"""The time and memory that reading a key like a.b.c takes grow with the square of its length."""

_ENCODINGS = {"utf_8": 1, "cp1252": 2, "utf_16": 3, "utf_16_le": 3, "utf_16_be": 3}
"""Those that the manual names, ranked for bytes that fit several. The library's guess can garble good UTF-8."""
_WORD_PROCESSOR = str.maketrans({"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "\xa0": " ", "\u200b": ""})
_PAIR = re.compile(r"([\w \t-]+)=[ \t]*+(.*)")
_BARE = re.compile(r"""([^"'\[{#][^"\\#]*)(#.*)?""")
_SPLIT_NUMBER = re.compile(r"(?:\[\s*+(?=[0-9]{1,2},0)|[0-9]{3},\s++)([0-9]{1,2},[0-9]{3})\b")
"""As in [500, 1,500], which TOML takes for three numbers."""
_STRING_OR_COMMENT = re.compile(
    r'"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*+"?|' r"'''.*?(?:'{3,5}|\Z)|'[^'\n]*+'?|#[^\n]*", re.DOTALL
)


def read_text(path: Path, kind: str, example: str, most_bytes: int = MAX_FILE_BYTES) -> str:
    """A file's text, with plain line ends. A refusal calls it a `kind` file, named like `example`."""
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "It cannot be opened"
        raise Refused(f"{cause}. Name a {kind} file, like {example}.") from None
    if len(content) > most_bytes:
        raise Refused(f"A {kind} file holds at most {most_bytes // 1024:,} KB, and this one is larger.")
    text = _decode(content)
    line_end = r"(?<!\r)\r++\n" if "\n" in text else r"\r"
    return re.sub(line_end, "\n", text).strip("\ufeff\x1a\0")


def write_text(path: Path, text: str) -> None:
    """Write a file whole, as UTF-8, and make its folder. If that fails, it is refused and the old file stands."""
    target = Path(os.path.realpath(path))  # A link stays a link.
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    with changing(path):
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def changing(path: Path) -> Iterator[None]:
    """Turn the system's failure to change a file into a refusal."""
    try:
        yield
    except OSError as error:
        raise Refused(f"{path} could not be changed: {error.strerror or error}.") from None


def parse_toml(text: str, advice: str) -> dict[str, object]:
    """TOML, forgiving a word processor's quotes and quotes left out. `advice` ends the refusal of anything else."""
    if split := _SPLIT_NUMBER.search(_STRING_OR_COMMENT.sub("", text)):
        raise Refused(f"{quoted(split[1])} is unclear in a list, where a comma parts numbers. Write it without one.")
    try:
        return _loads(strict_toml(text))
    except tomllib.TOMLDecodeError as error:
        if twice := re.match(r"Cannot overwrite a value \(at line (\d+)", str(error)):
            key = text.split("\n")[int(twice[1]) - 1].partition("=")[0].strip()
            raise Refused(
                f"{quoted(key)} is given twice. Keep one, or join them. {advice} See line {twice[1]}."
            ) from None
        cause = "".join(filter(str.isprintable, str(error)))[:160]
        raise Refused(f"This is not TOML: {cause}. {advice}") from None
    except (RecursionError, ValueError):
        raise Refused("A key or a value is far too long or too deeply nested. Use plain words and numbers.") from None


def strict_toml(text: str) -> str:
    """The text as it is if it is TOML, and else with the slips mended that `parse_toml` forgives."""
    try:
        _loads(text)
    except (tomllib.TOMLDecodeError, RecursionError):
        return "\n".join(map(_mended, text.translate(_WORD_PROCESSOR).split("\n")))
    return text


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put the place in the file before any refusal."""
    try:
        yield
    except Refused as refusal:
        raise Refused(f"{place}: {refusal}") from None


def text_of(value: object) -> str:
    """A single value, as it might have been typed."""
    if isinstance(value, list | dict):
        raise Refused("A list or a table does not fit here. Give one word or number.")
    if isinstance(value, int) and value.bit_length() > 128:
        raise Refused("That number is far too large. Give a smaller one.")
    return str(value)


def slug(text: str) -> str:
    """A name in lower case, with hyphens between its words."""
    return re.sub(r"[\s_-]+", "-", re.sub("['’]", "", unicodedata.normalize("NFKC", text)).strip().lower())


def one_line(text: str, most: int) -> str:
    """People's text as one short line with nothing in it that a terminal would obey."""
    return printable(" ".join(text.split()), keep=JOINERS)[:most]


def _loads(text: str) -> dict[str, object]:
    if any(part.count(".") > MAX_KEY_DOTS for part in re.split("[=,\n]", _STRING_OR_COMMENT.sub("", text))):
        raise RecursionError("a key has too many parts")
    # Without the line end, a mistake on the last line is given no line number.
    return tomllib.loads(f"{text}\n", parse_float=_decimal)


def _decimal(written: str) -> float | str:
    """1.000 stays as it was written, since its point may mark thousands."""
    return written if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", written) else float(written)


@lru_cache(1024)  # A list of tables reads every file again, to see which have changed.
def _decode(content: bytes) -> str:
    from charset_normalizer import from_bytes

    matches = from_bytes(content, cp_isolation=list(_ENCODINGS), threshold=math.inf, preemptive_behaviour=False)
    if not matches:
        raise Refused("This is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    # UTF-16 with no mark fits the other encodings too, with a zero byte between its letters.
    return str(min(matches, key=lambda match: ("\0" in str(match)[:2], _ENCODINGS[match.encoding])))


def _mended(line: str) -> str:
    """Quotes around a key or a bare value, as in `after win = press` or `skip_point = TRUE`. Every key reads text."""
    if not (pair := _PAIR.fullmatch(line)):
        return "" if line.startswith("```") else line  # The fence around an example copied from a page.
    bare = _BARE.fullmatch(pair[2])
    return f'"{pair[1].strip()}" = ' + (f'"{bare[1].strip()}" {bare[2] or ""}'.rstrip() if bare else pair[2])
