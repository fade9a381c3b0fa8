"""The keys of the blackjack table, in the order of the action bar."""

from textual.binding import Binding, BindingType

from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.side_bets import SideBet
from casino_tui.tui.blackjack.move_keys import MOVE_KEYS
from casino_tui.tui.table.chips import CHIP_KEYS
from casino_tui.tui.table.screen import AMOUNT_KEY

_MOVE_HELP = {
    Move.SPLIT: "Split two cards of the same value. The key says when the house pays for it.",
    Move.DOUBLE: "Double the bet. Where the table lets you choose the amount, it asks.",
    Move.HIT: "Hit: take a card.",
    Move.STAND: "Stand: take no more.",
    Move.SURRENDER: "Surrender, for half the bet. Where the table has rescue, also give up a doubled hand.",
    Move.INSURE: "Yes to insurance.",
    Move.DECLINE: "No to insurance.",
}
_SIDE_BET_HELP = {
    SideBet.PAIRS: "A side bet that your two cards are a pair. Once they are dealt, split them.",
    SideBet.THREE_CARDS: "21+3: a side bet that your two cards and the dealer's make a poker hand.",
}
_ENTER_HELP = "Deal. After a round, play again from the minimum."

SIDE_BET_KEYS = {SideBet.PAIRS: "p", SideBet.THREE_CARDS: "f"}
SPOT_KEYS = (
    Binding("o", "spots", "Spots", show=False, tooltip="Play one, two or three spots, each with the same bet."),
    Binding("w", "skip", "Skip", show=False, tooltip="Skip this round, and watch the others play it."),
)
"""These are written on the betting spot."""
BINDINGS: list[BindingType] = [
    *(Binding(key, f"move('{move}')", move.capitalize(), tooltip=_MOVE_HELP[move]) for key, move in MOVE_KEYS.items()),
    Binding("enter", "deal", "Deal", tooltip=_ENTER_HELP),
    Binding("enter", "again", "Play again", tooltip=_ENTER_HELP),
    Binding("space", "deal_all", "Deal all", tooltip="Deal at once, with everyone's bet as it stands."),
    Binding("r", "repeat", "Repeat", tooltip="Repeat the last bet and deal."),
    AMOUNT_KEY,
    Binding("left", "look(-1)", "Seats", key_display="←→", tooltip="Look at each seat's cards."),
    Binding("right", "look(1)", show=False),
    *CHIP_KEYS,
    *SPOT_KEYS,
    *(
        Binding(key, f"side_bet('{side}')", show=False, tooltip=_SIDE_BET_HELP[side])
        for side, key in SIDE_BET_KEYS.items()
    ),
]
