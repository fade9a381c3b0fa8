"""The blackjack rules page, written from a table's settings."""

from casino_tui.blackjack.betting import most_side_bet
from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.side_bets import PAYLINES, SideBet
from casino_tui.money import MAX_AMOUNT, format_amount, format_short
from casino_tui.odds.side_bets import payline_chances, side_bet_edge
from casino_tui.words.blackjack.unusual import unusual_rules
from casino_tui.words.grammar import counted

EARLY_SURRENDER = "With no peek, surrender is early: it saves half even against a dealer blackjack."

_DEALER = {
    "s17": "draws to 16 and stands on every 17",
    "h17": "draws to 16, and hits a soft 17",
    "s16": "draws to 15 and stands on every 16",
}
_DEALER_IN_SHORT = {"s17": "stands on 17", "h17": "hits soft 17", "s16": "stands on 16"}


def pays(rules: Rules) -> str:
    return rules.blackjack_pays.replace(":", " to ")


def dealer_rule(rules: Rules) -> str:
    return f"dealer {_DEALER_IN_SHORT[rules.dealer]}"


def summary(rules: Rules) -> str:
    """The game in one sentence, after its rule string where one can say it all."""
    double_on = "any two cards" if rules.double_on == "any" else f"hard {rules.double_on.replace('-', ' to ')}"
    double = "double for up to two more bets" if rules.double == "raise" else "double"
    parts = {
        counted(rules.decks, "deck"): True,
        dealer_rule(rules): True,
        f"blackjack pays {pays(rules)}{' and always wins' if rules.natural_always_wins else ''}": True,
        "no peek": not rules.peek,
        f"{double} on {double_on}": True,
        f"{'' if rules.double_after_split else 'no '}double after a split": True,
        f"split to {rules.max_hands} hands": True,
        "resplit aces": rules.resplit_aces,
        "hit split aces": rules.hit_split_aces,
        _surrender_in_short(rules): True,
        "no insurance": not rules.insurance,
        "shuffled every round": rules.shuffle == "every-round",
        **{each.in_a_list: True for each in unusual_rules(rules)},
    }
    sentence = ", ".join(part for part, holds in parts.items() if holds)
    return f"{rules.rule_string}: {sentence}." if rules.rule_string_is_whole else f"{sentence}."


def _surrender_in_short(rules: Rules) -> str:
    if not rules.surrender:
        return "no surrender"
    return f"{surrender_kind(rules)} surrender{'' if rules.surrender_against_ace else ' except against an ace'}"


def lettering(rules: Rules) -> list[str]:
    """What is printed on the felt, the most important first."""
    unusual = [each.brief.upper() for each in unusual_rules(rules) if each.on_felt]
    lines = [f"BLACKJACK PAYS {pays(rules).upper()}", *unusual, dealer_rule(rules).upper()]
    return [*lines, "INSURANCE PAYS 2 TO 1"] if rules.insurance else lines


def placard(rules: Rules) -> list[str]:
    """The table's sign, in lines of 19 characters at most, the most important first."""
    least, most = format_short(rules.min_bet, 5), format_short(rules.max_bet, 5)
    bets = f"Bets {least} to {most}" if rules.max_bet < MAX_AMOUNT else f"Bets from {least}"
    if rules.min_bet == rules.max_bet:
        bets = f"Every bet is {least}"
    double = f"Double on {'any two' if rules.double_on == 'any' else rules.double_on}"
    split = f"Split to {rules.max_hands} hands"
    after_split = "Double after split" if rules.double_after_split else "No double on splits"
    surrender = f"{surrender_kind(rules).capitalize()} surrender" if rules.surrender else "No surrender"
    peek = "Dealer peeks" if rules.peek else "No peek"
    unusual = [each.brief for each in unusual_rules(rules)]
    if rules.surrender and not rules.surrender_against_ace:
        # A small sign shows five lines, and must not part the rule from its exception.
        lines = [bets, *unusual, double, after_split]
        return [*lines[:3], surrender, "not against an ace", *lines[3:], peek]
    return [bets, *unusual, double, split, after_split, surrender, peek]


def surrender_kind(rules: Rules) -> str:
    return "late" if rules.peek else "early"


