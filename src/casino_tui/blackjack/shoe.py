"""Making and shuffling a shoe."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from casino_tui.blackjack.cards import DECK, SPANISH_DECK, TEN, Card, value
from casino_tui.chance import Chance
from casino_tui.errors import Refused


def shuffled(
    decks: int, chance: Chance, in_play: Iterable[Card] = (), deck: tuple[Card, ...] = DECK
) -> tuple[tuple[Card, ...], Chance]:
    """A shoe of everything but the cards in play, with any stacked cards on top."""
    # Five players' splits can hold a whole single deck. Then there are no discards, and new cards come in.
    held, every_card = Counter(in_play), deck * decks
    cards, chance = chance.shuffle(list((Counter(every_card) - held).elements()) or every_card)
    # Only a replay stacks the discards, and its cards can outlast them.
    room = len(cards) if held else len(chance.cards)
    stacked, later = chance.cards[:room], chance.cards[room:]
    top: dict[int, Card] = {}
    # The most exact wishes are met first, so that a card asked for by rank or value alone cannot take theirs.
    for place, wanted in sorted(enumerate(stacked), key=lambda entry: (-len(entry[1]), entry[1][0] == "T")):
        found = next((card for card in cards if _will_do(deck, card, wanted)), None)
        if found is None:
            raise Refused(f"A {decks}-deck shoe does not hold that many of {wanted}.")
        cards.remove(found)
        top[place] = found
    if top:
        # Taking the first of each rank leaves the rest of that rank late in the shoe.
        cards, chance = chance.shuffle(cards)
    return (*(top[place] for place in range(len(top))), *cards), replace(chance, cards=later)


def _will_do(deck: tuple[Card, ...], card: Card, wanted: Card) -> bool:
    if wanted[0] == "T" and deck == SPANISH_DECK:
        return value(card) == TEN and card.endswith(wanted[1:])
    return card.startswith(wanted)
