"""The shoe at the blackjack table."""

from typing import NamedTuple

from textual.geometry import Region, Size

from casino_tui.blackjack.view import View
from casino_tui.coach.counting import HI_LO, true_count
from casino_tui.tui.art.canvas import Canvas, first_fit
from casino_tui.tui.art.cards import draw_card, size_for
from casino_tui.tui.common.drawing import Drawing
from casino_tui.words.grammar import counted


class ShoeState(NamedTuple):
    view: View
    show_count: bool


class Shoe(Drawing[ShoeState]):
    """How much is dealt, where the cut card is, and if it is asked for, the count of the cards seen."""

    def part(self, state: ShoeState) -> object:
        return state.view.rules, state.view.unseen, state.view.hole_down, state.show_count

    def draw(self, canvas: Canvas, state: ShoeState) -> None:
        view, rules = state.view, state.view.rules
        area = Region(1, 0, canvas.width - 2, canvas.height).shrink((canvas.height > 7, 0, 0, 0))
        canvas.box(area, "line", "panel", f"Shoe · {counted(rules.decks, 'deck')}")
        x, width = area.x + 2, area.width - 4
        to_cut = view.cards_left - (rules.shoe_size - rules.cut_card)
        lines = [
            (f"{counted(view.cards_left, 'card')} left", "text"),
            ("Shuffle is next", "gold bold") if view.shuffle_due else (f"Cut card in {to_cut}", "soft"),
        ]
        if state.show_count:
            running = HI_LO.running_count(view.unseen, rules.decks)
            lines.append((f"Running count {running:+}".replace("+0", "0"), "gold"))
            lines.append((f"True count {true_count(running, sum(view.unseen)):+}".replace("+0", "0"), "gold"))
        spare = area.height - 3 - len(lines)
        y = area.y + 1 + spare // 2
        if spare > 5:
            size = size_for(Size(width - 4, spare - 1), 1)
            y = area.y + 1 + (spare - size.height - 1) // 2
            thickness = 1 + 4 * view.cards_left // rules.shoe_size
            for layer in reversed(range(thickness)):
                draw_card(canvas, x + (width - size.width - thickness + 1) // 2 + layer, y, None, size)
            y += size.height + 1
        left = -(-view.cards_left * width // rules.shoe_size)
        canvas.text(canvas.text(x, y, "█" * left, "soft"), y, "░" * (width - left), "line")
        canvas.text(x + (rules.shoe_size - rules.cut_card) * width // rules.shoe_size, y, "┃", "gold bold")
        for row, (text, ink) in enumerate(lines, y + 1):
            canvas.text(x, row, first_fit(width, text, text.replace(" count", "")), ink)