def surrender_rule(rules: Rules) -> str:
    """For a table that has surrender."""
    when = (
        "It is late: a dealer blackjack takes the whole bet first."
        if rules.peek
        else "It is early: it saves half even against a dealer blackjack."
    )
    unless = "" if rules.surrender_against_ace else ", unless the dealer shows an ace"
    return f"Give up your first two cards for half the bet{unless}. {when}"


def rules_page(rules: Rules) -> list[tuple[str, str]]:
    """Headings and paragraphs. What differs from plain blackjack comes first."""
    most = f" to {format_amount(rules.max_bet)}" if rules.max_bet < MAX_AMOUNT else " up"
    page = [
        *((each.heading, each.text) for each in unusual_rules(rules)),
        ("The aim", "Get closer to 21 than the dealer, without going over. J, Q and K count 10; an ace, 11 or 1."),
        ("Betting", f"From {format_amount(rules.min_bet)}{most}. A win pays 1 to 1."),
        ("Hit, stand", "Take cards until you stand. Over 21 is a bust, and always loses."),
        ("Blackjack", _natural(rules)),
        ("Split", _split(rules)),
        ("Double", _double(rules)),
        ("Dealer", _dealer(rules)),
    ]
    if rules.surrender:
        page.append(("Surrender", surrender_rule(rules)))
    if rules.insurance:
        page.append(("Insurance", "Under an ace, half your bet on a dealer blackjack pays 2 to 1."))
    page.append(("The shoe", _shoe(rules)))
    if rules.others:
        company = f"Up to {counted(rules.others, 'computer player')}, in free seats, who play first and by the chart."
        page.append(("Company", company))
    if rules.side_bets:
        page.append(("Side bets", _side_bets(rules)))
    return page


def side_bet_rule(bet: SideBet, rules: Rules) -> str:
    """What it is on, what it pays, and its edge."""
    on = "your two cards" if bet is SideBet.PAIRS else "your two cards and the dealer's"
    possible = payline_chances(bet, rules)
    paid = ", ".join(f"{line.name} {line.pays}" for line in PAYLINES[bet] if possible[line])
    edge = side_bet_edge(bet, rules)
    whose = ", in your favour" if edge < 0 else ""
    return f"{bet.capitalize()}, on {on}, pays to 1: {paid}. Its house edge is {edge:.2%}{whose}."


def _side_bets(rules: Rules) -> str:
    limits = f"From 1 to {format_amount(most_side_bet(rules))}, settled right after the deal."
    return " ".join([limits, *(side_bet_rule(bet, rules) for bet in SideBet)])


def _shoe(rules: Rules) -> str:
    if rules.shuffle == "every-round":
        return f"{counted(rules.decks, 'deck')}, shuffled after every round, so counting cards gains nothing."
    return f"{counted(rules.decks, 'deck')}, shuffled once {rules.penetration * 100:.4g}% of the cards are dealt."


def _natural(rules: Rules) -> str:
    tie = "wins even if the dealer has one too" if rules.natural_always_wins else "pushes if the dealer has one too"
    return f"21 in your first two cards pays {pays(rules)}, and {tie}."


def _split(rules: Rules) -> str:
    aces = "play like any hand" if rules.hit_split_aces else "get one card each"
    if rules.max_hands > 2:
        aces += f" and {'may' if rules.resplit_aces else 'cannot'} split again"
    most = f"up to {rules.max_hands} hands" if rules.max_hands > 2 else "two hands"
    stake = "a stake" if rules.free_splits else "your bet"
    return f"Two cards of one value can become {most}, each with {stake}. Split aces {aces}."


def _double(rules: Rules) -> str:
    cards = "any cards" if rules.double_any_cards else "any first two cards"
    on = f"On {cards}" if rules.double_on == "any" else f"On a hard {rules.double_on.replace('-', ' to ')}"
    how = (
        "double your bet, or add anything up to twice it, then hit or stand"
        if rules.double == "raise"
        else "double your bet and take exactly one more card"
    )
    return f"{on}, {how}. {'Also' if rules.double_after_split else 'Not'} after a split."


def _dealer(rules: Rules) -> str:
    peek = "Under an ace or a ten, the dealer first peeks for blackjack."
    if rules.original_bets_only:
        peek = "There is no peek."
    elif not rules.peek:
        peek = "There is no peek: a dealer blackjack takes doubles and splits too."
    anyway = ", even when you have bust" if rules.dealer_plays_after_bust else ""
    return f"The dealer {_DEALER[rules.dealer]}{anyway}. Equal totals push. {peek}"
