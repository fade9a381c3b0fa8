"""Building strategies and running experiments in tests."""

import psutil

from casino_tui.lab.craps.files import load_strategy
from casino_tui.lab.runner import run


def strategy_from(folder, content, name="mine.toml"):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_strategy(path)


def answers(experiment, compiled=True):
    *_, last = run(experiment, compiled)
    assert last.done == experiment.size
    return last.results


def is_gone(pid):
    """A process that has ended may wait a while for its parent to notice."""
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def random_rule_file(pick, rules=8, put_bets=False):
    """A strategy file that uses every kind of word, for a table with a don't side."""
    flats = ["pass", "dont-pass", "come", "dont-come", *(["come-6", "come-9"] if put_bets else ["come", "pass"])]
    odds = ["pass-odds", "dont-pass-odds", "come-odds", "dont-come-odds"]
    called = ["inside", "across", "place-N", "buy-N", "lay-N", "hardways"]
    others = ["field", "big-6", "horn", "world", "hop-2-5", "horn-high-11", pick.choice(["fire", "small", "field"])]
    bets = [*pick.sample(flats, 3), *pick.sample(called, 2), *pick.sample(others, 2)]

    def amount(depth=2):
        if depth and pick.random() < 0.5:
            operator = pick.choice(["+", "+", "-", "*", "/", "but at most", "but at least"])
            return f"({amount(depth - 1)} {operator} {amount(depth - 1)})"
        of_a_bet = pick.choice(["hits on", "losses on", "count of", "result of", "last bet on", ""])
        figures = ["hits", "rolls", "points", "point", "roll", "profit", "last profit", "total profit", "result"]
        figures += ["on table", "minimum", "tally", "steps", "steps after hits", pick.choice(["in hand / 9", "N"])]
        return pick.choice(
            [str(pick.choice([1, 2, 12, 30, 2.5])), pick.choice(figures), f"{of_a_bet} {pick.choice(bets)}"]
        )

    def condition():
        events = ["point is on", "point is off", "new shooter", "point set", "point made", "roll is hard", "always"]
        of_a_bet = f"{pick.choice(bets)} {pick.choice(['won', 'lost', 'pushed', 'is up', 'is not up'])}"
        return pick.choice(
            [pick.choice(events), of_a_bet, f"{amount(1)} {pick.choice(['<', '>=', 'is not'])} {amount(1)}"]
        )

    def action():
        bet, size = pick.choice(bets), pick.choice([f"0 + {amount()}", "1 unit", "2 units"])
        return pick.choice(
            [
                *(f"{verb} {bet} {size}" for verb in ("bet", "bet", "make", "make", "take")),
                pick.choice([f"press {bet} by {size}", f"press {bet}", f"take {bet}", f"power {bet}", f"only {bet}"]),
                pick.choice([f"make {pick.choice(odds)} {pick.choice(['2x', 'max', size])}", "max-odds"]),
                f"{pick.choice(['off', 'on', 'auto'])} {pick.choice([*called, 'come-odds', ''])}",
                pick.choice([f"set tally to {amount()}", "step steps up or start over", "step steps down 2"]),
            ]
        )

    text = (
        pick.choice(["", "minimum = 10\n"]) + pick.choice(["", "", "risk = 150\n"]) + "[ladders]\nsteps = [7, 20, 45]\n"
    )
    text += '[[rule]]\nwhen = "tally < 9"\ndo = "add 1 to tally"\neach = [6]\notherwise = "bet place-N 1 unit"\n'
    for _ in range(rules):
        when = pick.choice([condition(), f"{condition()} {pick.choice(['and', 'or', 'and not'])} {condition()}"])
        rule = f'[[rule]]\nwhen = "{when}"\ndo = "{action()}; {action()}"\notherwise = "{action()}"\n'
        text += rule + (f"each = {pick.sample([4, 5, 6, 8, 9, 10], 2)}\n" if "N" in rule else "")
    made = "; ".join(f"bet {bet} 1 unit" for bet in bets if bet in others)
    return f'{text}[[rule]]\nwhen = "first roll"\ndo = "{made}"\n'
