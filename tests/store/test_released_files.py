"""Each released format means what it meant.

A release made each file by playing: splits, raises, insurance, surrender, a shoe that ran dry, shared rounds, calls,
side bets, edits, drills, and open rounds at both games. Version 2 adds spots, computer players, a shared crapless table
with put bets, a Daily, a Tour and every preference. The JSON beside each is what that release answered.
"""

import json
from pathlib import Path
from random import Random

import pytest

from benchmarks.kills import unbalanced
from casino_tui.blackjack import dealer
from casino_tui.blackjack import state as cards
from casino_tui.blackjack.moves import Command, Move
from casino_tui.casino.games import BLACKJACK, CRAPS, GAMES
from casino_tui.craps import state as dice
from casino_tui.daily.score import Day
from casino_tui.money import COCONUT
from casino_tui.practice.pupil import Pupil
from casino_tui.record import findings
from casino_tui.record.past import every_round
from casino_tui.store import count_checks
from casino_tui.store.codec import Codec
from casino_tui.tour.old import OldTour
from casino_tui.tour.tour import Tour
from tests.support.casino import opened, released, sql
from tests.support.lines import answers, printed

STATES = {"blackjack": cards, "craps": dice}
CHALLENGES = {"daily": Codec(Day), "tour": Codec(OldTour)}


@pytest.fixture(params=["version-1-rich", "version-2-rich"])
def answered(home, request):
    released(home, request.param)
    return json.loads(Path(__file__).with_name(f"{request.param}.json").read_text(encoding="utf-8"))


def as_far_as(old, new):
    """`new` without the keys that later releases have added."""
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [as_far_as(*pair) for pair in zip(old, new, strict=True)]
    if isinstance(old, float) and new == pytest.approx(old, rel=1e-9):
        return old  # The odds' last digits may differ between machines.
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: new[key] if key in ("bets", "calls") else as_far_as(old[key], new[key]) for key in old}
    return new


def histories(answered):
    found = {name: json.loads(printed(f'history --json --player "{name}"'))["rounds"] for name in answered["history"]}
    return as_far_as(answered["history"], found)


def test_the_history_is_the_same(answered):
    assert histories(answered) == answered["history"]


def wipe_first_page(home, table):
    [(page, size)] = sql(home, "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?", table)
    with (home / "casino.db").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


@pytest.mark.parametrize("table", ["running_totals", "accuracy"])
def test_damage_to_the_pages_of_the_old_sums_costs_nothing(answered, home, table):
    wipe_first_page(home, table)
    printed("backup")
    printed("stats")
    assert sql(home, "PRAGMA integrity_check") == [("ok",)]
    printed("restore")
    assert histories(answered) == answered["history"]


def test_damage_to_other_pages_leaves_the_old_file_as_it_is(answered, home):
    wipe_first_page(home, "ledger")
    before = (home / "casino.db").read_bytes()
    assert "is damaged" in printed("stats", 1)
    assert (home / "casino.db").read_bytes() == before


def test_play_goes_on_with_the_same_balances_cards_and_dice(answered, home):
    for visit in answered["visits"]:
        found = answers(f'{visit["game"]} --player "{visit["player"]}"', visit["lines"])
        assert as_far_as(visit["answers"], found) == visit["answers"]
    assert not unbalanced(home)


def test_everything_is_written_again_as_it_was_read(answered, home):
    printed("history")
    saved = [
        *((Codec(STATES[game].Game), text) for game, text in sql(home, "SELECT game, state FROM games")),
        *((Codec(type(GAMES[game].plain)), text) for game, text in sql(home, "SELECT game, settings FROM rules")),
        *(
            (Codec(STATES[game].Round), text)
            for game, text in sql(home, "SELECT game, play FROM rounds JOIN rules ON rules.id = rules")
        ),
    ]
    saved += [(CHALLENGES[key.partition("/")[0]], text) for key, text in sql(home, "SELECT key, state FROM challenges")]
    assert len(saved) > 30
    for codec, text in saved:
        old = with_sets_sorted(text)
        assert as_far_as(old, with_sets_sorted(codec.encode(codec.decode(text)))) == old


def with_sets_sorted(text):
    def marks(value):
        return value | {key: sorted(value[key]) for key in ("made", "rolled") if key in value}

    return json.loads(text, object_hook=marks)


def test_an_open_rounds_facts_lead_to_the_table_that_was_saved(answered, home):
    with opened(home, "O'Neil") as casino:
        table = casino.sit(BLACKJACK)
        while table.view.in_play:
            table.do(Command(Move.STAND))
        *_, last = every_round(casino.database, casino.party.lead.id)
        # Whose stake a split hand has was not saved, and matters only under rules that came later.
        assert repr(last.end).replace("Stake.PAID: 'paid'", "Stake.FIRST: 'first'") == repr(table.view)


def test_choices_edits_and_drills_are_kept(answered, home):
    with opened(home) as casino:
        chosen = casino.preferences
        assert (chosen.theme, chosen.speed, chosen.four_colours) == ("light", "slow", True)
        assert (chosen.coach, chosen.standard, chosen.show_count, chosen.count_check) == ("before", "hi-lo", True, True)
        assert casino.tables.rules(CRAPS, "downtown").field_12 == 2
        pupil = Pupil(casino, Random(1))
        assert (pupil.setup.hands, pupil.setup.table) == ("hard", "strip")
        progress = [pupil.progress(key) for [key] in sql(home, "SELECT key FROM drills")]
        begun = [(each.asked, each.right) for each in progress if each.asked]
        assert begun == [(3, 2)] * (len(sql(home, "SELECT key FROM drills")) - 1)
        assert len(begun) >= 5


def test_version_2_keeps_every_preference_the_count_checks_and_the_tour(home):
    released(home, "version-2-rich")
    with opened(home) as casino:
        chosen = casino.preferences
        assert (chosen.ascii, chosen.colours, chosen.auto_pass, chosen.standing_odds) == (True, "256", False, 2)
        assert (chosen.count, chosen.indices, chosen.ramp, chosen.count_check_every) == ("zen", 10, "1,2,4", 5)
        assert (chosen.lessons, chosen.tables) == ({"blackjack": 2}, {"blackjack": "shuffler", "craps": "downtown"})
        assert count_checks.totals(casino.database, casino.party.lead.id) == (2, 1, 3)
        tour = Tour(casino)
        assert (tour.run.stop, tour.run.place_key) == (2, "tiki-bar")
        assert (tour.old_bests.most_tables, tour.old_bests.largest_purse) == (1, 120 * COCONUT)


def test_history_reads_as_it_was_played_whatever_happens_to_the_rules(answered, monkeypatch):
    def nothing_is_legal(view):
        return (Move.STAND,)

    monkeypatch.setattr(dealer, "legal_moves", nothing_is_legal)
    monkeypatch.setattr(findings, "legal_moves", nothing_is_legal)
    monkeypatch.setattr(dealer, "pay", lambda *hand: 1 / 0)
    monkeypatch.setattr("casino_tui.craps.throw.settle", lambda *table: ())
    assert histories(answered) == answered["history"]
    stats = json.loads(printed("stats --json --player Ann"))
    assert (stats["rounds"], stats["unreadable"]) == (len(answered["history"]["Ann"]), 0)
