"""Which hands the Daily deals on a date. Nothing here may change, or a day would differ between releases."""

from dataclasses import replace
from datetime import date
from functools import lru_cache
from itertools import count

from casino_tui.blackjack import shoe
from casino_tui.blackjack.cards import total
from casino_tui.chance import Chance

DECKS = 6
# The close calls of the chart: a player's two cards or their total, and the upcards that make them worth a thought.
_STIFFS = {"12": "2346", "13": "23", "14": "27T", "15": "79TA", "16": "789TA", "17": "A"}
_DOUBLES = {"8": "56", "9": "2367", "10": "9TA", "11": "9TA"}
_SOFT = {"A2": "45", "A3": "45", "A4": "34", "A5": "34", "A6": "237", "A7": "23689TA", "A8": "6"}
_PAIRS = {"22": "278", "33": "278", "44": "456", "55": "69", "66": "267", "77": "78", "88": "9TA", "99": "6789TA"}
_MIX = ((_STIFFS, 7), (_DOUBLES, 4), (_SOFT, 5), (_PAIRS, 4))
HANDS = sum(number for _, number in _MIX)


@lru_cache(2)
def shuffles(day: date) -> tuple[Chance, ...]:
    """For each hand, what its own shoe is shuffled with."""
    chance = Chance.seeded(f"daily {day.isoformat()}")
    openings = []
    for cells, number in _MIX:
        order, chance = chance.shuffle((hand, upcard) for hand, upcards in cells.items() for upcard in upcards)
        for hand, upcard in order[:number]:
            ways, chance = chance.shuffle(
                _ways_to_make(int(hand)) if cells in (_STIFFS, _DOUBLES) else [hand, hand[::-1]]
            )
            ranks = []
            for rank in (ways[0][0], upcard, ways[0][1]):
                faces, chance = chance.shuffle("TJQK" if rank == "T" else rank)
                ranks.append(faces[0])
            openings.append(tuple(ranks))
    openings, _ = chance.shuffle(openings)
    return tuple(_without_dealer_natural(day, number, ranks) for number, ranks in enumerate(openings))


def _ways_to_make(points: int) -> list[str]:
    ranks = "23456789T"
    return [
        first + second for first in ranks for second in ranks if first != second and total(first + second)[0] == points
    ]


def _without_dealer_natural(day: date, number: int, ranks: tuple[str, ...]) -> Chance:
    """A dealer's natural would end the hand before its decision."""
    tries = (replace(Chance.seeded(f"daily {day.isoformat()} {number} {again}"), cards=ranks) for again in count())
    return next(chance for chance in tries if total(shoe.shuffled(DECKS, chance)[0][1:4:2]).points < 21)
