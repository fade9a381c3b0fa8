"""The way from the dealer's own play to a table's chart, in steps that a sentence can say, the most valuable first."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from casino_tui.blackjack.cards import ACE, best_total
from casino_tui.blackjack.rules import Rules
from casino_tui.odds.analysis import essentials
from casino_tui.odds.cache import cached
from casino_tui.odds.chart import Chart, Codes, basic_chart, stages
from casino_tui.odds.rows import UPCARDS, Row

MOST_STEPS = 25
ONLY_AS_PAIRS = (Row("hard", 4), Row("soft", 12))
"""Nobody meets these but as a pair that cannot be split."""
_LEAST_WORTH = 0.0002
"""A block that gives back less of each bet has no step of its own."""

Rest = Literal["totals", "pairs", "special hands"]
_RESTS: tuple[Rest, ...] = ("totals", "pairs", "special hands")


class Layer(IntEnum):
    """What a block decides. Of two that share a cell, the higher holds, whichever is learnt first."""

    HIT_OR_STAND = 1
    SPLIT = 2
    OPENING = 3
    """A double or a surrender, or a pair that is played unlike its total."""
    SPECIAL = 4
    """Play that goes by the number of cards, or by a free stake."""


class Block(NamedTuple):
    """Hands that are all played one way against the same upcards."""

    layer: Layer
    code: str
    rows: tuple[Row, ...]
    upcards: tuple[int, ...]

    @property
    def is_dealt(self) -> bool:
        return not set(self.rows) <= set(ONLY_AS_PAIRS)


@dataclass(frozen=True, slots=True)
class Step:
    blocks: tuple[Block, ...]
    rest: Rest | None
    """Which of the last steps it is, if it gathers several blocks."""
    cells: Codes
    """Those that it changes. Pairs and free hands that play as its totals are among them."""
    house_edge: float
    """Exactly, with this step and all before it."""

    @property
    def key(self) -> str:
        """The same for as long as the table's chart is."""
        _, code, rows, upcards = self.blocks[0]
        return self.rest or f"{code} {'/'.join(f'{row.kind} {row.number}' for row in rows)} v {upcards}"


@dataclass(frozen=True, slots=True)
class Steps:
    rules: Rules
    start: float
    """The house edge against the dealer's own play."""
    steps: tuple[Step, ...]

    def chart_after(self, count: int) -> Chart:
        """The dealer's play with so many steps laid over it."""
        return self.chart_with(self.steps[:count])

    def house_edge(self, keys: Collection[str]) -> float:
        """With just these steps. What one gives back depends on the others, so steps out of order take a moment."""
        learnt = tuple(step for step in self.steps if step.key in keys)
        if learnt == self.steps[: len(learnt)]:
            return learnt[-1].house_edge if learnt else self.start
        return _edge_out_of_order(self.rules, tuple(step.key for step in learnt))

    def chart_with(self, steps: Iterable[Step]) -> Chart:
        return _chart_of(self.rules, ()).changed({cell: code for step in steps for cell, code in step.cells.items()})


@lru_cache(8)
def steps_for(rules: Rules) -> Steps:
    """This takes a second or two the first time for a table."""
    game = essentials(rules)
    return Steps(rules, *cached("steps", (game,), tuple[float, tuple[Step, ...]], lambda: _work_out(game)))


@lru_cache(8)
def _edge_out_of_order(rules: Rules, keys: tuple[str, ...]) -> float:
    from casino_tui.odds.pricing import Pricer

    found = steps_for(rules)
    return Pricer(rules).edge(found.chart_with(step for step in found.steps if step.key in keys))


def _work_out(rules: Rules) -> tuple[float, tuple[Step, ...]]:
    from casino_tui.odds.pricing import Pricer

    pricer = Pricer(rules)

    def edge(blocks: Iterable[Block]) -> float:
        return pricer.edge(_chart_of(rules, blocks))

    blocks = _blocks(basic_chart(rules))
    worth = _rough_worth([block for block in blocks if block.layer < Layer.SPECIAL], edge)
    large = sorted(
        (block for block in worth if block.is_dealt and worth[block] >= _LEAST_WORTH), key=lambda block: -worth[block]
    )
    large = _best_first(large[: MOST_STEPS - len(_RESTS)], edge)
    small = [block for block in blocks if block not in large]
    *last, special = (tuple(block for block in small if _rest_of(block, rules) == rest) for rest in _RESTS)
    last.sort(key=lambda group: -sum(worth[block] for block in group))
    steps: list[Step] = []
    learnt: list[Block] = []
    for group in [*((block,) for block in large), *last, special]:
        before = _chart_of(rules, learnt).cells
        learnt += group
        if cells := {cell: code for cell, code in _chart_of(rules, learnt).cells.items() if code != before[cell]}:
            alone = len(group) == 1 and group[0].layer < Layer.SPECIAL
            steps.append(Step(group, None if alone else _rest_of(group[0], rules), cells, edge(learnt)))
    return edge(()), tuple(steps)


