"""`casino-tui odds`: what each move is worth for one blackjack hand."""

import json
import math
import re
from collections.abc import Sequence
from dataclasses import replace

import click
from rich.table import Table
from rich.text import Text

from casino_tui.blackjack.cards import ACE, RANKS, TEN, Card, Counts, value
from casino_tui.blackjack.moves import Move, legal_moves
from casino_tui.blackjack.notation import WrittenHand, parse_hand, parse_upcard, split_upcard
from casino_tui.blackjack.view import View
from casino_tui.casino.games import BLACKJACK
from casino_tui.casino.tables import TableRequest
from casino_tui.cli.chosen import choose_table
from casino_tui.cli.counting import count_option
from casino_tui.cli.options import Parsed, json_option, table_options
from casino_tui.cli.printing import figures, show
from casino_tui.coach.advice import Advice, judge
from casino_tui.coach.appraisal import appraise
from casino_tui.coach.situation import situation, situation_at_count
from casino_tui.coach.standard import Standard
from casino_tui.errors import Refused, quoted
from casino_tui.odds.counting.systems import System
from casino_tui.table import Phase
from casino_tui.words.blackjack.advice import why
from casino_tui.words.blackjack.counting import signed
from casino_tui.words.blackjack.play import hand_total, move_name, upcard_name
from casino_tui.words.blackjack.rules import EARLY_SURRENDER

MAX_SHOE = 1_000_000


def _parse_shoe(text: str) -> Counts:
    words = re.split(r"\s*,\s*|\s+", text.strip())
    if len(words) != TEN:
        raise Refused(f"{quoted(text)} is not ten counts, aces first and tens last, like 4,4,4,4,4,4,4,4,4,16.")
    for word in words:
        if not re.fullmatch("[0-9]+", word):
            raise Refused(f"{quoted(word)} is not a count of cards: write a whole number, 0 or more.")
    if any(len(word) > len(str(MAX_SHOE)) for word in words) or sum(map(int, words)) > MAX_SHOE:
        raise Refused(f"That shoe is too large: the most is {MAX_SHOE:,} cards.")
    return tuple(map(int, words))


def _parse_count(text: str) -> int:
    """A count between two whole numbers is floored, as at the table."""
    plain = text.strip().replace("−", "-")
    if not re.fullmatch(r"[-+]?[0-9]{1,3}(\.[0-9]{1,9})?", plain):
        raise Refused(f"{quoted(text)} is not a count: write a number like 3 or -2.")
    return math.floor(float(plain))


@click.command()
@click.argument("words", metavar="HAND", nargs=-1, required=True)
@click.option("--vs", "upcard", type=Parsed("card", parse_upcard), help="The dealer's upcard.")
@click.option(
    "--shoe",
    type=Parsed("counts", _parse_shoe),
    help="How many aces, 2s... 9s and tens there are before the deal, like 4,4,4,4,4,4,4,4,4,16. Default: a full shoe.",
)
@click.option(
    "--true-count",
    "count",
    type=Parsed("number", _parse_count),
    help="For a typical shoe at this count, with these cards counted. An unbalanced count goes by its running count.",
)
@count_option
@table_options
@json_option
def odds(
    words: Sequence[str],
    upcard: Card | None,
    shoe: Counts | None,
    count: int | None,
    system: System,
    table: TableRequest,
    as_json: bool,
) -> None:
    """What each move is worth for a blackjack hand.

    A hand is cards (T 6, A7), a total (16, soft 18) or a pair (pair of 8s).

    For example: casino-tui odds T 6 vs T --table strip
    """
    chosen = choose_table(BLACKJACK, table)
    rules = chosen.rules
    written, upcard = _read_hand(" ".join(words), upcard)
    if count is None:
        view = situation(rules, written.cards, upcard, shoe)
        unseen = f"Exact, for the {sum(view.unseen):,} cards unseen."
    elif shoe is None:
        view = situation_at_count(rules, written.cards, upcard, system, count)
        unseen = f"For a typical shoe at a {system.count_name} of {signed(count)} ({system.name}), these cards counted."
    else:
        raise Refused("--shoe and --true-count each say what is in the shoe. Give one.")
    advice, bet = judge(view, appraise(view, always_resplit=True), Standard.PERFECT), view.seat.bet
    gains = {move: worth / bet for move, worth in advice.values.items()}
    dealer = {str(total): chance for total, chance in advice.dealer.stands}
    dealer |= {"blackjack": advice.dealer.natural, "bust": advice.dealer.bust}
    insurance = None
    if rules.insurance and value(upcard) == ACE and len(view.hand.cards) == 2:
        insurance = appraise(replace(view, phase=Phase.INSURANCE)).values[Move.INSURE] / bet
    if as_json:
        answer = {"ev": gains, "best": advice.best.move, "bust": advice.bust, "dealer": dealer, "insurance": insurance}
        *hand_taken, showing = (RANKS[value(card) - 1] for card in (*written.cards, upcard))
        click.echo(json.dumps({**answer, "hand": hand_taken, "upcard": showing, **chosen.json_keys()}))
        return
    hand = f"{' '.join(view.hand.cards)} ({hand_total(view.hand)}) against {upcard_name(upcard)}"
    ends = figures("Dealer ends", *(name.capitalize() for name in dealer))
    ends.padding = (0, 0, 0, 1)
    ends.add_row("Chance", *(f"{chance:.1%}" for chance in dealer.values()))
    notes = _notes(view, unseen, insurance, written.from_total)
    show(chosen.heading(hand), _moves(view, advice, gains), why(view, advice), ends, notes)


def _read_hand(text: str, flagged: Card | None) -> tuple[WrittenHand, Card]:
    """The hand and the upcard, which may follow a vs or be given as --vs."""
    hand, after = split_upcard(text)
    upcard = flagged if after is None else parse_upcard(after)
    if upcard is None:
        raise Refused("Say what the dealer shows, as in: odds T 6 vs 9, or --vs 9.")
    if flagged and flagged != upcard:
        raise Refused(f"The dealer could be showing {upcard} (after vs) or {flagged} (--vs). Give one.")
    return parse_hand(hand), upcard


def _moves(view: View, advice: Advice, gains: dict[Move, float]) -> Table:
    table = figures("Move", "Gain per coconut bet", "")
    for move in sorted(gains, key=lambda move: (move is not advice.best.move, -gains[move])):
        name = "Double (two more bets)" if advice.appraisal.command(move).amount else move_name(view, move).capitalize()
        gain = Text(f"{gains[move]:+z.4f}", "green" if gains[move] > 0 else "red")
        best = move is advice.best.move
        table.add_row(name, gain, "best" if best else "", style="bold" if best else None)
    return table


def _notes(view: View, unseen: str, insurance: float | None, from_total: bool) -> Text:
    notes = [unseen]
    if from_total:
        notes.append(
            f"The hand was taken as {' '.join(view.hand.cards)}. Other cards of that total can differ a little."
        )
    if view.rules.peek and value(view.dealer[0]) in (ACE, TEN):
        notes.append("The dealer has peeked, and has no blackjack.")
    if view.rules.bonuses and set(view.hand.cards) <= set("678"):
        notes.append("The cards were taken as of different suits. Give suits like this: 6S 8S.")
    if Move.SURRENDER in legal_moves(view) and not view.rules.peek:
        notes.append(EARLY_SURRENDER)
    if insurance is not None:
        notes.append(f"Insurance is worth {insurance:+z.4f} per coconut of the first bet, when it is offered.")
    return Text("\n".join(notes), "dim")
