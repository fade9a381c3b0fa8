"""Text for stock widgets. None of it is read as markup."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import Size

from casino_tui.tui.art.canvas import Canvas, Span, wrap
from casino_tui.tui.common.drawing import Drawing

Sections = tuple[tuple[str, str], ...]
_BLANK = ("", 0, "")


def content(spans: Iterable[Span]) -> Content:
    """A line of the canvas's spans, in the same inks."""
    return Content.assemble(
        *((text, f"$casino-{ink} on $casino-{ground}" if ground else f"$casino-{ink}") for text, ink, ground in spans)
    )


class Paragraphs(Drawing[Sections]):
    """Drawn, because a page of `Content` takes longer than a frame to lay out."""

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """All the room that there is, so that other text seldom needs a new layout."""
        return max(len(_lines(self.state or (), width, airy=False)), container.height)

    def draw(self, canvas: Canvas, state: Sections) -> None:
        lines = _lines(state, canvas.width, airy=len(_lines(state, canvas.width, airy=True)) < canvas.height)
        for y, (heading, x, text) in enumerate(lines, max(canvas.height - len(lines), 0) // 2):
            canvas.text(0, y, heading, "gold bold")
            canvas.text(x, y, text)


@lru_cache(maxsize=32)
def _lines(sections: Sections, width: int, airy: bool) -> list[tuple[str, int, str]]:
    """For each row: any heading, the column of the text, and the text."""
    indent = max((cell_len(heading) for heading, _ in sections), default=0) + 2
    lines = []
    for heading, text in sections:
        x = indent if heading else 0
        lines += [("" if index else heading, x, row) for index, row in enumerate(wrap(text, width - x))]
        if airy or not heading:
            lines.append(_BLANK)
    return lines[:-1] if lines[-1:] == [_BLANK] else lines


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
        paragraphs = self._paragraphs
        if paragraphs.state != tuple(sections):
            paragraphs.state, (width, height) = tuple(sections), paragraphs.size
            if not width or paragraphs.get_content_height(self.size, self.app.size, width) != height:
                paragraphs.refresh(layout=True)
