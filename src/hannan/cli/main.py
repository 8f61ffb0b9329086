"""The entry point: finds the subcommands, and turns a user's mistake into one line."""

import errno
import gc
import importlib
import io
import os
import re
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperOption

import hannan
from hannan.cli.terminal import warn
from hannan.core.errors import HannanError, HannanWarning
from hannan.core.interrupt import end_soon_after_ctrl_c

# Each is a module here, with either a function `command` or a Typer `app`.
_COMMANDS = (
    *("demo", "combine", "simulate", "route", "game"),
    *("live", "serve", "evaluate", "list", "compile"),
)
# Typer's messages repeat a misplaced argument, which may be a database's URL.
_PASSWORD = re.compile(r"(:/+[^:/@\s]*:)\S+(?=@)|(password=)\S+")
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"hannan {hannan.__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """No-regret online learning: combine forecasts, choose live, and run regret experiments."""


class _Command(TyperCommand):
    """Refuses a flag for one value that is given twice, where Typer would keep the last."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        given = self.make_parser(ctx).parse_args(list(args))[2]
        for option in given:
            takes_one = isinstance(option, TyperOption) and not (option.multiple or option.is_flag)
            if takes_one and given.count(option) > 1:
                raise HannanError(f"{option.opts[0]} is given twice, but takes only one value")
        return super().parse_args(ctx, args)


def _build(first: str) -> typer.Typer:
    """With only the subcommand that the first argument names, if it names one."""
    # Plain help, because importing Rich would double the time that it takes.
    app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    app.callback()(_options)
    for name in [first] if first in _COMMANDS else _COMMANDS:
        module = importlib.import_module(f"hannan.cli.{name}")
        if hasattr(module, "app"):
            for command in module.app.registered_commands:
                command.cls = _Command
            app.add_typer(module.app, name=name)
        else:
            app.command(name, cls=_Command)(module.command)
    return app


def run(arguments: Sequence[str]) -> int:
    """Run the command, and return its exit status."""
    with warnings.catch_warnings():
        warnings.simplefilter("default", HannanWarning)
        warnings.showwarning = lambda message, *_, **__: warn(f"warning: {message}")
        try:
            words = list(arguments) or ["--help"]
            status = _build(words[0])(words, "hannan", standalone_mode=False)
            sys.stdout.flush()
        except BrokenPipeError:  # the reader, such as `head`, has seen enough
            return 1
        except (HannanError, typer.TyperException, MemoryError, OSError) as error:
            warn("error: " + _PASSWORD.sub(r"\1\2***", _cause(error)))
            return 2
    return status or 0


def _cause(error: Exception) -> str:
    if isinstance(error, typer.TyperException):
        return error.format_message()
    if isinstance(error, MemoryError):
        return f"the job needs more memory than this process may have. {error}".strip()
    if isinstance(error, OSError) and error.errno in _NO_ROOM and not error.filename:
        return f"cannot write the output: {error.strerror}"
    return str(error)


def main() -> None:
    end_soon_after_ctrl_c()
    # Most of a small job is importing, which makes many objects and next to no garbage.
    gc.set_threshold(200_000)
    # Hannan runs its own threads, and those of OpenBLAS would only spin beside them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if sys.stdout is None:  # it was closed, so whatever is printed is not wanted
        sys.stdout = Path(os.devnull).open("w")  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every terminal has every letter
    status = run(sys.argv[1:])
    try:
        sys.stdout.flush()
    except OSError:  # Python would try again as it exits, and complain
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    gc.freeze()  # or Python would search all objects for garbage as it exits
    sys.exit(status)
