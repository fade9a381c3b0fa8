"""The rules that few casinos have, in words. A setting with none here is told by its label and its description."""

from typing import NamedTuple

from casino_tui.blackjack.payout import BONUSES, Reason
from casino_tui.blackjack.rules import Rules


class Wording(NamedTuple):
    heading: str
    brief: str
    """For the table's sign: 19 characters at most."""
    text: str
    on_felt: bool = False

    @property
    def in_a_list(self) -> str:
        return self.brief[0].lower() + self.brief[1:]


def bonus_pays(reason: Reason) -> str:
    wins, staked = BONUSES[reason].as_integer_ratio()
    return f"{wins} to {staked}"


def unusual_rules(rules: Rules) -> list[Wording]:
    """What sets this table apart from plain blackjack."""
    known = _wordings(rules)
    return [known.get(each.key) or Wording(each.label, each.label, each.about) for each in rules.unusual]


def _wordings(rules: Rules) -> dict[str, Wording]:
    five, six, seven = map(bonus_pays, (Reason.FIVE_CARD_21, Reason.SIX_CARD_21, Reason.SEVEN_CARD_21))
    mixed, suited, spades = map(bonus_pays, (Reason.MIXED_678, Reason.SUITED_678, Reason.SPADE_678))
    natural = " So does a blackjack." if rules.natural_always_wins else ""
    free = "A free stake wins as your own would, and costs nothing if it loses."
    return {
        "deck": Wording("No 10s", "Deck has no 10s", "A Spanish deck has 48 cards: no 10s, though J, Q and K stay."),
        "charlie": Wording(
            "Charlie",
            f"{rules.charlie}-card Charlie wins",
            f"Reach {rules.charlie} cards without busting, and you beat anything but a dealer blackjack.",
            on_felt=True,
        ),
        "dealer_22": Wording(
            "Dealer's 22",
            "Dealer's 22 pushes",
            "A dealer who ends on exactly 22 is not bust. It is a push, and your bet comes back.",
            on_felt=True,
        ),
        "twenty_one_wins": Wording(
            "Your 21",
            "Your 21 always wins",
            f"A 21 that you draw to wins, whatever the dealer has.{natural}",
            on_felt=True,
        ),
        "bonuses": Wording(
            "Bonuses",
            "Some 21s pay extra",
            f"A winning 21 in five cards pays {five}, in six {six}, in more {seven}. 6-7-8 or 7-7-7 pays {mixed}, "
            f"in one suit {suited}, in spades {spades}. A doubled hand earns no bonus.",
        ),
        "double_any_cards": Wording("Late double", "Double after a hit", "You may double after a hit too, once."),
        "rescue": Wording(
            "Rescue",
            "Rescue a double",
            "Surrender a doubled hand: you lose its bet, and get back what the double added.",
        ),
        "free_doubles": Wording(
            "Free double", "Free doubles", f"The house pays for a double on two cards that make a hard 9 to 11. {free}"
        ),
        "free_splits": Wording(
            "Free split",
            "Free splits",
            "The house pays to split any pair but tens." + ("" if rules.free_doubles else f" {free}"),
        ),
        "original_bets_only": Wording(
            "First bet",
            "Original bets only",
            "A dealer blackjack takes your first bet only. What doubles and splits added comes back.",
        ),
    }
