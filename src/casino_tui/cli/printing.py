"""Printing an answer for people: coloured on a terminal, plain in a pipe."""

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table

WIDTH = 80


def show(*parts: RenderableType) -> None:
    """Print the parts with a blank line between them."""
    console = Console(markup=False, highlight=False, emoji=False)
    console.width = min(console.width, WIDTH)
    for index, part in enumerate(parts):
        if index:
            console.print()
        console.print(part)


def figures(*headers: str) -> Table:
    """A table with a name in its first column and numbers in the rest."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, header in enumerate(headers):
        table.add_column(header, justify="right" if index else "left", no_wrap=True)
    return table
