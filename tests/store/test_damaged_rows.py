"""A damaged row costs only what cannot be read without it, and a row from a newer version is not damage."""

import json
import random
from dataclasses import field, make_dataclass

import pytest

from benchmarks.kills import unbalanced
from casino_tui.casino.casino import Casino
from casino_tui.casino.games import BLACKJACK, CRAPS
from casino_tui.daily.score import past_days
from casino_tui.errors import Refused
from casino_tui.practice.pupil import Pupil
from casino_tui.record.report import report
from casino_tui.store import codec
from casino_tui.store.codec import Codec, Unreadable
from casino_tui.store.database import FILE_NAME
from casino_tui.store.faults import TooNew
from casino_tui.tour.tour import Tour
from tests.support.casino import balances, contents, opened, play, released, sql
from tests.support.lines import printed, run, said

COLUMNS = {
    "players": ["name", "name_key", "balance", "last_seen"],
    "ledger": ["at", "kind", "game", "amount"],
    "rules": ["game", "settings"],
    "rounds": ["at", "rules", "play", "checksum"],
    "results": ["round", "seat", "game", "stake", "net", "balance"],
    "games": ["state"],
    "open_seats": ["game", "host", "table_name", "player", "seat", "staked"],
    "preferences": ["value"],
    "drills": ["progress"],
    "challenges": ["state"],
    "count_checks": ["at", "count", "running_count", "answer"],
    "identity": ["id", "visits"],
}
GARBAGE = "CAST(x'7bff23' AS TEXT)"


def visit_every_room(home):
    """As each player. The answer is what they were told, and what each owns with their stakes."""
    told, worth = [], {}
    for [player] in sql(home, "SELECT id FROM players"):
        casino = Casino(home)
        [who] = [each for each in casino.party.everyone() if each.id == player]
        casino.party.admit([who.name])
        for game in (BLACKJACK, CRAPS):
            for [table] in sql(home, "SELECT table_name FROM games WHERE host = ? AND game = ?", player, game.name):
                casino.sit(game, table)
            casino.sit(game)
        Pupil(casino, random.Random(1)), Tour(casino), past_days(casino), report(casino.database, player, 0)
        told += casino.take_notices()
        lead = casino.party.lead
        worth[player] = lead.balance + sum(each.staked for each in casino.party.open_rounds(lead).values())
        casino.close()
    return told, worth


@pytest.fixture(scope="module")
def worth(tmp_path_factory):
    released(whole := tmp_path_factory.mktemp("whole"), "version-2-rich")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CASINO_TUI_HOME", str(whole))
        told, worth = visit_every_room(whole)
    assert not told
    return worth


