"""`casino-tui restore`."""

import json
from pathlib import Path

import click

from casino_tui.cli.options import json_option
from casino_tui.cli.progress import progress_bar
from casino_tui.folders import data_folder
from casino_tui.store import backup_folder, restoring
from casino_tui.words.record.backups import cautions, restored


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False), required=False)
@json_option
def restore(file: Path | None, as_json: bool) -> None:
    """Bring back the saved play, tables and strategies in a backup.

    It is FILE, or else the newest good automatic backup. Any file that it replaces is kept under another name.
    """
    done = restoring.restore(data_folder(), file, progress_bar)
    automatic = backup_folder.backups(data_folder())
    if as_json:
        copy, kept = done.copy, done.kept and str(done.kept)
        click.echo(json.dumps({"file": str(copy.path), "rounds": copy.rounds, "players": copy.players, "kept": kept}))
    else:
        click.echo("\n".join(restored(done, automatic)))
    for line in cautions(done, automatic):
        click.echo(line, err=as_json)
