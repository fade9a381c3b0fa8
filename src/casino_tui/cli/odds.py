"""`casino-tui odds`: what each move is worth for one blackjack hand."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace

import click
from rich.table import Table
from rich.text import Text

from casino_tui.blackjack.cards import ACE, TEN, Counts, parse_cards, value
from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.rules import TABLES
from casino_tui.blackjack.view import View
from casino_tui.cli.options import Parsed, chosen_rules, json_option, set_option, table_option
from casino_tui.cli.printing import figures, heading, show
from casino_tui.coach.advice import Advice, judge
from casino_tui.coach.appraisal import appraise
from casino_tui.coach.situation import situation
from casino_tui.coach.standard import Standard
from casino_tui.errors import Refused, quoted
from casino_tui.table import Phase
from casino_tui.words.blackjack.advice import why
from casino_tui.words.blackjack.play import hand_total, upcard_name

MAX_SHOE = 1_000_000


def _parse_upcard(text: str) -> str:
    cards = parse_cards(text)
    if len(cards) != 1:
        raise Refused(f"{quoted(text)} is not one card: the dealer shows one, like 6 or T.")
    return cards[0]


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


@click.command()
@click.argument("cards", nargs=-1, required=True)
@click.option("--vs", "upcard", type=Parsed("card", _parse_upcard), required=True, help="The dealer's upcard.")
@click.option(
    "--shoe",
    type=Parsed("counts", _parse_shoe),
    help="How many aces, 2s... 9s and tens there are before the deal, like 4,4,4,4,4,4,4,4,4,16. Default: a full shoe.",
)
@table_option
@set_option
@json_option
def odds(
    cards: Sequence[str],
    upcard: str,
    shoe: Counts | None,
    table: str | None,
    changes: Sequence[tuple[str, str]],
    as_json: bool,
) -> None:
    """What each move is worth for a blackjack hand.

    For example: casino-tui odds T 6 --vs T --table strip
    """
    rules = chosen_rules(TABLES, table, changes)
    view = situation(rules, parse_cards(" ".join(cards)), upcard, shoe)
    advice, bet = judge(view, appraise(view, always_resplit=True), Standard.PERFECT), view.seat.bet
    gains = {move: worth / bet for move, worth in advice.values.items()}
    dealer = {str(total): chance for total, chance in advice.dealer.stands}
    dealer |= {"blackjack": advice.dealer.natural, "bust": advice.dealer.bust}
    insurance = None
    if rules.insurance and value(upcard) == ACE and len(view.hand.cards) == 2:
        insurance = appraise(replace(view, phase=Phase.INSURANCE)).values[Move.INSURE] / bet
    if as_json:
        answer = {"ev": gains, "best": advice.best.move, "bust": advice.bust, "dealer": dealer, "insurance": insurance}
        click.echo(json.dumps(answer))
        return
    hand = f"{' '.join(view.hand.cards)} ({hand_total(view.hand)}) against {upcard_name(upcard)}"
    ends = figures("Dealer ends on", *(name.capitalize() for name in dealer))
    ends.add_row("Chance", *(f"{chance:.1%}" for chance in dealer.values()))
    show(heading(hand, rules, changes), _moves(advice, gains), why(view, advice), ends, _notes(view, insurance))


def _moves(advice: Advice, gains: dict[Move, float]) -> Table:
    table = figures("Move", "Gain per coconut bet", "")
    for move in sorted(gains, key=lambda move: (move is not advice.best.move, -gains[move])):
        name = "Double (the full raise)" if advice.appraisal.command(move).amount else move.capitalize()
        gain = Text(f"{gains[move]:+z.4f}", "green" if gains[move] > 0 else "red")
        best = move is advice.best.move
        table.add_row(name, gain, "best" if best else "", style="bold" if best else None)
    return table


def _notes(view: View, insurance: float | None) -> Text:
    notes = [f"Exact, for the {sum(view.unseen):,} cards unseen."]
    if view.rules.peek and value(view.dealer[0]) in (ACE, TEN):
        notes.append("The dealer has peeked, and has no blackjack.")
    if insurance is not None:
        notes.append(f"Insurance is worth {insurance:+z.4f} per coconut of the first bet, when it is offered.")
    return Text("\n".join(notes), "dim")
