"""`hannan serve`: Deciders over HTTP."""

from pathlib import Path

import typer

from hannan.cli.options import argument, flag, forward
from hannan.core.errors import HannanError


def command(
    call: typer.Context,
    stores: list[str] = argument(
        "Deciders' files, one folder, or one postgresql:// URL.", "STORE..."
    ),
    host: str = flag(
        "The address to listen on. Any but loopback needs a token.", default="127.0.0.1"
    ),
    port: int = flag("0 picks a free one.", default=8000, min=0, max=65535),
    workers: int = flag("The number of processes.", default=1, min=1, max=256),
    token_file: Path | None = flag("Tokens that allow everything; also HANNAN_TOKEN.", "FILE"),
    decide_token_file: Path | None = flag(
        "Tokens that only allow decisions and rewards; also HANNAN_DECIDE_TOKEN.", "FILE"
    ),
    fsync: bool = flag("Wait for the disk in every call, to survive a power cut.", default=True),
    timeout: float = flag("How long a call waits for its store.", "SECONDS", 5.0),
) -> None:
    """Serve Deciders over HTTP, each file under its name without the extension."""
    try:
        from hannan.service.access import Tokens
        from hannan.service.server import serve
    except ModuleNotFoundError as error:
        raise HannanError(f"serving needs {error.name}: pip install 'hannan[serve]'") from None
    forward(serve, call, tokens=Tokens.read(token_file, decide_token_file))
