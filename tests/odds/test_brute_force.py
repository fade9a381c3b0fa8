"""Every order of a tiny shoe, dealt through the real game, against the odds."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from casino_tui.blackjack import payout
from casino_tui.blackjack.cards import SUITS, count_values, value
from casino_tui.blackjack.game import apply
from casino_tui.blackjack.moves import Command, Move, legal_moves
from casino_tui.coach.advice import advise
from casino_tui.coach.appraisal import appraise
from casino_tui.coach.standard import Standard
from casino_tui.money import COCONUT
from casino_tui.odds.hand import lasts, most_splits
from tests.support.blackjack import random_rules
from tests.support.odds import dealt, table

SPARE = ("KS",) * 12


def by_convention(first):
    """A player who always splits again, and otherwise plays each hand as if no other hand had taken a card."""
    seen = count_values(first.hand.cards)

    def choose(view):
        if Move.SPLIT in legal_moves(view):
            return Command(Move.SPLIT)
        held = count_values(view.hand.cards)
        unseen = tuple(left + back - out for left, back, out in zip(first.unseen, seen, held, strict=True))
        return appraise(replace(view, unseen=unseen)).perfect

    return choose


def mean_net(game, command, choose, left, drawn=()):
    """What the round pays on average after this command, over every order of the ranks `left`."""
    after, _ = apply(replace(game, shoe=(*drawn, *SPARE)), command)
    if len(after.shoe) >= len(SPARE):
        return mean_net(after, choose(after.view), choose, left) if after.view.in_play else after.view.seat.net
    assert left, "the shoe ran dry"
    # The spare cards are the only kings, so the first of them shows who takes the next card.
    short_hands = [hand.cards[:3] for hand in after.view.seat.hands]
    suited = game.view.rules.bonuses and any(SPARE[0] in cards for cards in short_hands)
    mean = 0
    for rank, count in left.items():
        suits = SUITS if suited and rank in "678" else "S"
        nets = [mean_net(game, command, choose, left - Counter(rank), (*drawn, rank + suit)) for suit in suits]
        mean += count / left.total() * sum(nets) / len(nets)
    return mean


def played_out(game, command, unseen):
    """The same, over every hole card that a peek would let by."""
    view = game.view
    holes = {
        rank: count
        for rank, count in unseen.items()
        if not (view.rules.peek and replace(view, dealer=(*view.dealer, rank)).dealer_natural)
    }
    choose = by_convention(view)
    nets = (
        count * mean_net(replace(game, hole=rank + "S"), command, choose, unseen - Counter(rank))
        for rank, count in holes.items()
    )
    return sum(nets) / sum(holes.values())


def with_unseen(game, ranks):
    return replace(game, view=replace(game.view, unseen=count_values(ranks))), Counter(ranks)


def agree(game, ranks):
    game, unseen = with_unseen(game, ranks)
    appraisal = appraise(game.view, always_resplit=True)
    paid = {move: played_out(game, appraisal.command(move), unseen) for move in legal_moves(game.view)}
    assert paid == pytest.approx(dict(appraisal.values), abs=1e-7), (game.view.rules, game.view.hand, ranks)


@pytest.mark.parametrize(
    ("name", "changes", "deal", "ranks"),
    [
        ("strip", "", "T 6 2 7", "A4559TTT"),
        ("strip", "dealer=h17 insurance=false", "A A 6 7", "AA466TTTT"),
        ("strip", "dealer=s16 peek=false", "5 T 6 7", "AA56TTTT"),
        ("coconut", "", "A 6 7 7", "A338TTTT"),
        ("coconut", "peek=true", "4 T 6 7", "AA77TTTT"),
        ("strip", "", "8 T 8 7", "A88TTTTTTTTTT"),
        ("strip", "max_hands=3 peek=false", "9 T 9 7", "A299TTTTTTTTT"),
        ("strip", "resplit_aces=true", "A 7 A 7", "AAA99TTTTTTT"),
        ("strip", "resplit_aces=true hit_split_aces=true max_hands=3", "A 6 A 7", "AA6TTTTTTTTTT"),
        ("coconut", "double_after_split=true max_hands=3 dealer=s16", "9 7 9 7", "299TTTTTTTTTT"),
        ("coconut", "double_after_split=true double_on=10-11", "7 6 7 7", "337TTTTTTTTTT"),
        ("strip", "insurance=false", "T A T 7", "888TTTTTTTTT"),
        ("strip", "bonuses=true max_hands=3", "7S 9 7H 7", "777TTTTTTTTTT"),
        ("strip", "bonuses=true double_any_cards=true rescue=true", "6H T 8H 7", "A2777TTT"),
        ("strip", "free_splits=true free_doubles=true dealer_22=push", "8 6 8 7", "3688TTTTTTTTT"),
        ("strip", "peek=false original_bets_only=true max_hands=3", "8 T 8 7", "AA38TTTTTTTTT"),
    ],
)
def test_each_move_pays_what_the_odds_say(name, changes, deal, ranks):
    agree(dealt(table(name, changes), deal), ranks)


@pytest.mark.parametrize("seed", [*range(12), *(pytest.param(n, marks=pytest.mark.thorough) for n in range(12, 60))])
def test_they_agree_under_any_mix_of_settings(seed):
    pick = random.Random(seed)
    while True:
        rules = random_rules(pick).changed({"others": "0", "insurance": "false", "decks": "6", "max_bet": "60"})
        first, upcard = pick.choice("A2345667788Q"), pick.choice("A26789Q")
        second = first if seed % 2 else pick.choice("A2345678Q")
        game = dealt(rules, f"{first}{pick.choice('SH')} {upcard} {second}{pick.choice('SH')} 5")
        if not game.view.in_play:
            continue
        ranks = "".join(pick.choices(f"AA2345678{first * 3}", k=3 if first == second else 5)) + "Q" * 5
        hands = most_splits(rules, value(first)) + 1 if first == second else 1
        while not lasts((value(first),), value(upcard), count_values(ranks), hands - 1, min(hands, 3)):
            ranks += "Q"
        return agree(game, ranks + "QQ")


def _sevens(hand, pay):
    return pay._replace(on_stake=pay.on_stake + hand.values.count(7)) if pay.result is payout.Result.WIN else pay


def _bust_of_22(hand, pay):
    return pay._replace(on_stake=0, on_double=0) if hand.total.points == 22 else pay


@pytest.mark.parametrize("bend", [_sevens, _bust_of_22])
@pytest.mark.parametrize(("deal", "ranks"), [("2 T 3 7", "A22777TTT"), ("6 6 6 7", "A667TTTTTTTTT")])
def test_a_rule_that_the_odds_have_never_heard_of_is_priced(monkeypatch, bend, deal, ranks):
    plain, rules = payout.paytable, table("strip", "max_hands=2")

    def bent(rules):
        return lambda hand: tuple(bend(hand, pay) for pay in plain(rules)(hand))

    before = appraise(with_unseen(dealt(rules, deal), ranks)[0].view).values
    for module in ("blackjack.payout", "odds.terms"):
        monkeypatch.setattr(f"casino_tui.{module}.paytable", bent)
    game = dealt(replace(rules, name=bend.__name__), deal)
    agree(game, ranks)
    assert appraise(with_unseen(game, ranks)[0].view).values[Move.HIT] > before[Move.HIT]


def test_a_small_raise_on_a_free_hand_risks_only_itself():
    rules = table("coconut", "free_splits=true double_after_split=true")
    game, unseen = with_unseen(dealt(rules, "8 7 8 7 T 3", Move.SPLIT, Move.STAND), "A4599TTT")
    small, stand = Command(Move.DOUBLE, 2 * COCONUT), Command(Move.STAND)
    appraisal = appraise(game.view)
    gap = played_out(game, small, unseen) - played_out(game, stand, unseen)
    assert gap == pytest.approx(appraisal.value(small) - appraisal.value(stand), abs=1e-7)


def test_the_coach_values_a_split_of_tens_without_the_resplits_that_lose():
    game, unseen = with_unseen(dealt(table(), "T 9 T 7"), "66666TTTTTTTT")
    two_hands = replace(game, view=replace(game.view, rules=table("strip", "max_hands=2")))
    value = advise(game.view, Standard.PERFECT).values[Move.SPLIT]
    assert played_out(two_hands, Command(Move.SPLIT), unseen) == pytest.approx(value, abs=1e-7)
    assert played_out(game, Command(Move.SPLIT), unseen) < value - 1


def test_a_resplit_allows_for_the_hand_that_waits():
    game, unseen = with_unseen(dealt(table(), "8 7 8 7 8", Move.SPLIT), "88899TTTTTTTTT")
    values = appraise(game.view, always_resplit=True).values
    split, stand = (played_out(game, Command(move), unseen) for move in (Move.SPLIT, Move.STAND))
    assert split - stand == pytest.approx(values[Move.SPLIT] - values[Move.STAND], abs=1e-7)


def test_a_split_with_no_money_left_neither_doubles_nor_resplits():
    game, unseen = with_unseen(dealt(table(), "8 6 8 7", balance=20), "3388TTTTTTTT")
    value = advise(game.view, Standard.PERFECT).values[Move.SPLIT]
    assert played_out(game, Command(Move.SPLIT), unseen) == pytest.approx(value, abs=1e-7)


def test_the_chance_of_busting_allows_for_the_peek():
    game, _ = with_unseen(dealt(table(), "T T 6 7"), "AAA5TTTT")
    # The hole card is the 5 once in five, and else one of the tens.
    assert advise(game.view, Standard.PERFECT).bust == pytest.approx(1 / 5 * 4 / 7 + 4 / 5 * 3 / 7)
