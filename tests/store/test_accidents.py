"""The file is moved during play, or a little of it goes bad."""

import json
import os
import shutil

import pytest

from benchmarks.kills import unbalanced
from casino_tui.casino.games import BLACKJACK, CRAPS
from casino_tui.errors import StoreError
from casino_tui.record.report import report
from casino_tui.store.database import FILE_NAME
from tests.support.casino import balances, cached, opened, play, released, rounds_saved, sql
from tests.support.lines import printed, run
from tests.support.record import three_rounds

movable_when_open = pytest.mark.skipif(os.name != "posix", reason="Windows does not let an open file be moved")
ACCIDENTS = {
    "deleted": lambda home: (home / FILE_NAME).unlink(),
    "moved": lambda home: (home / FILE_NAME).rename(home.parent / "moved.db"),
    "its journal deleted": lambda home: (home / f"{FILE_NAME}-wal").unlink(),
    "its journal's index deleted": lambda home: (home / f"{FILE_NAME}-shm").unlink(),
    "its folder deleted": shutil.rmtree,
    "its folder moved": lambda home: home.rename(home.parent / "moved"),
}


def rolls(table, count):
    play(table, "; ".join(["bet field 10; roll"] * count))


@movable_when_open
@pytest.mark.parametrize("later", [0, 20])
@pytest.mark.parametrize("accident", ACCIDENTS)
def test_a_file_that_goes_away_during_play_is_saved_again_whole(home, tmp_path, accident, later):
    with opened(home) as casino:
        rolls(table := casino.sit(CRAPS, "strip"), 5)
        ACCIDENTS[accident](home)
        if later:
            rolls(table, later)
            assert rounds_saved(shutil.copytree(home, tmp_path / "as if killed") / FILE_NAME) == 5 + later
        shown = table.view.balance / 100
    with opened(home) as casino:
        assert (balances(casino), rounds_saved(home / FILE_NAME)) == ({"Ann": shown}, 5 + later)
    assert not unbalanced(home)
    assert accident != "moved" or rounds_saved(tmp_path / "moved.db") == 5


@movable_when_open
def test_a_file_put_in_its_place_is_left_alone_and_play_is_refused(home, tmp_path):
    three_rounds(other := tmp_path / "other", "Bob")
    with opened(home) as casino:
        rolls(table := casino.sit(CRAPS, "strip"), 5)
        (other / FILE_NAME).replace(home / FILE_NAME)
        for _ in range(2):
            with pytest.raises(StoreError, match=r"was replaced.*casino-replaced-"):
                rolls(table, 1)
    assert [rounds_saved(kept) for kept in home.glob("casino-replaced-*")] == [5]
    assert (sql(home, "SELECT name FROM players"), rounds_saved(home / FILE_NAME)) == ([("Bob",)], 3)


@pytest.fixture
def fifty_rounds(home):
    with opened(home, dice="11") as casino:
        rolls(casino.sit(CRAPS, "strip"), 50)
    return json.loads(printed("history --json"))["rounds"]


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE rounds SET play = '#' || substr(play, 2) WHERE id = 3",
        "UPDATE rounds SET play = replace(play, '1000', '9000') WHERE id = 3",
        "UPDATE rounds SET play = CAST(x'ff' AS TEXT) || substr(play, 2) WHERE id = 3",
        "UPDATE rounds SET play = CAST(play AS BLOB) WHERE id = 3",
        "UPDATE rounds SET at = 1e300 WHERE id = 3",
        "UPDATE rounds SET rules = 99 WHERE id = 3",
        "DELETE FROM rounds WHERE id = 3",
        "UPDATE results SET net = net + 1 WHERE round = 3",
        "UPDATE results SET balance = 'x' WHERE round = 3",
        "UPDATE results SET game = 'crapz' WHERE round = 3",
    ],
)
def test_a_bad_round_is_skipped_and_counted(fifty_rounds, home, harm):
    sql(home, harm)
    rest = fifty_rounds[:2] + fifty_rounds[3:]
    history, stats = run("history --json"), json.loads(printed("stats --json"))
    assert (history.status, json.loads(history.out)) == (0, {"player": "Ann", "rounds": rest, "unreadable": 1})
    assert (stats["rounds"], stats["unreadable"], stats["net"]) == (49, 1, sum(each["net"] for each in rest))
    assert all("1 round could not be read" in said for said in (history.err, printed("history"), printed("stats")))


def test_a_round_that_goes_bad_after_grading_is_counted_too(fifty_rounds, home):
    before = json.loads(printed("stats --json"))
    sql(home, "UPDATE rounds SET play = '#' || substr(play, 2) WHERE id = 3")
    assert json.loads(printed("stats --json")) == before | {"unreadable": 1}


