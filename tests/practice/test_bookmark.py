import pytest

from casino_tui.practice.bookmark import BOOKMARK, Bookmark, taught_at
from casino_tui.store import drills
from tests.support.record import practising


@pytest.mark.parametrize(("saved", "name"), [("downtown", "downtown"), (None, "strip"), ("deleted", "strip")])
def test_the_coach_goes_by_the_table_of_the_course(saved, name):
    with practising() as casino:
        assert taught_at(casino).name == "strip"
        drills.save(casino.database, casino.party.lead.id, BOOKMARK, Bookmark("blackjack", 1, 15, "Next", saved))
        assert taught_at(casino).name == name
