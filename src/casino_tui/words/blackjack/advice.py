"""The coach in words: plain ASCII that reads well aloud."""

from casino_tui.blackjack.cards import ACE, RANKS, TEN
from casino_tui.blackjack.holding import Stake, Suits
from casino_tui.blackjack.moves import Command, Move, is_free
from casino_tui.blackjack.payout import BONUSES, pays
from casino_tui.blackjack.rules import INSURANCE_PAYS
from casino_tui.blackjack.view import View
from casino_tui.coach.advice import Advice
from casino_tui.coach.departure import Departure
from casino_tui.coach.standard import Standard
from casino_tui.money import COCONUT, format_amount
from casino_tui.odds.counting.systems import HI_LO, System
from casino_tui.table import Phase
from casino_tui.words.blackjack import play as blackjack
from casino_tui.words.blackjack.departure import rule_here

STANDARDS = {
    Standard.BASIC: "the table's basic strategy chart",
    Standard.PERFECT: "the best play for every card seen",
    Standard.COUNT: "the chart, and the index plays of your count",
}

_DOING = {
    Move.HIT: "hitting",
    Move.STAND: "standing",
    Move.SPLIT: "splitting",
    Move.DOUBLE: "doubling",
    Move.SURRENDER: "surrendering",
    Move.INSURE: "insuring",
    Move.DECLINE: "declining",
}


def standard_name(standard: Standard, system: System) -> str:
    """The basic standard, or for a counter of another system than Hi-Lo, the Zen indices."""
    if standard is not Standard.COUNT or system == HI_LO:
        return f"the {standard} standard"
    return "your count's indices" if system.own else f"the {system.name} indices"


def percent(chance: float) -> str:
    """42%. What is neither impossible nor certain is never rounded to that."""
    rounded = round(chance * 100)
    return f"{min(max(rounded, 1), 99) if 1e-9 < chance < 1 - 1e-9 else rounded}%"


def worth(value: float) -> str:
    """A value in `Money` units as signed coconuts: +0.68, -12.50 or +1,250."""
    return f"{value / COCONUT:+z,.{_places(value)}f}"


def coconuts(value: float) -> str:
    """The size of a value in `Money` units: 0.68, 1,250 or under 0.01."""
    return "under 0.01" if abs(value) < 0.5 else f"{abs(value) / COCONUT:,.{_places(value)}f}"


def order(view: View, command: Command) -> str:
    """As an instruction: hit, rescue, or double by 10."""
    if command.amount:
        return f"double by {format_amount(command.amount)}"
    return "rescue" if blackjack.is_rescue(view, command.move) else command.move.value


def recorded(view: View, command: Command) -> str:
    """As `history` writes it: hit, rescue, or raise by 10."""
    return order(view, command).replace("double by", "raise by")


def advised(view: View, advice: Advice) -> str:
    """The best move, with the play that follows a raise."""
    return order(view, advice.best) + (f", then {advice.then}" if advice.then else "")


def why(view: View, advice: Advice) -> str:
    """One sentence for the best move. Where another is worth more, it says so instead."""
    best, perfect = advice.best, advice.appraisal.perfect
    counted_by, system = advice.system.count_name, _system(advice)
    if gap := advice.appraisal.loss(best, perfect):
        source = f"At a {counted_by} of {advice.count:+}, {system}" if advice.index else "The chart"
        better = f"{_doing(view, perfect.move)} is {coconuts(gap)} better"
        return f"{source} says {order(view, Command(best.move))}, though for the cards seen {better}."
    if play := advice.index:
        rule = f"from {play.index:+} up" if best.move is play.at_or_above else f"below {play.index:+}"
        return f"The {counted_by} is {advice.count:+}, and here {system} says {best.move} {rule}."
    if view.phase is Phase.INSURANCE:
        return (
            f"The dealer has blackjack {advice.dealer.natural:.1%} of the time, "
            f"and insurance breaks even at {1 / (INSURANCE_PAYS + 1):.1%}."
        )
    return _reason(view, advice)


def not_as_taught(view: View, departure: Departure) -> str:
    name, doing = departure.taught_at.name, _DOING[departure.move].capitalize()
    there = f"{name} as it was taught" if name == view.rules.name else name
    return f"{doing} is right at {there}, but here {rule_here(view.rules, departure.setting)}."


def mistake(view: View, advice: Advice, command: Command, departure: Departure | None = None) -> str:
    """What a command that was just made gave up, or nothing if it was the best."""
    if advice.mistake(command) is None:
        return ""
    said = _slip(view, advice, command, departure, "costs {} coconuts")
    return said[0].upper() + said[1:]


def looking_back(view: View, advice: Advice, command: Command, departure: Departure | None = None) -> str:
    """The same with the hand that it was made on, for a table where play has moved on."""
    who = f"{view.seat.name}, on" if len(view.people) > 1 else "On"
    hand = "the dealer's ace" if view.phase is Phase.INSURANCE else blackjack.facing(view)
    if advice.row and Move.SPLIT in (command.move, advice.best.move):
        hand = f"{advice.row.plain.name} against {blackjack.upcard_name(view.dealer[0])}"
    return f"{who} {hand}, {_slip(view, advice, command, departure, 'cost {}')}"


