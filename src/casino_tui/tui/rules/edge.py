"""A table's exact edge, for the screens that show rules."""

from functools import partial

from casino_tui.settings import TableRules
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.words.tables import edge_sentence


class EdgeLine:
    def __init__(self, screen: CasinoScreen) -> None:
        self._screen = screen
        self._asked: TableRules | None = None
        self._known: dict[TableRules, str] = {}

    def sentence(self, rules: TableRules) -> str:
        """The edge if it is known. Otherwise it is sent for, and the screen is shown again when it comes."""
        if rules not in self._known and rules != self._asked:
            self._asked = rules
            job = partial(edge_sentence, rules)
            self._screen.work("edge", job, lambda sentence: self._known.update({rules: sentence}))
        return self._known.get(rules, "Working out the exact edge…")
