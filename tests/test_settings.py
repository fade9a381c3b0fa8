from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from casino_tui.casino.games import GAMES
from casino_tui.errors import Refused
from casino_tui.money import COCONUT

TABLES = {name: game.tables for name, game in GAMES.items()}
STRIP = TABLES["blackjack"]["strip"]


@pytest.mark.parametrize("game", TABLES)
def test_every_value_reads_back_as_it_is_written(game):
    base = TABLES[game]["coconut"].changed({"min_bet": "1"} | ({"double": "one-card"} if game == "blackjack" else {}))
    for setting in base.SETTINGS:
        for step in setting.steps:
            assert base.changed({setting.key: step}).settings()[setting.key] == step
    for rules in TABLES[game].values():
        assert rules.changed(rules.settings()) == rules


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("5/6", 260),
        ("4.5/6", 234),
        ("4,5 / 6", 234),
        ("5 of 6 decks", 260),
        ("2/3", 208),
        ("0,8", 250),
        ("62,5 %", 195),
    ],
)
def test_penetration_is_read_as_players_write_it(typed, cards):
    assert STRIP.changed({"pen": typed}).cut_card == cards


def test_deck_is_a_kind_or_a_number():
    assert STRIP.changed({"deck": "1"}).differences(STRIP) == {"decks": "1"}
    assert STRIP.changed({"deck": "2"}).differences(STRIP) == {"decks": "2"}
    assert STRIP.changed({"deck": "Spanish"}).differences(STRIP) == {"deck": "spanish"}


@pytest.mark.parametrize(
    ("key", "advice"),
    [
        ("peak", "Did you mean peek"),
        *((key, "Choose from") for key in ("resplit", "surrender_against_ten", "no_peek", "redouble", "dealer_21")),
    ],
)
def test_a_slip_gets_a_suggestion_and_another_rule_does_not(key, advice):
    with pytest.raises(Refused, match=advice):
        STRIP.changed({key: "true"})


def test_keys_and_values_are_read_as_people_type_them():
    rules = STRIP.changed({" Max-Bet ": "2k", "DEALER": " H17 ", "peek": "No", "penetration": "50%"})
    assert (rules.max_bet, rules.dealer, rules.peek, rules.penetration) == (2000 * COCONUT, "h17", False, 0.5)


@pytest.mark.parametrize(
    ("game", "typed", "meant"),
    [
        ("blackjack", "das=no", "double_after_split=false"),
        ("blackjack", "RSA=true", "resplit_aces=true"),
        ("blackjack", "h17=true", "dealer=h17"),
        ("blackjack", "dealer=Hits soft 17", "dealer=h17"),
        ("blackjack", "surrender=none", "surrender=false"),
        ("blackjack", "surrender=late", "surrender=true peek=true"),
        ("blackjack", "surrender=Early", "surrender=true peek=false"),
        ("blackjack", "blackjack_pays=6/5", "blackjack_pays=6:5"),
        ("blackjack", "bj=6 to 5", "blackjack_pays=6:5"),
        ("blackjack", "pen=80", "penetration=0.8"),
        ("blackjack", "csm=yes", "shuffle=every-round"),
        ("craps", "odds=10x", "odds=10"),
        ("craps", "odds=3-4-5x", "odds=3-4-5"),
        ("craps", "vig=up front", "vig=up-front"),
        ("craps", "min=25", "min_bet=25"),
    ],
)
def test_short_names(game, typed, meant):
    spelled = TABLES[game]["strip"].spelled_out(dict([typed.split("=")]))
    assert spelled == dict(each.split("=") for each in meant.split())


@pytest.mark.parametrize("game", TABLES)
def test_a_players_words_for_a_value_can_be_typed_back(game):
    rules = TABLES[game]["strip"]
    for setting in rules.SETTINGS:
        for step in setting.steps:
            assert rules.spelled_out({setting.key: setting.spoken(step)}) == {setting.key: step}


def test_changes_that_disagree_are_refused_with_both_readings():
    with pytest.raises(Refused, match="peek=true, and the other peek=false"):
        STRIP.changed({"surrender": "late", "peek": "no"})


@given(st.data())
def test_any_change_gives_rules_or_a_refusal(data):
    rules = data.draw(st.sampled_from([tables["strip"] for tables in TABLES.values()]))
    keys = st.sampled_from([*rules.settings(), *rules.SHORTHANDS]) | st.text()
    with suppress(Refused):
        changed = rules.changed(data.draw(st.dictionaries(keys, st.text() | st.text("0123456789x:/-.% "), max_size=2)))
        assert rules.changed(changed.settings()) == changed


def test_limits_are_checked_together():
    assert STRIP.changed({"min_bet": "9000", "max_bet": "9000"}).min_bet == 9000 * COCONUT


@pytest.mark.parametrize(
    ("key", "text", "message"),
    [
        ("deks", "2", "Did you mean decks"),
        ("name", "mine", "no setting"),
        ("decks", "0", "decks: .* from 1 to 8"),
        ("decks", "9", "from 1 to 8"),
        ("decks", "", "from 1 to 8"),
        ("dealer", "s18", "s17, h17, s16"),
        ("peek", "maybe", "true or false"),
        ("max_hands", "5", "2, 3, 4"),
        ("min_bet", "1.5", "min_bet: .* whole"),
        ("min_bet", "5001", "more than max_bet"),
        ("penetration", "0.24", "0.25 to 0.9"),
        ("penetration", "0.91", "0.25 to 0.9"),
        ("penetration", "nan", "0.25 to 0.9"),
    ],
)
def test_a_bad_setting_is_refused_by_name(key, text, message):
    with pytest.raises(Refused, match=message):
        STRIP.changed({key: text})
