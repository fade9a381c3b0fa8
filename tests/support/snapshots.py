"""Pictures of a screen, small and large. Look at a changed picture before accepting it."""

import pytest

from casino_tui.errors import StoreError
from tests.support.screens import Visit, casino_app

SPLIT = {"cards": "8H 6C 8S KD 3D QS AH 9C", "table": "strip"}
each_size = pytest.mark.parametrize("size", [(80, 24), (140, 45)], ids=["small", "large"])


def looks_the_same(snap_compare, name, size, keys, options):
    """`name` is the screen's, up to any hyphen. A bar in `keys` waits for the screen to rest."""

    async def play(pilot):
        v = Visit(pilot.app, pilot)
        if name == "trouble":
            pilot.app.navigate.open_trouble(StoreError("The disk is full, so nothing was saved."))
        for burst in keys.split("|"):
            await v.press(burst)
            await v.rested()
        assert v.screen == name.partition("-")[0]

    with casino_app(**options) as app:
        return snap_compare(app, terminal_size=size, run_before=play)
