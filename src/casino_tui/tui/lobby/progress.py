"""What the lobby remembers of the Daily, the courses and the Tour. A newcomer's lobby does not import it."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from casino_tui.casino.casino import Casino
from casino_tui.daily.hands import HANDS
from casino_tui.daily.score import saved_day, streak
from casino_tui.errors import StoreError
from casino_tui.practice.bookmark import bookmark
from casino_tui.tour.places import STOPS
from casino_tui.tour.tour import Tour
from casino_tui.tui.art.tiles import BLANK, CURRENT, GREEN, Tile
from casino_tui.tui.daily.scorecard import hand_tiles
from casino_tui.tui.lobby.signs import Sign
from casino_tui.words.daily.labels import figure, name, streak_name

_DAILY = Sign("d", "The Daily", f"{HANDS} hands, scored", "The same for everyone")
_PRACTICE = Sign("p", "Practice", "Learn, step by step", "With nothing at stake")
_TOUR = Sign("t", "The Tour", "Collect charms", "and beat the boss")


def signs(casino: Casino, today: date) -> Iterator[Sign]:
    for read, plain in ((partial(_daily, today=today), _DAILY), (_course, _PRACTICE), (_tour, _TOUR)):
        try:
            yield read(casino)
        except StoreError:  # It must not shut the lobby. Its own room says what is wrong.
            yield plain


def _tour(casino: Casino) -> Sign:
    tour = Tour(casino)
    if run := tour.under_way:
        return _TOUR._replace(
            status=f"At table {run.stop} of {STOPS}",
            about=run.place.name if run.place else "A choice is waiting",
            tiles=_progress_tiles(run.tables_won, STOPS),
            waiting=True,
        )
    if tour.bests.level:
        return _TOUR._replace(badge=f"level {tour.bests.level} won")
    return _TOUR


def _course(casino: Casino) -> Sign:
    if not (place := bookmark(casino)):
        return _PRACTICE
    status = f"{place.course.capitalize()}: {place.passed} of {place.steps} done"
    about = "Try another course" if place.done else f"Next: {place.next_title}"
    return _PRACTICE._replace(
        status=status, about=about, tiles=_progress_tiles(place.passed, place.steps), waiting=not place.done
    )


def _progress_tiles(passed: int, length: int) -> tuple[Tile, ...]:
    return tuple(GREEN if each < passed else CURRENT if each == passed else BLANK for each in range(length))


def _daily(casino: Casino, today: date) -> Sign:
    day, days = saved_day(casino, today), streak(casino, today)
    sign = _DAILY._replace(title=name(day), badge=streak_name(days) if days else "")
    if day.finished:
        status = f"Today's score: {figure(day)}" if day.given_up else "A perfect day!"
        return sign._replace(status=status, about="New hands tomorrow", tiles=hand_tiles(day))
    if day.begun:
        return sign._replace(status=f"At hand {len(day.hands) + 1} of {HANDS}", tiles=hand_tiles(day), waiting=True)
    return sign._replace(status=f"{HANDS} new hands today", waiting=True)
