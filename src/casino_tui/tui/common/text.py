"""Text for stock widgets. None of it is read as markup."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from casino_tui.tui.art.canvas import Span, wrap


def content(spans: Iterable[Span]) -> Content:
    """A line of the canvas's spans, in the same inks."""
    return Content.assemble(
        *((text, f"$casino-{ink} on $casino-{ground}" if ground else f"$casino-{ink}") for text, ink, ground in spans)
    )


class _Paragraphs(Widget):
    sections: Sequence[tuple[str, str]] = ()
    _lines: Sequence[Content] = ()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        indent = max((cell_len(heading) for heading, _ in self.sections), default=0) + 2
        blocks = [(heading, wrap(text, width - indent if heading else width)) for heading, text in self.sections]
        airy = sum(len(rows) + 1 for _, rows in blocks) <= container.height
        lines: list[Content] = []
        for heading, rows in blocks:
            margin = content([Span(heading, "gold bold")]).pad_right(indent - cell_len(heading)) if heading else None
            for row in rows:
                lines.append(margin + row if margin else Content(row))
                margin = margin and Content(" " * indent)
            if airy or not heading:
                lines.append(Content())
        self._lines = lines if lines and lines[-1] else lines[:-1]
        return len(self._lines)

    def render(self) -> Content:
        return Content("\n").join(self._lines)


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
        self._paragraphs = _Paragraphs()

    def compose(self) -> ComposeResult:
        yield self._paragraphs

    def set_sections(self, sections: Sequence[tuple[str, str]]) -> None:
        if sections != self._paragraphs.sections:
            self._paragraphs.sections = sections
            self._paragraphs.refresh(layout=True)
