"""One window for each player, and any number of windows."""

import os
import shutil
import subprocess
import sys

import pytest

from benchmarks.kills import unbalanced
from casino_tui.casino.games import BLACKJACK
from casino_tui.errors import Refused
from tests.support.casino import balances, contents, opened, play, sql
from tests.support.lines import answers, run, said, table_of


def window(name):
    command = [sys.executable, "-m", "casino_tui", "play", "craps", "--json", "--player", name]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def test_a_player_in_another_process_is_refused_until_it_is_killed():
    with window("Ann") as other:
        assert other.stdout.readline()
        refused = run("play blackjack --player ANN --balance 5")
        assert (refused.status, refused.out) == (2, "")
        assert "Ann is playing in another window" in refused.err
        assert "Bob leaves" in said("blackjack --player Bob")
        assert "Ann leaves" in said("blackjack --player Ann --practice")
        other.kill()
    assert "Ann leaves with 1,000" in said("blackjack --player Ann")


def test_different_players_make_the_file_and_play_at_once(home):
    windows = [window(name) for name in ("Ann", "Bob", "Cy")]
    for each in windows:
        each.stdin.write("roll\n" * 100)
        each.stdin.close()
    for each in windows:
        with each:
            assert each.stdout.read().count('"ok": true') == 101
    assert sql(home, "SELECT count(DISTINCT player) FROM results") == [(3,)]
    assert not unbalanced(home)


def test_nothing_can_be_done_to_a_player_who_is_elsewhere(home):
    with opened(home, "Ann"), opened(home, "Bob") as casino:
        party, ann = casino.party, casino.party.find("Ann")
        for attempt, *details in [(party.switch_to,), (party.delete,), (party.rename, "Cy"), (party.buy_in, 100)]:
            with pytest.raises(Refused, match="another window"):
                attempt(ann, *details)
        assert balances(casino) == {"Ann": 1000, "Bob": 1000}


def test_a_player_who_gets_up_or_never_got_in_is_free(home):
    with opened(home, "Ann Bob") as first, opened(home, "Cy") as second:
        with pytest.raises(Refused):
            second.party.admit(["Di", "Ann"])
        first.party.dismiss(first.party.find("Bob"))
        second.party.admit(["Bob"])
        first.party.admit(["Di"])
        assert [[each.name for each in casino.party.members] for casino in (first, second)] == [
            ["Ann", "Di"],
            ["Cy", "Bob"],
        ]


def test_a_shared_round_waits_while_one_of_its_players_is_elsewhere(home):
    with opened(home, "Ann Bob", cards="K K 9 9 9 8") as casino:
        play(casino.sit(BLACKJACK), "deal; deal")
    with opened(home, "Bob"):
        assert "Bob is playing in another window" in run("play blackjack --player Ann").err
        before, refused, after = answers("blackjack --player Cy", "join Ann; clear")
        assert "Bob is playing in another window" in refused["error"]
        assert table_of(before) == table_of(after)
    assert answers("blackjack --player Ann")[0]["phase"] == "playing"


def test_rubbish_in_a_lock_file_is_no_obstacle(home):
    said("craps")
    (home / "locks" / "1.lock").write_text("rubbish" * 100)
    assert "Player leaves" in said("craps")


@pytest.mark.skipif(os.name != "posix", reason="Windows does not let a held lock be deleted")
@pytest.mark.parametrize(("theirs", "ours"), [("stand", "hit"), ("hit", "hit"), ("stand; deal", "stand")])
def test_where_a_lock_is_lost_the_stale_windows_save_is_refused(home, theirs, ours):
    with opened(home, cards="2 9 3 8 4 5 9 6 7") as stale:
        play(table := stale.sit(BLACKJACK), "deal")
        shutil.rmtree(home / "locks")
        with opened(home) as other:
            play(newer := other.sit(BLACKJACK), theirs)
        before = contents(home)
        with pytest.raises(Refused, match="played in another window"):
            play(table, ours)
        table.leave()
        assert contents(home) == before
        assert stale.sit(BLACKJACK).game.shoe == newer.game.shoe
    assert not unbalanced(home)