def hint(view: View, advice: Advice, departure: Departure | None = None) -> list[str]:
    """The best move, the reason, and what each move is worth."""
    ranked = sorted(advice.values, key=lambda move: -advice.values[move])
    each = [f"{order(view, advice.appraisal.command(move))} {_outcome(advice.values[move])}" for move in ranked]
    typed = f": type double {format_amount(advice.best.amount)}" if advice.best.amount else ""
    reasons = [why(view, advice), *([not_as_taught(view, departure)] if departure else [])]
    return [f"The coach says {advised(view, advice)}{typed}.", *reasons, f"On average, {'; '.join(each)}."]


def _slip(view: View, advice: Advice, command: Command, departure: Departure | None, costing: str) -> str:
    """What was done, what it cost, and what was right. It starts in the middle of a sentence."""
    made, cost = _doing(view, command.move), coconuts(advice.mistake(command) or 0)
    if advice.missed_raise(command):
        how = "by more" if command.move is Move.DOUBLE else "first"
        gain = f"to {order(view, advice.best)} gains {cost} more on average"
        return f"{made} was right. At this table you could have raised {how}: {gain}."
    source = "the best play was to" if advice.standard is Standard.PERFECT else "the chart says"
    if advice.index:
        source = "your index says" if advice.system.own else f"the {advice.system.name} index says"
    why_not = f" {not_as_taught(view, departure)}" if departure else ""
    return f"{made} {costing.format(cost)} on average: {source} {advised(view, advice)}.{why_not}"


def _doing(view: View, move: Move) -> str:
    return "rescuing" if blackjack.is_rescue(view, move) else _DOING[move]


def _reason(view: View, advice: Advice) -> str:
    values, move, stake = advice.values, advice.best.move, advice.appraisal.stake
    points, dealer = view.hand.total.points, advice.dealer
    wins, busts = percent(advice.appraisal.wins), percent(advice.bust)
    dealer_busts = f"The dealer busts {percent(dealer.bust)} of the time"
    others = [other for other in values if other is not move]
    if not others:
        return "The hand has no other choice."
    second = max(others, key=lambda other: values[other])
    margin = f"{coconuts(values[move] - values[second])} more than {_doing(view, second)}"
    match move:
        case Move.DOUBLE | Move.SPLIT if is_free(view, move):
            return f"The house puts up the stake for this {move}, which is worth {margin}."
        case Move.HIT if view.rules.is_charlie(len(view.hand.cards) + 1):
            return f"One more card makes a Charlie {percent(1 - advice.bust)} of the time, and standing wins {wins}."
        case Move.HIT if advice.bust and (card := _bonus_card(view)):
            return f"Standing wins only {wins} of the time, and {card} would make a 21 that pays a bonus."
        case Move.HIT if advice.bust and view.hand.stake is Stake.FREE:
            return f"A free stake cannot be lost, so only a win counts, and standing wins just {wins} of the time."
        case Move.HIT if not advice.bust:
            return f"A hit cannot bust, and standing wins only {wins} of the time."
        case Move.HIT:
            return f"Standing wins only {wins} of the time, so a hit is worth its {busts} risk of busting."
        case Move.STAND if second is Move.SURRENDER and view.hand.doubled:
            return f"Standing wins {wins} of the time, which is too often to give the hand up."
        case Move.SURRENDER if view.hand.doubled:
            return f"Standing wins only {wins} of the time, so it is cheaper to take the double back."
        case Move.STAND if Move.HIT not in values:
            return f"Standing wins {wins} of the time, which is worth {margin}."
        case Move.STAND if not advice.bust:
            return f"Standing wins {wins} of the time, and another card does more harm than good."
        case Move.STAND if points < dealer.stands[0][0]:
            return f"{dealer_busts}, and a hit would bust you {busts} of the time."
        case Move.STAND:
            return f"Standing wins {wins} of the time, and a hit would bust you {busts} of the time."
        case Move.SURRENDER:
            return f"Playing on loses {-values[second] / stake:.1%} of the bet on average, and surrender only half."
        case Move.SPLIT:
            return f"{dealer_busts}, and two hands are worth {margin}."
        case Move.DOUBLE if then := advice.then:
            gains = f"{_DOING[then].capitalize()} is right, and gains {values[then] / stake:.0%} of the bet on average"
            return f"{gains}. At this table you can raise first, by doubling."
    return f"{dealer_busts}, and one card at twice the bet is worth {margin}."


def _bonus_card(view: View) -> str | None:
    """The card that would earn the hand a bonus, if one would."""
    hand = view.hand.holding
    for card in range(ACE, TEN + 1):
        drawn = hand._replace(values=(*hand.values, card), suits=Suits.MIXED)
        if any(pay.reason in BONUSES for pay in pays(view.rules, drawn)):
            return blackjack.upcard_name(RANKS[card - 1])
    return None


def _places(value: float) -> int:
    return 2 if abs(value) < 1000 * COCONUT else 0


def _outcome(value: float) -> str:
    return "breaks even" if abs(value) < 0.5 else f"{'gains' if value > 0 else 'loses'} {coconuts(value)}"


def _system(advice: Advice) -> str:
    return "your index" if advice.system.own else advice.system.name
