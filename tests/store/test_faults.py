"""Each way that saving can fail: the message names the cause and the way out, and nothing is lost."""

import os
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

from benchmarks.kills import unbalanced
from casino_tui.casino.games import BLACKJACK, CRAPS
from casino_tui.errors import StoreError
from casino_tui.store.connection import file_uri
from casino_tui.store.database import FILE_NAME
from casino_tui.store.faults import explain
from tests.support.casino import balances, contents, opened, play, released, rounds_saved, sql
from tests.support.lines import answers, printed, run, said

PAGE = 4096
NOBODY = 65534
posix_only = pytest.mark.skipif(os.name != "posix", reason="made with POSIX permissions or limits")


@pytest.fixture
def file(home, monkeypatch):
    """A saved file with a finished round, and an open one in each game: the same bytes every time."""
    monkeypatch.setattr("time.time", lambda: 1e9)
    with opened(home, cards="K 9 9 8  8 9 8 K", dice="22") as casino:
        play(casino.sit(CRAPS, "strip"), "bet pass 10; roll")
        play(casino.sit(BLACKJACK, "strip"), "deal; stand; deal")
    return home / FILE_NAME


def assert_refused(cause, game="blackjack"):
    ran = run(f"play {game}", "look")
    assert (ran.status, ran.out, len(ran.err.splitlines())) == (1, "", 1)
    assert cause in ran.err
    assert "--practice" in ran.err
    assert answers("craps --dice 34", "roll")[-1]["players"][0]["balance"] == 1005


@pytest.mark.parametrize(
    "harm",
    [
        pytest.param(lambda data: b"Not a database at all.\n" * 500, id="another kind of file"),
        pytest.param(lambda data: data[:1], id="one byte"),
        pytest.param(lambda data: data[:100], id="the header alone"),
        pytest.param(lambda data: data[: 4 * PAGE], id="cut at a page"),
        pytest.param(lambda data: data[:-1], id="cut by a byte"),
        pytest.param(lambda data: bytes(len(data)), id="all zeros"),
        pytest.param(lambda data: data[:PAGE] + b"\xff" * PAGE + data[2 * PAGE :], id="a page overwritten"),
        pytest.param(lambda data: data.replace(b"CREATE TABLE", b"CREATE \xff\x1b[2J"), id="the schema overwritten"),
        pytest.param(lambda data: data.replace(b"running_count", b"running_counu"), id="a column's name"),
    ],
)
def test_a_damaged_file_is_left_as_it_is(file, harm):
    file.write_bytes(damaged := harm(file.read_bytes()))
    assert_refused("is damaged")
    assert file.read_bytes() == damaged


def test_another_programs_database_is_left_as_it_is(home):
    home.mkdir()
    sql(home, "CREATE TABLE recipes (name)")
    theirs = (home / FILE_NAME).read_bytes()
    assert_refused("not a casino-tui file")
    assert (home / FILE_NAME).read_bytes() == theirs


def test_no_flipped_byte_ends_in_a_traceback(file):
    whole, pick = file.read_bytes(), random.Random(1)
    statuses = set()
    for place in pick.sample([place for place, byte in enumerate(whole) if byte], 60):
        file.write_bytes(whole[:place] + bytes([whole[place] ^ 1 << pick.randrange(8)]) + whole[place + 1 :])
        statuses.add(run(f"play {pick.choice(['blackjack', 'craps'])}", "look; split; stand; stand; deal; roll").status)
    assert statuses == {0, 1}


def test_a_file_from_a_newer_version_is_left_as_it_is(file, home):
    sql(home, "PRAGMA user_version = 99")
    newer = file.read_bytes()
    assert_refused("newer version")
    assert file.read_bytes() == newer


def test_so_is_one_with_its_journal_left_by_a_crash(file, home, tmp_path, monkeypatch):
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA user_version = 99")
        crashed = shutil.copytree(home, tmp_path / "crashed #1 %41", ignore=shutil.ignore_patterns("*-shm"))
    monkeypatch.setenv("CASINO_TUI_HOME", str(crashed))
    kept = [crashed / FILE_NAME, crashed / f"{FILE_NAME}-wal"]
    before = [each.read_bytes() for each in kept]
    assert_refused("newer version")
    assert [each.read_bytes() for each in kept] == before


