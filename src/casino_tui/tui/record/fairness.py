"""The dice and the cards, beside what a fair game gives."""

from collections.abc import Mapping

from textual.geometry import Region

from casino_tui.blackjack.cards import RANKS
from casino_tui.record.fairness import Count, Fairness, FairnessTest, Verdict
from casino_tui.tui.art.canvas import Canvas, Line, Span, first_fit
from casino_tui.tui.art.cards import rank
from casino_tui.tui.art.letters import figures
from casino_tui.tui.art.panels import ROOMY_HEIGHT, chart_key, draw_frame, side_by_side
from casino_tui.tui.art.plot import bar_key, draw_bars
from casino_tui.words.record import report as words

VERDICT_INKS = {Verdict.TOO_FEW: "text", Verdict.FAIR: "win", Verdict.ODD: "gold", Verdict.SUSPECT: "lose"}
_MARKS = {Verdict.TOO_FEW: "?", Verdict.FAIR: "✓", Verdict.ODD: "!", Verdict.SUSPECT: "✗"}


def draw_dice_page(canvas: Canvas, fairness: Fairness) -> None:
    charts, tiles = _layout(canvas)
    totals, faces = charts.split_vertical(charts.width * 2 // 3)
    _bars(canvas, totals, "Totals", {str(total): count for total, count in fairness.totals.items()})
    _bars(canvas, faces.shrink((0, 0, 0, canvas.width > 90)), "Faces", {str(k): v for k, v in fairness.faces.items()})
    craps = fairness.share_of((2, 3, 12))
    for tile, name, count in zip(tiles[:2], ("Sevens", "Craps: 2, 3 or 12"), (fairness.totals[7], craps), strict=True):
        _tile(canvas, tile, name, count)
    inside = draw_frame(canvas, tiles[2], "The dice", _badge(fairness.dice))
    _figure(canvas, inside, fairness.rolls, "rolled", "by total and by face")


def draw_cards_page(canvas: Canvas, fairness: Fairness) -> None:
    chart, tiles = _layout(canvas)
    busts = {rank(RANKS[upcard - 1]): count for upcard, count in fairness.busts_by_upcard.items()}
    _bars(canvas, chart, "Dealer busts, by upcard", busts)
    for tile, name, count in zip(tiles, words.CARD_COUNTS, fairness.card_counts, strict=True):
        _tile(canvas, tile, name, count, _badge(count.test))


def _layout(canvas: Canvas) -> tuple[Region, list[Region]]:
    roomy = canvas.height >= ROOMY_HEIGHT
    upper, lower = canvas.area.shrink((roomy, 1, roomy, 1)).split_horizontal(-9 if roomy else -4)
    return upper.shrink((0, 0, roomy, 0)), side_by_side(lower, 3, 0 if canvas.width < 90 else 2)


def _bars(canvas: Canvas, area: Region, title: str, counts: Mapping[str, Count]) -> None:
    inside = draw_frame(canvas, area, title, chart_key(*zip(bar_key(canvas), ("seen", "fair"), strict=True)))
    seen, fair = [count.seen for count in counts.values()], [count.expected for count in counts.values()]
    draw_bars(canvas, inside.shrink((area.height > 16, 0, 0, 0)), list(counts), seen, fair)


def _badge(test: FairnessTest) -> list[Span]:
    return [Span(f"{_MARKS[test.verdict]} {words.VERDICTS[test.verdict]}", f"{VERDICT_INKS[test.verdict]} bold")]


def _tile(canvas: Canvas, area: Region, name: str, count: Count, badge: Line = ()) -> None:
    usual = first_fit(area.width - 2, words.fair_count(count), words.fair_count(count).replace(" is", ":"))
    _figure(canvas, draw_frame(canvas, area, name, badge), count.seen, f"in {count.trials:,}", usual)


def _figure(canvas: Canvas, area: Region, number: int, after: str, below: str) -> None:
    if area.height > 4:
        figures(canvas, Region(area.x, area.y, area.width, 4), str(number), "gold", most_scale=1)
        canvas.centre(area.y + 4, after, "text", area.x, area.width)
        canvas.centre(area.y + 5, below, "soft", area.x, area.width)
    else:
        canvas.centre(area.y, [Span(f"{number:,} ", "gold bold"), Span(after)], x=area.x, width=area.width)
        canvas.centre(area.y + 1, below, "soft", area.x, area.width)
