"""What the casino says outside the games: at the door, about its tables, and on the way out."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from casino_tui.casino.casino import Casino, edits
from casino_tui.casino.games import GAMES
from casino_tui.casino.tables import about
from casino_tui.money import Money, format_amount, format_coconuts
from casino_tui.settings import TableRules
from casino_tui.store.players import Player
from casino_tui.store.rounds import Tally
from casino_tui.words.games import round_name
from casino_tui.words.grammar import all_counted, counted, listed

BALANCE_QUESTION = "How many coconuts do you bring? Type a positive whole number."


def table_name(game: str, rules: TableRules) -> str:
    return f"{rules.name.capitalize()} table{' (edited)' if edits(game, rules) else ''}"


def table_blurb(game: str, rules: TableRules) -> str:
    if changed := edits(game, rules):
        return f"Your own version, with {counted(len(changed), 'setting')} changed."
    return about(GAMES[game], rules.name) or "A table of your own."


def lesson_offer(casino: Casino, game: str) -> list[tuple[str, str]]:
    """A heading and a sentence, for someone who has neither played this game nor finished its lesson."""
    steps = [step for name, step in casino.preferences.lessons.items() if name.partition("/")[0] == game]
    if game in casino.preferences.tables or (steps and not any(steps)):
        return []
    if steps:
        return [("Lesson", "Press l to go on from where you left it.")]
    return [("New here?", "Press l for a three-minute lesson, with nothing at stake.")]


def waiting(casino: Casino, player: Player) -> list[str]:
    """A sentence for each round that this player left open."""
    return [
        f"A {game} round is waiting at the {found.place.table} table, with {format_amount(found.staked)} at stake."
        for game, found in casino.party.open_rounds(player).items()
    ]


def new_balance_question(player: Player, amount: Money) -> str:
    has = f"{player.name}, you have {format_coconuts(player.balance)}."
    return f"{has} Give them up, and start again with {format_coconuts(amount)}?"


def up_or_down(net: Money) -> str:
    return f"{'up' if net > 0 else 'down'} {format_amount(abs(net))}" if net else "even"


def farewell(casino: Casino) -> list[str]:
    """Each player's final balance, and how the visit went."""
    lines = ["Thanks for playing. Come back soon!"]
    for player in casino.party.members:
        lines.append(f"{player.name} leaves with {format_coconuts(player.balance)}.")
        if tallies := casino.tallies(player.id):
            lines.append(_this_visit(tallies))
        if not casino.practice:
            lines += waiting(casino, player)
    return [*lines, "This was practice, so nothing was saved."] if casino.practice else lines


def _this_visit(tallies: Mapping[TableRules, Tally]) -> str:
    played: dict[str, Counter[str]] = defaultdict(lambda: Counter(round=0, roll=0))
    nets: Counter[str] = Counter()
    for rules, tally in tallies.items():
        played[tally.game][round_name(rules)] += tally.rounds
        nets[tally.game] += tally.net
    games = [f"{all_counted(played[game])} of {game}, {up_or_down(net)}" for game, net in nets.items()]
    best = max(tally.best for tally in tallies.values())
    best_win = f" Best win: {format_amount(best)}." if best > 0 else ""
    return f"This visit: {'; '.join(games)}.{best_win}"


def party_names(casino: Casino) -> str:
    return listed([player.name for player in casino.party.members])
