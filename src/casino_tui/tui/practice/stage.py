"""The middle of a drill: the cards, the tray or the dice that a question is about."""

from math import ceil
from typing import NamedTuple

from textual.geometry import Region, Size

from casino_tui.blackjack.cards import DECK
from casino_tui.blackjack.view import View
from casino_tui.craps.bets import title
from casino_tui.money import Money, format_amount
from casino_tui.practice.counts import DeckQuestion, RunQuestion
from casino_tui.practice.indices import IndexQuestion
from casino_tui.practice.payouts import PayoutQuestion
from casino_tui.practice.question import Answer, Question
from casino_tui.practice.strategy import HandQuestion
from casino_tui.practice.trays import BetQuestion, TrayQuestion, TrueCountQuestion, tray_step
from casino_tui.tui.art.canvas import Canvas, Span, first_fit
from casino_tui.tui.art.cards import card_span, draw_card, fan, size_for
from casino_tui.tui.art.chips import CHIPS, STACK_WIDTH, draw_chips, stacks
from casino_tui.tui.art.dice import draw_pair, draw_puck
from casino_tui.tui.art.letters import figures
from casino_tui.tui.art.tray import draw_tray
from casino_tui.tui.common.drawing import Drawing
from casino_tui.words.blackjack.counting import signed
from casino_tui.words.blackjack.play import dealer_total
from casino_tui.words.craps.play import stickman
from casino_tui.words.practice import drills as words
from casino_tui.words.practice.courses import cards_by_tag


class DrillState(NamedTuple):
    question: Question
    miss: Answer | None = None
    """The wrong answer that was given, while its correction is up."""
    turned: int | None = None
    """How many cards of a run have been turned. None once the question can be answered."""
    typed: bool = False
    """The choices are hidden."""


class QuestionPicture(Drawing[DrillState]):
    def draw(self, canvas: Canvas, state: DrillState) -> None:
        missed = state.miss is not None
        match question := state.question:
            case HandQuestion():
                _hand(canvas, question.view, question.count, question.advice.system.count_name)
            case IndexQuestion():
                _hand(canvas, question.view, question.count, question.system.count_name)
            case DeckQuestion() if missed:
                _held_back(canvas, question)
            case DeckQuestion():
                _deal(canvas, canvas.area, question, state.turned)
            case RunQuestion():
                _run(canvas, question, state)
            case TrayQuestion():
                _tray(canvas, question, missed)
            case PayoutQuestion():
                _payout(canvas, question, missed)


def _plaque(canvas: Canvas, area: Region, label: str, number: str | None) -> None:
    canvas.box(area, "gold" if number else "line", "panel")
    canvas.centre(area.y, f" {label} ", "gold bold", area.x, area.width)
    if number:
        figures(canvas, area.shrink((1, 2, 1, 2)), number, "gold")
    else:
        _unknown(canvas, area.shrink((1, 1, 1, 1)))


def _unknown(canvas: Canvas, area: Region) -> None:
    figures(canvas, area, "?", "soft", most_scale=2)


