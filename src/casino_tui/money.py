"""Coconuts: reading amounts that people type, and writing them back."""

import re
import unicodedata
from typing import TypeAlias

from casino_tui.errors import Refused, quoted

Money: TypeAlias = int
"""Hundredths of a coconut."""

COCONUT: Money = 100
MAX_AMOUNT: Money = 1_000_000_000 * COCONUT
MAX_TYPED = 40
_UNGROUPED = 100_000
"""From here up, an amount without its commas cannot be read at a glance."""

_AMOUNT = re.compile(
    r"(?:\+ ?\$?|\$ ?\+?)? ?(?P<whole>[0-9][0-9,_ ]*?)?(?:\.(?P<fraction>[0-9]+))? ?(?P<k>k)? ?(?:coconuts?)?"
)
_GROUPED = re.compile(r"[0-9]+|[1-9][0-9]{0,2}([,_ ])[0-9]{3}(?:\1[0-9]{3})*")


def parse_amount(text: str) -> Money:
    """Read a positive whole number of coconuts, or refuse it and say why."""
    if len(text) > MAX_TYPED:
        raise Refused(f"That is too long for an amount: {MAX_TYPED} characters at most.")
    plain = " ".join("".join(map(_plain, text)).lower().split())
    typed = quoted(text.strip())
    if not plain:
        raise Refused("No amount was given: type a positive whole number.")
    if len(text.strip().splitlines()) > 1:
        raise Refused(f"{typed} is on several lines: type one amount.")
    if re.match(r"\$? ?[-−–] ?\$?[0-9.]", plain):
        raise Refused(f"{typed} is negative: type a positive whole number.")
    match = _AMOUNT.fullmatch(plain)
    if not match or not (match["whole"] or match["fraction"]):
        raise Refused(f"{typed} is not a number in plain digits, like 250 or 1,000.")
    whole, fraction = (match["whole"] or "0").strip(), match["fraction"] or ""
    if not _GROUPED.fullmatch(whole):
        raise Refused(f"{typed} is unclear: separators go between thousands, as in 1,000.")
    if len(fraction) == 3 and len(whole) <= 3 and whole != "0":
        raise Refused(f"{typed} is unclear: the point could mark thousands or decimals.")
    digits = int(re.sub("[,_ ]", "", whole) + fraction) * (1000 if match["k"] else 1)
    count, rest = divmod(digits, int(10 ** len(fraction)))
    if rest:
        raise Refused(f"{typed} is not a whole number of coconuts.")
    if count == 0:
        raise Refused("Zero is not enough: type a positive whole number.")
    if count * COCONUT > MAX_AMOUNT:
        raise Refused(f"{typed} is too much: the most is {format_amount(MAX_AMOUNT)}.")
    return count * COCONUT


def _plain(char: str) -> str:
    # Not NFKC throughout: that would read "²" as 2.
    if char.isdecimal():
        return str(unicodedata.decimal(char))
    return unicodedata.normalize("NFKC", char) if unicodedata.east_asian_width(char) == "F" else char


def format_amount(amount: Money) -> str:
    """1,220 or 7.50."""
    whole, hundredths = divmod(abs(amount), COCONUT)
    return f"{'-' if amount < 0 else ''}{whole:,}{f'.{hundredths:02}' if hundredths else ''}"


def format_signed(amount: Money) -> str:
    """+15, -10 or 0."""
    return f"{'+' if amount > 0 else ''}{format_amount(amount)}"


def format_short_signed(amount: Money, width: int) -> str:
    """A plus sign is not counted in `width`."""
    return f"{'+' if amount > 0 else ''}{format_short(amount, width)}"


def format_coconuts(amount: Money) -> str:
    return f"{format_amount(amount)} coconut{'' if abs(amount) == COCONUT else 's'}"


def format_short(amount: Money, width: int) -> str:
    """The most exact form that fits in `width` cells: 12,500, then 12500, 12.5k, 12k. Never rounded up."""
    full = format_amount(amount)
    forms = [full, full.replace(",", "")] if abs(amount) < _UNGROUPED * COCONUT else [full]
    for size, suffix in ((10**3, "k"), (10**6, "M"), (10**9, "B"), (10**12, "T")):
        if (tenths := abs(amount) * 10 // (size * COCONUT)) >= 10:
            if tenths >= 10_000 and suffix != "T":
                continue  # 1234k reads worse than 1.2M.
            whole = f"{'-' if amount < 0 else ''}{tenths // 10}"
            forms += [f"{whole}.{tenths % 10}{suffix}"] if tenths % 10 else []
            forms.append(f"{whole}{suffix}")
    return next((form for form in forms if len(form) <= width), forms[-1])


def to_number(amount: Money) -> int | float:
    """Coconuts for JSON and CSV: an integer where the amount is whole."""
    return amount / COCONUT if amount % COCONUT else amount // COCONUT
