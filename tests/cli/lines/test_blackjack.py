import json

import pytest

from tests.support.lines import answers, printed, said, table_of


def test_the_state_in_play():
    *_, state = answers("blackjack --cards 'AS 9H 7D KC'", "DEAL")
    assert table_of(state) == {
        "phase": "playing",
        "table": "coconut",
        "turn": 0,
        "hand": 0,
        "legal": ["hit", "stand", "double"],
        "players": [
            {
                "name": "Player",
                "balance": 995,
                "on_table": 5,
                "insurance": 0,
                "hands": [
                    {
                        "cards": ["AS", "7D"],
                        "total": 18,
                        "soft": True,
                        "bet": 5,
                        "free": 0,
                        "result": None,
                        "reason": None,
                        "spot": 0,
                    }
                ],
                "side_bets": {},
            }
        ],
        "others": [],
        "dealer": {"cards": ["9H", None], "total": 9},
    }


def test_a_free_stake_is_neither_in_the_bet_nor_on_the_table():
    table = "blackjack --table strip --set free_splits=true --set free_doubles=true --cards '8 6 8 K 3 9 7 K'"
    *_, playing, settled = (each["players"][0] for each in answers(table, "deal; split; double; stand"))
    assert (playing["on_table"], [(hand["bet"], hand["free"]) for hand in playing["hands"]]) == (
        10,
        [(10, 10), (0, 10)],
    )
    assert (settled["balance"], [hand["reason"] for hand in settled["hands"]]) == (1030, ["dealer-bust"] * 2)


@pytest.mark.parametrize(
    ("cards", "typed", "balance"),
    [
        ("A A K 9", "even money", 1010),
        ("A A K K", "Take even-money", 1010),
        ("K A 9 K", "insurance", 1000),
        ("K A 9 7", "no insurance; stay", 1010),
        ("5 9 6 9 K", "double down", 1020),
    ],
)
def test_what_players_say_at_a_table_is_understood(cards, typed, balance):
    *_, state = answers(f"blackjack --table strip --cards '{cards}'", f"deal; {typed}")
    assert (state["phase"], state["players"][0]["balance"]) == ("settled", balance)


@pytest.mark.parametrize(
    ("options", "cause"),
    [("--cards 'K A 9 K'", "is for a blackjack"), ("--cards 'A A K 9' --set bj=6:5", "does not come to even money")],
)
def test_even_money_is_refused_where_insurance_is_not_that(options, cause):
    *_, state = answers(f"blackjack --table strip {options}", "deal; even money")
    assert cause in state["error"]


@pytest.mark.parametrize("word", ["surrender", "rescue"])
def test_a_rescue_is_a_surrender(word):
    *_, state = answers("blackjack --table strip --set rescue=true --cards '5 K 6 Q 2'", f"deal; double; {word}")
    (hand,) = state["players"][0]["hands"]
    assert (hand["result"], hand["reason"], state["players"][0]["balance"]) == ("surrender", "rescue", 990)


@pytest.mark.parametrize("form", ["", "--json"])
def test_nothing_tells_of_the_hole_card(form):
    typed = "deal; hint; decline; look; hint; split; help"
    one, other = (said(f"blackjack --table strip --cards '8S AS 8H {hole} 2D' {form}", typed) for hole in ("9C", "4D"))
    assert one == other


def test_turn_and_hand_follow_three_players_through_insurance_and_a_split():
    table = "blackjack --table strip --player Ann --player Bob --player Cy --cards 'K 8 A A 6 8 K 7 K A'"
    states = answers(table, "deal; bet 1; deal; deal; decline; insure; decline; surrender; split; stand; stand")
    assert " ".join(f"{each['phase'][0]}{each['turn']}{each['hand']}" for each in states) == (
        "b00 b10 b10 b20 i00 i10 i20 p00 p10 p10 p11 s00"
    )
    assert [each["players"][1]["on_table"] for each in states[5:]] == [11, 16.5, 11, 11, 22, 22, 0]
    assert [[hand["result"] for hand in each["hands"]] for each in states[-1]["players"]] == [
        ["surrender"],
        ["push", "win"],
        ["blackjack"],
    ]
    assert [each["balance"] for each in states[-1]["players"]] == [995, 1005.5, 1015]


@pytest.mark.parametrize(
    ("word", "phase", "bet"),
    [("again", "betting", 5), ("bet 1", "betting", 6), ("deal", "playing", 5), ("repeat", "playing", 25)],
)
def test_the_ways_into_the_next_round(word, phase, bet):
    *_, state = answers("blackjack --cards 'K 9 9 8 K 9 9 8'", f"bet 20; deal; stand; {word}")
    assert (state["phase"], state["players"][0]["on_table"]) == (phase, bet)


@pytest.mark.parametrize("word", ["again", "bet 1", "deal"])
def test_a_broke_player_is_told_why_and_the_program_ends(word):
    *_, settled, left = answers("blackjack --balance 7 --cards 'K 9 7 K'", f"deal; stand; {word}; look")
    assert (settled["legal"], left["phase"], left["legal"]) == (["again"], "left", [])
    assert (left["players"][0]["balance"], left["players"][0]["on_table"]) == (2, 0)
    assert "table minimum is 5" in left["message"]