def _rough_worth(blocks: Sequence[Block], edge: Callable[[Iterable[Block]], float]) -> dict[Block, float]:
    """What each gives back to someone who knows the totals and splits nothing, which is quick to work out."""
    totals = {block for block in blocks if block.rows[0].kind != "pair"}
    return {block: edge(totals - {block}) - edge(totals | {block}) for block in blocks}


def _best_first(blocks: list[Block], edge: Callable[[Iterable[Block]], float]) -> list[Block]:
    """What a block gives back depends on those before it. Each moves up while it gives more than the one it passes."""
    order: list[Block] = []
    for block in blocks:
        place = len(order)
        order.append(block)
        while place and edge(order[: place - 1]) - edge(order[:place]) < edge(order[:place]) - edge(order[: place + 1]):
            order[place - 1], order[place] = block, order[place - 1]
            place -= 1
    return order


def _rest_of(block: Block, rules: Rules) -> Rest:
    """A small block whose play changes with the number of cards is not worth learning without that."""
    chart = basic_chart(rules)
    if block.layer is Layer.SPECIAL or not all(chart.code(*cell).isalpha() for cell in product(*block[2:])):
        return "special hands"
    return "pairs" if block.rows[0].kind == "pair" else "totals"


def _blocks(chart: Chart) -> list[Block]:
    """All that the chart adds to the dealer's play. Rows that differ from it alike are one block."""
    upcards: dict[tuple[Layer, str, Row], list[int]] = defaultdict(list)
    for row, upcard in product(chart.rows, UPCARDS):
        for layer, code in _layers(chart, row, upcard).items():
            upcards[layer, code, row].append(upcard)
    alike: dict[tuple[Layer, str, tuple[int, ...], str], list[Row]] = defaultdict(list)
    for (layer, code, row), against in upcards.items():
        hard = Row("hard", row.number)
        kind = "hard" if row.kind == "soft" and upcards.get((layer, code, hard)) == against else row.kind
        alike[layer, code, tuple(against), kind].append(row)
    return [Block(layer, code, tuple(rows), against) for (layer, code, against, _), rows in alike.items()]


def _layers(chart: Chart, row: Row, upcard: int) -> dict[Layer, str]:
    """What has to be learnt for one cell."""
    code, leader = chart.code(row, upcard), _leader(row)
    first = stages(code)[2]
    if leader and row.kind != "pair":
        return {} if code == _followed(row, chart.code(leader, upcard)) else {Layer.SPECIAL: code}
    if leader:
        layers = {Layer.SPLIT: "P"} if "P" in code.upper() else {}
        usual = "P" if layers else _followed(row, chart.code(leader, upcard))
    else:
        usual = first[-1].upper()
        layers = {} if usual == _dealers_play(row) else {Layer.HIT_OR_STAND: usual}
    return (
        layers | ({Layer.OPENING: first} if first != usual else {}) | ({Layer.SPECIAL: code} if code != first else {})
    )


def _chart_of(rules: Rules, blocks: Iterable[Block]) -> Chart:
    """The dealer's play with these blocks laid over it."""
    laid = {cell: block.code for block in sorted(blocks) for cell in product(block.rows, block.upcards)}
    grid: dict[Row, tuple[str, ...]] = {}
    for row in basic_chart(rules).rows:
        leader = _leader(row)
        usual = [_followed(row, code) for code in grid[leader]] if leader else [_dealers_play(row)] * len(UPCARDS)
        grid[row] = tuple(laid.get((row, upcard), code) for upcard, code in zip(UPCARDS, usual, strict=True))
    return Chart(rules, grid)


def _dealers_play(row: Row) -> str:
    return "H" if row.number < 17 and row.kind != "doubled" else "S"


def _leader(row: Row) -> Row | None:
    """The row that this one plays as until more is learnt: a pair's total, or the same hand with a stake."""
    if row.kind == "pair":
        points, soft = best_total(2 * row.number, row.number == ACE)
        return Row("soft" if soft else "hard", points)
    return row.paid if row != row.paid else None


def _followed(row: Row, code: str) -> str:
    """A leader's code as the row can play it. A pair is two cards, and a split hand cannot be surrendered."""
    if row.kind == "pair":
        return stages(code)[2]
    return code[1].upper() + code[2:] if code[0] == "R" and row.kind != "free doubled" else code
