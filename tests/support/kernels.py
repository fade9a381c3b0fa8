"""Holding a kernel to the real game."""

from itertools import count

import numpy as np
import pytest

from casino_tui.lab import slow
from casino_tui.lab.batch import BOTTOMLESS, PLAYS, Terms, empty_batch
from casino_tui.lab.games import game_of
from casino_tui.lab.stream import VISIT_DRAWS, origin


def assert_engines_agree(rules, strategy, balance, plays, seed):
    """After every round or roll, over as many visits as it takes to play that many."""
    kernel = game_of(rules).kernel(strategy, rules)
    for visit in count():
        terms = Terms(balance, -1, 2 * BOTTOMLESS, np.arange(plays + 1))
        position = origin(seed) + visit * VISIT_DRAWS
        (real,) = slow.visit(rules, strategy, terms, position)
        compiled = empty_batch(1, terms)
        kernel(terms, position, compiled)
        assert compiled.worth.tolist() == real.worth.tolist()
        assert compiled.stuck.tolist() == real.stuck.tolist()
        assert compiled.sums.tolist() == pytest.approx(real.sums.tolist())
        assert (compiled.needed[0], compiled.fired[0]) == (real.needed[0], real.fired[0])
        plays -= int(real.sums[PLAYS])
        if not plays or not real.sums[PLAYS]:
            return


def random_rules(table, chance, **fixed):
    settings = {setting.key: chance.choice(setting.steps) for setting in table.SETTINGS}
    least = chance.choice([1, 3, 5, 7, 10, 25])
    return table.changed(settings | {"min_bet": str(least), "max_bet": str(least * chance.choice([4, 7, 500]))} | fixed)