def test_moving_a_damaged_file_away_starts_afresh(file):
    file.write_bytes(b"damaged")
    file.with_name(f"{FILE_NAME}-wal").write_bytes(b"damaged")
    file.rename(file.with_name("old.db"))
    assert "Player leaves with 1,000" in said("blackjack")


@contextmanager
def bound_by_permissions():
    """Root is not, so root is an ordinary user meanwhile."""
    if os.geteuid():
        yield
        return
    if not hasattr(os, "setresuid"):
        pytest.skip("root cannot step down here")
    os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)


@posix_only
@pytest.mark.parametrize(
    ("folder_mode", "file_mode", "inside"), [(0o555, 0o666, ""), (0o777, 0o444, ""), (0o555, 0o666, "new")]
)
def test_a_read_only_folder_or_file(file, monkeypatch, folder_mode, file_mode, inside):
    # Whatever is imported on the way is read now, while it can be.
    said("craps --dice 34", "roll")
    with tempfile.TemporaryDirectory() as folder:
        (copy := Path(shutil.copy(file, folder))).chmod(file_mode)
        Path(folder).chmod(folder_mode)
        monkeypatch.setenv("CASINO_TUI_HOME", str(Path(folder, inside)))
        with bound_by_permissions():
            assert_refused("read-only")
        assert (list(Path(folder).iterdir()), copy.read_bytes()) == ([copy], file.read_bytes())


@posix_only
@pytest.mark.parametrize("state", ["closed", "crashed", "crashed without its index", "version 1"])
def test_reports_and_backups_need_only_read(file, home, monkeypatch, state):
    with tempfile.TemporaryDirectory() as name, tempfile.TemporaryDirectory() as elsewhere:
        folder = Path(name)
        if state == "version 1":
            shutil.copy(released(home, "version-1-rich"), folder)
        else:
            with opened(home) as casino:
                play(casino.sit(BLACKJACK), "stand")
                if state != "closed":
                    for each in home.glob("casino.db*" if state == "crashed" else "casino.db-wal"):
                        shutil.copy(each, folder)
                    shutil.copy(file, folder)
            if state == "closed":
                shutil.copy(file, folder)
        commands = ["history --json --player Ann", "stats --json --player Ann"]
        wanted = [printed(command) for command in commands]
        printed("backup")  # Whatever is imported on the way is read now, while it can be.
        before = {each: each.read_bytes() for each in folder.iterdir()}
        for each in before:
            each.chmod(0o444)
        folder.chmod(0o555)
        Path(elsewhere).chmod(0o777)
        monkeypatch.setenv("CASINO_TUI_HOME", name)
        with bound_by_permissions():
            assert [printed(command) for command in commands] == wanted
            printed(f"backup {elsewhere}/copy.db")
            assert "read-only" in printed(f"restore {elsewhere}/copy.db", status=1)
        assert {each: each.read_bytes() for each in folder.iterdir()} == before
        assert rounds_saved(Path(elsewhere, "copy.db")) == rounds_saved(file)


@posix_only
@pytest.mark.parametrize("command", ["history", "stats"])
def test_reports_on_a_full_disk(file, command):
    start = "import resource as r; r.setrlimit(r.RLIMIT_FSIZE, (0, 0)); import casino_tui.cli.main as m; m.main()"
    done = subprocess.run([sys.executable, "-B", "-c", start, command, "--json"], capture_output=True, text=True)
    assert (done.returncode, done.stderr, done.stdout) == (0, "", printed(f"{command} --json"))


@posix_only
def test_a_lock_that_cannot_really_be_taken_is_refused(monkeypatch):
    with tempfile.TemporaryDirectory() as folder:
        monkeypatch.setenv("CASINO_TUI_HOME", folder)
        said("blackjack", "deal")
        for each in (Path(folder), *Path(folder).rglob("*")):
            each.chmod(0o444 if each.suffix == ".lock" else 0o777)
        with bound_by_permissions():
            assert_refused("1.lock or its folder is read-only")


