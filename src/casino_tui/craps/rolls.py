"""Dice as people write them in a list: pairs or totals."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from casino_tui.chance import Dice
from casino_tui.errors import Refused, quoted

MAX_ROLLS = 20_000
ADVICE = "Write two digits from 1 to 6, like 34 or 3-4, or else totals, like 7."

_PAIR = re.compile(r"([1-6])[-+]?([1-6])")
_TOTALS = {str(total): (max(total - 6, 1), min(total - 1, 6)) for total in range(2, 13)}
_FACES = set("123456")
_PLAIN = str.maketrans(dict.fromkeys("\u200b\ufeff", " ") | dict.fromkeys("–—−", "-"))
_BETWEEN_WORDS = re.compile(r"""([ ,;|"'“”‘’()\[\]]+)""")


class Rolls(NamedTuple):
    dice: tuple[Dice, ...]
    from_totals: bool = False
    """The faces were not given, so each total is thrown with the lowest first die."""


class Written(NamedTuple):
    """Words that were written together, as the 3 and the 4 are in "3,4 6,6"."""

    words: Sequence[str]
    place: str = ""
    """Begins a refusal: "line 3: "."""

    @property
    def is_two_faces(self) -> bool:
        return len(self.words) == 2 and _FACES.issuperset(self.words)

    def refusal(self, why: str) -> Refused:
        return Refused(f"{self.place}{quoted(' '.join(self.words))} {why}")


def parse_list(text: str) -> Rolls:
    """Read "34 66", "3-4, 6+6", "(3,4) (6,6)" or "7 12"."""
    found = groups(text)
    if len(found) == 1 and not re.search(r"[(\[]", text):
        return one_each([Written([word]) for word in words(text)])  # "3 4" is two totals.
    return from_groups(found)


def words(text: str) -> list[str]:
    return [word for group in groups(text) for word in group.words]


def groups(text: str, place: str = "") -> list[Written]:
    """What stands between the first two words keeps words together, and any other mark parts them."""
    plain = re.sub(r" ?([-+]) ?", r"\1", " ".join(text.translate(_PLAIN).split()))
    pieces = _BETWEEN_WORDS.split(f" {plain} ")[2:-1]
    check_count(len(pieces) // 4)  # A roll is at most two words, each with a mark after it.
    found: list[list[str]] = [[]]
    for word, mark in zip(pieces[::2], pieces[1::2], strict=True):
        found[-1].append(re.sub(r"\.0{1,2}$", "", word))  # A spreadsheet may write 3 as 3.0.
        if mark != pieces[1]:
            found.append([])
    return [Written(group, place) for group in found if group]


def is_roll(word: str) -> bool:
    """Or one face of a roll."""
    return word in _FACES or word in _TOTALS or bool(_PAIR.fullmatch(word))


def from_groups(found: Sequence[Written]) -> Rolls:
    """Two faces to a group, or else a roll to a word."""
    others = [group for group in found if not group.is_two_faces]
    if len(others) <= len(found) / 2:
        return pairs(found)
    return one_each([Written([word], group.place) for group in found for word in group.words])


def pairs(found: Sequence[Written]) -> Rolls:
    if wrong := next((each for each in found if not each.is_two_faces), None):
        raise wrong.refusal("is not two faces from 1 to 6. Mend it, or if the rolls are totals, put one on each line.")
    return one_each(found)


def totals(found: Sequence[Written]) -> Rolls:
    check_count(len(found))
    if wrong := next((each for each in found if " ".join(each.words) not in _TOTALS), None):
        raise wrong.refusal("is not a total from 2 to 12.")
    return Rolls(tuple(_TOTALS[each.words[0]] for each in found), from_totals=True)


def one_each(found: Sequence[Written]) -> Rolls:
    """Each is one roll. 11 and 12 are two dice, unless the others are totals."""
    check_count(len(found))
    dice, total, pair = [], None, None
    for each in found:
        text = ("-" if each.is_two_faces else " ").join(each.words)
        if faces := _PAIR.fullmatch(text):
            dice.append((int(faces[1]), int(faces[2])))
            pair = pair or (None if text in _TOTALS else text)
        elif text in _TOTALS:
            total = total or each
        else:
            raise each.refusal(f"is not a roll. {ADVICE}")
    if total and pair:
        raise total.refusal(
            f"reads as a total, and {quoted(pair)} as two dice. Write every roll as two dice, or every roll as a total."
        )
    return totals(found) if total else Rolls(tuple(dice))


def check_count(rolls: int) -> None:
    if rolls > MAX_ROLLS:
        raise Refused(f"That is more than {MAX_ROLLS:,} rolls, which is the most that can be given.")
