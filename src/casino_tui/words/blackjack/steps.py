"""The steps to a table's chart in words, for someone who has had the lesson and no more."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, product

from casino_tui.blackjack.cards import ACE, TEN
from casino_tui.blackjack.holding import Holding, Stake
from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.options import double_stake, split_stake
from casino_tui.blackjack.rules import Rules
from casino_tui.odds.analysis import analysis
from casino_tui.odds.chart import basic_chart, explain, wishes
from casino_tui.odds.rows import UPCARDS, Row
from casino_tui.odds.steps import ONLY_AS_PAIRS, Block, Step
from casino_tui.words.grammar import a_number, listed

_LONGEST_TITLE, _LONGEST_RULE, _LONGEST_REASON = 24, 130, 225
_REST_TITLES = {"totals": "The last few totals", "pairs": "The last few pairs"}
_DOING = {Move.HIT: "hitting", Move.STAND: "standing", Move.DOUBLE: "doubling", Move.SPLIT: "splitting"}
_DOUBLING = "Doubling adds a second bet, for exactly one more card."
_RAISING = "A raise adds up to two more bets, and you play on."
_SURRENDERING = "To surrender is to give up your first two cards and get half your bet back."


def title(step: Step, rules: Rules) -> str:
    """Short enough for a list."""
    if step.rest:
        return _REST_TITLES.get(step.rest) or ("Longer hands" if basic_chart(rules).by_cards else "Free hands")
    block = step.blocks[0]
    verb = _verb(block, rules).capitalize()
    if block.rows[0].kind == "doubled":
        return f"Rescue {_hands(block)}"
    named = f"{verb} {_hands(block, 'and').removeprefix('any ').removeprefix('a pair of ')}"
    return (
        named
        if len(named) <= _LONGEST_TITLE
        else f"{verb} {'most' if len(block.rows) > 5 else 'more'} {'pairs' if _is_pair(block) else 'totals'}"
    )


def rule(step: Step, rules: Rules) -> str:
    """One sentence."""
    if step.rest == "special hands":
        if basic_chart(rules).by_cards:
            return "In close calls, go by how many cards you hold, as the chart shows."
        return "Play a free hand more boldly, as the chart's free rows show."
    said = _all_orders(step, rules)
    return f"Play the rest of the {step.rest} as the chart shows." if step.rest and len(said) > _LONGEST_RULE else said


def reason(step: Step, rules: Rules) -> str:
    """A few sentences, with a note on the exceptions where there is room."""
    if step.rest:
        return " ".join(_why_the_rest(step, rules))
    said = " ".join(_why(step.blocks[0], rules))
    for note in _exceptions(step.blocks[0], rules):
        if len(said) + len(note) < _LONGEST_REASON:
            said += f" {note}"
    return said


def _all_orders(step: Step, rules: Rules) -> str:
    blocks = [block for block in step.blocks if block.is_dealt] or step.blocks
    *others, last = [_order(block, rules) for block in sorted(blocks, key=lambda block: block.code == "H")]
    said = "; ".join([*others, f"and {last}"]) if others else last
    return f"{said[0].upper()}{said[1:] if ',' in said or len(others) > 1 else said[1:].replace(';', ',')}."


def _order(block: Block, rules: Rules) -> str:
    hands, everywhere = _hands(block, "and" if _is_pair(block) else "or"), block.upcards == UPCARDS
    against = "" if everywhere else f" against {_upcards(block.upcards)}"
    if block.rows[0].kind == "doubled":
        return f"rescue a double that ends on {hands}{against}"
    if block.code == "H" and _final_codes(block, rules) == {"Rh"}:
        return f"hit {hands}{against} if you cannot surrender"
    if block.code == "H" and everywhere and "Dh" in _final_codes(block, rules):
        return f"never stand on {hands}"
    then = f", then {wishes(block.code)[1]}" if _verb(block, rules) == "raise on" else ""
    return f"{'always ' * everywhere}{_verb(block, rules)} {hands}{against}{then}"


def _verb(block: Block, rules: Rules) -> str:
    move = wishes(block.code)[0]
    if move is Move.DOUBLE and rules.double == "raise":
        return "raise on"
    return "stand on" if move is Move.STAND else move.value


def _hands(block: Block, last: str = "or") -> str:
    """13 to 16, soft 17, any 20, or aces and 8s."""
    rows = [row for row in block.rows if row not in ONLY_AS_PAIRS] or block.rows
    numbers, kinds = sorted({row.number for row in rows}), {row.kind for row in rows}
    if _is_pair(block):
        left_out = [card for card in UPCARDS if card not in numbers]
        if 0 < len(left_out) <= 3:
            return f"any pair but {listed(list(map(_plural, left_out)))}"
        return ("" if block.code == "P" else "a pair of ") + listed(list(map(_plural, numbers)), last)
    if kinds == {"doubled"} and numbers == list(range(6, numbers[-1] + 1)):
        return f"{numbers[-1]} or less"
    both = {row.number for row in rows if row.kind == "soft"}
    if kinds == {"hard", "soft"} and both != set(numbers):
        return f"{_runs(numbers, last)} (or soft {_runs(sorted(both), last)})"
    return ("any " if len(kinds) > 1 else "soft " if kinds == {"soft"} else "") + _runs(numbers, last)


def _upcards(upcards: Sequence[int]) -> str:
    """A 2 to 6, a 9, 10 or ace, or anything but an ace."""
    if len(left_out := [upcard for upcard in UPCARDS if upcard not in upcards]) == 1:
        return f"anything but {_upcards(left_out)}"
    if upcards[0] == ACE:
        return "an ace"
    numbers = [upcard for upcard in upcards if upcard != ACE]
    named = _runs(numbers, "or", ["ace"] if ACE in upcards else [])
    return a_number(numbers[0]) + named.removeprefix(str(numbers[0]))


def _runs(numbers: Sequence[int], last: str, more: Sequence[str] = ()) -> str:
    parts: list[str] = []
    for _, places in groupby(enumerate(numbers), lambda place: place[1] - place[0]):
        run = [str(number) for _, number in places]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 + len(more) else run
    return listed([*parts, *more], last)


def _why(block: Block, rules: Rules) -> Iterator[str]:
    move, kind = wishes(block.code)[0], block.rows[0].kind
    if move is Move.SPLIT:
        yield from _why_split(block, rules)
    elif move is Move.DOUBLE:
        yield from _why_raise(block, rules) if rules.double == "raise" else _why_double(block, rules)
    elif kind == "doubled":
        yield "To rescue is to surrender after a double: you lose your first bet, but get the second one back."
        yield f"So weak a hand would lose more than that on average, as {_dealer_busts(block, rules, 'only ')}."
    elif move is Move.SURRENDER:
        played = max((Move.HIT, Move.STAND), key=lambda other: _worth(block, rules, other))
        yield _SURRENDERING
        yield f"Played out, this hand does even worse: it {_outcome(block, rules, played)} of every 100 coconuts bet."
    elif move is Move.STAND and kind == "hard":
        shoe = rules.full_shoe
        busts = (sum(shoe[21 - row.number :]) / sum(shoe) for row in block.rows)
        yield f"With {_upcards(block.upcards)} face up, {_dealer_busts(block, rules)}."
        yield f"Another card would bust you {_chances(busts)} of the time, so let the dealer take the risk."
    elif move is Move.HIT and kind == "soft":
        yield "A soft hand has an ace that counts 11 and can drop to 1, so one more card cannot bust it."
        if block.rows[-1].number == 17 and rules.dealer != "s16":
            yield "And 17 is weak: the dealer never stops on less, so it wins only if the dealer busts."
        elif 0 < rules.charlie <= 5:
            yield f"And each card brings you nearer to the {rules.charlie} that win outright here."
        elif block.rows[0].number > 17 and all(
            _worth(block._replace(upcards=(up,)), rules, Move.STAND) < 0 for up in block.upcards
        ):
            yield f"{block.rows[-1].number} looks good, but against these cards it loses more often than it wins."
        else:
            yield _compared(block, rules)
    else:
        yield _compared(block, rules)


def _why_double(block: Block, rules: Rules) -> Iterator[str]:
    lowest, highest = block.rows[0], block.rows[-1]
    hands = [Holding((2, row.number - 2)) for row in block.rows if row.kind == "hard" and row.number <= 11]
    stakes = {double_stake(rules, hand) for hand in hands} if len(hands) == len(block.rows) else set()
    if stakes == {Stake.FREE}:
        yield f"{_DOUBLING} Here the house pays for it, if your two cards make {_hands(block)}."
        yield "So you can win twice as much, and lose no more than before."
    elif stakes == {Stake.PAID} and lowest.number >= 10:
        makes = listed([str(row.number + TEN) for row in block.rows], "or")
        yield f"{_DOUBLING} No card can bust you, and the most common ones count 10, which makes {makes}."
        yield "The odds are on your side, so bet more."
    elif stakes == {Stake.PAID} and max(block.upcards) <= 6 and ACE not in block.upcards:
        yield f"{_DOUBLING} {_hands(block).capitalize()} is only a fair start, so wait for a weak dealer."
        yield f"From these cards, {_dealer_busts(block, rules)}."
    elif lowest.kind == "soft":
        aces = _runs([row.number - 11 for row in block.rows if row.number > 12] or [ACE], "or")
        yield f"That is an ace with {'an' if aces[0] == '8' else 'a'} {aces}, which one card cannot bust."
        yield f"From these cards {_dealer_busts(block, rules)}, so add a second bet and take one card."
        if not rules.double_any_cards and highest.number >= 17:
            yield f"If you have three cards or more, just {wishes(block.code)[1]}."
    else:
        yield f"{_DOUBLING} {_compared(block, rules)}"


def _why_raise(block: Block, rules: Rules) -> Iterator[str]:
    then = wishes(block.code)[1]
    yield _RAISING
    lowest = min(row.number for row in block.rows)
    if then is Move.STAND:
        yield f"The dealer needs {_runs(range(lowest + 1, 22), 'or')} to beat {lowest}."
    elif block.rows[0].kind == "soft":
        yield "The ace can drop to 1, so the next card cannot bust you."
    elif block.rows[-1].number <= 11:
        yield f"No card can bust {lowest}, and the most common ones make it {lowest + TEN}."
    yield f"{_DOING[then].capitalize()} already {_outcome(block, rules, then)} for every 100 coconuts bet,"
    yield "so raise the most."


def _why_split(block: Block, rules: Rules) -> Iterator[str]:
    cards = [row.number for row in block.rows]
    yield "Splitting turns a pair into two hands, with a bet on each."
    if all(split_stake(rules, Holding((card, card))) is Stake.FREE for card in cards):
        yield "Here the house puts up the second bet, so you get two chances for the price of one."
        if 5 not in cards and len(cards) > 5:
            yield "Keep 5s and 10s together: 10 and 20 are too good to break up."
    elif set(cards) <= {ACE, 8}:
        if ACE in cards:
            yield "Two aces make only 12, but each alone is 11, the best start of all."
        if 8 in cards:
            yield "Two 8s make 16, the worst total, but one 8 is a fair start."
        if ACE in cards and not rules.hit_split_aces:
            yield "A split ace gets one card."
    elif cards == [9] and 7 not in block.upcards and _worth(block._replace(upcards=(7,)), rules, Move.STAND) > 0:
        yield "18 is decent, but against these cards two hands that start from 9 do better."
        yield "Against a 7, keep the 18: that dealer often ends on 17."
    elif cards == [4] and set(block.upcards) <= {4, 5, 6}:
        yield "Two 4s make 8, a fair start, so break them up only against the weakest cards."
        yield f"From those, {_dealer_busts(block, rules)}."
    elif set(cards) <= {2, 3, 6, 7} and ACE not in block.upcards and max(block.upcards) <= 8:
        yield f"Together they make {listed([str(2 * card) for card in cards], 'or')}, a poor total."
        yield "While the dealer's card is low, two fresh starts do better."
    else:
        yield _compared(block, rules)


def _why_the_rest(step: Step, rules: Rules) -> Iterator[str]:
    if step.rest != "special hands":
        if _LONGEST_RULE < len(orders := _all_orders(step, rules)) < _LONGEST_REASON:
            yield orders
            return
        yield f"These are rare hands or close calls, and they finish the {step.rest}."
        surrenders = any(block.code[0] == "R" for block in step.blocks)
        yield _SURRENDERING if surrenders else "Each is worth only a little, so they come last."
        return
    chart = basic_chart(rules)
    if rules.charlie:
        yield f"Here {rules.charlie} cards that do not bust always win, so one more card can be worth the risk."
    elif rules.bonuses:
        yield "Here a 21 of five cards or more pays extra, so a long hand is often worth one more card."
    if example := next((code for code in chart.legend() if not code.isalpha()), None):
        yield f"In the chart, {example} means: {explain(example)}."
    if any(row != row.paid for row, _ in step.cells) and not chart.by_cards:
        yield "A free hand is the one that the house paid for when you split."
        yield "Losing it costs you nothing, so a tie is no better than a loss, and only a win counts."


def _exceptions(block: Block, rules: Rules) -> Iterator[str]:
    """What another step, or the chart, says of hands that the rule seems to cover."""
    chart = basic_chart(rules)
    if block.code == "S" and block.rows[0].kind == "hard" and 12 < block.rows[-1].number < 17:
        yield f"Soft {_hands(block)} cannot bust: keep hitting."
    others = block._replace(upcards=tuple(upcard for upcard in UPCARDS if upcard not in block.upcards))
    if block.code == "Dh" and len(others.upcards) <= 3 and _final_codes(others, rules) == {"H"}:
        yield f"Against {_upcards(others.upcards)}, just hit."
    pairs = [Row("pair", row.number // 2) for row in block.rows if row.kind == "hard" and row.number % 2 == 0]
    if split := [pair.number for pair in pairs if {chart.code(pair, upcard) for upcard in block.upcards} == {"P"}]:
        yield f"Two {listed(list(map(_plural, split)), 'or')} are better split."
    if not all(code.isalpha() for code in _final_codes(block, rules)):
        yield "A long hand may differ: see the last step."


def _compared(block: Block, rules: Rules) -> str:
    """For where there is no simpler reason."""
    move = wishes(block.code)[0]
    other = max({Move.HIT, Move.STAND} - {move}, key=lambda each: _worth(block, rules, each))
    outcomes = [f"{_DOING[each]} {_outcome(block, rules, each)}" for each in (move, other)]
    if len({outcome.split(maxsplit=1)[1] for outcome in outcomes}) == 1:
        return f"It is a close call, but {_DOING[move]} does a little better than {_DOING[other]}."
    return f"For every 100 coconuts bet on this hand, {outcomes[0]}, while {outcomes[1]}."


def _outcome(block: Block, rules: Rules, move: Move) -> str:
    worth = round(100 * _worth(block, rules, move))
    return f"{'wins' if worth > 0 else 'loses'} about {abs(worth)}" if worth else "about breaks even"


def _worth(block: Block, rules: Rules, move: Move) -> float:
    """What a move gains on average, with each upcard as often as it comes."""
    chart, shoe, cells = basic_chart(rules), rules.full_shoe, list(product(block.rows, block.upcards))
    gains = sum(shoe[upcard - 1] * chart.values(row, upcard).get(move, -1) for row, upcard in cells)
    return gains / sum(shoe[upcard - 1] for _, upcard in cells)


def _dealer_busts(block: Block, rules: Rules, only: str = "") -> str:
    busts = analysis(rules).dealer_busts
    return f"the dealer busts {only}{_chances(busts[upcard - 1] for upcard in block.upcards)} of the time"


def _chances(chances: Iterable[float]) -> str:
    percents = sorted({round(100 * chance) for chance in chances})
    return f"{percents[0]}% to {percents[-1]}%" if len(percents) > 1 else f"{percents[0]}%"


def _final_codes(block: Block, rules: Rules) -> set[str]:
    return {basic_chart(rules).code(*cell) for cell in product(block.rows, block.upcards)}


def _is_pair(block: Block) -> bool:
    return block.rows[0].kind == "pair"


def _plural(card: int) -> str:
    return "aces" if card == ACE else f"{card}s"
