"""The kernel's shoe: shuffling it, and keeping the count of it."""

from casino_tui.blackjack.cards import ACE, TEN
from casino_tui.lab.batch import Array
from casino_tui.lab.blackjack.layout import CARDS, NUDGE, SHIFT, SUIT, Lookup, Scratch
from casino_tui.lab.jit import inlined, pick, unsigned


@inlined
def shuffle(scratch: Scratch, cards: Array, start: int, position: int) -> None:
    """Fisher-Yates from `cards` into the shoe at `start`. The picks come first, so that they are made many at once."""
    shoe, picks, size = scratch.shoe, scratch.picks, len(cards)
    for place in range(size):
        picks[place] = start + pick(position + place, place + 1)
    for place in range(size):
        other = picks[place]
        shoe[unsigned(start + place)] = shoe[other]
        shoe[other] = cards[place]


@inlined
def note_unseen(table: Lookup, scratch: Scratch, place: int, unseen: int) -> None:
    scratch.per_point[place, 0], scratch.per_point[place, 1] = table.per_point[unseen], table.per_point[unseen + 1]


@inlined
def count_ahead(table: Lookup, scratch: Scratch, start: int, end: int, running: int) -> None:
    """Note the running count after each of these places, from what it is before the first."""
    if table.counts:
        for place in range(start, end):
            running += table.tags[scratch.shoe[unsigned(place)]]
            scratch.running[unsigned(place + 1)] = running


@inlined
def draw_out(table: Lookup, scratch: Scratch, start: int, end: int, position: int) -> None:
    """Fisher-Yates from the front, for these places only: a round needs few of the cards."""
    shoe = scratch.shoe
    for place in range(start, end):
        other = unsigned(place + pick(position + place, table.size - place))
        shoe[unsigned(place)], shoe[other] = shoe[other], shoe[unsigned(place)]
    count_ahead(table, scratch, start, end, scratch.running[start])


@inlined
def refill(table: Lookup, scratch: Scratch, dealt: int, end: int, position: int) -> int:
    """Shuffle the `dealt` discards in behind the shoe, or new cards if none are left, and say how many."""
    limit, source = (dealt, scratch.shoe) if dealt and end == table.size else (table.size, table.cards)
    found, running = 0, table.last_running
    for value in range(ACE, TEN + 1):
        for card in range(value, CARDS, SUIT):
            for place in range(limit):
                if source[place] == card:
                    scratch.discards[found] = card
                    running -= table.tags[card]
                    found += 1
                    note_unseen(table, scratch, end + found, limit - found)
    shuffle(scratch, scratch.discards[:found], end, position)
    count_ahead(table, scratch, end, end + found, running)
    return found


@inlined
def card_at(scratch: Scratch, at: int) -> int:
    card: int = scratch.shoe[unsigned(at)]
    return card


@inlined
def count_at(table: Lookup, scratch: Scratch, at: int, hole: int, hidden: int) -> int:
    """`hidden` is 1 while the hole card is. Between rounds, both are 0."""
    running = scratch.running[unsigned(at)] - table.tags[hole]
    count: int = (running * scratch.per_point[unsigned(at), hidden] + NUDGE) >> SHIFT
    return count
