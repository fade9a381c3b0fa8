import pytest

from casino_tui.blackjack.rules import STRIP, Rules
from casino_tui.casino.games import BLACKJACK
from casino_tui.coach.counter import CardCounter
from casino_tui.errors import Refused
from casino_tui.odds.counting import coverage
from casino_tui.odds.counting.coverage import why_no_counting

NO_PEEK = STRIP.changed({"peek": "false"})


@pytest.mark.parametrize("setting", [each for each in Rules.SETTINGS if each.key not in coverage.COVERED])
def test_a_setting_that_is_not_covered_is_refused_by_name(setting):
    rules = NO_PEEK.changed({setting.key: setting.steps[1]})
    for ask in (CardCounter().indices, CardCounter().ramp_at):
        with pytest.raises(Refused, match=f"{setting.key}={setting.steps[1]}"):
            ask(rules)


def test_the_plain_tables_are_covered():
    refused = {name for name, rules in BLACKJACK.tables.items() if why_no_counting(rules)}
    assert refused == {"spanish", "free-bet"}
