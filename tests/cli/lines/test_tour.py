import pytest

from tests.support.lines import answers, printed, said, table_of

ROUND = "choose 1; deal; roll; stand; "


def test_it_opens_with_a_choice_of_charms_and_then_bets_the_least():
    first, second, seated = answers("tour --code mango", "choose 1; 2")
    assert ("choose" in first["legal"], first["players"][0]["balance"]) == (True, 200)
    assert first["tour"].items() >= {"code": "MANGO", "level": 1, "stop": 1, "charms": [], "over": None}.items()
    assert second["tour"]["charms"] == [first["tour"]["offers"][0]["name"]]
    assert (seated["tour"]["offers"], seated["players"][0]["on_table"]) == ([], 10)
    assert "choose" not in seated["legal"]


@pytest.mark.parametrize("code", ["A", "MANGO"])
def test_four_commands_reach_the_end_and_legal_tells_which_will_do(code):
    heard = answers(f"tour --practice --code {code}", ROUND * 150 + "review")
    for before, line, after in zip(heard, ROUND.split("; ")[:-1] * 150, heard[1:], strict=False):
        assert after["ok"] == (line.split()[0] in before["legal"])
    assert heard[-1]["tour"]["over"] in ("won", "lost")
    assert "Table 1: you took" in heard[-1]["message"]
    assert any("Your plays gave up" in answer.get("message", "") for answer in heard)


def test_a_result_says_what_each_charm_added():
    told = said("tour --code MANGO", "3; 2; " + "deal; stand; " * 3)
    assert "wins 30, dealer busts.\nBefore charms +10, Sandcastle +20, making +30." in told


def test_it_goes_on_where_it_was_left_and_another_code_waits_until_it_is_given_up():
    left = answers("tour --code MANGO", "1; 2; deal; stand; deal; deal")[-1]
    assert table_of(answers("tour")[0]) == table_of(answers("tour --code mango")[0]) == table_of(left)
    assert "give-up" in printed("play tour --code KIWI", status=2)
    assert answers("tour --code KIWI --practice")[0]["tour"]["code"] == "KIWI"
    assert answers("tour", "give-up")[-1]["tour"]["over"] == "lost"
    assert answers("tour --code KIWI")[0]["tour"]["code"] == "KIWI"


def test_a_level_that_is_not_open_needs_a_code():
    assert "Level 3 opens" in printed("play tour --level 3", status=2)
    assert "type KIWI 3" in said("tour --level 3 --code kiwi", "give-up")


def test_hint_works_only_where_nothing_is_saved():
    assert "no hint" in answers("tour --code MANGO", "1; 2; hint")[-1]["error"]
    heard = answers("tour --code MANGO --practice", "3; 2; " + "deal; hint; stand; " * 20 + "1; 1; hint")
    assert heard[4]["hint"]["best"] == "stand"  # On 14 against a 10, because of the Sandcastle.
    assert sum(heard[-1]["hint"]["bets"].values()) >= 15


@pytest.mark.parametrize("line", ["choose 0", "choose 4", "choose", "choose x", "deal", "join Bob", "review", ""])
def test_a_bad_line_changes_nothing(line):
    before, after = answers("tour --code MANGO", f"{line} ")
    assert (after["ok"], table_of(after)) == (False, table_of(before))


@pytest.mark.parametrize("arguments", ["tour --table strip", "tour --balance 5", "tour --code a-b", "craps --code A"])
def test_what_has_no_place_on_the_tour_is_refused(arguments):
    assert "our" in printed(f"play {arguments}", status=2)


def test_the_rules_end_with_the_charms_and_name_no_edge_that_ignores_them():
    rules = answers("tour --code MANGO", "1; 2; rules")[-1]["message"]
    assert ("Dealer." in rules, "Centipede:" in rules, "%" in rules.split("The aim")[0]) == (True, True, False)
