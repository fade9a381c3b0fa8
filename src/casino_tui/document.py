"""Reading small files as people save and type them: strategies, tables and dice."""

import codecs
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from casino_tui.errors import Refused, printable, quoted
from casino_tui.names import JOINERS

MAX_FILE_BYTES = 64 * 1024
MAX_KEY_DOTS = 16
"""The time and memory that reading a key like a.b.c takes grow with the square of its length."""

_WORD_PROCESSOR = str.maketrans({"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "\xa0": " ", "\u200b": ""})
_PAIR = re.compile(r"([\w \t-]+)=[ \t]*+(.*)")
_BARE = re.compile(r"""([^"'\[{#][^"\\#]*)(?:#.*)?""")
_STRING_OR_COMMENT = re.compile(
    r'"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*+"?|' r"'''.*?(?:'{3,5}|\Z)|'[^'\n]*+'?|#[^\n]*", re.DOTALL
)


def read_text(path: Path, kind: str, example: str, most_bytes: int = MAX_FILE_BYTES) -> str:
    """A file in any usual encoding, with plain line ends. A refusal calls it a `kind` file, named like `example`."""
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "It cannot be opened"
        raise Refused(f"{cause}. Name a {kind} file, like {example}.") from None
    if len(content) > most_bytes:
        raise Refused(f"A {kind} file holds at most {most_bytes // 1024:,} KB, and this one is larger.")
    line_end = r"(?<!\r)\r++\n" if b"\n" in content else r"\r"
    return re.sub(line_end, "\n", _decode(content)).strip("\ufeff\x1a\0")


def parse_toml(text: str, advice: str) -> dict[str, object]:
    """TOML, forgiving a word processor's quotes and quotes left out. `advice` ends the refusal of anything else."""
    try:
        try:
            return _loads(text)
        except (tomllib.TOMLDecodeError, RecursionError):
            return _loads("\n".join(map(_mended, text.translate(_WORD_PROCESSOR).split("\n"))))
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
    return tomllib.loads(f"{text}\n")  # Without it, a mistake on the last line is given no line number.


def _decode(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", "replace")
    if b"\0" in content[:2]:
        return content.decode("utf-16-le" if content[0] else "utf-16-be", "replace")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.decode("cp1252", "replace")


def _mended(line: str) -> str:
    """Quotes around a key or a bare value, as in `after win = press` or `skip_point = TRUE`. Every key reads text."""
    if not (pair := _PAIR.fullmatch(line)):
        return "" if line.startswith("```") else line  # The fence around an example copied from a page.
    bare = _BARE.fullmatch(pair[2])
    return f'"{pair[1].strip()}" = ' + (f'"{bare[1].strip()}"' if bare else pair[2])
