"""The regions of a felt that has been laid out."""

from dataclasses import dataclass, field
from typing import NamedTuple

from textual.geometry import Offset, Region


class Caption(NamedTuple):
    x: int
    y: int
    text: str
    ink: str = "soft"


@dataclass(slots=True, eq=False)
class Layout:
    spots: dict[str, Region] = field(default_factory=dict)
    """By the name of the bet, or of the tab that stands for several."""
    legs: dict[str, Region] = field(default_factory=dict)
    """The part of each line bet that bends round the end of the table."""
    boxes: list[Region] = field(default_factory=list)
    """The frames that make up the ruled lines."""
    captions: list[Caption] = field(default_factory=list)
    columns: dict[int, Region] = field(default_factory=dict)
    """Each number's whole box."""
    numbers: dict[int, Region] = field(default_factory=dict)
    """Where each box's number is printed."""
    over_number: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """On a small felt, the don't side's spots lie on the printed number, and hide it while they are in use."""
    pucks: dict[int | None, Offset] = field(default_factory=dict)
    """Where the puck lies for each point."""
    unlettered: set[str] = field(default_factory=set)
    """Spots that show their name only under chips or the cursor."""
    shaded: set[str] = field(default_factory=set)
    """Spots that are told from their neighbours by their ground, for want of a line."""
    dice: Region = field(default_factory=Region)
    rolls: Region = field(default_factory=Region)
    tray: Region = field(default_factory=Region)
    drawer_title: Region = field(default_factory=Region)
    """The top edge of an open drawer, where a click or the up arrow shuts it."""

    def share_out(self, row: Region, shares: dict[str, int], ruled: bool = True) -> None:
        """Divide a row between spots by weight, leaving a column between neighbours."""
        total, before = sum(shares.values()), 0
        for name, share in shares.items():
            left, right = (row.x + (row.width + 1) * part // total for part in (before, before + share))
            self.spots[name] = Region(left, row.y, right - left - 1, row.height)
            if ruled:
                self.boxes.append(self.spots[name].grow((1, 1, 1, 1)))
            before += share
