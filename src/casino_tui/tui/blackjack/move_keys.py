"""The key for each blackjack move, at the table and in practice, in the order that the moves are offered."""

from casino_tui.blackjack.moves import Move

MOVE_KEYS = {
    "p": Move.SPLIT,
    "d": Move.DOUBLE,
    "h": Move.HIT,
    "s": Move.STAND,
    "u": Move.SURRENDER,
    "y": Move.INSURE,
    "n": Move.DECLINE,
}
