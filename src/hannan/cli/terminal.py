"""What commands print. Names from users' files cannot act on the terminal."""

import dataclasses
import json
import math
import sys
from collections.abc import Iterable, Sequence
from typing import Any

from hannan.core.text import format_cell, printable

# A line of text, or a table's headings and rows.
Part = str | tuple[Sequence[str], Iterable[Sequence[object]]]


def answer(as_json: bool, data: Any, *parts: Part) -> None:
    """`data` for programs, or else `parts` for people."""
    if as_json:
        print_json(data)
    else:
        say(*parts)


def say(*parts: Part) -> None:
    for part in parts:
        if isinstance(part, str):
            print(printable(part))
        else:
            print_table(*part)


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
    if dataclasses.is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    elif hasattr(value, "to_dicts"):
        value = value.to_dicts()
    elif hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
