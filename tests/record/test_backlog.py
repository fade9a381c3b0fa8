import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from casino_tui.blackjack.moves import Command, Move
from casino_tui.casino.games import BLACKJACK
from casino_tui.coach.standard import Standard
from casino_tui.errors import Refused
from casino_tui.odds.rows import Row
from casino_tui.record import backlog
from casino_tui.record.accuracy import Score, accuracy
from casino_tui.record.findings import examine
from casino_tui.record.misses import misses
from casino_tui.record.past import every_round, how_many, some_rounds
from casino_tui.record.report import report
from casino_tui.store import grades
from tests.support.casino import cached, opened, play, sql
from tests.support.odds import at_random
from tests.support.record import graded, play_blackjack, practising, roll, three_rounds

TABLES = ("running_totals", "accuracy", "recent_misses", "frequencies")


def test_grading_resumes_after_a_restart(home, monkeypatch):
    monkeypatch.setattr(backlog, "_BATCH", 2)
    three_rounds(home)
    three_rounds(home, "Bo")
    with opened(home) as casino:
        backlog.catch_up(casino.database, 1, seconds=0)
        assert report(casino.database, 1, 0).waiting == 1
    with opened(home, "Ann Bo") as casino:
        assert graded(casino, 0) == graded(casino, 1)
        assert report(casino.database, 1, 0).waiting == 0


def test_two_windows_grade_a_round_once(home):
    three_rounds(home)
    with opened(home) as casino:
        late = [(past.stored, examine(past)) for past in every_round(casino.database, 1)]
        graded(casino)
        before = report(casino.database, 1, 0)
        backlog.enter(casino.database, 1, late)
        assert report(casino.database, 1, 0) == before


def test_a_deleted_players_grades_go_too(home):
    three_rounds(home)
    with opened(home, "Ann Bo") as casino:
        graded(casino)
        assert all(cached(home, f"SELECT * FROM {table}") for table in TABLES)
        casino.party.delete(casino.party.lead)
        assert not any(cached(home, f"SELECT * FROM {table}") for table in TABLES)
        with pytest.raises(Refused, match="deleted"):
            backlog.enter(casino.database, 1, [])


@pytest.mark.parametrize("damage", ["'{'", """replace(play, '"stand"', '"split"')""", "replace(play, '6S', '')"])
def test_a_round_that_cannot_be_read_is_skipped_and_counted(home, damage):
    three_rounds(home)
    sql(home, f"UPDATE rounds SET play = {damage} WHERE id = 1")
    with opened(home) as casino:
        found = graded(casino)
        assert (found.rounds, found.net, found.unreadable) == (2, 20_00, 1)
        assert (report(casino.database, 1, 0).waiting, some_rounds(casino.database, 1, "all", 0, 1)) == (0, [None])


def test_any_round_is_found_by_its_number_graded_or_not():
    with practising() as casino:
        for turn in range(4):
            play_blackjack(casino, at_random(random.Random(turn)), 3)
            roll(casino, 2)
            if turn == 1:
                graded(casino)
        every = list(every_round(casino.database, 1))
        for game in ("all", "blackjack", "craps"):
            wanted = [past for past in every if game in ("all", past.stored.game)]
            assert how_many(casino.database, 1)[game] == len(wanted)
            for skip in range(len(wanted) + 1):
                assert some_rounds(casino.database, 1, game, skip, 3) == wanted[skip : skip + 3]


def test_misses_reach_the_drills_from_another_thread(home):
    three_rounds(home)
    with opened(home) as casino, ThreadPoolExecutor() as pool:
        [miss] = pool.submit(misses, casino.database, 1, Standard.BASIC).result()
        assert miss == (1, Row("hard", 11), 6, pytest.approx(0.83, abs=0.02), BLACKJACK.tables["strip"])
        assert misses(casino.database, 1, Standard.BASIC, after=miss.round) == []


def test_a_miss_to_do_with_a_raise_stays_at_its_table(home):
    with opened(home, cards="K 7 Q T  K T 6 T  T 6 3 T 9 9") as casino:
        play(casino.sit(BLACKJACK, "coconut"), "deal; stand; deal; double; stand; deal; hit")

        def totals(table):
            found = misses(casino.database, 1, Standard.BASIC, table=BLACKJACK.tables.get(table))
            return [miss.row.number for miss in found]

        assert totals("coconut") == [10, 16, 16, 13]
        assert totals(None) == [16, 13]
        assert totals("strip") == []


def test_only_the_latest_misses_are_kept(monkeypatch):
    monkeypatch.setattr(grades, "MISSES_KEPT", 5)
    with practising() as casino:
        play_blackjack(casino, lambda view: Command(Move.HIT), 20, "coconut")
        found = misses(casino.database, 1, Standard.PERFECT, table=BLACKJACK.tables["coconut"])
    assert len(found) == 5
    assert found == sorted(found, key=lambda miss: miss.round)
    assert found[0].round > 12


def test_the_heat_map_goes_by_the_standard_and_mistakes_by_perfect_play(home):
    # The chart hits hard 16 against a 10. With three cards, standing is better.
    with opened(home, cards="7 K 4 7 5 2") as casino:
        play(casino.sit(BLACKJACK, "downtown"), "deal; hit; hit; stand")
        mistakes = graded(casino).mistakes
        basic, perfect = (accuracy(casino.database, 1, each) for each in (Standard.BASIC, Standard.PERFECT))
    assert basic.cells[Row("hard", 16), 10] == Score(1, 0, 0)
    assert perfect.cells[Row("hard", 16), 10] == Score(1, 1, pytest.approx(perfect.costliest[-1].score.cost))
    assert perfect.overall.cost == pytest.approx(-mistakes)


def test_costliest_mistakes_go_by_coconuts_and_keep_their_table(home):
    with opened(home, cards="6 6 5 K 5  T A 2 7 T") as casino:
        play(casino.sit(BLACKJACK, "strip"), "deal; stand; bet 490; deal; decline; stand")
        graded(casino)
        leaks = accuracy(casino.database, 1, Standard.BASIC).costliest
    assert [(leak.row.name, leak.played, leak.best, leak.rules.name) for leak in leaks] == [
        ("hard 12", "stand", "hit", "strip"),
        ("hard 11", "stand", "double", "strip"),
    ]
