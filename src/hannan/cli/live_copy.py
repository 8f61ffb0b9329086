"""`hannan live copy`."""

from typing import Annotated

import typer

from hannan.cli.options import Json
from hannan.cli.terminal import print_json, say


def copy(
    source: Annotated[str, typer.Argument(help="A Decider's file, or a postgresql:// URL.")],
    target: Annotated[str, typer.Argument(help="A new file, or a postgresql:// URL.")],
    name: Annotated[
        str | None,
        typer.Option(help="The Decider's name in PostgreSQL. A file's is its stem, by default."),
    ] = None,
    to_name: Annotated[
        str | None, typer.Option(help="Another name for the copy in PostgreSQL.", metavar="NAME")
    ] = None,
    json: Json = False,
) -> None:
    """Copy a whole Decider, to move it to another store or to back it up."""
    from hannan.live.copying import copy_decider

    last_id = copy_decider(source, target, name, to_name)
    if json:
        print_json({"last_id": last_id})
    else:
        say(f"Copied the Decider as it was after decision {last_id}")
