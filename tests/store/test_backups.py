"""Backups made by themselves and by hand, and putting one in place."""

import json
import os
import re
import shlex
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from casino_tui.casino.games import CRAPS
from casino_tui.store import backup_folder, database
from casino_tui.store.backup_folder import backups
from casino_tui.store.database import FILE_NAME
from tests.support.casino import contents, crashed, opened, play, released, rounds_saved, sql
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
    cut, overwritten, _ = (each.path for each in backups(home))
    cut.write_bytes(cut.read_bytes()[:-4096])
    overwritten.write_bytes(b"damaged")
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


def daily_then_lost(home):
    said("daily --date 2026-03-01", "deal; stand")
    [with_the_daily] = backups(home)
    (home / FILE_NAME).unlink()
    return with_the_daily.path


def test_the_last_backup_of_a_lost_file_is_never_pruned(home, clock):
    path = daily_then_lost(home)
    for _ in range(6):
        clock[0] += DAY
        visit()
    assert kept(home) == [6, 5, 4, 0]
    printed(f"restore {named(path)}")
    assert "Hand 2 of" in said("daily --date 2026-03-01")


@pytest.mark.parametrize("how", ["restore", "by hand", "by hand, and backed up"])
def test_nor_is_that_of_a_file_that_an_older_copy_replaced(home, tmp_path, how):
    visit()
    printed(f"backup {named(older := tmp_path / 'older.db')}")
    said("daily --date 2026-03-01", "deal; stand")
    with_the_daily = backups(home)[0].path
    printed(f"restore {named(older)}") if how == "restore" else older.replace(home / FILE_NAME)
    for _ in range(4 if "backed up" in how else 0):
        printed("backup")
    for _ in range(5):
        visit()
    assert with_the_daily.exists()


def test_restore_after_an_empty_visit_names_the_backup_with_the_play(home):
    path = daily_then_lost(home)
    said("craps")
    assert str(path) in run("restore --json").err


def test_a_saved_file_that_is_a_link_is_backed_up_whole_and_stays_a_link(home, tmp_path):
    visit()
    (home / FILE_NAME).symlink_to((home / FILE_NAME).rename(tmp_path / "elsewhere.db"))
    with opened(home) as casino:
        play(casino.sit(CRAPS, "strip"), "; ".join(["roll"] * 25))
        assert json.loads(printed("backup --json"))["rounds"] == 26
    visit()
    printed(f"restore {named(backups(home)[1].path)}")
    assert ((home / FILE_NAME).is_symlink(), rounds_saved(tmp_path / "elsewhere.db")) == (True, 26)


@pytest.mark.parametrize("damaged", [False, True])
def test_the_file_that_restore_keeps_is_whole_in_one_file_or_else_untouched(home, tmp_path, damaged):
    visit()
    crashed(home, 20)
    file, journal = home / FILE_NAME, home / f"{FILE_NAME}-wal"
    if damaged:
        file.write_bytes(file.read_bytes()[:4096].ljust(file.stat().st_size, b"\xff"))
    before = [file.read_bytes(), journal.read_bytes()]
    printed("restore")
    copies = sorted(home.glob("casino-replaced-*"))
    if damaged:
        assert [each.read_bytes() for each in copies] == before
    else:
        assert [rounds_saved(each.rename(tmp_path / "carried.db")) for each in copies] == [21]


OWN_FILES = {
    "tables/café.toml": b'# Mine\r\ngame = "craps"\r\n',
    "strategies/old/notes.txt": b"\xff\x00",
    "strategies/mine.toml": b"",
    "loose.toml": b'game = "craps"\n',
}


@pytest.mark.parametrize("played", [True, False])
def test_a_backup_carries_tables_and_strategies_to_a_new_machine(home, tmp_path, monkeypatch, played):
    if played:
        visit()
    for name, content in OWN_FILES.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(content)
    printed(f"backup {named(tmp_path / 'all.db')}")
    monkeypatch.setenv("CASINO_TUI_HOME", str(new := tmp_path / "new"))
    printed(f"restore {named(tmp_path / 'all.db')}")
    assert {name: (new / name).read_bytes() for name in OWN_FILES} == OWN_FILES

    (new / "tables/café.toml").write_text("changed since")
    assert "café.toml that was there is kept" in printed(f"restore {named(tmp_path / 'all.db')}")
    assert [each.read_text() for each in new.rglob("*.old")] == ["changed since"]
    assert (new / "tables/café.toml").read_bytes() == OWN_FILES["tables/café.toml"]


@pytest.mark.parametrize(
    "name", ["../out.toml", "tables/../../out.toml", "TMP/out.toml", "casino.db-wal", "tables", ""]
)
def test_a_backup_writes_only_tables_and_strategies(home, tmp_path, name):
    visit()
    with closing(sqlite3.connect(backups(home)[0].path)) as backup, backup:
        backup.execute("INSERT INTO user_files VALUES (?, 'stray')", [name.replace("TMP", str(tmp_path))])
    assert "Left out" in printed("restore")
    assert not [each for each in tmp_path.rglob("*") if each.is_file() and each.read_bytes() == b"stray"]


@pytest.mark.parametrize(("name", "version"), [("version-1-rich", 1), ("version-2-rich", 2)])
def test_the_backup_before_an_upgrade_is_the_old_file_under_a_name_that_its_release_knows(home, name, version):
    released(home, name)
    before = contents(home)
    printed("history")
    [backup] = backups(home)
    assert re.fullmatch(r"casino-[-\d]+-rounds-before-upgrade\.db", backup.path.name)
    printed("restore")
    assert (contents(home), sql(home, "PRAGMA user_version")) == (before, [(version,)])


def test_a_file_that_an_older_version_has_open_is_not_upgraded_under_it(home):
    with closing(sqlite3.connect(released(home, "version-2-rich"))) as old_window:
        old_window.execute("PRAGMA journal_mode = WAL")
        [(rounds,)] = old_window.execute("SELECT count(*) FROM results WHERE player = 1")
        assert len(json.loads(printed("history --json --player Ann"))["rounds"]) == rounds
        assert "older version" in printed("play craps --player Cy", 1)
        assert old_window.execute("PRAGMA user_version").fetchone() == (2,)
    assert "Cy leaves" in said("craps --player Cy")


def test_moves_backups_and_restored_files_wait_for_the_disk(home, monkeypatch):
    with opened(home) as casino:
        assert casino.database.rows("SELECT synchronous >= 2 FROM pragma_synchronous") == [(1,)]
        assert casino.database.value("PRAGMA fullfsync") == 1
    synced = set()
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.add(os.fstat(descriptor).st_ino))
    backup = Path(json.loads(printed("backup --json"))["file"])
    replaced = Path(json.loads(printed("restore --json"))["kept"])
    folders = [home, backup.parent] if os.name == "posix" else []
    assert {each.stat().st_ino for each in (backup, replaced, home / FILE_NAME, *folders)} <= synced
