"""A file of the first format, made by playing, opens whole and resumes. What is expected is read from it raw."""

import json
from random import Random

import pytest

from benchmarks.kills import unbalanced
from casino_tui.casino.games import BLACKJACK
from casino_tui.practice.pupil import Pupil
from tests.support.casino import opened, released, sql
from tests.support.lines import answers, run


@pytest.fixture(autouse=True)
def version_1(home):
    released(home, "version-1")
    assert sql(home, "PRAGMA user_version") == [(1,)]


def open_game(home, game):
    [(state,)] = sql(home, "SELECT DISTINCT state FROM games NATURAL JOIN open_seats WHERE game = ?", game)
    return json.loads(state)


def test_once_upgraded_it_has_the_tables_of_a_new_file(home, tmp_path):
    tables = "SELECT sql FROM sqlite_master ORDER BY name"
    with opened(home), opened(tmp_path / "new"):
        assert sql(tmp_path / "new", tables) == sql(home, tables)


def test_players_preferences_and_drills(home):
    saved = dict(sql(home, "SELECT name, balance FROM players"))
    with opened(home) as casino:
        assert {player.name: player.balance for player in casino.party.everyone()} == saved
        assert set(saved) == {"Ann", "O'Neil", "李"}
        chosen, strip = casino.preferences, casino.tables.rules(BLACKJACK, "strip")
        assert (chosen.theme, chosen.speed, chosen.coach, chosen.standard) == ("midnight", "fast", "after", "perfect")
        assert (strip.decks, strip.dealer) == (2, "h17")
        pupil = Pupil(casino, Random(1))
        assert pupil.progress("strategy/strip").asked
    assert not unbalanced(home)


@pytest.mark.parametrize(("standard", "count"), [("perfect", "ko"), ("hi-lo", "hi-lo")])
def test_the_drills_count_becomes_the_players_unless_they_played_hi_lo(home, standard, count):
    setup = json.dumps({"table": "strip", "hands": "all", "system": "ko", "pace": "steady"})
    sql(home, "INSERT OR REPLACE INTO drills SELECT id, 'setup', ? FROM players WHERE name = 'Ann'", setup)
    sql(home, "UPDATE preferences SET value = ? WHERE key = 'standard'", json.dumps(standard))
    with opened(home) as casino:
        assert casino.preferences.count == count


@pytest.mark.parametrize("name", ["Ann", "O'Neil", "李"])
def test_every_finished_round_is_read_and_graded(home, name):
    nets = [net for [net] in sql(home, "SELECT net FROM results JOIN players ON id = player WHERE name = ?", name)]
    history, stats = (json.loads(run(f'{command} --player "{name}" --json').out) for command in ("history", "stats"))
    assert [round(each["net"] * 100) for each in history["rounds"]] == nets != []
    assert (stats["rounds"], round(stats["net"] * 100)) == (len(nets), sum(nets))


def test_the_shared_round_resumes_card_for_card(home):
    saved = open_game(home, "blackjack")
    first, *later = answers("blackjack --player 李 --table coconut", "stand; " * 4)
    hands = [[hand["cards"] for hand in player["hands"]] for player in first["players"]]
    assert hands == [[hand["cards"] for hand in seat["hands"]] for seat in saved["view"]["seats"]]
    assert (first["table"], sorted(map(len, hands))) == ("strip", [1, 2])
    assert (later[-1]["phase"], later[-1]["dealer"]["cards"][1]) == ("settled", saved["hole"])
    assert saved["shoe"][0] in json.dumps(later[-1])
    assert not unbalanced(home)


def test_the_felt_resumes_and_rolls_on(home):
    saved = open_game(home, "craps")["view"]
    first, rolled = answers("craps --player Ann", "roll")
    [player] = first["players"]
    assert player["bets"] == {name: stake["amount"] / 100 for name, stake in saved["stakes"].items()}
    assert (first["point"], player["calls"]) == (saved["marks"]["point"], {"place-6": "off"})
    assert player["on_table"] == sum(player["bets"].values()) + 1
    assert set(player["bets"]) - set(rolled["players"][0]["bets"]) >= {"field"}
    assert not unbalanced(home)
