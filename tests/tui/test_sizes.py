"""Every screen that has a snapshot, in windows from 1x1 to 250x70. SWEEP_SIZES=200 tries more of them."""

import os
import random
import runpy
from pathlib import Path

import pytest

from casino_tui.tui.art.canvas import Canvas, wrap
from casino_tui.tui.themes import Look
from tests.support.layout import canvas_faults, layout_faults, watch_canvases
from tests.support.screens import visit

SHOTS = {
    name: shot
    for path in sorted(Path(__file__).parent.rglob("test_snapshots.py"))
    for name, shot in runpy.run_path(str(path))["SHOTS"].items()
}
TOO_SMALL = [(1, 1), (8, 24)]
# The layouts change at 120 columns and at 34 rows.
CORNERS = [(80, 24), (119, 33), (80, 34), (120, 34), (120, 24), (250, 70)]
RANDOM_SIZES = int(os.environ.get("SWEEP_SIZES", 1))


def some_sizes(name):
    """Most windows are near the small end."""
    chance = random.Random(name)
    return [(int(chance.triangular(80, 251, 80)), int(chance.triangular(24, 71, 24))) for _ in range(RANDOM_SIZES)]


async def sweep(monkeypatch, keys, options, sizes):
    """Each fault, with the sizes at which it shows."""
    found = {}
    async with visit(**options, size=(81, 25)) as v:
        for burst in keys.split("|"):
            await v.press(burst)
            await v.rested()
        screen, balances = v.app.screen, v.casino.party.ids and v.balance
        wrapped = watch_canvases(monkeypatch)
        for size in (*TOO_SMALL, *sizes):
            await v.resize(*size)
            await v.rested()
            assert v.text
            if size not in TOO_SMALL:
                for fault in layout_faults(v, wrapped):
                    found.setdefault(fault, []).append("{}x{}".format(*size))
        assert (v.app.screen, v.casino.party.ids and v.balance) == (screen, balances)
    return "\n".join(f"{fault} at {' '.join(dict.fromkeys(sizes))}" for fault, sizes in found.items())


@pytest.mark.thorough
@pytest.mark.parametrize("name", SHOTS)
async def test_no_size_crashes_or_cuts_or_overprints(name, monkeypatch):
    if found := await sweep(monkeypatch, *SHOTS[name], [*CORNERS, *some_sizes(name)]):
        pytest.fail(found, pytrace=False)


@pytest.mark.parametrize(("keys", "options"), [("1 enter enter", {"dice": "22"}), ("2 enter enter s m r", {})])
async def test_the_sizes_that_once_failed(keys, options, monkeypatch):
    assert await sweep(monkeypatch, keys, options, [(120, 35)]) == ""


async def test_a_running_lab_outlives_a_tiny_window():
    async with visit("l up 7 enter up 2000 enter enter") as v:
        for size in (*TOO_SMALL, (80, 24)):
            await v.resize(*size)
            assert v.text
        await v.rested()
        assert v.screen == "lab_answer"
        assert "2,000" in v.text


def test_the_sweep_sees_each_kind_of_fault(monkeypatch):
    watch_canvases(monkeypatch)
    canvas = Canvas(20, 4, Look())
    canvas.text(0, 0, "3 in 36")
    canvas.stamp(5, 0, "▀", "gold")
    canvas.text(15, 1, "too far out")
    lines = wrap("A sentence that needs two lines.", 20)
    canvas.text(0, 2, lines[0])
    canvas.text(0, 3, "This is whole.")
    faults = canvas_faults(canvas, [tuple(lines)])
    assert [fault.partition(":")[0] for fault in faults] == ["drawn over", "off the edge", "its end is not shown"]
