"""The cards on the blackjack table."""

from typing import NamedTuple, TypeAlias

from textual.geometry import Region, Size

from casino_tui.blackjack.cards import total
from casino_tui.blackjack.payout import Reason, Result
from casino_tui.blackjack.state import Event, Kind
from casino_tui.blackjack.view import Hand, Seat, View
from casino_tui.money import format_amount, format_short, format_short_signed, format_signed
from casino_tui.tui.art.canvas import Canvas, Span, first_fit, line_width
from casino_tui.tui.art.cards import SIZES, TIGHTEST_STEP, fan, fan_width, size_for
from casino_tui.tui.art.chips import STACK_WIDTH, draw_chips, draw_free_stake
from casino_tui.tui.art.letters import headline
from casino_tui.tui.art.signs import sparkles
from casino_tui.tui.blackjack.betting_spot import draw_betting_spot
from casino_tui.tui.blackjack.hand_text import hand_line
from casino_tui.tui.blackjack.staging import is_special
from casino_tui.tui.common.animation import Scene
from casino_tui.tui.common.bars import KeyHint
from casino_tui.tui.common.drawing import Drawing
from casino_tui.tui.table.chips import Betting
from casino_tui.tui.table.results import signed_span
from casino_tui.words.blackjack import play as words

BlackjackScene: TypeAlias = Scene[View, Event]

_LABEL_ROWS = 2
_LABEL_WIDTH, _LEAST_LABEL_WIDTH = 17, 14
_LARGE_FROM = 9
"""The height of card from which totals and results are drawn large, beside the cards."""
_OVERLAP_FROM = 7
"""The height of card from which a long hand overlaps, rather than shrink any more."""
_MARGINS = (14, 28)
"""The least room beside the cards that holds a large total, and the most that is kept."""
_IN_THE_AIR = 0.35
"""The share of a dealer's draw that the card is in the air for. The rest is time to read it."""


class Spotlight(NamedTuple):
    """The seat whose cards are drawn large."""

    scene: BlackjackScene
    number: int
    betting: Betting | None = None
    keys: tuple[KeyHint, ...] = ()
    """To write on the betting spot."""

    @property
    def seat(self) -> Seat:
        return self.scene.view.seats[self.number]

    @property
    def own_part(self) -> object:
        """All that the seat's picture depends on, so that others' cards do not draw it again."""
        view, event = self.scene.view, self.scene.event
        motion = (event.kind, event.hand, self.scene.progress) if event and event.seat == self.number else None
        return self.seat, self.betting, self.keys, motion, self.deciding(view.hand_index), view.hand_index

    def deciding(self, hand: int) -> bool:
        view = self.scene.view
        return view.in_play and (view.turn, view.hand_index) == (self.number, hand) and not self.scene.moving

    def motion(self, kind: Kind, hand: int) -> float:
        """How far this hand is through an event of that kind, or 1 if it is in none."""
        event = self.scene.event
        return self.scene.progress if event and (event.kind, event.seat, event.hand) == (kind, self.number, hand) else 1


def result_span(hand: Hand, width: int = 7) -> Span:
    """`width` is for the amount, which with none is left out."""
    assert hand.result
    if hand.result is Result.PUSH:
        return Span(" PUSH ", "black bold", "edge")
    name = "RESCUE" if hand.reason is Reason.RESCUE else hand.result.upper()
    if not hand.net:
        return Span(f" {name}, FREE " if hand.free else f" {name} ", "black bold", "edge")
    text = f" {name} {format_short_signed(hand.net, width)} " if width else f" {name} "
    return Span(text, "black bold", "won") if hand.net > 0 else Span(text, "white bold", "lost")


