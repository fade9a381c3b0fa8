import pytest

from casino_tui.casino.tables import TABLES
from casino_tui.errors import Refused
from casino_tui.money import COCONUT

STRIP = TABLES["blackjack"]["strip"]


@pytest.mark.parametrize("game", TABLES)
def test_every_value_reads_back_as_it_is_written(game):
    base = TABLES[game]["coconut"].changed({"min_bet": "1"})
    for setting in base.SETTINGS:
        for step in setting.steps:
            assert base.changed({setting.key: step}).settings()[setting.key] == step
    for rules in TABLES[game].values():
        assert rules.changed(rules.settings()) == rules


def test_keys_and_values_are_read_as_people_type_them():
    rules = STRIP.changed({" Max-Bet ": "2k", "DEALER": " H17 ", "peek": "No", "penetration": "50%"})
    assert (rules.max_bet, rules.dealer, rules.peek, rules.penetration) == (2000 * COCONUT, "h17", False, 0.5)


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
