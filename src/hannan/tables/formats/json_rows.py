"""JSON with an object for each row: one on each line, or all in a list."""

import json
import re
from typing import Any

import polars as pl

from hannan.core import checks
from hannan.core.errors import HannanError
from hannan.tables.layout import check_width
from hannan.tables.table import Table

# Lines that people add around JSON: comments, and the fences of Markdown.
_REMARK = r"(?m:^(?:#|//|```).*)"
JSON_START = re.compile(rf'(?:\s|{_REMARK}\n)*+((\[\s*)?\{{\s*"[^"\n]*"\s*:|\[\s*\[)')

_MEMORY_PER_CELL = 24


def read_json_rows(name: str, text: str) -> Table:
    text = re.sub(_REMARK, "", text)
    if text.lstrip().startswith("["):
        records = dict(enumerate(_parse(name, text, 1), 1))
    else:
        lines = enumerate(text.split("\n"), 1)
        records = {row: _parse(name, line, row) for row, line in lines if line.strip()}
    keys: dict[str, Any] = {}
    for row, record in records.items():
        if not isinstance(record, dict):
            raise HannanError(f"{name}, row {row}: each row of JSON must be an object")
        keys |= record
    if len(records) == 1 and any(isinstance(value, dict | list) for value in keys.values()):
        raise HannanError(f"{name} is one JSON object; write an object for each row instead")
    check_width(name, len(keys))
    checks.memory(f"reading {name}", _MEMORY_PER_CELL * len(keys) * len(records))
    try:
        "".join(keys).encode()
        columns = [_column([record.get(key) for record in records.values()]) for key in keys]
    except UnicodeError:
        raise HannanError(f"{name}: its JSON has an escape that is half of a character") from None
    return Table(name, list(keys), columns, rows=pl.Series(list(records)))


def _parse(name: str, text: str, first_line: int) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        line, cause = first_line + getattr(error, "lineno", 1) - 1, getattr(error, "msg", error)
        remedy = "write one whole object on each line"
        raise HannanError(f"{name}, line {line}: not valid JSON ({cause}); {remedy}") from None


def _column(values: list[Any]) -> pl.Series:
    """Values of one kind keep it. Lists, objects and mixtures become text."""
    kinds = set(map(type, values)) - {type(None)}
    if kinds <= {int, float} and all(abs(v) < 2**53 for v in values if type(v) is int):
        return pl.Series(values, dtype=pl.Float64 if float in kinds else pl.Int64)
    if kinds == {bool}:
        return pl.Series(values, dtype=pl.Boolean)
    texts = [
        v if v is None or type(v) is str else json.dumps(v, ensure_ascii=False) for v in values
    ]
    return pl.Series(texts, dtype=pl.String)
