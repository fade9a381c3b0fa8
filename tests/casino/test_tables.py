"""Table files, and the user's own tables."""

import errno
import json
import random
import re
from contextlib import closing, suppress
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from casino_tui.casino import table_files
from casino_tui.casino.casino import Casino
from casino_tui.casino.games import BLACKJACK, CRAPS
from casino_tui.casino.tables import about, find_table, tables_of
from casino_tui.document import write_text
from casino_tui.errors import Refused
from tests.support import blackjack, craps
from tests.support.lines import answers, printed, run, said

LOCAL = 'game = "blackjack"\nrules = "2D H17 DAS"\nmin_bet = 25\n'


@pytest.fixture
def local(home):
    path = home / "tables" / "My Local.toml"
    path.parent.mkdir(parents=True)
    path.write_text(LOCAL)
    return path


@pytest.fixture
def casino(home):
    with closing(Casino(home)) as opened:
        opened.party.admit(["Ann"])
        yield opened


def test_the_built_in_tables():
    tables = tables_of(BLACKJACK)
    assert list(tables) == ["coconut", "strip", "downtown", "europe", "free-bet", "shuffler", "spanish"]
    assert tables["europe"].rule_string == "6D S17 DAS D9 ENHC ES10"
    assert tables["shuffler"].rule_string == "6D H17 DAS CSM"
    assert tables_of(CRAPS)["crapless"].differences(CRAPS.tables["strip"]) == {"crapless": "true"}


@pytest.mark.parametrize("game", [BLACKJACK, CRAPS], ids=lambda game: game.name)
def test_a_built_in_table_is_a_file_that_a_user_could_have_written(game):
    paths = list((Path(table_files.__file__).with_name("built_in_tables") / game.name).iterdir())
    assert {path.stem for path in paths} == game.tables.keys()
    assert game.tables["strip"] == game.plain
    for path in paths:
        write_text(table_files.own_folder() / "copy.toml", path.read_text("utf-8"))
        assert tables_of(game)["copy"].settings() == game.tables[path.stem].settings()
        assert about(game, "copy") == about(game, path.stem)
        assert about(game, "copy").endswith(".")


@pytest.mark.parametrize("name", ["europe", "spanish", "free-bet"])
def test_ones_own_file_takes_a_built_in_tables_place(local, casino, name):
    local.rename(local.with_name(f"{name}.toml"))
    for rules in (
        tables_of(BLACKJACK)[name],
        casino.tables.rules(BLACKJACK, name),
        find_table([BLACKJACK], name)[BLACKJACK],
    ):
        assert rules.rule_string == "2D H17 DAS"
    assert "A table of your own." in said("--practice --balance 5", f"2; {name}")


def test_two_files_with_one_table_name_are_both_named(local):
    local.with_name("my_local.toml").write_text('game = "blackjack"')
    (problem,) = json.loads(printed("tables --json"))["unreadable"]
    assert all(words in problem for words in ("My Local.toml", "my_local.toml", "the same table name"))
    assert problem in printed("edge blackjack --table my-local", status=2)
    assert find_table([BLACKJACK], str(local))[BLACKJACK].decks == 2


@pytest.mark.parametrize("quote", ['"', ""], ids=["strict", "quotes left out"])
def test_saving_over_a_file_keeps_its_comments_and_what_still_holds(local, casino, quote):
    lines = ["# Tuesdays", 'game = "blackjack" # cards', 'rules = "2D DAS"', "Max = 900 # cap", "h17 = true # sadly"]
    local.write_text("\n".join([*lines, "min_bet = 25 # weekdays", "# The end"]).replace('"', quote))
    rules = casino.tables.rules(BLACKJACK, "my-local").changed({"dealer": "s17", "min_bet": "50", "decks": "4"})
    casino.tables.save(BLACKJACK, rules, "my-local")
    assert tables_of(BLACKJACK)["my-local"] == rules
    assert re.findall("# (.*)", local.read_text()) == ["Tuesdays", "cards", "cap", "weekdays", "The end", "sadly"]
    assert '"2D DAS"' in local.read_text()


def test_a_full_disk_leaves_the_file_and_the_edits(local, casino, monkeypatch):
    rules = casino.tables.rules(BLACKJACK, "my-local").changed({"decks": "4"})
    casino.tables.edit(rules)
    monkeypatch.setattr("os.fsync", mock.Mock(side_effect=OSError(errno.ENOSPC, "No space left on device")))
    with pytest.raises(Refused, match="No space left"):
        casino.tables.save(BLACKJACK, rules, "my-local")
    assert (local.read_text(), casino.tables.rules(BLACKJACK, "my-local")) == (LOCAL, rules)


