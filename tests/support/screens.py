"""Driving the full-screen app by keys, without a terminal."""

import asyncio
import re
from contextlib import asynccontextmanager, contextmanager

from textual import events
from textual.keys import _character_to_key

from casino_tui.blackjack.cards import parse_cards
from casino_tui.cli.play_options import PlayOptions
from casino_tui.craps.rolls import parse_list
from casino_tui.money import COCONUT
from casino_tui.tui.app import CasinoApp


class Visit:
    """Keys carry their own clock, so a test says how fast they come and never has to wait."""

    def __init__(self, app, pilot):
        self.app, self.pilot, self.casino = app, pilot, app.casino
        self._clock = 0.0

    async def press(self, keys, gap=1.0):
        """Names such as "enter", with spaces between. A number is typed digit by digit."""
        for name in keys.split():
            for key in name if name.isdigit() else [name]:
                self._send_key(key, gap)
        await self.settle()

    async def type(self, text):
        for char in text:
            self._send_key(char, 1.0)
        await self.settle()

    async def hold(self, key, repeats=20):
        self._send_key(key, 1.0)
        self._send_key(key, 0.4)
        for _ in range(repeats):
            self._send_key(key, 0.03)
        await self.settle()

    async def paste(self, text):
        self._send(events.Paste(text), 1.0)
        await self.settle()

    async def click(self, where, button=1, gap=1.0):
        """On a cell, or on the first place where this text is shown."""
        if isinstance(where, str):
            where = next((line.index(where), y) for y, line in enumerate(self.text.splitlines()) if where in line)
        self._send(events.MouseDown(None, *where, 0, 0, button, False, False, False), gap)
        self._send(events.MouseUp(None, *where, 0, 0, button, False, False, False), 0)
        await self.settle()

    async def wheel(self, turns, where=(40, 12), gap=1.0):
        """Down, or up if negative."""
        kind = events.MouseScrollDown if turns > 0 else events.MouseScrollUp
        for _ in range(abs(turns)):
            self._send(kind(None, *where, 0, 0, 0, False, False, False), gap)
        await self.settle()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.settle()

    async def settle(self):
        await self.pilot.pause(0)
        while not self.app.keyboard.idle and self.app.is_running:
            await asyncio.sleep(0.001)
        await self.pilot.pause(0)

    async def rested(self):
        """Until no worker has anything more to bring."""
        await self.settle()
        while not all(worker.is_finished for worker in self.app.workers):
            await self.pilot.pause(0.01)
            await self.settle()
        await self.settle()

    async def until(self, text, seconds=30):
        """For what a worker or an animation brings."""
        for _ in range(seconds * 50):
            if text in self.text:
                return
            await self.pilot.pause(0.02)
        raise AssertionError(f"{text!r} never came:\n{self.text}")

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    @property
    def words(self):
        """The text with every run of spaces and line ends as one space."""
        return " ".join(self.text.split())

    @property
    def screen(self):
        """The name of the screen in front: "lobby" for `LobbyScreen`, unless it has an id."""
        screen = self.app.screen
        return screen.id or re.sub("(?<=.)(?=[A-Z])", "_", type(screen).__name__.removesuffix("Screen")).lower()

    @property
    def offered(self):
        """The keys on the action bar, with their labels."""
        return {hint.key: hint.label for hint in self.app.screen.key_hints}

    @property
    def balance(self):
        return self.casino.party.lead.balance / COCONUT

    def _send_key(self, key, gap):
        char = key if len(key) == 1 else " " if key == "space" else None
        self._send(events.Key(_character_to_key(key) if len(key) == 1 else key, char), gap)

    def _send(self, event, gap):
        event.time = self._clock = self._clock + gap
        self.app.post_message(event)


@contextmanager
def casino_app(*, balance=1000, players=(), saved=False, cards="", dice="", seed=1, speed="instant", **asked):
    """As `casino-tui --balance 1000 --seed 1`. Other arguments are `table`, `ascii`, or a setting such as decks=1."""
    chance = {"seed": seed, "cards": parse_cards(cards) if cards else None, "dice": parse_list(dice) if dice else None}
    options = PlayOptions(
        tuple(players),
        balance and balance * COCONUT,
        table=asked.pop("table", None),
        ascii=asked.pop("ascii", False),
        changes=tuple((key, str(value)) for key, value in asked.items()),
        speed=speed,
        **({} if saved else chance),
    )
    with options.casino() as casino:
        casino.party.with_company = not players
        if options.balance:
            casino.party.admit(options.names(casino), options.balance)
        yield CasinoApp(casino, options.names(casino))


@asynccontextmanager
async def visit(keys="", *, size=(80, 24), **options):
    """The app of `casino_app`, running, after these keys."""
    with casino_app(**options) as app:
        async with app.run_test(size=size, notifications=True) as pilot:
            started = Visit(app, pilot)
            await started.press(keys)
            yield started
