"""What all the parsers of text cells share."""

from collections.abc import Sequence

import numpy as np
import polars as pl
from numpy.typing import NDArray

_MISSING = [
    *("", "-", "--", "\N{EN DASH}", "\N{EM DASH}", ".", "..", "?", "\\n", "missing"),
    *("na", "n/a", "n.a.", "#n/a", "#na", "<na>", "nan", "-nan", "nat", "nil", "none", "null"),
]

# A spreadsheet takes text that starts so for a formula, unless an apostrophe comes first.
FORMULA_START = r"'*[ \t]*[=+\-@]"


class CellError(Exception):
    """A cell that cannot be read. The table adds where it is, and its text."""

    def __init__(self, index: int, problem: str) -> None:
        super().__init__(problem)
        self.index = index


def listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - 20:,} more" if len(names) > 20 else ""
    return ", ".join(map(repr, names[:20])) + more


def is_pattern(name: str) -> bool:
    """Whether Polars would take a column's name for a regular expression, and so lose it."""
    return name.startswith("^") and name.endswith("$")


def unpatterned(name: str) -> str:
    return name + " " * is_pattern(name)


def first(mask: pl.Series) -> int | None:
    """The position of the first true value."""
    return mask.arg_true()[0] if mask.any() else None


def refuse(mask: pl.Series, problem: str) -> None:
    if (index := first(mask)) is not None:
        raise CellError(index, problem)


def plain(cells: pl.Series) -> pl.Series:
    """Cells in lower case and plain characters, with null for each spelling of a missing value."""
    text = cells.str.normalize("NFKC").str.strip_chars().str.to_lowercase()
    return text.set(text.is_in(_MISSING), None)


def as_typed(cells: pl.Series) -> pl.Series:
    """Names as their author sees them: no padding, one form of each accent, null if empty."""
    text = cells.str.normalize("NFC").str.replace_all(r"^[\s\x00\uFEFF]+|[\s\x00]+$", "")
    return text.set(text == "", None)


def with_gaps(name: str, values: NDArray[np.float64]) -> pl.Series:
    return pl.Series(name, values, nan_to_null=True)


def whole(values: pl.Series) -> pl.Series:
    """Floats as integers, if none is changed by that."""
    integers = values.cast(pl.Int64, strict=False)
    return integers if integers.cast(pl.Float64).equals(values) else values


def as_text(labels: pl.Series) -> pl.Series:
    """Names of any type as strings, in which 7.0 is 7."""
    if labels.dtype == pl.Duration:
        return labels.dt.to_string()
    return (whole(labels) if labels.dtype.is_float() else labels).cast(pl.String)


def one_spelling(names: pl.Series) -> pl.Series:
    """Each name as the first that differs from it only in ways that people overlook."""
    distinct = names.unique(maintain_order=True)
    pairs = pl.DataFrame({"name": distinct, "key": folded(distinct)})
    firsts = pairs.select(pl.col("name").first().over("key")).to_series()
    return names if firsts.equals(distinct) else names.replace(distinct, firsts)


def folded(names: pl.Series) -> pl.Series:
    """Names without the differences that people overlook: case, spacing and a closing stop."""
    text = names.str.normalize("NFKC").str.to_lowercase()
    return text.str.replace_all(r"[\s_]+", " ").str.strip_chars(" .")