def test_edits_that_no_longer_fit_the_file_are_told_once_and_kept(local):
    said("--balance 1000", "2; my-local; set max_bet=50; sit")
    local.write_text(LOCAL.replace("25", "100"))
    line = "Your edits to the my-local blackjack table are not applied: they no longer fit its file. min_bet (100)"
    assert said("blackjack", "lobby; 2; sit").count(line) == 1
    assert line in run("play blackjack --json").err
    local.write_text(LOCAL)
    assert "bets from 25 to 50" in said("blackjack")


def test_a_last_table_that_can_no_longer_be_read_is_told(local):
    said("blackjack --table my-local")
    local.write_text(f"{LOCAL}deks = 2")
    assert "The my-local table cannot be used. My Local.toml: " in said("blackjack")


def test_a_file_is_found_by_name_or_path(local):
    for typed in ("my-local", "My Local", "my-local.toml", str(local)):
        rules = find_table([CRAPS, BLACKJACK], typed)[BLACKJACK]
        assert (rules.name, rules.rule_string, rules.min_bet, rules.side_bets) == ("my-local", "2D H17 DAS", 2500, True)


def test_a_file_is_read_as_people_save_it(local):
    meant = table_files.read(local)
    local.write_text(
        "Game = Blackjack\r\nrules = “2d, h17”\r\nDAS = Yes\r\nmin bet = $25 # weekdays", encoding="utf-16"
    )
    assert table_files.read(local) == meant


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("decks = 2", "names no game"),
        ("game = 'poker'", '"poker" is not a game'),
        ("game = 'craps'\nrules = '6D'", "blackjack only"),
        ("game = 'craps'", "is a craps table"),
        ("game = 'blackjack'\ndeks = 2", "Did you mean decks"),
        ("game = 'blackjack'\ndecks = 2\nDecks = 4", "given twice"),
        ("game = 'blackjack'\ndecks = [2]", "does not fit"),
        ("[[", "not TOML"),
        pytest.param("a." * 30_000 + "a = 1", "too deeply", id="one endless key"),
        pytest.param("#" * 70_000, "at most 64 KB", id="too large"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause_and_spoils_nothing_else(local, text, cause):
    local.write_text(text)
    assert cause in printed("edge blackjack --table my-local", status=2)
    assert "my-local" not in tables_of(BLACKJACK)


def test_the_casinos_own_names_are_reserved(local, casino):
    path = local.rename(local.with_name("Strip.toml"))
    assert tables_of(BLACKJACK)["strip"] == BLACKJACK.tables["strip"]
    assert "reserved" in table_files.problems()[0]
    assert not casino.tables.owns("strip")
    assert "reserved" in printed(f"chart --table {path}", status=2)


@given(st.text() | st.lists(st.sampled_from([*LOCAL.split("\n"), "decks = 1e9", "=", "[x]", "rules=7"])).map("\n".join))
def test_any_file_gives_a_table_or_a_refusal(local, text):
    local.write_text(text, encoding="utf-8", errors="replace")
    with suppress(Refused):
        assert table_files.read(local).rules.name == "my-local"


@given(st.text())
def test_any_name_is_refused_or_names_its_own_file(text):
    with suppress(Refused):
        name = table_files.parse_table_name(text)
        path = table_files.own_folder() / f"{name}.toml"
        assert (path.parent, table_files.name_of(path)) == (table_files.own_folder(), name)


@pytest.mark.parametrize("game", [BLACKJACK, CRAPS], ids=lambda game: game.name)
def test_any_table_is_saved_as_it_is(casino, game):
    pick = random.Random(1)
    for number in range(10):
        rules = blackjack.random_rules(pick) if game is BLACKJACK else craps.random_rules(pick, "full")
        assert (
            casino.tables.rules(game, casino.tables.save(game, rules, f"Table {number}")).settings() == rules.settings()
        )


@pytest.mark.parametrize("name", ["", "strip", "europe", "my local", "../up", "nul", "x" * 21, "a\x1b"])
def test_a_name_that_is_taken_or_unfit_is_refused(local, casino, name):
    with pytest.raises(Refused):
        casino.tables.save(BLACKJACK, BLACKJACK.tables["downtown"], name)
    assert (list(local.parent.iterdir()), local.read_text()) == ([local], LOCAL)


def test_saving_moves_the_edits_to_the_new_table(casino):
    casino.tables.edit(casino.tables.rules(BLACKJACK, "strip").changed({"decks": "1"}))
    casino.tables.save(BLACKJACK, casino.tables.rules(BLACKJACK, "strip"), "mine")
    assert (casino.tables.rules(BLACKJACK, "strip").decks, casino.tables.rules(BLACKJACK, "mine").decks) == (6, 1)
    casino.tables.save(BLACKJACK, casino.tables.rules(BLACKJACK, "mine").changed({"decks": "2"}), "mine")
    assert tables_of(BLACKJACK)["mine"].decks == 2


@pytest.mark.parametrize(
    "typed", ["2; europe; rename mine", "2; delete europe", "2; delete strip", "1; delete my-local"]
)
def test_only_ones_own_tables_of_this_game_are_renamed_or_deleted(local, typed):
    assert "not one of your saved" in answers("--balance 100", typed)[-1]["error"]
    assert list(local.parent.iterdir()) == [local]


def test_a_file_from_elsewhere_does_not_replace_ones_own_of_that_name(local, tmp_path):
    (tmp_path / "my-local.toml").write_text('game = "blackjack"')
    refusals = answers(f"--balance 100 --table {tmp_path / 'my-local.toml'}", "2; save my-local; delete my-local")[-2:]
    assert ([each["ok"] for each in refusals], local.read_text()) == ([False, False], LOCAL)


def test_practice_changes_no_file(local):
    assert answers("--practice --balance 100", "2; my-local; save other; delete my-local; sit")[-1]["table"] == "other"
    assert list(local.parent.iterdir()) == [local]


def test_everyones_edits_and_last_table_follow_a_new_name(local):
    said("--player Bob --balance 500", "2; my-local; set decks=4; sit")
    said("--player Ann --balance 500", "2; my-local; rename home")
    assert "4D H17 DAS" in said("blackjack --player Bob")
    assert answers("blackjack --player Bob")[0]["table"] == "home"


@pytest.mark.parametrize("gone", ["rename other", "delete my-local"])
def test_an_open_round_outlives_its_table(local, gone):
    opened = next(
        last for _ in range(50) if (last := answers("blackjack --table my-local", "deal")[-1])["phase"] != "settled"
    )
    said("", f"keep; 2; {gone}")
    assert not local.exists()
    resumed, *_, after = answers("blackjack", "decline; stand; again")
    assert (resumed["table"], resumed["players"]) == ("my-local", opened["players"])
    assert after["table"] == ("other" if gone.startswith("rename") else "coconut")


def test_a_file_from_elsewhere_is_for_this_visit_only(tmp_path):
    (tmp_path / "trip.toml").write_text(LOCAL)
    said("blackjack --table downtown")
    assert answers(f"blackjack --table {tmp_path / 'trip.toml'}", "lobby; 2; sit")[-1]["table"] == "trip"
    assert answers("blackjack")[0]["table"] == "downtown"


def test_a_setting_is_suggested_only_for_a_slip():
    assert "Did you mean decks?" in printed("edge blackjack --set deks=2", status=2)
    assert "Did you mean" not in printed("edge blackjack --set resplit=false", status=2)


def test_rules_go_between_the_table_and_set():
    text = said("blackjack --table downtown --rules '8D LS' --set decks=4 --practice")
    assert "bets from 5 to 1,000" in text
    assert "4D S17 LS:" in text
    assert "blackjack only" in printed("edge craps --rules 6D", status=2)


def test_an_answer_says_when_edits_were_not_applied():
    before = printed("edge blackjack --table strip --json")
    said("--balance 100", "2; strip; set decks=1")
    note = "Your saved edits to the strip table are not applied here: decks=1."
    assert note in printed("edge blackjack --table strip")
    assert run("edge blackjack --table strip --json")[1:] == (before, f"{note}\n")
    assert note in said("blackjack --table strip --set dealer=h17")
    assert "edits" not in said("blackjack --table strip") + printed("edge craps --table strip")


def test_tables_lists_every_table_and_what_is_wrong_with_the_rest(local):
    local.with_name("broken.toml").write_text("game = 7")
    listed = json.loads(printed("tables --json"))
    edges = {(table["game"], table["name"]): table["house_edge"] for table in listed["tables"]}
    assert edges["blackjack", "strip"] == pytest.approx(0.003302680373)
    assert edges["craps", "strip"] == pytest.approx(7 / 495)
    assert listed["unreadable"][0].startswith("broken.toml: ")
    assert "my-local (blackjack, your own): bets from 25 to 5,000" in printed("tables")


def test_completion_offers_the_games_own_tables(local, monkeypatch):
    monkeypatch.setenv("_CASINO_TUI_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", "casino-tui edge blackjack --table ")
    monkeypatch.setenv("COMP_CWORD", "4")
    assert printed("").split()[-3:] == ["plain,shuffler", "plain,spanish", "plain,my-local"]
