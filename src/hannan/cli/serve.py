"""`hannan serve`: Deciders over HTTP."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from hannan.cli.terminal import say
from hannan.core.errors import HannanError


def command(
    stores: Annotated[
        list[str],
        typer.Argument(
            help="Deciders' files, one folder, or one postgresql:// URL.", metavar="STORE..."
        ),
    ],
    host: Annotated[
        str, typer.Option(help="The address to listen on. Any but loopback needs a token.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    workers: Annotated[int, typer.Option(min=1, max=256, help="The number of processes.")] = 1,
    token_file: Annotated[
        Path | None,
        typer.Option(help="Tokens that allow everything; also HANNAN_TOKEN.", metavar="FILE"),
    ] = None,
    decide_token_file: Annotated[
        Path | None,
        typer.Option(
            help="Tokens that only allow decisions and rewards; also HANNAN_DECIDE_TOKEN.",
            metavar="FILE",
        ),
    ] = None,
    fsync: Annotated[
        bool, typer.Option(help="Wait for the disk in every call, to survive a power cut.")
    ] = True,
    timeout: Annotated[
        float, typer.Option(help="How long a call waits for its store.", metavar="SECONDS")
    ] = 5.0,
) -> None:
    """Serve Deciders over HTTP, each file under its name without the extension."""
    from hannan.core import checks

    try:
        from hannan.service.access import Tokens
        from hannan.service.server import serve
    except ModuleNotFoundError as error:
        raise HannanError(f"serving needs {error.name}: pip install 'hannan[serve]'") from None

    def announce(line: str) -> None:
        say(line)
        sys.stdout.flush()

    serve(
        stores,
        Tokens.read(token_file, decide_token_file),
        host=host,
        port=port,
        workers=workers,
        fsync=fsync,
        timeout=checks.positive("--timeout", timeout, 3600.0),
        announce=announce,
    )
