"""Copying a result, for a friend."""

from casino_tui.tui.common.screen import CasinoScreen

_COPIED = (
    "Sent to the clipboard, which some terminals do not allow. If nothing pastes, "
    "select the lines with Shift held (Option in iTerm2)."
)


def copy_to_share(screen: CasinoScreen, text: str) -> None:
    screen.app.copy_to_clipboard(text)
    screen.say(_COPIED, "win")
