import re

import pytest

from casino_tui.words.craps.felt import changes, next_step, report
from tests.support.craps import Table, covered


def told(table, width=78, rows=2):
    return [text for text, _ in report(table.events[0].view, table.events, width, rows)]


def test_a_few_results_are_told_in_full():
    assert told(Table("bet pass 10; bet field 10; 34")) == [
        "Rolled 3 and 4, making 7. On a first roll, that wins the line. You break even.",
        "Field loses 10. Pass line wins 10.",
    ]


@pytest.mark.parametrize("dice", ["11", "22", "34", "44", "56"])
@pytest.mark.parametrize(("width", "rows"), [(78, 2), (138, 3)])
def test_many_results_fit_and_add_up(dice, width, rows):
    table = covered().play(dice)
    lines = told(table, width, rows)
    won, lost = (int(each.replace(",", "")) for each in re.findall(r"(?:Won|Lost) ([0-9,]+)", " ".join(lines)))
    assert lines[0].startswith("Rolled")
    assert len(lines) == rows and max(map(len, lines)) <= width
    assert (won - lost) * 100 == table.view.last_net


def test_many_changes_are_summed():
    assert changes(Table("across").events) == "You add 64 to 6 spots."
    assert changes(Table("across; clear").events) == "You take down 64 from 6 spots."


def test_a_newcomer_is_led_to_the_line_and_then_to_odds():
    assert "pass line" in next_step(Table().view)
    assert "add odds" in next_step(Table("bet pass 10; 22").view)
    assert "Roll a 4" in next_step(Table("bet pass 10; 22; max-odds").view)
