"""A past round or roll of craps in words."""

from collections.abc import Mapping, Sequence

from casino_tui.chance import Dice
from casino_tui.craps.bets import title
from casino_tui.money import format_amount, format_signed
from casino_tui.record.past import PastCraps


def thrown(rolls: Sequence[Dice]) -> str:
    """3+4 6+6. A spreadsheet would take 3-4 for a date, and 34 for a number."""
    return " ".join(f"{first}+{second}" for first, second in rolls)


def totals(rolls: Sequence[Dice]) -> str:
    return " ".join(str(sum(dice)) for dice in rolls)


def details(past: PastCraps) -> dict[str, str]:
    return {
        "dice": thrown(past.play.rolls),
        "bets": " | ".join(f"{title(name)}: {format_amount(bet)}" for name, bet in past.play.bets.items()),
        "outcome": " | ".join(f"{title(it.name)}: {it.result}" for it in past.play.outcomes),
    }


def gist(past: PastCraps) -> str:
    decided = [outcome for outcome in past.play.outcomes if outcome.decided]
    if len(decided) == 1:
        return f"{decided[0].result.capitalize()}, {title(decided[0].name)}"
    return f"{len(decided) or 'No'} bets settled"


def story(past: PastCraps, suits: Mapping[str, str] | None = None) -> str:
    decided = ", ".join(f"{title(it.name)} {format_signed(it.net)}" for it in past.play.outcomes if it.decided)
    rolled = f"Rolled {thrown(past.play.rolls)}"
    return f"{rolled}: {decided}" if decided else rolled
