"""What a craps bet is paid, in words: the question, and the working that a dealer would do."""

from casino_tui.craps.bets import Family, title
from casino_tui.craps.payout import times, vig
from casino_tui.money import COCONUT
from casino_tui.money import format_amount as amount
from casino_tui.practice.payouts import PayoutQuestion
from casino_tui.words.craps.spots import to_one
from casino_tui.words.grammar import a_number, counted


def asking(question: PayoutQuestion) -> str:
    bet, stake = question.bet, question.stake
    point = f" on the {question.point}" if bet.flat else ""
    staked = f"{amount(stake.amount)} on {'' if bet.flat else 'the '}{_name(question)}{point} wins"
    if stake.vig:
        return f"{staked}, with the vig already paid: what is paid?"
    less = ", less the vig" if vig(bet, stake.amount) else ", less the losing parts" if bet.legs > 1 else ""
    rolled = f" on {a_number(sum(question.dice))}" if len(bet.totals) > 1 else ""
    return f"{staked}{rolled}: what is paid{less}?"


def summary(question: PayoutQuestion) -> str:
    price = f", at {to_one(question.ratio)}" if question.bet.legs == 1 else ""
    less = " less the vig" if question.won != question.right else ""
    return f"{amount(question.stake.amount)} on {_name(question)} is paid {amount(int(question.right))}{price}{less}."


def working(question: PayoutQuestion) -> str:
    bet, staked, ratio = question.bet, question.stake.amount, question.ratio
    total = a_number(sum(question.dice))
    if bet.legs > 1:
        parts = 2 if bet.name == f"horn-high-{sum(question.dice)}" else 1
        leg, price = staked // bet.legs, (ratio + 1) * bet.legs / parts - 1
        winning = "one part pays" if parts == 1 else "two parts pay"
        return (
            f"The bet is {bet.legs} parts of {amount(leg)}. On {total}, {winning} {to_one(price)}, which is "
            f"{amount(times(parts * leg, price))}. Take off the other {amount(staked - parts * leg)}, which loses."
        )
    when = f" on {total}" if bet.family is Family.FIELD else f" on the {question.point}" if bet.flat else ""
    pays = f"{title(bet.name)} pay{'' if bet.flat else 's'} {to_one(ratio)}{when}"
    units, odd = divmod(staked, ratio.denominator * COCONUT)
    if odd:
        sums = f"{amount(staked)} x {ratio} = {float(staked * ratio / COCONUT):.2f}, rounded down to"
    elif ratio.denominator > 1:
        sums = f"{amount(staked)} is {counted(units, 'unit')} of {ratio.denominator}, and {units} x {ratio.numerator} ="
    else:
        sums = f"{amount(staked)} x {ratio} ="
    return f"{pays}: {sums} {amount(question.won)}.{_vig(question)}"


def _name(question: PayoutQuestion) -> str:
    name = title(question.bet.name)
    return name if question.bet.name == "c-and-e" else name.lower()


def _vig(question: PayoutQuestion) -> str:
    if question.stake.vig:
        return f" The vig of {amount(question.stake.vig)} was paid up front."
    if charged := vig(question.bet, question.stake.amount):
        base = "win" if question.bet.dont else "stake"
        return f" Take off {amount(charged)} vig: 5% of the {base}, rounded down, at least 1."
    return ""
