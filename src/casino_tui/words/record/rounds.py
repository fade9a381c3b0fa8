"""Past rounds in words, whichever the game. Each game registers its own."""

from collections.abc import Mapping
from datetime import datetime
from functools import singledispatch

from casino_tui.record.past import Past
from casino_tui.words.games import play_name
from casino_tui.words.record import blackjack, craps


def when(past: Past) -> datetime:
    """In local time."""
    return datetime.fromtimestamp(past.stored.at)


def numbered(past: Past | None, number: int) -> str:
    """Round 12, or Roll 12."""
    return f"{play_name(past.rules).capitalize() if past else 'Round'} {number:,}"


@singledispatch
def details(past: Past) -> dict[str, str]:
    """What happened, under the headings that its game has."""
    raise NotImplementedError


@singledispatch
def gist(past: Past) -> str:
    """The round in a few words."""
    raise NotImplementedError


@singledispatch
def story(past: Past, suits: Mapping[str, str] | None = None) -> str:
    """The round in one line, with every card or roll. With `suits`, their symbols, cards read as on a table."""
    raise NotImplementedError


for _game in (blackjack, craps):
    details.register(_game.details)
    gist.register(_game.gist)
    story.register(_game.story)
