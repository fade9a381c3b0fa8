"""Each game's screens. They are imported when first needed, so that none slows the first frame."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from casino_tui.casino.casino import Casino
from casino_tui.casino.games import BLACKJACK, CRAPS, AnySitting
from casino_tui.tui.common.screen import CasinoScreen


class LessonMaker(Protocol):
    def __call__(self, casino: Casino, table: str, then: Callable[[bool], object] | None = None) -> CasinoScreen:
        """`then` is an `AfterLesson`."""


class GameScreens(NamedTuple):
    table: Callable[[AnySitting], CasinoScreen]
    lesson: LessonMaker


def _blackjack_table(sitting: AnySitting) -> CasinoScreen:
    from casino_tui.tui.blackjack.ordinary import ordinary_table

    assert isinstance(sitting, BLACKJACK.sitting())
    return ordinary_table(sitting)


def _blackjack_lesson(casino: Casino, table: str, then: Callable[[bool], object] | None = None) -> CasinoScreen:
    from casino_tui.tui.blackjack.lesson import lesson_table

    return lesson_table(casino, table, then)


def _craps_table(sitting: AnySitting) -> CasinoScreen:
    from casino_tui.tui.craps.ordinary import ordinary_table

    assert isinstance(sitting, CRAPS.sitting())
    return ordinary_table(sitting)


def _craps_lesson(casino: Casino, table: str, then: Callable[[bool], object] | None = None) -> CasinoScreen:
    from casino_tui.tui.craps.lesson import lesson_table

    return lesson_table(casino, table, then)


SCREENS = {
    BLACKJACK.name: GameScreens(_blackjack_table, _blackjack_lesson),
    CRAPS.name: GameScreens(_craps_table, _craps_lesson),
}
