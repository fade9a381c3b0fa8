import random
from unittest import mock

import pytest

from benchmarks.published import INDICES, SIX_DECKS, SURRENDER_INDICES
from casino_tui.blackjack.cards import DECK, RANKS, count_values, full_shoe, value
from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.rules import STRIP
from casino_tui.casino.games import BLACKJACK
from casino_tui.coach.appraisal import appraise
from casino_tui.coach.counter import CardCounter
from casino_tui.coach.situation import situation_at_count
from casino_tui.errors import Refused
from casino_tui.money import COCONUT
from casino_tui.odds import survey
from casino_tui.odds.counting import crossings
from casino_tui.odds.counting import indices as kept
from casino_tui.odds.counting.edge import shoe_edge
from casino_tui.odds.counting.indices import indices
from casino_tui.odds.counting.ramp import Spread
from casino_tui.odds.counting.systems import HI_LO, KO, SYSTEMS, ZEN, parse_system
from casino_tui.odds.edge import house_edge
from tests.support.repeats import first

COCONUT_TABLE, DOWNTOWN = BLACKJACK.tables["coconut"], BLACKJACK.tables["downtown"]
LATER = (Move.HIT, Move.STAND)
FIRST = (*LATER, Move.DOUBLE)
PAIR = (*FIRST, Move.SPLIT)
SURRENDER = (*FIRST, Move.SURRENDER)


def named(found):
    return {f"{play.hand} {RANKS[play.upcard - 1]} {play.at_or_above}": play.index for play in found.plays}


@pytest.mark.parametrize(("rules", "published"), [(SIX_DECKS, INDICES), (STRIP, SURRENDER_INDICES)])
def test_hi_lo_is_within_one_of_the_published_indices(rules, published):
    found = indices(rules, HI_LO)
    theirs = {play: int(index) for play, _, index in (each.rpartition(" ") for each in published.split(", "))}
    assert {play: named(found)[play] for play in theirs} == pytest.approx(theirs, abs=1)
    assert (found.insurance.index, found.plays[0].hand, found.plays[0].index) == (3, "hard 16", 0)


def two_cards(row):
    if row.kind == "pair":
        return RANKS[row.number - 1] * 2
    if row.kind == "soft":
        return "A" + RANKS[row.number - 12]
    high = min(row.number - 2, 10)
    return RANKS[high - 1] + RANKS[row.number - high - 1]


@pytest.mark.parametrize("case", first(2, [(COCONUT_TABLE, HI_LO), (STRIP, ZEN), (DOWNTOWN, ZEN)]))
def test_the_exact_odds_change_sides_at_each_index(case):
    rules, system = case
    plays = [play for play in indices(rules, system, 40).plays if play.row.number != 20]
    assert len(plays) > 30
    # An index is for every hand of its total, and particular cards move it: the more, the fewer the decks.
    off = 2 if rules.decks > 2 else 6
    for play in plays:
        for count in (play.index - off, play.index + off):
            view = situation_at_count(rules, two_cards(play.row), RANKS[play.upcard - 1], system, count)
            assert system.count(view.unseen) == count
            assert max((play.at_or_above, play.below), key=appraise(view).values.get) is play.move_at(count), play


@pytest.mark.parametrize("system", first(2, [KO, parse_system("1 -1 -1 -1 -1 -1 0 0 0 1"), *SYSTEMS.values()]))
def test_plays_are_in_range_and_ranked(system):
    found = indices(STRIP, system)
    gains = [play.gain for play in found.plays]
    assert gains == sorted(gains, reverse=True)
    assert gains[0] > 0
    assert all(abs(play.index) <= 10 and play.at_or_above is not play.below for play in found.plays)
    assert indices(STRIP, system, 5).plays == found.plays[:5]
    assert (found.insurance.at_or_above is Move.INSURE) == (system.tag("T") < 0)


def test_an_unbalanced_count_goes_by_its_running_count():
    ko, start = indices(STRIP, KO), KO.count(full_shoe(6))
    assert [ko.decide("T3", 2, count, FIRST).move for count in (start, 0)] == [Move.STAND, Move.STAND]
    assert [ko.decide("T24", 10, count, LATER).move for count in (start, 0)] == [Move.HIT, Move.STAND]
    assert ko.insurance.index == pytest.approx(3, abs=1)  # As Vancura and Fuchs teach it.