@pytest.mark.parametrize("name", ["//nas/share/casino.db", "/a b/#1 %41?.db"])
def test_a_shares_server_is_part_of_the_path_and_not_a_host(name, monkeypatch):
    monkeypatch.setattr(Path, "absolute", lambda path: path)
    parts = urlsplit(file_uri(Path(name), "mode=ro"))
    assert (parts.netloc, unquote(parts.path), parts.query) == ("", name, "mode=ro")


@pytest.mark.parametrize("complaint", ["invalid uri authority: nas", "locking protocol", "out of memory"])
def test_a_complaint_that_is_not_about_the_contents_is_never_called_damage(file, complaint):
    message = str(explain(file, sqlite3.OperationalError(complaint)))
    assert complaint in message
    assert "damaged" not in message


def test_a_file_where_the_folder_should_be(home):
    home.write_text("mine")
    assert_refused("not a folder")
    assert home.read_text() == "mine"


def test_a_folder_where_the_file_should_be(home):
    (home / FILE_NAME).mkdir(parents=True)
    assert_refused("cannot be opened")


def test_on_a_full_disk_the_move_does_not_happen_and_can_be_made_later(home):
    with opened(home, balance=10**6, dice="34") as casino:
        table = casino.sit(CRAPS)
        casino.database.run("PRAGMA max_page_count = 1")
        with pytest.raises(StoreError, match=r"disk is full.*--practice"):
            for _ in range(1000):
                before = (table.game, balances(casino), casino.database.value("SELECT count(*) FROM rounds"))
                play(table, "roll")
        assert (table.game, balances(casino), casino.database.value("SELECT count(*) FROM rounds")) == before
        casino.database.run("PRAGMA max_page_count = 100000")
        play(table, "roll")
        assert table.view.dice == before[0].chance.roll()[0]
    assert not unbalanced(home)


@posix_only
@pytest.mark.parametrize("limit", [0, 150_000])
def test_a_real_process_whose_files_cannot_grow(file, home, limit):
    start = f"import resource as r; r.setrlimit(r.RLIMIT_FSIZE, ({limit}, {limit})); import casino_tui.cli.main as m"
    command = [sys.executable, "-B", "-c", f"{start}; m.main()", "play", "craps"]
    done = subprocess.run(command, input="bet field 10\ntake field\n" * 20 + "look\n", capture_output=True, text=True)
    assert "disk is full" in (done.stdout if limit else done.stderr)
    assert (done.returncode, len(done.stderr.splitlines())) == ((0, 0) if limit else (1, 1))
    [back] = answers("craps")
    [player] = back["players"]
    assert (back["point"], player["balance"] + player["on_table"]) == (4, 1000)
    assert not limit or f"Ann leaves with {player['balance']} coconuts" in done.stdout
    assert not unbalanced(home)


@pytest.mark.parametrize("failing", ["INSERT INTO rounds", "INSERT OR REPLACE INTO games", "COMMIT"])
def test_a_save_that_fails_at_any_step_leaves_the_table_and_the_party_as_they_were(file, home, monkeypatch, failing):
    with opened(home) as casino:
        table, run_sql = casino.sit(BLACKJACK), casino.database.run

        def run_or_fail(statement, *values):
            if statement.startswith(failing):
                raise StoreError("The disk is full.")
            return run_sql(statement, *values)

        before = (table.game, contents(home))
        monkeypatch.setattr(casino.database, "run", run_or_fail)
        with pytest.raises(StoreError):
            play(table, "stand")
        if "rounds" not in failing:
            with pytest.raises(StoreError):
                table.reseat(lambda: casino.party.admit(["Bob"]))
        assert (table.game, contents(home), len(casino.party.ids)) == (*before, 1)


def test_a_file_held_by_another_program(file, monkeypatch):
    monkeypatch.setattr("casino_tui.store.connection.WAIT_SECONDS", 0.01)
    with closing(sqlite3.connect(file, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert_refused("Another program is holding")
