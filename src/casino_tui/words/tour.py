"""The Tour: its terms, what the charms paid, and how it went."""

from casino_tui.blackjack.moves import Move
from casino_tui.craps.bets import title
from casino_tui.money import COCONUT, Money, format_amount, format_coconuts, format_signed
from casino_tui.tour.bests import Bests
from casino_tui.tour.places import BLACKJACK, CRAPS, FIRST_PURSE, LEAST_BET, LEVELS, STOPS, Place
from casino_tui.tour.run import Run
from casino_tui.tour.sittings import Paid
from casino_tui.tour.worth import Bets, Review, Slip, SmallBets, Weighed, WrongMove
from casino_tui.words.blackjack.play import total_name, upcard_name
from casino_tui.words.grammar import counted, listed

IDEA = (
    f"Take {format_coconuts(FIRST_PURSE)} through {STOPS} tables, and pick a charm before each. "
    "You may miss one goal. Your own coconuts are not at stake."
)
CARRIED_OVER = "Your old tour goes on here, with its purse scaled up and a charm for each table won."
ESTIMATES = (
    "Each figure is what an offer adds to a whole table, on average, with the best play and the charms then held. "
    "They are estimates: blackjack's are from an endless shoe, and none looks ahead to later charms."
)
CRAPS_IN_BRIEF = (
    "Craps in brief. The pass line wins on a first roll (the come-out) of 7 or 11, and loses on 2, 3 or 12. "
    "Any other number becomes the point: the line wins if it is made again, and loses to a 7 (a seven-out). "
    "Odds add to the line once there is a point. A place bet wins when its number comes before a 7, and a hardway "
    "when it comes as doubles, not easy. The field wins on one roll of 2, 3, 4, 9, 10, 11 or 12."
)


def round_name(game: str) -> str:
    return "hand" if game == BLACKJACK else "roll"


def terms(run: Run, place: Place, rounds_left: int) -> str:
    limits = f"Bets are {format_amount(place.rules.min_bet)} to {format_amount(place.rules.max_bet)}"
    felt = f", and {format_amount(place.felt_limit)} in all" if place.game == CRAPS else ""
    rounds = counted(rounds_left, round_name(place.game))
    return f"Reach {format_amount(run.goal)} in {rounds}. {limits}{felt}."


def sum_of(paid: Paid) -> str:
    """Before charms +15, Pearl +30, making +45."""
    extras = ", ".join(f"{charm.name} {format_signed(extra)}" for charm, extra in paid.extras)
    net = paid.usual + sum(extra for _, extra in paid.extras)
    return f"Before charms {format_signed(paid.usual)}, {extras}, making {format_signed(net)}."


def result(run: Run) -> str:
    """Of the last table, or of giving up."""
    if run.given_up:
        return f"You gave up at table {run.stop}."
    visit = run.visits[-1]
    if run.over == "won":
        return f"You beat the {run.boss.name}, and win the Tour with {format_coconuts(visit.purse)}!"
    if visit.won:
        return f"Goal reached, with {format_coconuts(visit.purse)}!"
    short = "The purse ran out." if visit.purse < LEAST_BET else f"{format_amount(visit.goal - visit.purse)} short."
    return f"{short} {'The tour is over.' if run.over else f'You get one more try, from {format_amount(run.purse)}.'}"


def review(found: Review) -> str:
    if not found.costliest or not _rounded(found.given_up):
        return "Your plays gave up next to nothing." if found.given_up else "Your plays gave up nothing."
    whole, most = _rounded(found.given_up), _rounded(found.cost)
    part = "" if most == whole else f". Costliest ({format_amount(most)})" if most else ". Costliest"
    return f"Your plays gave up about {format_coconuts(whole)}{part}: {_slip(found.costliest)}."


def _slip(slip: Slip) -> str:
    if isinstance(slip, SmallBets):
        return f"betting less than {format_amount(slip.best)}"
    if not isinstance(slip, WrongMove):
        return f"the best was {bets(slip.best)}" if slip.best else "bets that were best left off"
    played, best = slip.played.move, slip.best.move
    held = (
        f"a pair of {upcard_name(slip.cards[0]).split()[-1]}s"
        if Move.SPLIT in (played, best)
        else total_name(slip.cards)
    )
    wanted = "a larger double" if best is played else f"a {best}"
    return f"{held} against {upcard_name(slip.upcard)} wanted {wanted}"


def bets(made: Bets) -> str:
    """15 each on field and place 6."""
    amounts = {amount for _, amount in made}
    if len(amounts) == 1 < len(made):
        return f"{format_amount(made[0][1])} each on {listed([title(name).lower() for name, _ in made])}"
    return listed([f"{format_amount(amount)} on {title(name).lower()}" for name, amount in made]) or "no bet"


def worth(amount: Money) -> str:
    return format_signed(_rounded(amount))


def _rounded(amount: Money) -> Money:
    """To the nearest coconut, since it is an estimate."""
    return round(amount / COCONUT) * COCONUT


def weighed(choice: Weighed) -> str:
    offers = [f"{offer.name} {worth(amount)}" for offer, amount in choice.offers]
    taken = offers.pop(choice.taken)
    return f"Table {choice.stop}: you took {taken}, over {listed(offers)}."


def share(run: Run, ascii: bool = False) -> list[str]:
    won, missed, unplayed = "ox." if ascii else "🟩🟥⬜"
    marks = "".join(won if visit.won else missed for visit in run.visits)
    marks += unplayed * (STOPS - max((visit.stop for visit in run.visits), default=0))
    outcome = f"beat the {run.boss.name}" if run.over == "won" else f"{run.tables_won} of {STOPS} tables"
    level = f" {run.level}" if run.level > 1 else ""
    return [
        f"casino-tui Tour {run.code}, level {run.level}: {outcome}",
        f"{marks} {format_coconuts(run.purse)}",
        "Carried over from the old Tour"
        if run.carried_over
        else f"To play it, press t, then f, and type {run.code}{level}",
    ]


def bests(found: Bests) -> list[tuple[str, str]]:
    level = [("Best level", f"{found.level} of {len(LEVELS)}")] if found.level else []
    return [
        ("Tours won", f"{found.finished:,} of {found.tours:,}"),
        *level,
        ("Most tables", str(found.most_tables)),
        ("Best purse", format_amount(found.largest_purse) if found.most_tables else "-"),
        ("Quickest win", counted(found.fewest_rounds, "round") if found.fewest_rounds else "-"),
    ]
