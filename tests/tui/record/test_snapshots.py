from datetime import datetime

import pytest

from casino_tui.words.record import rounds as record_rounds
from tests.support.snapshots import SPLIT, each_size, looks_the_same

PLAYED = (
    "2 right enter " + "enter h s n s r s n s enter " * 6 + "m 1 right enter " + "f space enter space " * 12 + "m r"
)
SHOTS = {
    "record": (PLAYED, {}),
    "record-strategy": (f"{PLAYED} s", {}),
    "replay": ("2 enter 40 enter enter p d s m r r | enter", SPLIT),
}


@each_size
@pytest.mark.parametrize("name", SHOTS)
def test_screen(name, size, snap_compare, monkeypatch):
    monkeypatch.setattr(record_rounds, "when", lambda past: datetime(2026, 1, 2, 20, 30))
    assert looks_the_same(snap_compare, name, size, *SHOTS[name])
