"""The same random bets and dice at our table and at crapssim's leave the player worth the same after every roll."""

import random

import crapssim
import pytest
from crapssim import bet as theirs
from crapssim.rules import CraplessRules
from crapssim.strategy.tools import NullStrategy

from casino_tui.craps.bets import BETS, ODDS_BEHIND, Family
from casino_tui.craps.moves import objection
from casino_tui.money import COCONUT
from tests.support.craps import Table, command

BALANCE = 10**7
# crapssim does not round, and with multiples of this neither do we, even for the vig on a lay.
STAKE = 120
PLAIN = {
    "pass": theirs.PassLine,
    "dont-pass": theirs.DontPass,
    "come": theirs.Come,
    "dont-come": theirs.DontCome,
    "big-6": theirs.Big6,
    "big-8": theirs.Big8,
    "field": theirs.Field,
    "any-seven": theirs.Any7,
    "any-craps": theirs.AnyCraps,
    "two": theirs.Two,
    "three": theirs.Three,
    "eleven": theirs.Yo,
    "twelve": theirs.Boxcars,
    "horn": theirs.Horn,
    "world": theirs.World,
    "c-and-e": theirs.CAndE,
    "fire": theirs.Fire,
    "small": theirs.Small,
    "tall": theirs.Tall,
    "all": theirs.All,
}
NOT_THEIRS = ("horn-high", "hi-lo")
NUMBERED = {Family.PLACE: theirs.Place, Family.BUY: theirs.Buy, Family.HARD: theirs.HardWay}


def their_bet(name, amount, point, standing=()):
    bet = BETS[name]
    if bet.flat and not bet.dont and (bet.number or point) in [it.number for it in standing if type(it) is theirs.Put]:
        return theirs.Odds(theirs.Put, bet.number or point, amount)
    if bet.flat:
        return theirs.Odds(PLAIN[bet.flat.rstrip("-0123456789")], bet.number or point, amount)
    if bet.family is Family.LINE and (bet.number or (name == "pass" and point)):
        return theirs.Put(bet.number or point, amount, always_working=True)
    if bet.family is Family.LAY:
        return theirs.Lay(bet.number, amount, always_working=True)
    if bet.throw:
        return theirs.Hop(bet.throw, amount)
    return PLAIN[name](amount) if name in PLAIN else NUMBERED[bet.family](bet.number, amount)


@pytest.mark.parametrize(
    ("name", "seed"), [("strip", 1), ("downtown", 2), ("strip crapless=true", 3), ("downtown put_bets=true", 4)]
)
@pytest.mark.thorough
def test_the_same_worth_after_every_roll(name, seed):
    pick = random.Random(seed)
    ours = Table("", name, BALANCE)
    rules = ours.view.rules
    table = crapssim.Table(rules=CraplessRules() if rules.crapless else None)
    spots = [name for name in BETS if rules.offers(name) and not name.startswith(NOT_THEIRS)]
    table.settings["field_payouts"][12] = rules.field_12
    table.settings["vig_paid_on_win"] = rules.vig == "on-win"
    # Our table says what is legal, so theirs must not turn down odds that ours takes.
    table.settings["max_odds"] = table.settings["max_dont_odds"] = dict.fromkeys(range(2, 13), 100)
    player = table.add_player(BALANCE, NullStrategy())
    reached = set()
    for _ in range(1000):
        odds = [ODDS_BEHIND[name] for name in ours.view.stakes if name in ODDS_BEHIND]
        for spot in [
            *pick.sample(spots, 5),
            pick.choice(odds or spots),
            pick.choice(["pass", "dont-pass", "come", "dont-come"]),
        ]:
            step = f"bet {spot} {STAKE * pick.randint(1, 3)}"
            if objection(ours.view, command(step)) is None:
                bet = their_bet(spot, command(step).amount // COCONUT, ours.view.point, player.bets)
                # They take put bets only with the point on.
                if not isinstance(bet, theirs.Put) or ours.view.point:
                    player.add_bet(bet)
                    ours.play(step)
        dice = (pick.randint(1, 6), pick.randint(1, 6))
        table.fixed_run([dice])
        for outcome in ours.play(f"{dice[0]}{dice[1]}").game.round.outcomes:
            reached.add(outcome.name)
            # Only their place bets stay up after a win.
            if outcome.stays and BETS[outcome.name].family is not Family.PLACE:
                player.add_bet(their_bet(outcome.name, outcome.stake // COCONUT, None))
        assert ours.view.balance / COCONUT == pytest.approx(player.bankroll, abs=1e-4)
        assert ours.view.on_table / COCONUT == pytest.approx(sum(bet.cost(table) for bet in player.bets), abs=1e-4)
    assert reached == set(spots)
