"""One game's strategies in the Lab, and which of them are ticked."""

import os
from pathlib import Path

from casino_tui.errors import Refused, quoted
from casino_tui.lab.blackjack.strategy import STRATEGIES
from casino_tui.lab.craps.files import load_strategy, strategy_files
from casino_tui.lab.experiment import MAX_STRATEGIES, Strategy, check_count
from casino_tui.tui.keyboard import along


class Shelf:
    def __init__(self, game: str) -> None:
        self._game = game
        self._opened: list[Path] = []
        self.found: dict[str | Path, Strategy | Refused] = {}
        """By a built-in name or by file. A file that cannot be read stays on the shelf, with the reason."""
        self.ticked: list[str | Path] = [strategy_files()["iron-cross"] if game == "craps" else "basic"]
        self.restock()

    def restock(self) -> None:
        """Read the files again: they may have been edited since."""
        if self._game == "blackjack":
            self.found = dict(STRATEGIES.items())
        else:
            paths = [*strategy_files().values(), *self._opened, *self.ticked]
            self.found = {path: _read(Path(path)) for path in dict.fromkeys(paths)}

    def name(self, key: str | Path) -> str:
        found = self.found[key]
        return Path(key).stem if isinstance(found, Refused) else found.name

    def about(self, key: str | Path) -> str:
        found = self.found[key]
        return str(found) if isinstance(found, Refused) else found.about or f"Your own, from {Path(key).name}."

    def chosen(self) -> tuple[Strategy, ...]:
        strategies = []
        for key in self.ticked:
            if isinstance(found := self.found[key], Refused):
                raise Refused(str(found))
            strategies.append(found)
        if not strategies:
            raise Refused("No strategy is ticked. Press Tab for the list, and Space to tick one.")
        return tuple(strategies)

    def tick(self, key: str | Path) -> None:
        if key in self.ticked:
            self.ticked.remove(key)
        else:
            check_count("strategies side by side", len(self.ticked) + 1, MAX_STRATEGIES)
            self.ticked.append(key)

    def step(self, step: int) -> None:
        """Tick the next one along, and no other."""
        self.ticked = [along(self.found, self.ticked[0], step) if self.ticked else next(iter(self.found))]

    def open(self, typed: str) -> None:
        # A file dragged onto a terminal comes in quotes, or with its spaces escaped.
        text = os.path.expanduser(typed.strip().strip("'\""))  # noqa: PTH111 (Path's own raises for an unknown user)
        path = next((Path(each).resolve() for each in (text, text.replace("\\ ", " ")) if os.path.isfile(each)), None)  # noqa: PTH113
        if not path:
            raise Refused(f"There is no file {quoted(text)}. Type its path, like ~/my-system.toml.")
        self._opened.append(path)
        self.ticked = [path]
        self.restock()


def _read(path: Path) -> Strategy | Refused:
    try:
        return load_strategy(path)
    except Refused as refusal:
        return refusal
