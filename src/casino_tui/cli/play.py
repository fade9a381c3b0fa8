"""`casino-tui play`: reading lines and printing answers."""

import json
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial

import click

from casino_tui.casino.games import GAMES
from casino_tui.cli.dice import TOTALS_WARNING
from casino_tui.cli.lines.daily import DailyRoom
from casino_tui.cli.lines.halls import Entry, Lobby, sit_down
from casino_tui.cli.lines.reading import input_lines
from casino_tui.cli.lines.room import Answer, Room, answer_line
from casino_tui.cli.options import json_option
from casino_tui.cli.play_options import PlayOptions, playing_options
from casino_tui.errors import Refused, printable
from casino_tui.names import JOINERS
from casino_tui.tour.places import LEVELS
from casino_tui.words.farewell import farewell

DAILY, TOUR = "daily", "tour"


@click.command()
@click.argument(
    "name",
    metavar="[blackjack|craps|daily|tour]",
    type=click.Choice([*sorted(GAMES), DAILY, TOUR], case_sensitive=False),
    required=False,
)
@click.option("--date", "day", type=click.DateTime(["%Y-%m-%d"]), help="Which day's Daily. Default: today's.")
@click.option("--code", help="The Tour that a friend played. Default: yours, or a new one.")
@click.option(
    "--level", type=click.IntRange(1, len(LEVELS)), help="The Tour's. Default: your highest, or 1 with --code."
)
@playing_options
@json_option
def play(
    name: str | None, day: datetime | None, code: str | None, level: int | None, as_json: bool, **_: object
) -> None:
    """Play in plain lines, for screen readers, pipes and bots.

    Type a command a line. `help` lists what is legal now, and `quit` leaves.
    """
    options, game = PlayOptions.typed(), GAMES.get(name or "")
    if name in (DAILY, TOUR):
        _refuse_changes(name.title(), options)
    if name != TOUR and (code is not None or level):
        raise Refused("--code and --level are for the Tour, as in: casino-tui play tour --code MANGO")
    if name != DAILY and day:
        raise Refused("--date is for the Daily, as in: casino-tui play daily --date 2026-03-01")
    with options.casino(game) as casino:
        names = options.names(casino)
        if name == DAILY:
            casino.party.admit(names)
            answer = DailyRoom(casino, (day or datetime.now()).date(), lambda: Lobby(casino).arrive()).arrive()
        elif name == TOUR:
            from casino_tui.cli.lines.tour import TourRoom

            with casino.party.all_or_nothing():
                casino.party.admit(names)
                answer = TourRoom(casino, lambda: Lobby(casino).arrive(), options.ascii).arrive(code, level)
        elif game or options.balance:
            with casino.party.all_or_nothing():
                casino.party.admit(names, options.balance)
                answer = sit_down(casino, game) if game else Lobby(casino).arrive()
        else:
            answer = Entry(casino, names).arrive()
        say = partial(_say, ascii=options.ascii)
        # Ctrl+C in the middle of a command may leave the room behind what is saved, so the table stays as it is.
        with suppress(KeyboardInterrupt):
            _converse(answer, say, as_json, totals=bool(options.dice and options.dice.from_totals)).leave()
        if not as_json:
            say(farewell(casino))


def _refuse_changes(title: str, options: PlayOptions) -> None:
    if len(options.players) > 1:
        raise Refused(f"The {title} is for one player at a time.")
    if options.balance and not options.practice:
        raise Refused(f"The {title} has a purse of its own, and takes no --balance.")
    if any((options.table, options.rule_string, options.changes, options.cards, options.dice)):
        raise Refused(f"The {title} is the same for everyone, so its table, rules and cards cannot be chosen.")


def _converse(answer: Answer, say: Callable[[Sequence[str]], None], as_json: bool, totals: bool) -> Room:
    """Answer each line. `totals` is whether the dice were given without their faces. The result is the last room."""
    lines, knows_lobby = input_lines(), False
    while True:
        knows_lobby = knows_lobby or isinstance(answer.room, Lobby)
        if totals and answer.turns_on_faces:
            click.echo(TOTALS_WARNING, err=True)
            totals = False
        notices = [printable(notice, keep=JOINERS) for notice in answer.room.casino.take_notices()]
        if as_json:
            for notice in notices:
                click.echo(notice, err=True)
            said = {"error": answer.error} if answer.error else {"message": " ".join(answer.lines)}
            say([json.dumps({"ok": not answer.error, **answer.room.state(), **answer.extra, **said})])
        else:
            if answer.sent_away and knows_lobby:
                answer = Lobby(answer.room.casino).arrive(*answer.lines)
            say([*notices, *answer.lines, answer.error, "" if answer.over else answer.room.prompt()])
        if answer.over or (line := next(lines, None)) is None:
            return answer.room
        answer = answer_line(answer.room, line, coaching=not as_json, at_terminal=sys.stdin.isatty())


def _say(lines: Sequence[str], *, ascii: bool) -> None:
    text = "".join(f"{line}\n" for line in lines if line)
    click.echo(text.encode("ascii", "replace").decode() if ascii else text, nl=False)
