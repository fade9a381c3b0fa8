"""A past round as events, from what was rolled and paid. Nothing is settled again, so history never changes."""

from collections.abc import Iterator
from dataclasses import replace

from casino_tui.craps.state import Event, Kind, Round
from casino_tui.craps.throw import paid
from casino_tui.craps.view import View
from casino_tui.table import Phase


def replay(view: View, played: Round) -> Iterator[tuple[Event, ...]]:
    """What each roll led to, from the table as it was before the first."""
    for number, dice in enumerate(played.rolls, 1):
        last, point = number == len(played.rolls), view.point
        view = replace(view, phase=Phase.BETTING if view.full else Phase.PLAYING, recent=(*view.recent, dice))
        events = [Event(Kind.ROLL, view)]
        for outcome in played.outcomes if last else ():
            view = paid(view, outcome)
            events.append(Event(Kind(outcome.result.value), view, outcome.name, outcome=outcome))
        view = replace(view, marks=view.marks.after(sum(dice), view.rules.points))
        if view.point != point:
            events.append(Event(Kind.PUCK, view))
        if last:
            view = replace(view, phase=Phase.BETTING if view.full else Phase.SETTLED, last_net=played.net)
            events.append(Event(Kind.SETTLED, view))
        yield tuple(events)
