"""The commands of `casino-tui`, and the full-screen casino that opens when none is named."""

import importlib
import os
import sys

import click

from casino_tui import __version__
from casino_tui.casino.games import GAMES
from casino_tui.cli.dice import TOTALS_WARNING
from casino_tui.cli.play_options import PlayOptions, playing_options
from casino_tui.errors import Refused, quoted
from casino_tui.settings import suggestion

# Each command's module is imported only when it runs, so that none of them slows the first frame.
COMMANDS = (
    "play",
    "odds",
    "edge",
    "chart",
    "tables",
    "indices",
    "bankroll",
    "simulate",
    "stats",
    "history",
    "backup",
    "restore",
)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(importlib.import_module(f"casino_tui.cli.{cmd_name}"), cmd_name)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not ctx.resilient_parsing:
            meant = f"Did you mean play {args[0]}?" if args[0] in GAMES else suggestion(args[0], COMMANDS)
            raise Refused(f"There is no command {quoted(args[0])}. {meant}")
        return super().resolve_command(ctx, args)


@click.group(cls=Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@playing_options
@click.version_option(__version__, prog_name="casino-tui", message="%(prog)s %(version)s")
@click.pass_context
def casino(ctx: click.Context, /, **_: object) -> None:
    """Craps and blackjack in the terminal, played for coconuts.

    With no command, this opens the full-screen casino.
    """
    if ctx.invoked_subcommand is None:
        _open_full_screen(PlayOptions.typed())
    elif (early := PlayOptions.typed()) != PlayOptions():
        # Dropping a --practice typed too early would play for keeps.
        flag = next(each.opts[0] for each in ctx.command.params if early.given(each.name))
        raise Refused(f"{flag} goes after the command, as in: casino-tui {ctx.invoked_subcommand} {flag} ...")


def _open_full_screen(options: PlayOptions) -> None:
    with options.casino() as opened:
        _check_terminal()
        opened.party.with_company = not options.players
        if options.balance:
            opened.party.admit(options.names(opened), options.balance)
        from casino_tui.tui.app import CasinoApp

        app = CasinoApp(opened, options.names(opened))
        app.run_to_the_end()
        if app.return_code:
            raise SystemExit(app.return_code)
        from casino_tui.tui.farewell import print_farewell
        from casino_tui.words.farewell import farewell

        print_farewell(farewell(opened), app.look)
    if options.dice and options.dice.from_totals:
        click.echo(TOTALS_WARNING, err=True)


def _check_terminal() -> None:
    # Textual measures standard output, and draws there on Windows and on standard error elsewhere.
    if not all(stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        raise Refused("The full-screen casino needs a terminal. For pipes and scripts, use: casino-tui play")
    if (term := os.environ.get("TERM")) in ("dumb", "unknown"):
        raise Refused(f"This terminal (TERM={term}) cannot draw a full screen. Play in lines with: casino-tui play")
