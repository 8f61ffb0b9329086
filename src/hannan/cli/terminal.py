"""What commands print. Names from users' files cannot act on the terminal."""

import json
import math
import sys
from collections.abc import Iterable, Sequence
from typing import Any

from hannan.core.text import format_cell, printable


def say(text: str = "") -> None:
    print(printable(text))


def warn(text: str) -> None:
    print(f"hannan: {printable(text)}", file=sys.stderr)


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A table for people, with numbers rounded and aligned right."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from hannan.reports.page import holds_numbers

    rows = list(rows)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for i, name in enumerate(columns):
        numeric = holds_numbers(row[i] for row in rows)
        table.add_column(
            Text(printable(name)), justify="right" if numeric else "left", overflow="fold"
        )
    for row in rows:
        table.add_row(*(Text(format_cell(value)) for value in row))
    Console(width=None if sys.stdout.isatty() else 1000).print(table)


def print_json(value: Any) -> None:
    """Strict JSON: a number that is not finite becomes null, and a date becomes text."""
    print(json.dumps(_plain(value), indent=2, default=str))


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