def test_every_table_is_tried(home):
    said("craps")
    tables = sql(home, "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
    assert {name for [name] in tables} == set(COLUMNS)


@pytest.mark.parametrize(
    ("table", "column", "upgraded"),
    [
        pytest.param(table, column, upgraded, marks=[] if upgraded and column == columns[-1] else pytest.mark.thorough)
        for table, columns in COLUMNS.items()
        for column in columns
        for upgraded in (True, False)
        if upgraded or table != "identity"
    ],
)
def test_one_damaged_row_and_the_rest_opens_backs_up_and_restores(home, worth, table, column, upgraded):
    released(home, "version-2-rich")
    if upgraded:
        Casino(home).close()
    rounds = sql(home, "SELECT count(*) FROM rounds")
    names = [name for _, name, *_ in sql(home, f"PRAGMA table_info({table})")]
    row = random.Random(f"{table} {column}").choice(sql(home, f"SELECT * FROM {table}"))
    match = " AND ".join(f"{name} IS ?" for name in names)
    sql(home, f"UPDATE {table} SET {column} = {GARBAGE} WHERE {match}", *row)

    printed("backup")
    (home / FILE_NAME).unlink()
    printed("restore")
    told, worth_now = visit_every_room(home)
    assert (worth_now, sql(home, "SELECT count(*) FROM rounds")) == (worth, rounds)
    assert all("damaged" in line for line in told)
    assert told or table not in ("games", "preferences", "drills", "challenges")
    assert visit_every_room(home) == ([], worth)
    assert run("history --json").status == 0


@pytest.fixture
def open_rounds(home):
    with opened(home, cards="K 9 9 8  8 9 8 K", dice="22") as casino:
        play(casino.sit(CRAPS, "strip"), "bet pass 10; roll")
        play(casino.sit(BLACKJACK, "strip"), "deal; stand; deal")
        assert balances(casino) == {"Ann": 990}


@pytest.mark.parametrize(
    ("game", "harm"),
    [
        ("blackjack", "UPDATE games SET state = substr(state, 1, 99)"),
        ("blackjack", "UPDATE games SET state = json_set(state, '$.shoe[0]', 'XX')"),
        ("blackjack", "UPDATE games SET state = json_remove(state, '$.shoe[0]')"),
        ("blackjack", "UPDATE games SET state = json_set(state, '$.view.turn', 3)"),
        ("blackjack", "UPDATE games SET state = json_remove(state, '$.hole')"),
        ("blackjack", "UPDATE games SET state = json_set(state, '$.view.seats[0].hands[0].bet', 9000)"),
        ("blackjack", "UPDATE games SET state = replace(state, 'doubled', 'doublet')"),
        ("blackjack", "UPDATE games SET state = CAST(state AS BLOB)"),
        ("blackjack", "UPDATE open_seats SET table_name = 'strap'"),
        ("blackjack", "UPDATE open_seats SET game = 'blackjacx'"),
        ("blackjack", "DELETE FROM open_seats"),
        ("blackjack", "DELETE FROM games"),
        ("craps", "UPDATE games SET state = json_remove(state, '$.view.stakes.pass.call')"),
        ("craps", "UPDATE games SET state = replace(state, 'pass', 'pasx')"),
        ("craps", "UPDATE games SET state = replace(state, 'strip', 'strap')"),
        ("craps", "UPDATE games SET state = json_set(state, '$.view.memory.opening.pasx', 1000)"),
    ],
)
def test_the_stake_of_a_lost_round_goes_back_once_and_a_line_says_so(open_rounds, home, game, harm):
    sql(home, f"{harm} WHERE game = ?", game)
    first, second = (run(f"play {game} --json", "look") for _ in range(2))
    assert "was damaged, and starts afresh. Ann has the stake of 10 coconuts back." in first.err
    assert (json.loads(first.out.splitlines()[0])["phase"], second.err) == ("betting", "")
    assert sql(home, "SELECT balance, (SELECT count(*) FROM open_seats) FROM players") == [(1000_00, 1)]
    assert not unbalanced(home)


def test_a_game_whose_key_no_longer_matches_its_index_does_not_shut_its_table(open_rounds, home):
    sql(home, "VACUUM")
    file = home / FILE_NAME
    file.write_bytes(file.read_bytes().replace(b"blackjackstrip{", b"blackjackstrap{"))
    assert "Ann has the stake of 10 coconuts back" in said("blackjack", "deal")
    assert sql(home, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize("index", ["sqlite_autoindex_games_1", "sqlite_autoindex_players_1"])
def test_an_index_entry_that_cannot_be_read_is_made_again(open_rounds, home, index):
    [(page, size)] = sql(home, "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?", index)
    data, start = bytearray((home / FILE_NAME).read_bytes()), (page - 1) * size
    first_entry = start + int.from_bytes(data[start + 8 : start + 10])
    data[first_entry + 1] ^= 0x20  # The length of its header.
    (home / FILE_NAME).write_bytes(data)
    assert "damaged" not in said("blackjack", "stand")
    assert sql(home, "PRAGMA integrity_check") == [("ok",)]


def test_a_name_damaged_into_another_does_not_shut_out_the_first(open_rounds, home):
    sql(home, "UPDATE players SET name = 'Anm'")
    assert "Ann leaves with" in said("craps --player Ann")
    assert sql(home, "SELECT name FROM players ORDER BY id") == [("Anm",), ("Ann",)]


def test_everyone_in_a_lost_round_gets_their_stake_back(home):
    with opened(home, "Ann Bob", cards="K K 9 9 9 8") as casino:
        play(casino.sit(BLACKJACK), "deal; bet 20; deal")
    sql(home, "UPDATE games SET state = '{'")
    assert "Ann has the stake of 5 coconuts back. Bob has the stake of 25" in said("blackjack --player Bob")
    assert sql(home, "SELECT balance FROM players") == [(1000_00,), (1000_00,)]


@pytest.mark.parametrize("value", ["{", "7", '{"craps": 7}', "null"])
def test_a_damaged_preference_starts_afresh_and_the_others_stay(home, value):
    with opened(home) as casino:
        casino.prefer(coach="after", tables={"craps": "strip"})
    sql(home, "UPDATE preferences SET value = ? WHERE key = 'tables'", value)
    assert 'preference "tables" was damaged, and starts afresh' in run("stats --json").err
    with opened(home) as casino:
        assert (casino.preferences.coach, casino.preferences.tables, casino.take_notices()) == ("after", {}, [])


def test_a_damaged_balance_is_worked_out_from_the_ledger(open_rounds, home):
    sql(home, "UPDATE players SET balance = -1")
    told = said("craps")
    assert "The saved balance of Ann was damaged, and has been put right." in told
    assert "Ann leaves with 990" in told


def test_a_damaged_daily_starts_afresh_and_other_days_stay(home):
    for day in (1, 2):
        said(f"daily --date 2026-03-0{day}", "deal; stand")
    sql(home, "UPDATE challenges SET state = replace(state, 'upcard', 'upcart') WHERE key LIKE '%01'")
    first = said("daily --date 2026-03-01")
    assert "The saved Daily of 2026-03-01 was damaged" in first
    assert "Hand 1 of" in first
    assert "Hand 2 of" in said("daily --date 2026-03-02")


def test_new_rounds_are_readable_though_the_row_of_their_rules_was_damaged(open_rounds, home):
    sql(home, "UPDATE rules SET settings = replace(settings, ':6,', ':7,')")
    said("blackjack", "stand")
    history = json.loads(run("history --json").out)
    assert (len(history["rounds"]), history["unreadable"]) == (2, 1)


def as_a_newer_version_writes(home, table, column, old, new):
    for [text] in sql(home, f"SELECT {column} FROM {table}"):
        newer = codec._with_checksum(text.rpartition(',"checksum"')[0].replace(old, new))
        sql(home, f"UPDATE {table} SET {column} = ? WHERE {column} = ?", newer, text)


@pytest.mark.parametrize(
    ("old", "new"), [('"decks"', '"dealer_wins_ties":true,"decks"'), ('"s17"', '"s18"')], ids=["setting", "value"]
)
@pytest.mark.parametrize(
    ("table", "column", "command"), [("games", "state", "play blackjack"), ("rules", "settings", "stats")]
)
def test_a_newer_versions_row_is_refused_and_stays(open_rounds, home, table, column, command, old, new):
    as_a_newer_version_writes(home, table, column, old, new)
    before = contents(home)
    refusal = printed(command, 1)
    assert "newer version" in refusal
    assert "damaged" not in refusal
    printed("backup")
    printed("restore")
    assert contents(home) == before
    assert "Ann leaves" in said("craps", "roll")


@pytest.mark.parametrize(
    ("key", "value"), [("music", "true"), ("theme", '"sunset"'), ("edits", '{"craps/coconut": {"tips": "true"}}')]
)
def test_a_newer_versions_preference_is_passed_by_and_stays(home, key, value):
    said("craps")
    sql(home, "INSERT INTO preferences VALUES (1, ?, ?)", key, value)
    told = said("craps", "roll")
    assert "newer version" in told
    assert "damaged" not in told
    assert sql(home, "SELECT value FROM preferences WHERE key = ?", key) == [(value,)]


def test_a_new_field_needs_only_a_default():
    old = make_dataclass("Rules", [("decks", int)], slots=True)
    new = make_dataclass("Rules", [("decks", int), ("charlie", int, field(default=0))], slots=True)
    assert Codec(new).decode(Codec(old).encode(old(6))) == Codec(new).decode('{"decks":6}') == new(6, 0)
    with pytest.raises(TooNew):
        Codec(old).decode(Codec(new).encode(new(6, 5)))
    with pytest.raises(Unreadable):
        Codec(new).decode('{"decks":6,"charlix":5}')


def test_a_replaced_balance_is_told_unless_nothing_came_of_it(home):
    said("craps --balance 50000")
    assert "Player had 50,000 coconuts, and starts again with 100." in run("play craps --balance 100 --json").err
    with opened(home, "Bob"), opened(home, "Cy") as casino:
        with pytest.raises(Refused, match="another window"):
            casino.party.admit(["Player", "Bob"], 500)
        assert casino.take_notices() == []
