"""`casino-tui backup`."""

import json
from pathlib import Path

import click

from casino_tui.cli.options import json_option
from casino_tui.cli.progress import progress_bar
from casino_tui.errors import printable
from casino_tui.folders import data_folder
from casino_tui.store.restoring import back_up
from casino_tui.words.record.backups import backed_up


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False), required=False)
@json_option
def backup(file: Path | None, as_json: bool) -> None:
    """Write one checked copy of your saved play, tables and strategies.

    It goes to FILE, which is never overwritten, or else among the automatic backups.
    """
    copy = back_up(data_folder(), file, progress_bar)
    document = {"file": str(copy.path.absolute()), "rounds": copy.rounds, "players": copy.players}
    click.echo(json.dumps(document) if as_json else backed_up(copy))
    for notice in copy.notices:
        click.echo(printable(notice), err=as_json)
