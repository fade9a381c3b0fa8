"""A player's own chart in the lab."""

import random

import pytest

from casino_tui.lab.blackjack.strategy import BlackjackStrategy
from casino_tui.money import COCONUT
from casino_tui.odds.chart import LEGEND, basic_chart
from tests.support.kernels import assert_engines_agree
from tests.support.odds import table


@pytest.mark.parametrize("name", ["strip", "coconut", "spanish free_splits=true"])
def test_the_kernel_plays_any_codes_as_the_game_does(name):
    basic, pick = basic_chart(table(name)), random.Random(name)
    own = basic.changed({cell: pick.choice([*LEGEND, "S3", "H4Ds"]) for cell in basic.cells})
    assert_engines_agree(basic.rules, BlackjackStrategy("mine", "", chart=own), 500 * COCONUT, 400, seed=1)
