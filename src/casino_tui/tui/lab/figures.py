"""A table of the Lab's figures."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text
from textual.widgets import DataTable


class Figures(DataTable[Text]):
    """Names to the left and figures to the right, spread over the whole width."""

    def __init__(self) -> None:
        super().__init__(cursor_type="row", cell_padding=0)
        self.can_focus = False

    def fill(self, rows: Sequence[Sequence[str]], width: int) -> None:
        """The first row is the headings."""
        chosen = self.cursor_row
        names, *columns = (max(map(cell_len, column)) for column in zip(*rows, strict=True))
        gap = max((width - names - sum(columns) - 2) // len(columns), 1)
        widths = [max(width - sum(columns) - gap * len(columns) - 1, 1), *(each + gap for each in columns), 1]
        headings, *lines = (
            [Text(f" {name}", overflow="ellipsis"), *(Text(it, justify="right") for it in cells), Text()]
            for name, *cells in rows
        )
        self.clear(columns=True)
        for heading, column in zip(headings, widths, strict=True):
            self.add_column(heading, width=column)
        self.add_rows(lines)
        self.move_cursor(row=chosen)
