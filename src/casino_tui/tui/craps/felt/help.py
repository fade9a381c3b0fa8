"""The help page of the full craps table."""

HELP = (
    "Move to a spot, put chips on it, and roll. New to craps? Space bets the pass line, Enter rolls, and once there "
    "is a point, o adds odds. Leaving costs nothing: bets in play wait for you."
)
KEY_HELP = {
    "Enter": "Roll. So does a click on the dice.",
    "←↑↓→": "Move over the felt. A click bets on a spot, and a right click takes it down.",
    "Space": "Drop the chip here, made up to the minimum and to an amount that pays in full.",
    "Tab": "The next chip. Shift+Tab goes back.",
    "0-9": "Add any amount here: type it, then Enter.",
    "Bksp": "Take this bet down.",
    "x": "Take down every bet that may come down.",
    "o": "Maximum odds: behind this bet, or else behind every bet that has room.",
    "u": "Press this bet: up to double.",
    "w": "Call this bet off or on, and then back to the table's rule.",
    "z": "Undo, as far back as the last roll.",
    "r": "Repeat the bets of the last roll.",
    "i": "Place the inside numbers: 5, 6, 8 and 9.",
    "a": "Place all six numbers, across.",
    "c": "Ask the coach for cheaper bets, and what yours cost.",
    "p d k f": "Jump to the pass line, don't pass, come or the field. A letter again goes on to its next spot.",
    "s e n": "Jump to place six, place eight, or each place number in turn.",
    "b l g": "Jump to the buy bets, the lay bets, or big 6 and 8.",
    "h y j t": "Jump to the hardways, the one-roll bets, the hops, or Fire and All, Tall, Small.",
    "Next roll": "What each total would win or lose. With ~, some ways of rolling it do better, such as a pair.",
    "Cost": "What the house keeps of the bets on the felt, on average.",
}