class DealerHand(Drawing[BlackjackScene]):
    def depends_on(self, state: BlackjackScene) -> object:
        return state.view.dealer, state.view.hole_down, self._landing(state)

    def draw(self, canvas: Canvas, state: BlackjackScene) -> None:
        view, landing = state.view, self._landing(state)
        cards = (*view.dealer, None) if view.hole_down else view.dealer
        size = _card_size(Size(canvas.width, canvas.height - 2), len(cards))
        area = Region(0, (canvas.height - size.height + 1) // 2, canvas.width, size.height)
        if not cards:
            for x in (canvas.width // 2 - size.width, canvas.width // 2 + 1):
                canvas.box(Region(x, area.y, *size))
        left, _ = _sides(canvas.area, fan(canvas, area, cards, size, landing))
        seen = view.dealer if landing == 1 or view.hole_down else view.dealer[:-1]
        label = f"Dealer {words.dealer_total(seen, view.rules)}" if seen else "Dealer"
        points = total(seen).points
        pushes = points == 22 and view.rules.dealer_22 == "push"
        label, ink = (f"{label}, which pushes", "gold") if pushes else (label, "win" if points > 21 else "text")
        canvas.centre(area.y - 1, label, f"{ink} bold")
        if seen:
            _large(canvas, left, str(points), ink)

    def _landing(self, scene: BlackjackScene) -> float:
        if not scene.event or scene.event.kind not in (Kind.DEALER_CARD, Kind.HOLE):
            return 1
        return min(scene.progress / _IN_THE_AIR, 1) if len(scene.view.dealer) > 2 else scene.progress


class PlayerHand(Drawing[Spotlight]):
    """A seat's one hand with its chips, or before the deal its bet."""

    def depends_on(self, state: Spotlight) -> object:
        return state.own_part

    def draw(self, canvas: Canvas, state: Spotlight) -> None:
        seat = state.seat
        if not seat.hands:
            draw_betting_spot(canvas, state.scene.view, seat, state.betting, state.keys)
            return
        hand = seat.hands[0]
        size = _card_size(Size(canvas.width, _card_rows(canvas)), len(hand.cards))
        paying = state.motion(Kind.RESULT, 0)
        if is_special(state.scene.view, hand) and paying < 1:
            sparkles(canvas, paying)
        left, right = _draw_hand(canvas, canvas.area, state, 0, size)
        floor, height = left.bottom - 1, left.height // 2 if size.height >= _LARGE_FROM else left.height
        # The dealer takes a lost bet up and away, and sends winnings down to the other side of the cards.
        rise = round(paying * height) if hand.net < 0 else 0
        if hand.free and left.width > 2 * STACK_WIDTH and height > 3:
            left, token = left.split_vertical(-STACK_WIDTH - 1)
            draw_free_stake(canvas, token.x + 1, floor, hand.free)
        if rise < height:
            draw_chips(canvas, left.x + left.width // 2, floor - rise, hand.bet, left.width, height - rise)
        if hand.net > 0:
            drop = round((1 - paying) * (height - 1))
            draw_chips(
                canvas, right.x + right.width // 2, floor - drop, hand.net, right.width, height - drop, labelled=False
            )


class SplitHands(Drawing[Spotlight]):
    """A seat's hands side by side, each as wide as its cards need, with the active one marked."""

    def depends_on(self, state: Spotlight) -> object:
        return state.own_part

    def draw(self, canvas: Canvas, state: Spotlight) -> None:
        if not (hands := state.seat.hands):
            return
        roomy = _card_size(Size(canvas.width // len(hands), _card_rows(canvas)), max(len(hand.cards) for hand in hands))
        for size in SIZES[SIZES.index(roomy) :]:
            needs = [max(fan_width(size, len(hand.cards)), _LABEL_WIDTH) + 1 for hand in hands]
            if sum(needs) <= canvas.width:
                break
        else:
            needs = [max(size.width + TIGHTEST_STEP * (len(hand.cards) - 1), _LEAST_LABEL_WIDTH) + 1 for hand in hands]
        spare, x = canvas.width - sum(needs), 0
        if spare < 0:
            _list_hands(canvas, state)
            return
        for index, need in enumerate(needs):
            width = need + spare // len(hands)
            gutter = 1 + min(max(spare // len(hands), 0), 4)
            _draw_hand(canvas, Region(x + gutter // 2, 0, width - gutter, canvas.height), state, index, size)
            x += width


def _list_hands(canvas: Canvas, spot: Spotlight) -> None:
    """Where there are too many to draw: a column for each spot, and a row for each of its hands."""
    seat, width = spot.seat, canvas.width // spot.seat.spots
    for column in range(seat.spots):
        x, indices = column * width + 1, seat.on_spot(column)
        top = max((canvas.height - spot.scene.view.rules.max_hands - 1) // 2, 0)
        canvas.text(x, top, f"Spot {column + 1}", "gold bold")
        for y, index in enumerate(indices, top + 1):
            canvas.line(x, y, hand_line(seat.hands[index], canvas.look, width - 2, spot.deciding(index)))


def _card_rows(canvas: Canvas) -> int:
    """At a full table, a row of the label is given up to keep the cards large."""
    return canvas.height - (_LABEL_ROWS if canvas.height > 8 else 1)


def _card_size(room: Size, count: int) -> Size:
    """The largest that lie side by side, large ones with room for their large total. Only small ones overlap."""
    for size in SIZES:
        margins = 2 * _MARGINS[0] if size.height > _LARGE_FROM else 0
        if _OVERLAP_FROM <= size.height <= room.height and count * (size.width + 1) + margins <= room.width + 1:
            return size
    return size_for(Size(room.width, min(room.height, _OVERLAP_FROM)), count)


def _sides(area: Region, cards: Region) -> tuple[Region, Region]:
    """What is free to the left and to the right of the cards."""
    width = max(min(cards.x - area.x, _MARGINS[1]) - 3, 0)
    return cards._replace(x=cards.x - 2 - width, width=width), cards._replace(x=cards.right + 2, width=width)


def _large(canvas: Canvas, side: Region, text: str, ink: str) -> bool:
    """In the upper half of one side, if the cards are large enough to call for it and it fits."""
    room = Region(side.x, side.y, side.width, side.height // 2)
    return side.height >= _LARGE_FROM and (
        headline(canvas, room, text, ink) or headline(canvas, room, text, ink, most_scale=1, small=True)
    )


def _draw_hand(canvas: Canvas, area: Region, spot: Spotlight, index: int, size: Size) -> tuple[Region, Region]:
    """Cards, total and result. The answer is the two sides, whose lower halves are still free."""
    view, seat = spot.scene.view, spot.seat
    hand, landing = seat.hands[index], spot.motion(Kind.CARD, index)
    top = max(area.height - size.height - _LABEL_ROWS, 0) // 2
    cards = fan(canvas, Region(area.x, top, area.width, size.height), hand.cards, size, landing)
    left, right = _sides(area, cards)
    seen = Hand(hand.bet, hand.cards if landing == 1 else hand.cards[:-1], hand.split)
    if seen.cards:
        _large(canvas, left, str(seen.total.points), "lose" if seen.bust else "text" if hand.stood else "gold")
    if hand.result:
        written_large = hand.net and _large(canvas, right, format_signed(hand.net), signed_span(hand.net).ink)
        pill = result_span(hand, 0 if written_large else max(area.width - len(hand.result) - 4, 4))
        points = f"{words.total_name(hand.cards)}  "
        first = [Span(points, "text bold"), pill] if len(points + pill.text) <= area.width else [pill]
        second = [
            Span(first_fit(area.width, words.reason(view, hand)), "gold bold" if words.fanfare(view, hand) else "soft")
        ]
    else:
        points = words.hand_total(seen) if seen.cards else ""
        marked = Span(f" ▸ {points} ◂ ", "on-select bold", "select")
        first = [marked if spot.deciding(index) else Span(points, "lose bold" if seen.bust else "text bold")]
        second = _stake(seat, hand, area.width)
    if cards.bottom + 1 == area.height and line_width([*first, *second]) + 2 <= area.width:
        first += [Span("  ", "soft"), *second]
    canvas.centre(cards.bottom, first, x=area.x, width=area.width)
    if cards.bottom + 1 < area.height:
        canvas.centre(cards.bottom + 1, second, x=area.x, width=area.width)
    return left, right


def _stake(seat: Seat, hand: Hand, width: int) -> list[Span]:
    """The player's own coconuts, and any that the house has put up."""
    free = [Span(f" {format_short(hand.free, 4)} FREE ", "white bold", "blue")] if hand.free else []
    if not hand.bet:
        return free
    bet, room = f"bet {format_amount(hand.bet)}", width - (line_width(free) + 1 if free else 0)
    notes = ["doubled"] if hand.doubled and not hand.free_double else []
    if seat.insurance and seat.insurance_net is None:
        notes.append(f"insured for {format_amount(seat.insurance)}")
    own = first_fit(
        room,
        " · ".join([bet, *notes]),
        bet,
        f"bet {format_short(hand.bet, 4 if free else room - 4)}",
        format_short(hand.bet, 4),
    )
    return [Span(own, "soft"), Span(" "), *free] if free else [Span(own, "soft")]
