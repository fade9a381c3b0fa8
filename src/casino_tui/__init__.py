"""Craps and blackjack in the terminal, played for coconuts."""

__version__ = "2.0.0"
