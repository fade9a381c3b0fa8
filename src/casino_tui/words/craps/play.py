"""Craps in words: plain ASCII that reads well aloud."""

from casino_tui.chance import Dice
from casino_tui.coach.craps import swaps
from casino_tui.craps.bets import BETS, BOX_NUMBERS, HARDWAYS, NATURALS, title
from casino_tui.craps.moves import Command, Move, objection
from casino_tui.craps.settle import Outcome, Result
from casino_tui.craps.state import Event, Kind
from casino_tui.craps.view import Call, Seat, View
from casino_tui.money import COCONUT, format_amount, format_coconuts
from casino_tui.odds.craps import edge, felt_cost, win_chance
from casino_tui.table import Phase
from casino_tui.words.betting import too_little
from casino_tui.words.craps.spots import advice, percent
from casino_tui.words.grammar import a_number

_TOTALS = dict(
    enumerate(["Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Eleven", "Twelve"], 2)
)
_PATTER = {
    2: "Two, aces",
    3: "Three, ace-deuce",
    5: "Five, no field five",
    9: "Nine, center field",
    11: "Yo, eleven",
    12: "Twelve, boxcars",
}
_CALLS = {Call.OFF: "is off until you call it on", Call.ON: "is on, for come-outs too", Call.AUTO: "is back to auto"}


def stickman(dice: Dice, point: int | None, points: tuple[int, ...] = BOX_NUMBERS) -> str:
    """The call for a roll, given the point before it. 26 characters at most."""
    total = sum(dice)
    number = _TOTALS[total]
    if total in HARDWAYS:
        number = f"{'Hard' if dice[0] == dice[1] else 'Easy'} {number.lower()}"
    if point is None:
        if total in points:
            return f"{number}, mark the {total}"
        return f"{_PATTER.get(total, number)}, {'a winner!' if total in NATURALS else 'craps'}"
    if total == 7:
        return "Seven out, line away"
    return f"{number}, a winner!" if total == point else _PATTER.get(total, number)


def rolled(dice: Dice, point: int | None, points: tuple[int, ...] = BOX_NUMBERS) -> str:
    """A roll and what it means, without the patter, given the point before it."""
    total = sum(dice)
    if point:
        meaning = {7: " Seven out.", point: " The point is made."}.get(total, "")
    elif total in points:
        meaning = f" The point is {total}."
    else:
        meaning = " A natural." if total in NATURALS else " Craps."
    return f"Rolled {dice[0]} and {dice[1]}, making {total}.{meaning}"


def result(outcome: Outcome) -> str:
    """What a roll did to one bet."""
    name, amount = title(outcome.name), format_amount(abs(outcome.net))
    plural = BETS[outcome.name].flat is not None
    s = "" if plural else "s"
    match outcome.result:
        case Result.WIN:
            return f"{name} win{s} {amount}{' and stays up' if outcome.stays else ''}."
        case Result.LOSE:
            return f"{name} lose{s} {amount}{', with the vig' if outcome.vig else ''}."
        case Result.TRAVEL if outcome.to:
            return f"{name} travels to the {BETS[outcome.to].number}."
    why = "were off" if outcome.result is Result.RETURNED else "pushes"
    return f"{name} {why}: you get {format_amount(outcome.stake)} back."


def tell(event: Event) -> str | None:
    """What someone who cannot see the table needs to hear of this event."""
    view = event.view
    if event.bet:
        own = view.turned_to(event.seat)
        told = _about_a_bet(event, own, event.bet)
        return f"{own.name}: {told}" if view.others else told
    match event.kind:
        case Kind.LEAVE:
            return f"{event.reason} That is too little to play here."
        case Kind.TURN:
            return f"{view.name} bets next."
        case Kind.SHOOTER:
            return f"The dice pass to {view.seats[view.shooter].name}."
        case Kind.ROLL if view.dice:
            return rolled(view.dice, view.point, view.rules.points)
        case Kind.SETTLED if view.phase is not Phase.LEFT:
            balances = {seat.name: seat.balance for seat in view.seats if not seat.stakes}
            return " ".join([*map(holdings, view.seats), *too_little(balances, view.rules.min_bet)])
    return None


def _about_a_bet(event: Event, view: View, name: str) -> str:
    if event.outcome:
        return result(event.outcome)
    if event.kind is Kind.TAKE:
        return f"You take down {format_amount(-event.amount)} from {title(name)}."
    if event.kind is Kind.CALL:
        return f"The bet on {title(name)} {_CALLS[view.call(name)]}."
    return f"{stake(view, name)} {event.notice}".rstrip()


def holdings(seat: Seat) -> str:
    felt = f", and {format_amount(seat.on_table)} on the table" if seat.stakes else ""
    return f"{seat.name} has {format_coconuts(seat.balance)}{felt}."


def situation(view: View) -> str:
    """Where the game stands, and what the next roll means for the line."""
    if view.point:
        race = f"The point is {view.point}"
        return f"{race}: roll {a_number(view.point)} before a 7 to win." if "pass" in view.stakes else f"{race}."
    if "pass" in view.stakes and view.rules.crapless:
        return "Come-out roll: 7 wins; any other number is the point."
    if "pass" in view.stakes:
        return "Come-out roll: 7 or 11 wins; 2, 3 or 12 loses; any other number is the point."
    return "The point is off." if view.stakes or not view.full else "The point is off. The pass line is a good start."


def table(view: View) -> list[str]:
    """Everything on the table, for a round that is resumed or looked at again."""
    return [stake(view, name) for name in BETS if name in view.stakes]


def hint(view: View) -> str:
    """The coach's advice: the most useful thing first, then what the bets on the felt cost."""
    line = f"The pass line costs {percent(edge(view.rules, 'pass'))} of each bet in the long run."
    if not view.full:
        chance = percent(win_chance(view.rules, "pass", view.marks))
        return f"The chance of a win {'from here ' if view.point else ''}is {chance}. {line}"
    if not view.stakes:
        return f"A come bet plays like the pass line, and can be made now. {line}" if view.point else line
    sentences = [advice(swap) for swap in swaps(view)[:1]]
    if objection(view, Command(Move.MAX_ODDS)) is None:
        sentences.append("There is room for odds, which have no house edge.")
    cost = felt_cost(view) / COCONUT
    return " ".join([*sentences, f"On average, the bets on the felt cost {cost:,.2f} coconuts."])


def stake(view: View, name: str) -> str:
    """The bet on one spot."""
    staked = view.stakes[name]
    vig = f", plus {format_amount(staked.vig)} vig" if staked.vig else ""
    if staked.call is Call.AUTO:
        working = "" if view.working(name) else ", off on the come-out"
    else:
        working = f", called {staked.call}"
    return f"{title(name)}: {format_amount(staked.amount)}{vig}{working}."
