"""A table's chart as a page to print: one sheet, with a small copy to cut out."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files
from typing import NamedTuple

from casino_tui.blackjack.cards import RANKS
from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.rules import Rules
from casino_tui.coach.counter import CardCounter
from casino_tui.odds.chart import LETTERS, Band, Chart, basic_chart
from casino_tui.odds.counting.plays import IndexPlay, Indices
from casino_tui.odds.edge import house_edge
from casino_tui.odds.rows import UPCARDS, Kind
from casino_tui.words.blackjack import counting
from casino_tui.words.blackjack.rules import summary

_CAPTIONS: dict[Kind, tuple[str, str]] = {
    "hard": ("Hard totals", "no ace that counts 11"),
    "soft": ("Soft totals", "an ace counts 11"),
    "pair": ("Pairs", "if you cannot split, go by the total"),
    "doubled": ("After a double", "to surrender is to rescue it"),
}
_FREE = "after a free split, where the play differs"
_LISTED_PLAYS = 18
_SHEET, _HEADINGS, _ROW, _CARD_ROW = 69, 14, 1.7, 0.95
"""Heights in lines of full-size text, as card.css draws them. What would overflow the sheet is drawn smaller."""


class _Part(NamedTuple):
    html: str
    rows: float
    """About how tall it is."""


def page(rules: Rules, place: str, counter: CardCounter | None = None) -> str:
    """`place` follows the title, as in "at the strip table"."""
    chart = basic_chart(rules)
    indices = counter.indices(rules) if counter else Indices(chart, None, ())
    plays = [play for play in (indices.insurance, *indices.plays[:_LISTED_PLAYS]) if play]
    grids = [_grid(kind, bands, indices) for kind in chart.kinds if (bands := _bands(chart, kind, indices))]
    legend = "".join(f'<li><b class="{code[0]}">{code}</b> {text}</li>' for code, text in chart.legend().items())
    edge = house_edge(rules)
    cost = f"{'the house keeps' if edge > 0 else 'you gain'} about {abs(edge):.2%} of what you bet"
    how_to_read = f"""<section><h2>How to read it</h2>
<p>Find your hand down the side, and the dealer's face-up card along the top. T is any card worth 10.</p>
<ul class="legend">{legend}</ul>
<p>{"Never take insurance. " * (rules.insurance and not counter)}With the best play, {cost}.</p></section>
"""
    hard, soft, pairs, *others = grids
    large = _columns([[hard, soft], [pairs, _Part(how_to_read, len(chart.legend()) + 5)]], others)
    small = _columns([[hard], [soft], [pairs]], others)
    height = _HEADINGS + large.rows * _ROW + small.rows * _CARD_ROW
    height += 9 + len(plays) / 2.5 if counter else 0
    title, game = escape(f"Basic strategy {place}"), escape(summary(rules))
    return f"""<!DOCTYPE html>
<html lang="en" style="--scale: {min(1, _SHEET / height):.2f}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{files(__package__).joinpath("card.css").read_text("utf-8")}</style>
</head>
<body>
<header><h1>Basic strategy <span>{escape(place)}</span></h1><p>{game}</p></header>
<main>
{large.html}</main>
{_index_plays(plays, counter, rules) if counter else ""}
<p class="cut">Cut along the dashes, and fold in three.</p>
<aside>
<div>
{small.html}</div>
<ul class="legend">{legend}</ul>
<p>{_in_short(plays)}{game}</p>
</aside>
</body>
</html>
""".encode("ascii", "xmlcharrefreplace").decode()


def _columns(columns: list[list[_Part]], others: Iterable[_Part]) -> _Part:
    """Side by side, with each of the others under the shortest."""

    def rows(column: list[_Part]) -> float:
        return sum(part.rows for part in column)

    for other in others:
        min(columns, key=rows).append(other)
    html = "".join(f"<div>{''.join(part.html for part in column)}</div>\n" for column in columns)
    return _Part(html, max(map(rows, columns)))


def _bands(chart: Chart, kind: Kind, indices: Indices) -> list[Band]:
    """Of the free rows, only those that are played unlike a paid hand."""
    differing = {row for row in chart.rows if chart.codes(row) != chart.grid.get(row.paid)}
    bands = chart.bands(kind, apart={play.row for play in indices.plays if play.row})
    return [band for band in bands if not kind.startswith("free") or differing.intersection(band.rows)]


def _grid(kind: Kind, bands: Sequence[Band], indices: Indices) -> _Part:
    name, note = _CAPTIONS.get(kind) or (kind.capitalize(), _FREE)
    upcards = "".join(f'<th scope="col">{RANKS[upcard - 1]}</th>' for upcard in UPCARDS)
    rows = ""
    for band in bands:
        by_upcard = zip(band.codes, (indices.in_cell(band.rows[0], upcard) for upcard in UPCARDS), strict=True)
        cells = "".join(_cell(code, plays) for code, plays in by_upcard)
        rows += f'<tr><th scope="row">{band.label}</th>{cells}</tr>\n'
    return _Part(
        f"<table><caption>{name} <span>{note}</span></caption>\n"
        f"<thead><tr><td></td>{upcards}</tr></thead>\n<tbody>\n{rows}</tbody></table>\n",
        len(bands) + 2.4,
    )


def _cell(code: str, plays: Iterable[IndexPlay]) -> str:
    indices = "".join(f"<small>{_index(play)}</small>" for play in plays)
    breaking = re.sub(r"(?<=\d)(?=\D)", "<wbr>", code)
    return f'<td class="{code[0]}{" long" * (len(code) > 2)}">{breaking}{indices}</td>'


def _index(play: IndexPlay) -> str:
    """S≥+2, or H<0."""
    if play.usual in (play.below, Move.SURRENDER):
        return f"{LETTERS.get(play.at_or_above, '')}≥{counting.signed(play.index)}"
    return f"{LETTERS.get(play.below, '')}&lt;{counting.signed(play.index)}"


def _in_short(plays: Sequence[IndexPlay]) -> str:
    return "".join(f"<i>{counting.hand(play)}: <b>{_index(play)}</b></i> " for play in plays) + "<br>" * bool(plays)


def _index_plays(plays: Sequence[IndexPlay], counter: CardCounter, rules: Rules) -> str:
    system = counter.system
    about = escape(f"{counting.tags(system)}. {counting.how_counted(system, rules.decks)}")
    listed = "".join(f"<li><b>{counting.hand(play)}:</b> {counting.rule(play)}</li>" for play in plays)
    return (
        f"<section><h2>{escape(system.name)} index plays <span>the best first</span></h2>"
        f'<p>{about} In a cell, S≥+2 means to stand from +2 up.</p><ul class="plays">{listed}</ul></section>'
    )
