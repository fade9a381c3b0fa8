"""A line of text being typed."""

from dataclasses import dataclass, replace

from rich.cells import cell_len

from casino_tui.tui.art.canvas import Span

MAX_LENGTH = 250


@dataclass(frozen=True, slots=True)
class Field:
    before: str = ""
    """The text to the left of the cursor."""
    after: str = ""

    @property
    def text(self) -> str:
        return self.before + self.after

    def inserted(self, text: str) -> "Field":
        """What is too long is cut, but stays too long for any reader: a cut never makes it valid."""
        return replace(self, before=self.before + text[: MAX_LENGTH - len(self.text)])

    def pressed(self, key: str, char: str | None) -> "Field":
        before, after = self.before, self.after
        if char:
            return self.inserted(char)
        return {
            "backspace": Field(before[:-1], after),
            "delete": Field(before, after[1:]),
            "left": Field(before[:-1], before[-1:] + after),
            "right": Field(before + after[:1], after[1:]),
            "home": Field("", self.text),
            "end": Field(self.text),
            "ctrl+u": Field(),
        }.get(key, self)

    def spans(self, width: int, placeholder: str = "") -> list[Span]:
        """Exactly `width` cells, scrolled to keep the cursor in sight."""
        before, cursor, after = self.before, self.after[:1] or " ", self.after[1:] if self.text else placeholder
        while cell_len(before + cursor) >= width and before:
            before = before[1:]
        while cell_len(before + cursor + after) >= width and after:
            after = after[:-1]
        padding = " " * (width - 1 - cell_len(before + cursor + after))
        return [
            Span(f" {before}", "text bold", "rail"),
            Span(cursor, "on-select bold", "select"),
            Span(after + padding, "text bold" if self.text else "soft", "rail"),
        ]