def _centred(area: Region, width: int, height: int) -> Region:
    width, height = min(width, area.width), min(height, area.height)
    return Region(area.x + (area.width - width) // 2, area.y + (area.height - height) // 2, width, height)


def _rule(canvas: Canvas, y: int, phrases: list[str]) -> None:
    shorter = (" ◆ ".join(phrases[:count]).upper() for count in range(len(phrases), 0, -1))
    canvas.text(1, y, "─" * (canvas.width - 2), "line")
    canvas.centre(y, f" {first_fit(canvas.width - 3, *shorter)} ", "gold")


def _hand(canvas: Canvas, view: View, count: int | None, count_name: str) -> None:
    half = (canvas.height - 1) // 2
    size = size_for(Size(canvas.width // 2, half - 2), 2)
    air = (half - size.height - 1) // 2
    dealer = fan(canvas, Region(0, half - air - size.height, canvas.width, size.height), [*view.dealer, None], size)
    canvas.centre(dealer.y - 1, f"Dealer {dealer_total(view.dealer, view.rules)}", "text bold")
    _rule(canvas, half, words.house_rules(view))
    hand = fan(canvas, Region(1, half + 1 + air, canvas.width - 2, size.height), view.hand.cards, size)
    canvas.centre(hand.bottom, [Span(f" ▸ {words.hand_name(view)} ◂ ", "on-select bold", "select")])
    if count is not None:
        beside = Region(1, dealer.y, dealer.x - 2, dealer.height)
        label = first_fit(beside.width - 4, count_name.capitalize(), "Count")
        _plaque(canvas, _centred(beside, 26, 5 if beside.width < 18 else 9), label, signed(count))


def _run(canvas: Canvas, question: RunQuestion, state: DrillState) -> None:
    tags = cards_by_tag(question.system)
    felt, key = canvas.area.split_horizontal(canvas.height - 3 - canvas.height // 16)
    _rule(canvas, key.y, [f"{question.system.name} tags"])
    spare = canvas.width - sum(max(len(cards), len(signed(tag))) for cards, tag in tags)
    x = gap = spare // (len(tags) + 1)
    for cards, tag in tags:
        width, y = max(len(cards), len(signed(tag))), key.y + key.height // 2
        canvas.centre(y, cards, "text", x, width)
        canvas.centre(y + 1, signed(tag), _tag_ink(tag), x, width)
        x += width + gap
    if state.miss is None:
        _deal(canvas, felt, question, state.turned)
    else:
        _recount(canvas, felt, question)


def _deal(canvas: Canvas, felt: Region, question: RunQuestion, turned: int | None) -> None:
    cards, at_once = question.cards, question.at_once
    size = size_for(Size((felt.width - 6 - felt.width // 8) // (1 + at_once) - 1, felt.height - 4), 1)
    room = at_once * (size.width + 1) + 1
    both = _centred(felt, size.width + room + 6 + felt.width // 20, size.height + 2)
    spot, gone = Region(both.right - room, both.y, room, size.height), len(cards) if turned is None else turned
    for layer in range(ceil(3 * (len(cards) - gone) / len(cards))):
        draw_card(canvas, both.x + layer, both.y, None, size)
    if gone == len(cards):
        canvas.box(Region(both.x, both.y, *size))
    if turned:
        # Each lands a little to one side, so that two alike do not look like one.
        left = spot.x + 2 * (turned // at_once % 2)
        for place, card in enumerate(cards[turned - at_once : turned]):
            draw_card(canvas, left + place * (size.width + 1), spot.y, card, size)
    else:
        _plaque(canvas, spot, *(("Count", None) if turned is None else ("Start", signed(question.start))))
    pips = " ".join("●" * gone + "○" * (len(cards) - gone))
    canvas.centre(both.bottom - 1, first_fit(canvas.width - 2, pips, pips.replace(" ", "")), "soft")


def _held_back(canvas: Canvas, question: DeckQuestion) -> None:
    area = canvas.area.shrink((2, 2, 2, 2))
    drawn = fan(canvas, area, question.held_back, size_for(area.size, len(question.held_back) + 1))
    canvas.centre(drawn.y - 1, "Held back", "text bold")
    canvas.centre(drawn.bottom, " and ".join(signed(question.system.tag(it)) for it in question.held_back), "gold bold")


def _tag_ink(tag: float) -> str:
    return "win bold" if tag > 0 else "lose bold" if tag else "soft"


def _recount(canvas: Canvas, area: Region, question: RunQuestion) -> None:
    """Every card again, with its tag and the count after it."""
    narrow = max(5, *(len(signed(count)) + 1 for count in question.counts))
    lines = ceil(len(question.cards) / ((area.width - 8) // narrow))
    across = ceil(len(question.cards) / lines)
    size = size_for(Size((area.width - 8) // across - 1, min(area.height // lines - 3, 15)), 1)
    whole = size.height + 3 <= area.height // lines and size.width >= narrow
    width, height = (size.width + (across * (size.width + 1) <= area.width - 8), size.height) if whole else (narrow, 1)
    block = _centred(area, 6 + across * width, lines * (height + 3) - 1)
    for index, (card, count) in enumerate(zip(question.cards, question.counts, strict=True)):
        x, y = block.x + 6 + index % across * width, block.y + index // across * (height + 3)
        if whole:
            draw_card(canvas, x, y, card, size)
        else:
            chip = card_span(card, canvas.look)
            canvas.line(x, y, [chip._replace(text=f"{chip.text:>3} ")])
        tag = question.system.tag(card)
        for row, (label, number, ink) in enumerate((("Tag", tag, _tag_ink(tag)), ("Count", count, "gold")), y + height):
            canvas.text(block.x, row, label, "soft")
            canvas.centre(row, signed(number), ink, x, size.width if whole else narrow - 1)


def _tray(canvas: Canvas, question: TrayQuestion, missed: bool) -> None:
    left, right = canvas.area.shrink((0, 1, 0, 1)).split_vertical(canvas.width * 5 // 9)
    tray, air = question.tray, canvas.height // 20
    decks, step = tray.rules.decks, tray_step(tray.rules.decks)
    judged = type(question) is not TrayQuestion
    area, steps = left.shrink((air, 0, air + 1, 0)), decks * len(DECK) // step
    drawn = draw_tray(canvas, area, decks, steps, tray.discards // step, ruler=missed or judged)
    canvas.centre(drawn.bottom, f"Used, of {words.decks(decks)}", "soft", drawn.x - 4, drawn.width + 8)
    plaques = [("Decks left", f"{tray.decks_left:g}" if missed or judged else None)]
    answer = words.answer_name(question, question.right) if missed else None
    if isinstance(question, TrueCountQuestion):
        plaques = [("Running count", signed(tray.running)), *plaques, ("True count", answer)]
    elif isinstance(question, BetQuestion):
        plaques = [(tray.system.count_name.capitalize(), signed(tray.count)), ("Your bet", answer)]
    height = min((right.height - 2 * air) // max(len(plaques), 2), 14)
    top = (right.height - height * len(plaques) + 2) // 2
    for index, (label, number) in enumerate(plaques):
        _plaque(canvas, Region(right.x, top + index * height, min(right.width - 2, 48), height - 1), label, number)


def _payout(canvas: Canvas, question: PayoutQuestion, missed: bool) -> None:
    above, below = canvas.area.split_horizontal(canvas.height * 10 // 19)
    dice = draw_pair(canvas, above.shrink((1, 10, 2, 10)), question.dice)
    call = f"{sum(question.dice)} · {stickman(question.dice, question.point, question.points)}"
    canvas.centre(dice.bottom + (canvas.height > 30), call, "gold bold")
    x, y = max((dice.x - 7) // 2, dice.x - 14), dice.y + dice.height // 2 - 2
    draw_puck(canvas, x, y, on=True)
    canvas.centre(y + 3, f"Point {question.point}", "soft", x, 8)
    bet, paid = below.shrink((0, 1, 0, 1)).split_vertical(below.width // 2 - 1)
    _spot(canvas, bet, title(question.bet.name).replace("pass odds", "odds"), question.stake.amount)
    _spot(canvas, paid, "Paid", int(question.right) if missed else None)


def _spot(canvas: Canvas, area: Region, label: str, amount: Money | None) -> None:
    area = area.shrink((0, area.width // 20, area.height // 10, area.width // 20))
    canvas.box(area, "gold" if amount else "line", title=f"{label}: {format_amount(amount)}" if amount else label)
    inside = area.shrink((1, 1, 1, 1))
    if amount is None:
        _unknown(canvas, inside)
        return
    if len(stacks(amount, len(CHIPS))) * (STACK_WIDTH + 1) - 1 > inside.width:
        # Some of the chips would be left out, and the rest would not add up.
        figures(canvas, inside, format_amount(amount), "gold")
        return
    if inside.height >= 11:
        number, inside = inside.shrink((1, 0, 0, 0)).split_horizontal(inside.height - 6 - inside.height // 8)
        figures(canvas, number, format_amount(amount), "gold")
    floor = inside.bottom - 1 - (inside.height - 5) // 2
    draw_chips(canvas, inside.x + inside.width // 2, floor, amount, inside.width, inside.height)
