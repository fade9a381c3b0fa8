"""The ways that people write the name of a bet."""

import re

from casino_tui.craps.bets import BETS, BOX_NUMBERS, CRAPLESS_POINTS, GROUPS, HARDWAYS
from casino_tui.errors import Refused, quoted
from casino_tui.money import MAX_TYPED
from casino_tui.settings import slip_for

_ALIASES = {
    "pass-line": "pass",
    "line": "pass",
    "dont-pass-line": "dont-pass",
    "dp": "dont-pass",
    "dc": "dont-come",
    "odds": "pass-odds",
    "lay-odds": "dont-pass-odds",
    "pass-line-odds": "pass-odds",
    "any-7": "any-seven",
    "seven": "any-seven",
    "big-red": "any-seven",
    "craps": "any-craps",
    "aces": "two",
    "snake-eyes": "two",
    "ace-deuce": "three",
    "yo": "eleven",
    "yo-leven": "eleven",
    "boxcars": "twelve",
    "midnight": "twelve",
    "make-em-all": "all",
    "whirl": "world",
    "ce": "c-and-e",
    "high-low": "hi-lo",
    "hi-low": "hi-lo",
    **{f"hardway-{number}": f"hard-{number}" for number in HARDWAYS},
    **{f"put-{number}": f"come-{number}" for number in CRAPLESS_POINTS},
    **{f"put-odds-{number}": f"come-odds-{number}" for number in CRAPLESS_POINTS},
    **{
        f"horn-high-{word}": f"horn-high-{total}"
        for total, words in {2: "two aces", 3: "three ace-deuce", 11: "eleven yo", 12: "twelve boxcars"}.items()
        for word in words.split()
    },
}
_SQUEEZED = {text.replace("-", ""): name for text, name in ({name: name for name in BETS} | _ALIASES).items()}
_NUMBERS = {"four": "4", "five": "5", "six": "6", "eight": "8", "nine": "9", "ten": "10"}


def parse_bet_name(text: str) -> str:
    """Read "Place 6", "don't pass" or "hop 5 2" as a bet's name, or refuse it with a suggestion."""
    tidied = tidy(text[:MAX_TYPED])
    if len(text) <= MAX_TYPED and (name := look_up(tidied)):
        return name
    stem = tidied.rstrip("0123456789-")
    numbers = [
        str(bet.number) for bet in BETS.values() if bet.name == f"{stem}-{bet.number}" and bet.number in BOX_NUMBERS
    ]
    if numbers:
        advice = f"The numbers for {stem} are {', '.join(numbers[:-1])} and {numbers[-1]}."
    elif stem == "horn-high":
        advice = "A horn is high on 2, 3, 11 or 12, like horn-high-11."
    elif stem == "hop":
        advice = "A hop names two dice, like hop-2-5."
    elif tidied in GROUPS:
        advice = "That is a group. Name its bets one by one, like place-6."
    elif meant := slip_for(tidied, [*BETS, *GROUPS]):
        advice = f"Did you mean {meant}?"
    else:
        advice = "Bets have names like pass, pass-odds, place-6, field and hard-8."
    raise Refused(f"There is no bet {quoted(text.strip())}. {advice}")


def parse_target(text: str) -> str:
    """Read the name of a bet, or of a group of place bets."""
    if text in BETS:
        return text
    return look_up_target(tidy(text[:MAX_TYPED])) or parse_bet_name(text)


def look_up_target(tidied: str) -> str | None:
    group = tidied.removeprefix("place-")
    return group if group in GROUPS else look_up(tidied)


def tidy(text: str) -> str:
    """Lower case, with hyphens between the words, and the numbers where a bet's name has them."""
    plain = re.sub("['’]", "", text.lower()).replace("&", " and ")
    words = [_NUMBERS.get(word, word) for word in re.findall(r"[0-9]+|[^\s0-9_-]+", plain)]
    if words[:1] == ["hop"] and len(faces := "".join(words[1:])) == 2:
        words[1:] = sorted(faces)
    return re.sub(r"([0-9]+)-odds$", r"odds-\1", "-".join(words).removeprefix("the-").removesuffix("-bet"))


def look_up(tidied: str) -> str | None:
    # Hyphens between letters may be left out. Those between digits count: "place 1 0" is not place 10.
    if tidied in BETS:
        return tidied
    return None if re.search("[0-9]-[0-9]", tidied) else _SQUEEZED.get(tidied.replace("-", ""))
