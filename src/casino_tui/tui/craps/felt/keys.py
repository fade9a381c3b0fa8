"""The keys of the full craps table, in the order of their claim to the bar, and the commands that they make."""

from textual.binding import Binding

from casino_tui.craps.bets import BETS, ODDS_BEHIND
from casino_tui.craps.moves import Command, Move, next_call, objection
from casino_tui.craps.view import Call, View
from casino_tui.tui.table.screen import AMOUNT_KEY

_JUMP_HELP = {
    "pdkf": "Jump to the pass line, don't pass, come or the field. A letter again goes on to its next spot.",
    "sen": "Jump to place six, place eight, or each place number in turn.",
    "blg": "Jump to the buy bets, the lay bets, or big 6 and 8.",
    "hyjt": "Jump to the hardways, the one-roll bets, the hops, or Fire and All, Tall, Small.",
}
KEYS = (
    Binding("enter", "roll", "Roll", tooltip="Roll. So does a click on the dice."),
    Binding("enter", "leave", "Leave the table"),
    Binding(
        "space", "drop", "Bet", tooltip="Drop the chip, made up to the minimum and to an amount that pays in full."
    ),
    Binding(
        "comma", "move('next')", "Next", key_display=",", tooltip="The next player bets. So does a click on a name."
    ),
    Binding(
        "o",
        "move('max-odds')",
        "Odds",
        tooltip="Maximum odds: behind this bet, or else behind every bet that has room.",
    ),
    Binding("u", "move('press')", "Press", tooltip="Press this bet: up to double."),
    Binding("w", "move('call')", "Off", tooltip="Call this bet off or on, and then back to the table's rule."),
    Binding("slash", "more_keys", "Keys", key_display="/", tooltip="Show each jump key on its spot."),
    Binding("backspace", "move('take')", "Take", tooltip="Take this bet down."),
    Binding("delete", "move('take')", show=False),
    Binding("tab", "choose_chip(1)", "Chip", tooltip="The next chip. Shift+Tab goes back."),
    Binding("shift+tab", "choose_chip(-1)", show=False),
    Binding("z", "move('undo')", "Undo", tooltip="Undo, as far back as the last roll."),
    Binding("r", "move('repeat')", "Repeat", tooltip="Repeat the bets of the last roll."),
    Binding(
        "up",
        "step('up')",
        "Move",
        key_display="←↑↓→",
        tooltip="Move over the felt. A click bets on a spot, and a right click takes it down.",
    ),
    *(Binding(arrow, f"step('{arrow}')", show=False) for arrow in ("down", "left", "right")),
    AMOUNT_KEY,
    Binding("i", "place('inside')", "Inside", tooltip="Place the inside numbers: 5, 6, 8 and 9."),
    Binding("a", "place('across')", "Across", tooltip="Place 4, 5, 6, 8, 9 and 10."),
    Binding("x", "move('clear')", "Clear", tooltip="Take down every bet that may come down."),
    Binding("equals_sign", "make", "Make", key_display="=", tooltip="Make this bet an exact amount, up or down."),
    Binding("minus", "take_part", "Take part", key_display="-", tooltip="Take part of this bet down."),
    Binding("number_sign", "group", "Group", key_display="#", tooltip="Make a group's total, such as 44 inside."),
    Binding("asterisk", "move('power')", "Power", key_display="*", tooltip="Add this bet's last win to it."),
    Binding(
        "less_than_sign", "move('layout')", "Layout", key_display="<", tooltip="Put back the last shooter's first bets."
    ),
    Binding(
        "exclamation_mark", "move('call-all')", "All off", key_display="!", tooltip="Call all bets off, on, then auto."
    ),
    *(
        Binding(letter, f"jump('{letter}')", show=False, key_display=" ".join(letters), tooltip=sentence)
        for letters, sentence in _JUMP_HELP.items()
        for letter in letters
    ),
)
FIRST_ON_THE_BAR = ("escape", "enter", "full_stop")
SELDOM_USED = {"at", *(binding.key for binding in KEYS[KEYS.index(AMOUNT_KEY) + 1 :])}
"""These go last on the bar, after the panel's."""
_ON_THE_SPOT = (Move.TAKE, Move.PRESS, Move.POWER)


def command_for(view: View, spot: str, name: str) -> Command:
    """`name` is a move's, or "call" or "call-all" for whichever of off, on and auto comes next."""
    if name == "call":
        return Command(next_call(view, spot), spot)
    if name == "call-all":
        calls = {stake.call for name, stake in view.stakes.items() if BETS[name].takes_calls}
        return Command(Move.ON if calls == {Call.OFF} else Move.AUTO if calls == {Call.ON} else Move.OFF)
    here = Command(Move(name), spot)
    if here.move is Move.MAX_ODDS and (spot in ODDS_BEHIND or BETS[spot].flat) and not objection(view, here):
        return here
    return here if here.move in _ON_THE_SPOT else Command(here.move)
