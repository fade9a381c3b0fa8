"""Changing the standard that a player is held to, which the table, practice and the record share."""

from casino_tui.coach.standard import Standard
from casino_tui.tui.common.bindings import next_in_cycle
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.words.blackjack.advice import STANDARDS


def next_standard(screen: CasinoScreen) -> None:
    standard = next_in_cycle(Standard, screen.casino.preferences.held_to)
    screen.casino.prefer(standard=standard.value)
    screen.say(f"You are held to {standard}: {STANDARDS[standard]}.", "gold")
