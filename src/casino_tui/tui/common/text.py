"""Text for stock widgets. None of it is read as markup."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len, set_cell_size
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive
from textual.widget import Widget

from casino_tui.tui.art.canvas import Span, wrap

Sections = tuple[tuple[str, str], ...]


def content(spans: Iterable[Span]) -> Content:
    """A line of the canvas's spans, in the same inks."""
    return Content.assemble(
        *((text, f"$casino-{ink} on $casino-{ground}" if ground else f"$casino-{ink}") for text, ink, ground in spans)
    )


class Paragraphs(Widget):
    """Sections with hanging headings. They have a blank line between them wherever the page has room for that."""

    sections: reactive[Sections] = reactive((), layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return max(len(self._lines(width, spaced=False)), container.height)

    def render(self) -> Content:
        width, height = self.size
        spaced = self._lines(width, spaced=True)
        return Content("\n").join(spaced if len(spaced) < height else self._lines(width, spaced=False))

    def _lines(self, width: int, spaced: bool) -> list[Content]:
        column = max((cell_len(heading) for heading, _ in self.sections), default=0) + 2
        lines = []
        for heading, text in self.sections:
            indent = column if heading else 0
            margin = Content.styled(set_cell_size(heading, indent), "$casino-gold bold")
            for row in wrap(text, width - indent):
                lines.append(margin + row)
                margin = Content(" " * indent)
            if spaced or not heading:
                lines.append(Content())
        return lines[:-1] if lines and not lines[-1] else lines


class TextPage(VerticalScroll, inherit_bindings=False):
    """Headings, each with its paragraph beside it. A paragraph with no heading runs the full width."""

    BINDINGS = [
        Binding("up", "scroll_up", "Scroll", key_display="↑↓", tooltip="Scroll the page."),
        Binding("down", "scroll_down", show=False),
        Binding("pageup", "page_up", show=False),
        Binding("pagedown", "page_down", show=False),
        Binding("home", "scroll_home", show=False),
        Binding("end", "scroll_end", show=False),
    ]

    def __init__(self, classes: str = "", can_focus: bool = True) -> None:
        super().__init__(classes=classes, can_focus=can_focus)
        self._paragraphs = Paragraphs()

    def compose(self) -> ComposeResult:
        yield self._paragraphs

    def set_sections(self, sections: Sequence[tuple[str, str]]) -> None:
        self._paragraphs.sections = tuple(sections)
