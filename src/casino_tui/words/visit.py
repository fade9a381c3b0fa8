"""What the casino says at the door and in the lobby. It is on the way to the first frame, so it imports little."""

from casino_tui.casino.casino import Casino
from casino_tui.money import Money, format_amount, format_coconuts
from casino_tui.store.players import Player
from casino_tui.words.grammar import listed

BALANCE_QUESTION = "How many coconuts do you bring? Type a positive whole number."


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


def party_names(casino: Casino) -> str:
    return listed([player.name for player in casino.party.members])
