"""A process dies after each step in turn of an upgrade, a backup and a restore, and nothing is lost."""

import itertools
import os
import shutil
import sqlite3
import sys
import warnings

import pytest

from casino_tui.store.backup_folder import backups
from casino_tui.store.database import FILE_NAME
from tests.support.casino import crashed, released, rounds_saved
from tests.support.lines import printed, run

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="the process that dies is a fork")
KILLED = 9
SQLITE_STEPS = {"backup", "executemany", "close"}
FILE_STEPS = {os.rename, os.replace, os.unlink, os.chmod}


def dies_after(steps, command):
    """Whether the command was still running after this many steps. Nothing is tidied up, as after a real kill."""
    taken = itertools.count()

    def watch(frame, event, function):
        if event == "c_return":
            on_sqlite = isinstance(function.__self__, sqlite3.Connection) and function.__name__ in SQLITE_STEPS
            if (on_sqlite or (function.__module__ == "posix" and function in FILE_STEPS)) and next(taken) == steps:
                os._exit(KILLED)

    with warnings.catch_warnings(action="ignore"):  # Python warns of forking beside other tests' idle threads.
        child = os.fork()
    if not child:
        try:
            sys.setprofile(watch)
            os._exit(run(command).status)
        finally:
            os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, KILLED)
    return status == KILLED


def after_each_death(home, command):
    start = shutil.copytree(home, home.with_name("start"))
    for steps in itertools.count():
        shutil.rmtree(home)
        shutil.copytree(start, home)
        died = dies_after(steps, command)
        assert all(rounds_saved(each.path) == each.rounds for each in backups(home))
        yield
        if not died:
            assert steps > 4
            return


def test_an_upgrade(home):
    released(home, "version-1-rich")
    history = printed("history --player Ann")
    shutil.rmtree(home)
    released(home, "version-1-rich")
    for _ in after_each_death(home, "history --player Bo"):
        assert printed("history --player Ann") == history
        assert any(each.before_upgrade for each in backups(home))


def test_a_backup(home):
    for rolls in (1, 1, 1, 2):
        crashed(home, rolls)
        if rolls == 1:
            printed("backup")
    for _ in after_each_death(home, "backup"):
        assert (rounds_saved(home / FILE_NAME), backups(home)[0].rounds >= 3) == (5, True)


def test_a_restore(home):
    crashed(home, 2)
    printed("backup")
    crashed(home, 3)
    for _ in after_each_death(home, "restore"):
        in_place, kept = rounds_saved(home / FILE_NAME), [rounds_saved(each) for each in home.glob("*replaced*.db")]
        assert (in_place, kept) in [(5, []), (5, [5]), (2, [5])]
    assert in_place == 2