def test_a_round_read_aloud():
    assert said("blackjack --cards 'AS 9H 7D TC 2S'", "deal; double 3; hit; stand").splitlines()[2:-4] == [
        "Player bets 5, with 995 in hand. Bet or deal?",
        "Your hand: ace of spades and 7 of diamonds, making soft 18. Bet 5.",
        "The dealer shows the 9 of hearts.",
        "Your hand: soft 18 against a 9. Double, hit or stand?",
        "Player doubles, and has 8 on the table.",
        "Your hand: soft 18 against a 9. Hit or stand?",
        "Your hand draws the 2 of spades: soft 20.",
        "Your hand: soft 20 against a 9. Hit or stand?",
        "The dealer turns over the 10 of clubs, and has 19.",
        "Your hand: wins 8, 20 beats 19.",
        "Player has 1,008 coconuts.",
        "Again, repeat or lobby?",
    ]


def test_help_lists_what_is_legal_now():
    _, betting, _, playing = answers("blackjack --table strip --cards '8 9 8 K'", "help; deal; HELP")
    assert "Legal now: bet AMOUNT, clear, deal, spots NUMBER." in betting["message"]
    assert "Legal now: hit, stand, split, double, surrender." in playing["message"]


def test_a_hint_is_in_coconuts_and_changes_nothing():
    _, early, dealt, hinted = answers("blackjack --cards 'K 6 K 9'", "hint; deal; hint")
    assert "once the cards are dealt" in early["error"]
    hint = hinted.pop("hint")
    assert (hint["best"], hint["amount"], set(hint["ev"])) == ("double", 10, set(dealt["legal"]))
    assert hint["ev"]["double"] == pytest.approx(3 * hint["ev"]["stand"])
    assert 3 < hint["ev"]["stand"] < 4
    assert table_of(hinted) == table_of(dealt)


@pytest.mark.parametrize(("mode", "before", "after"), [("off", 0, 0), ("after", 0, 1), ("before", 1, 1)])
def test_the_coach_speaks_when_asked_to(mode, before, after):
    text = said("blackjack --table strip --cards 'K 6 K 9 5'", f"coach {mode}; deal; hit")
    assert (text.count("The coach says stand"), text.count("Coach: Hitting costs")) == (before, after)


def test_players_join_and_leave_between_rounds_at_the_same_shoe():
    typed = "join O'Neil; join o'neil; deal; deal; join Cy; stand; stand; leave Cy; leave PLAYER; leave O'Neil; deal"
    states = answers("blackjack --cards 'K K 9 9 9 8 AS 9 KS 8'", typed)
    assert [each["error"] for each in states if not each["ok"]] == [
        "O'Neil is here already, with 1,000 coconuts.",
        "Players join and leave between rounds.",
        'Nobody called "Cy" is at the table.',
        "O'Neil is the only player here. Bring in another first.",
    ]
    [player] = states[-1]["players"]
    assert (player["name"], player["balance"], player["hands"][0]["cards"]) == ("O'Neil", 1012.5, ["AS", "KS"])


def test_spots_side_bets_and_computer_players_in_json():
    table = "blackjack --table strip --set others=1 --cards 'T 8H 9 7 T 8D 9 T'"
    *_, waiting, dealt = answers(table, "spots 2; bet pairs 2; bet 21+3 1; deal")
    assert [(hand["spot"], hand["bet"]) for hand in waiting["players"][0]["hands"]] == [(0, 10), (1, 10)]
    (player,), (other,) = dealt["players"], dealt["others"]
    assert [hand["total"] for hand in (*other["hands"], *player["hands"])] == [20, 16, 18]
    assert player["side_bets"]["pairs"] == {"bet": 2, "line": "coloured pair", "net": 24}
    assert (player["balance"], player["on_table"], dealt["turn"]) == (1003, 20, 0)


def test_spots_and_side_bets_in_words():
    text = said("blackjack --table strip --cards '8H 9 7 8D 9 T 2'", "spots 2; bet pairs 2; deal; split")
    assert "bets 10 on each of 2 spots and 2 on pairs" in text
    assert "Pairs wins 24: a coloured pair." in text
    assert "First spot, first hand: 10 against a 7." in text


def test_a_skipped_round_costs_nothing_and_is_in_no_record():
    *_, last = answers("blackjack --table strip --set others=2", "skip; skip")
    assert (last["phase"], last["players"][0]["balance"], last["players"][0]["hands"]) == ("settled", 1000, [])
    assert json.loads(printed("stats --json"))["rounds"] == 0


def test_the_coach_goes_by_the_tables_own_indices():
    *_, last = answers("blackjack --table downtown --cards '8 A 3 7'", "standard hi-lo; deal; decline; hint")
    assert last["hint"]["best"] == "double"


def test_the_count_and_the_ramp_are_chosen_once_and_kept():
    said("blackjack --table downtown", "count ko; ramp 0:1,2:4; indices 3")
    count, ramp, indices, refused = answers("blackjack", "count; ramp; indices; ramp 1,2,4")[1:]
    assert count["message"] == "KO: the running count is -4."
    assert "20 at +2 or more" in ramp["message"]
    assert indices["message"].count(":") == 4
    assert not refused["ok"]


def test_a_counter_is_told_what_to_bet_and_when_they_did_not():
    table = "blackjack --table strip --set decks=1 --cards '2 3 4 5 6 6  T 9 T 9'"
    first = "standard hi-lo; ramp 1,2,4; coach after; deal; stand"
    assert answers(table, f"{first}; hint")[-1]["hint"] == {"bet": 40, "count": 6, "sit_out": False}
    assert "Coach: You bet 10 at a true count of +6: your ramp says 40." in said(table, f"{first}; deal")
    assert "Coach: You bet" not in said(table, f"{first}; bet 30; deal")
