"""What a rule can name: a bet, or a set of bets."""

from casino_tui.craps.bets import BETS, GROUPS, TRAVELLED_FROM, Family, group_units

SETS: dict[str, tuple[str, ...]] = {
    **{group: tuple(group_units(group)) for group in GROUPS},
    **{
        stem: tuple(name for name, bet in BETS.items() if name == f"{stem}-{bet.number}")
        for stem in ("place", "buy", "lay", "come-odds", "dont-come-odds")
    },
    "hardways": tuple(name for name, bet in BETS.items() if bet.family is Family.HARD),
}
"""The names that stand for several bets."""


def spots_of(target: str) -> tuple[str, ...]:
    return SETS.get(target, (target,))


def with_numbers(target: str) -> tuple[str, ...]:
    """A target's spots, after any numbers that it travels to."""
    return (*(spot for spot, origin in TRAVELLED_FROM.items() if origin == target), *spots_of(target))
