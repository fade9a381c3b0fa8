"""A counter's record."""

import csv
import json

import pytest

from casino_tui.blackjack.moves import Command, Move
from casino_tui.blackjack.side_bets import SideBet
from casino_tui.casino.games import BLACKJACK
from casino_tui.coach.advice import advise
from casino_tui.coach.standard import Standard
from casino_tui.lab.survey import CountSurvey
from casino_tui.money import COCONUT
from casino_tui.odds.side_bets import side_bet_edge
from casino_tui.record.accuracy import accuracy
from casino_tui.store import count_checks
from casino_tui.words.record import report as words
from tests.support.casino import opened
from tests.support.lines import printed
from tests.support.record import graded, practising, three_rounds


def play_counted(casino, rounds):
    """Flawlessly. Each round's count and bet."""
    counter, sitting, bets = casino.preferences.counter, casino.sit(BLACKJACK, "strip"), []
    for _ in range(rounds):
        bets.append(advice := counter.advise_bet(sitting.view))
        if more := advice.bet - sitting.view.rules.min_bet:
            sitting.do(Command(Move.BET, more))
        sitting.do(Command(Move.DEAL))
        while sitting.view.in_play:
            sitting.do(advise(sitting.view, Standard.COUNT, counter).best)
    return bets


@pytest.mark.thorough
def test_a_flawless_counter_is_expected_to_win_what_the_lab_says():
    with practising() as casino:
        casino.prefer(count="zen", ramp="1-12")
        bets, found = play_counted(casino, 1220), graded(casino)
        skill, counter = accuracy(casino.database, 1, Standard.COUNT), casino.preferences.counter
    *_, run = CountSurvey(BLACKJACK.tables["strip"], counter.system, counter.top, 20_000_000).reports()
    advantage = {row.level: row.advantage for row in run.by_count}
    predicted = sum(advice.bet * advantage[advice.level] for advice in bets)
    assert predicted > 100 * COCONUT
    assert found.expected + found.mistakes == pytest.approx(predicted, rel=0.25)
    assert words.skill(skill, counter.system).startswith("No mistakes")
    assert words.skill(skill, counter.system).endswith("by the Zen indices.")
    assert found.mistakes < 0
    assert list(words.parts(found, skill)) == ["Expected", "Fine points", "Luck", "Net"]
    assert words.fine_points(found, skill).startswith(f"The fine points, {-found.mistakes / COCONUT:.2f}, are")


def test_every_spot_and_side_bet_is_expected_to_give_its_edge():
    with practising() as casino:
        sitting = casino.sit(BLACKJACK, "strip")
        for command in (
            Command(Move.SPOTS, spots=3),
            Command(Move.BET, 5 * COCONUT, SideBet.PAIRS),
            Command(Move.DEAL),
        ):
            sitting.do(command)
        while sitting.view.in_play:
            sitting.do(advise(sitting.view, Standard.BASIC).best)
        side = float(side_bet_edge(SideBet.PAIRS, sitting.view.rules))
        assert graded(casino).expected == pytest.approx(-3000 * 0.003302680373 - 500 * side)


def test_the_csv_ends_with_the_game_the_count_and_the_best_moves(home):
    three_rounds(home)
    heads, stood, natural, rolled = csv.reader(printed("history --csv").splitlines())
    new = heads.index("bets") + 1
    assert heads[new:][:7] == ["rules", "running_count", "true_count", "best", "cost", "perfect", "perfect_cost"]
    assert stood[new:][:4] == ["6D S17 DAS LS", "0", "0", "double"]
    assert float(stood[new + 6]) == pytest.approx(-json.loads(printed("stats --json"))["mistakes"], abs=1e-4)
    assert natural[new:] == ["6D S17 DAS LS", "3", "0", "", "0.0", "", "0.0", "basic", "hi-lo"]
    assert not any(rolled[new:])


def test_count_checks_are_in_the_record(home):
    three_rounds(home)
    with opened(home) as casino:
        for running, answer in ((3, 3), (-1.5, -1.5), (2, -1), (0, 1)):
            count_checks.add(casino.database, casino.party.lead.id, "halves", running, answer)
    assert json.loads(printed("stats --json"))["count_checks"] == {"checks": 4, "right": 2, "mean_error": 2}
    assert "Count checks: 2 of 4 right, and the rest off by 2.0 on average." in printed("stats")