@pytest.mark.parametrize(
    ("cards", "upcard", "count", "legal", "expected"),
    [
        ("T5", "T", 9, SURRENDER, Move.SURRENDER),
        ("T5", "T", -1, SURRENDER, Move.HIT),
        ("T5", "T", 9, FIRST, Move.STAND),
        ("88", "T", 3, PAIR, Move.SPLIT),
        ("88", "T", 3, FIRST, Move.STAND),
        ("55", "T", 9, PAIR, Move.DOUBLE),
        ("TT", "6", 4, PAIR, Move.SPLIT),
        ("TT", "6", 3, PAIR, Move.STAND),
        ("TT", "6", 9, FIRST, Move.STAND),
        ("235", "T", 9, LATER, Move.HIT),
        ("AA", "A", -9, PAIR, Move.HIT),
        ("AA", "A", -9, (Move.STAND, Move.SPLIT), Move.SPLIT),
    ],
)
def test_surrender_comes_first_and_only_legal_moves_are_made(cards, upcard, count, legal, expected):
    assert indices(STRIP, HI_LO).decide(cards, value(upcard), count, legal).move is expected


def test_the_work_shows_its_progress_and_is_kept_on_disk(monkeypatch):
    shares = []
    monkeypatch.setattr(kept, "_known", {})
    made = kept.worked_out(STRIP, HI_LO, shares.append)
    assert (shares[0], shares[-1], sorted(shares)) == (0, 1, shares)
    monkeypatch.setattr(kept, "_known", {})
    monkeypatch.delattr(crossings, "work_out")
    assert kept.worked_out(STRIP.changed({"min_bet": "25"}), HI_LO) == made


def test_a_count_that_no_shoe_has_is_refused():
    with pytest.raises(Refused, match=r"true count of \+50"):
        situation_at_count(STRIP, "T6", "T", HI_LO, 50)


@pytest.mark.parametrize("case", first(1, [(STRIP, 90), (COCONUT_TABLE, 160), (DOWNTOWN, 70)]))
def test_a_shoes_edge_is_close_to_its_exact_analysis(case):
    rules, left = case
    unseen = count_values(random.Random(3).sample(DECK * rules.decks, left))
    assert shoe_edge(rules, full_shoe(rules.decks)) == house_edge(rules)
    with mock.patch.object(type(rules), "full_shoe", unseen):
        exact = survey.survey(rules).house_edge
    # An analysis leaves insurance out.
    assert shoe_edge(rules.changed({"insurance": "false"}), unseen) == pytest.approx(exact, abs=0.0015)
    assert abs(exact - house_edge(rules)) > 0.004


@pytest.mark.parametrize("left", ["", "5", "TTTTT", "A23456"])
def test_a_shoe_about_to_run_dry_has_an_edge(left):
    assert abs(shoe_edge(DOWNTOWN, count_values(left))) < 0.3


def test_with_few_decks_a_splits_index_agrees_with_the_exact_odds_a_count_away():
    rules = DOWNTOWN.changed({"decks": "1", "double_after_split": "false"})
    splits = [play for play in indices(rules, HI_LO).plays if play.choice is Move.SPLIT]
    assert len(splits) > 10
    for play in splits:
        for count in (play.index - 1, play.index + 1):
            values = appraise(
                situation_at_count(rules, two_cards(play.row), RANKS[play.upcard - 1], HI_LO, count)
            ).values
            assert values[play.move_at(count)] > max(values[play.at_or_above], values[play.below]) - 0.01 * COCONUT, (
                play
            )


def test_large_tags_still_insure_and_reach_the_top_of_a_spread_where_hi_lo_does():
    tenfold = CardCounter(parse_system("-10 10 10 10 10 10 0 0 0 -10"), ramp=Spread(1, 12))
    assert tenfold.indices(STRIP).insurance.index == pytest.approx(30, abs=4)
    assert tenfold.ramp_at(STRIP).bets(25) < 10 < tenfold.ramp_at(STRIP).bets(45)