def test_a_bad_round_does_not_stop_an_upgrade_and_is_kept(home):
    released(home, "version-1-rich")
    sql(home, "UPDATE rounds SET play = replace(play, 'split', 'splat') WHERE id = 1")
    bad = sql(home, "SELECT play FROM rounds WHERE id = 1")
    assert json.loads(printed("stats --json --player Ann"))["unreadable"] == 1
    assert sql(home, "SELECT play FROM rounds WHERE id = 1") == bad


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE accuracy SET last_miss_move = 'stanb'",
        "UPDATE accuracy SET hand_kind = 'harb'",
        "UPDATE accuracy SET decisions = 0",
        "UPDATE accuracy SET rules = 99",
        "UPDATE accuracy SET cost = 'much'",
        "UPDATE running_totals SET variance = -1",
        "UPDATE running_totals SET expected = 9e999",
        "DELETE FROM running_totals WHERE rounds = 1 AND scope = 'all'",
        "DROP TABLE accuracy; CREATE TABLE accuracy (player)",
        "UPDATE frequencies SET seen = 'x'",
    ],
)
@pytest.mark.parametrize("reader", ["stats", "the record"])
def test_bad_sums_are_worked_out_again(home, harm, reader):
    three_rounds(home)
    right = printed("stats --json")
    cached(home, harm)
    if reader == "the record":
        with opened(home) as casino:
            assert report(casino.database, 1, 0).waiting == 3
    assert printed("stats --json") == right


def test_an_emptied_file_is_not_played_on(home):
    with opened(home) as casino:
        table = casino.sit(BLACKJACK)
        (home / FILE_NAME).write_bytes(b"")
        with pytest.raises(StoreError, match="emptied"):
            play(table, "deal")


@movable_when_open
@pytest.mark.parametrize("name", [FILE_NAME, f"{FILE_NAME}-wal"])
def test_a_file_cut_during_play_refuses_the_next_move_and_restore_has_every_round(home, name):
    three_rounds(home)
    with opened(home) as casino:
        rolls(table := casino.sit(CRAPS, "strip"), 5)
        os.truncate(home / name, 4096)
        for _ in range(2):
            with pytest.raises(StoreError, match=r"cut short.*casino-tui restore"):
                rolls(table, 1)
    assert json.loads(printed("restore --json"))["rounds"] == 8
    assert not unbalanced(home)


def test_a_healthy_file_that_shrinks_is_played_on(home):
    with opened(home) as casino:
        rolls(table := casino.sit(CRAPS, "strip"), 5)
        sql(home, "VACUUM")
        sql(home, "PRAGMA wal_checkpoint(TRUNCATE)")
        rolls(table, 1)
    assert rounds_saved(home / FILE_NAME) == 6


@movable_when_open
def test_two_windows_go_on_when_their_journal_is_deleted(home):
    with opened(home) as one, opened(home, "Bob") as other:
        tables = [casino.sit(CRAPS, "strip") for casino in (one, other)]
        rolls(tables[1], 1)
        ACCIDENTS["its journal deleted"](home)
        for table in tables * 2:
            rolls(table, 1)
    assert rounds_saved(home / FILE_NAME) == 5
    assert not unbalanced(home)


@pytest.mark.parametrize("harm", ["deleted", "overwritten", "half overwritten", "in the way"])
def test_the_record_is_the_same_whatever_happens_to_its_cache(home, harm):
    three_rounds(home)
    right = printed("stats --json")
    [cache] = (home / "cache" / "record").iterdir()
    whole = cache.read_bytes()
    shutil.rmtree(cache.parent)
    if harm == "in the way":
        cache.parent.write_text("mine")
    elif harm != "deleted":
        cache.parent.mkdir()
        cache.write_bytes(whole[: 0 if harm == "overwritten" else 8192].ljust(len(whole), b"\xff"))
    assert printed("stats --json") == right


@pytest.mark.parametrize("how", ["restore", "by hand"])
def test_the_record_follows_an_older_copy_that_is_put_in_place(home, tmp_path, how):
    three_rounds(home)
    printed("backup")
    older = (home / FILE_NAME).read_bytes()
    with opened(home, dice="11") as casino:
        rolls(casino.sit(CRAPS, "strip"), 1)
    assert json.loads(printed("stats --json"))["rounds"] == 4
    printed("restore") if how == "restore" else (home / FILE_NAME).write_bytes(older)
    with opened(home, dice="34") as casino:
        rolls(casino.sit(CRAPS, "downtown"), 2)
    stats, history = (json.loads(printed(f"{command} --json")) for command in ("stats", "history"))
    assert (stats["rounds"], stats["net"]) == (5, sum(each["net"] for each in history["rounds"]))


def test_grading_writes_nothing_to_the_saved_file(home):
    three_rounds(home)
    before = (home / FILE_NAME).read_bytes()
    printed("stats")
    assert (home / FILE_NAME).read_bytes() == before
