"""Backups made by themselves and by hand, and putting one in place."""

import json
import shlex
import time

import pytest

from casino_tui.casino.games import CRAPS
from casino_tui.store import backup_folder, database
from casino_tui.store.backup_folder import backups
from casino_tui.store.database import FILE_NAME
from tests.support.casino import contents, opened, play, released, rounds_saved, sql
from tests.support.lines import printed, run, said

DAY = 86_400


def visit(rolls=1):
    said("craps --table strip", "; ".join(["roll"] * rolls))


def kept(home):
    return [each.rounds for each in backups(home)]


def named(path):
    return shlex.quote(str(path))


@pytest.fixture
def clock(monkeypatch):
    now = [1_800_000_000.0]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return now


def test_a_visit_that_changed_something_is_backed_up_and_no_other(home):
    visit(2)
    said("", "; 3")
    said("craps --practice", "roll")
    printed("stats")
    assert kept(home) == [2]
    assert rounds_saved(backups(home)[0].path) == 2
    assert [each.name for each in (home / "backups").iterdir()] == [backups(home)[0].path.name]


def test_a_cut_file_names_restore_and_the_backups_age_and_comes_back(home, clock):
    visit(3)
    history, file = printed("history"), home / FILE_NAME
    file.write_bytes(cut := file.read_bytes()[:-4096])
    clock[0] += 2 * 3600
    for command in ("play craps", "stats", "history", "backup"):
        assert "`casino-tui restore` to bring back the backup made 2 hours ago" in printed(command, 1)
    assert "Restored 1 player and 3 rounds" in printed("restore")
    assert printed("history") == history
    assert [each.read_bytes() for each in home.glob("casino-replaced-*")] == [cut]


def test_a_few_are_kept_with_the_fullest_and_the_one_from_before_the_upgrade(home, clock):
    released(home, "version-1-rich")
    visit(30)
    fullest, upgrade = backups(home)
    (home / FILE_NAME).unlink()
    (mine := home / "backups" / "casino-mine.db").write_text("mine")
    for day in range(5):
        clock[0] += DAY
        for _ in range(5 if day == 4 else 2):
            visit()
    assert kept(home) == [13, 12, 11, 8, 6, fullest.rounds, upgrade.rounds]
    assert (upgrade.before_upgrade, mine.read_text()) == (True, "mine")
    assert f"holds more, {fullest.rounds} rounds" in printed("restore")


def test_they_stay_within_the_stated_size(home, monkeypatch):
    visit()
    monkeypatch.setattr(backup_folder, "MOST_BYTES", 2.5 * backups(home)[0].size)
    for _ in range(3):
        visit()
    assert kept(home) == [4, 3]


def test_a_large_file_is_backed_up_daily(home, clock, monkeypatch):
    monkeypatch.setattr(database, "LARGE_BYTES", 1)
    for _ in range(4):
        visit()
        clock[0] += 0.4 * DAY
    assert kept(home) == [4, 1]


def test_the_newest_is_the_last_made_though_the_clock_is_put_back(home, clock):
    visit()
    clock[0] -= 9 * DAY
    visit()
    assert kept(home) == [2, 1]


def test_a_backup_that_cannot_be_made_is_told_and_loses_no_play(home):
    home.mkdir()
    (home / "backups").write_text("in the way")
    ran = run("play craps --table strip", "roll")
    assert (ran.status, rounds_saved(home / FILE_NAME)) == (0, 1)
    assert "No backup was made" in ran.err


def test_an_upgrade_waits_until_its_backup_can_be_made(home):
    released(home, "version-1-rich")
    (home / "backups").write_text("in the way")
    assert "backups is not a folder" in printed("play craps", 1)
    assert sql(home, "PRAGMA user_version") == [(1,)]


def test_backup_while_someone_plays_and_restore_once_they_have_left(home, tmp_path):
    copy = tmp_path / "my copy.db"
    with opened(home) as casino:
        play(table := casino.sit(CRAPS, "strip"), "roll; roll")
        assert json.loads(printed(f"backup {named(copy)} --json")) == {"file": str(copy), "rounds": 2, "players": 1}
        then = contents(home)
        play(table, "roll")
        assert "Someone is playing" in printed(f"restore {named(copy)}", 2)
    done = json.loads(printed(f"restore {named(copy)} --json"))
    assert (contents(home), rounds_saved(done["kept"]), rounds_saved(copy)) == (then, 3, 2)


def test_backup_overwrites_nothing(home, tmp_path):
    assert "nothing to back up" in printed("backup", 2)
    visit()
    (mine := tmp_path / "mine").write_text("mine")
    for taken in (mine, home / FILE_NAME, home / f"{FILE_NAME}-wal"):
        assert "is left as it is" in printed(f"backup {named(taken)}", 2)
    assert "There is no folder" in printed(f"backup {named(tmp_path / 'no' / 'copy.db')}", 2)
    printed(f"backup {named(tmp_path)}")
    assert (mine.read_text(), [rounds_saved(each) for each in tmp_path.glob("casino-backup-*.db")]) == ("mine", [1])


def test_restore_passes_over_damaged_backups(home):
    for _ in range(3):
        visit()
    cut, unplayable, _ = (each.path for each in backups(home))
    cut.write_bytes(cut.read_bytes()[:-4096])
    unplayable.write_bytes(b"damaged")
    assert printed("restore").count("Passed over") == 2
    assert rounds_saved(home / FILE_NAME) == 1


@pytest.mark.parametrize("content", [b"", b"not a database" * 400, None])
def test_restore_refuses_what_is_no_copy_and_changes_nothing(home, tmp_path, content):
    assert "no automatic backup" in printed("restore", 2)
    visit()
    before, bad = contents(home), tmp_path / "bad.db"
    if content is not None:
        bad.write_bytes(content)
    assert "bad.db" in printed(f"restore {named(bad)}", 2)
    assert "itself" in printed(f"restore {named(home / FILE_NAME)}", 2)
    assert (contents(home), list(home.glob("casino-*"))) == (before, [])


def test_a_backup_of_the_first_format_is_restored_and_upgraded_again(home):
    released(home, "version-1-rich")
    history = printed("history --player Ann")
    (home / FILE_NAME).unlink()
    printed("restore")
    assert printed("history --player Ann") == history
