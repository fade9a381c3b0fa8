"""Random keys, pastes, clicks and resizes, across every screen."""

import random

import pytest

from casino_tui.casino.blackjack import BlackjackSitting
from casino_tui.store import games
from casino_tui.tui.common.messages import Messages, wrapped
from tests.support.repeats import first
from tests.support.screens import visit

NAMED = ["enter"] * 12 + ["space", "up", "down", "left", "right"] * 3 + ["escape", "tab", "backspace", "end", "f5"]
KEYS = [*NAMED, *"abcdefghijklmnopqrstuvwxyz0123456789hsHS$+-.[]?é"]
PASTES = ["25", "1k", "", "-1", "[/]", "李\n\x1b[2J", "9" * 5000, "1,000,000,000", "e\u0301\u200d"]
SIZES = [(80, 24), (80, 24), (81, 25), (100, 30), (120, 24), (80, 50), (120, 34), (140, 45), (220, 60), (40, 10)]
STARTS = {
    "entry and lobby": "escape",
    "blackjack": "2 enter",
    "blackjack with the coach": "2 right enter c c k",
    "pass line": "1 enter",
    "felt": "1 right enter",
    "editor": "2 e",
    "players": "tab",
    "settings": "s",
    "practice": "p",
    "record": "2 enter enter s s s m 1 enter enter enter m r",
    "lab": "l",
    "daily": "d enter",
    "tour": "t enter 1 1",
}


def assert_no_coconut_is_lost(casino):
    """In hand and on the tables is what was bought in, plus every result."""
    value = casino.database.value
    for player in casino.party.everyone():
        assert value("SELECT total(amount) FROM ledger WHERE player = ?", player.id) == player.balance
        bought = value("SELECT total(amount) FROM ledger WHERE player = ? AND kind = 'buy-in'", player.id)
        won = value("SELECT total(net) FROM results WHERE player = ?", player.id)
        waiting = casino.party.open_rounds(player)
        staked = sum(found.staked for found in waiting.values())
        if found := waiting.get("blackjack"):  # Insurance is settled before its round is.
            game = BlackjackSitting.GAME.decode(games.load(casino.database, found.place))
            won += game.view.seats[found.players.index(player.id)].insurance_net or 0
        assert player.balance + staked == bought + won


def assert_nothing_said_is_cut_short(screen):
    for rows in screen.query(Messages):
        if not screen.has_class("-too-small") and not screen.prompt:
            assert len(wrapped(screen.speech.lines, screen.size.width)) <= rows.size.height, screen.speech


def working_keys(v):
    return [*v.offered, *(key for key, bound in v.app.screen.active_bindings.items() if bound.enabled)]


async def shake(v, chance):
    """One random thing."""
    roll = chance.random()
    if roll < 0.02:
        await v.resize(*chance.choice(SIZES))
    elif roll < 0.06:
        await v.paste(chance.choice(PASTES))
    elif roll < 0.09:
        await v.wheel(chance.choice((-2, 1)), (chance.randrange(v.app.size.width), v.app.size.height // 2))
    elif roll < 0.2:
        await v.click((chance.randrange(v.app.size.width), chance.randrange(v.app.size.height)), chance.choice((1, 3)))
    elif roll < 0.6 and (offered := [key for key in working_keys(v) if key not in ("", "ctrl+c", "m")]):
        await v.press(chance.choice(offered))
    else:
        await v.press(chance.choice(KEYS), gap=chance.choice((1, 1, 0.3, 0.02)))


async def stress(start, seed, steps):
    chance = random.Random(f"{start} {seed}")
    players = ["Ann", "李", "[/]", "Di", "W" * 20][: chance.choice((1, 1, 3, 5))]
    async with visit(seed=seed, players=players, speed=chance.choice(("instant", "instant", "fast"))) as v:
        v.app.leave = lambda *_: None
        for step in range(steps):
            if step % 40 == 0 and v.casino.party.ids:
                await v.resize(*chance.choice(SIZES[:-1]))
                await v.press(f"space escape m escape m enter {STARTS[start]}" if step else STARTS[start])
            await shake(v, chance)
            assert v.screen != "trouble", v.text
            assert v.text.strip()
            assert_nothing_said_is_cut_short(v.app.screen)
            assert_no_coconut_is_lost(v.casino)


@pytest.mark.parametrize("steps", first(1, [40, 100]))
@pytest.mark.parametrize("start", STARTS)
async def test_nothing_crashes_and_no_coconut_is_lost(start, steps):
    await stress(start, seed=steps, steps=steps)


@pytest.mark.parametrize("start", first(5, [*STARTS.values(), *(f"{STARTS['record']} {page}" for page in "sdcr")]))
async def test_any_screen_comes_back_whole_from_any_small_window(start):
    async with visit(start) as v:
        await v.rested()
        before = v.text
        for size in ((40, 10), (200, 23), (1, 1), (4, 30), (80, 23), (80, 24)):
            await v.resize(*size)
        await v.rested()
        assert v.text == before
