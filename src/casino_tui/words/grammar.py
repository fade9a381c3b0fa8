"""Small turns of English."""

from collections.abc import Mapping, Sequence


def listed(items: Sequence[str], last: str = "and") -> str:
    """One, two and three."""
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def all_counted(numbers: Mapping[str, int]) -> str:
    """2 rounds and 3 rolls. A noun of which there are none is left out."""
    return listed([counted(number, noun) for noun, number in numbers.items() if number])


def a_number(number: int) -> str:
    return f"{'an' if number in (8, 11) else 'a'} {number}"
