"""What the casino says on the way out."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from casino_tui.casino.casino import Casino
from casino_tui.casino.tallies import tallies
from casino_tui.money import format_amount, format_coconuts
from casino_tui.settings import TableRules
from casino_tui.store.rounds import Tally
from casino_tui.words.amounts import up_or_down
from casino_tui.words.games import play_name
from casino_tui.words.grammar import all_counted
from casino_tui.words.visit import waiting


def farewell(casino: Casino) -> list[str]:
    """Each player's final balance, and how the visit went."""
    lines = ["Thanks for playing. Come back soon!"]
    for player in casino.party.members:
        lines.append(f"{player.name} leaves with {format_coconuts(player.balance)}.")
        if played := tallies(casino, player.id):
            lines.append(_this_visit(played))
        if not casino.practice:
            lines += waiting(casino, player)
    return [*lines, "This was practice, so nothing was saved."] if casino.practice else lines


def _this_visit(by_rules: Mapping[TableRules, Tally]) -> str:
    played: dict[str, Counter[str]] = defaultdict(lambda: Counter(round=0, roll=0))  # Said in this order.
    nets: Counter[str] = Counter()
    for rules, tally in by_rules.items():
        played[tally.game][play_name(rules)] += tally.rounds
        nets[tally.game] += tally.net
    games = [f"{all_counted(played[game])} of {game}, {up_or_down(net)}" for game, net in nets.items()]
    best = max(tally.best for tally in by_rules.values())
    best_win = f" Best win: {format_amount(best)}." if best > 0 else ""
    return f"This visit: {'; '.join(games)}.{best_win}"
