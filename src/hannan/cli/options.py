"""Declaring a command's options, and passing them on to its job."""

import contextlib
import inspect
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from hannan.core.errors import HannanError

_Result = TypeVar("_Result")


def flag(help: str, metavar: str | None = None, default: Any = None, **more: Any) -> Any:
    """An option that is named as its parameter is. With the default `...` it must be given."""
    return typer.Option(default, help=help, metavar=metavar, **more)


def column(help: str, default: str | None = None) -> Any:
    return flag(help, "COLUMN", default)


def argument(help: str, metavar: str | None = None, default: Any = ...) -> Any:
    return typer.Argument(default, help=help, metavar=metavar)


Json = Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")]
OUTPUT = flag("Write the full result here: .csv, .tsv, .parquet or .xlsx.", "FILE")
REPORT = flag("Write a self-contained page here.", "FILE.html")
SHEET = flag("The sheet of a workbook. [default: the first]", "NAME")
TIME_FORMAT = flag("How times are written, such as %y/%m/%d.", "FORMAT")
SEED = flag("Fix every random draw.")
SCHEDULER = flag("Run on the Dask cluster with this scheduler.", "ADDRESS")
THREADS = flag("[default: one for each core]")
OPTION = flag("A keyword of the method; may be repeated.", "KEY=VALUE")


def forward(job: Callable[..., _Result], call: typer.Context, **converted: Any) -> _Result:
    """Call `job` with each of the command's values that it has a keyword for, or as `converted`."""
    taken = inspect.signature(job).parameters
    # Typer 0.29 gives a repeatable option that was not used as an empty tuple.
    values = {name: None if value == () else value for name, value in call.params.items()}
    return job(**{name: value for name, value in values.items() if name in taken} | converted)


def check_files(*inputs: str | Path | None, **outputs: list[Path | None]) -> None:
    """Before the work starts, refuse files that could not all be read and written."""
    from hannan.tables import check_outputs

    if list(map(str, inputs)).count("-") > 1:
        raise HannanError("only one of the tables can come from standard input")
    check_outputs(inputs, **outputs)


def at_most_one(**options: object) -> None:
    if len(given := [f"--{name}" for name, value in options.items() if value is not None]) > 1:
        raise HannanError(f"give only one of {' and '.join(given)}")


def keywords(items: list[str] | None) -> dict[str, Any]:
    """What `--option` gave."""
    found = {}
    for item in items or []:
        key, equals, value = item.partition("=")
        if not equals:
            raise HannanError(f"--option takes KEY=VALUE, such as eta=0.1, not {item!r}")
        found[key.strip()] = literal(value)
    return found


def literal(text: str) -> Any:
    """A number, list, true, false or null as JSON spells it; anything else stays text."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


@contextlib.contextmanager
def executor_at(address: str | None) -> Iterator[Any]:
    """The executor of the Dask scheduler at `address`; None without an address."""
    if address is None:
        yield None
        return
    try:
        from distributed import Client
    except ImportError:
        raise HannanError("--scheduler needs Dask: install Hannan with its [dask] extra") from None
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise HannanError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        yield client.get_executor(pure=False)
