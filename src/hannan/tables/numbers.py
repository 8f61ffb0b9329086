"""Numbers as people write them: 1,234.5 and 1.234,5 and (12) and 5%."""

from typing import Literal

import polars as pl

from hannan.core.errors import warn
from hannan.tables.cells import CellError, first, plain

Mark = Literal[".", ","]
# A column's values, and which of its cells are text instead, if any are.
Parsed = tuple[pl.Series, pl.Series | None]

_SAMPLE = 200

_SPELLING: dict[Mark, str] = {
    ".": r"^[+-]?(([1-9]\d{0,2}(,\d{2,3})*,\d{3}|\d+)(\.\d*)?|\.\d+)(e[+-]?\d+)?$",
    ",": r"^[+-]?(([1-9]\d{0,2}(\.\d{3})+|\d+)(,\d+)?|,\d+)(e[+-]?\d+)?$",
}
_EITHER_WAY = r"^[+-]?[1-9]\d{0,2}[.,]\d{3}$"
_REWRITES = (
    ("[\N{MINUS SIGN}\N{EN DASH}]", "-"),
    (r"\s*[\p{Sc}%]\s*", ""),
    (r"^\(([\d.,' ]+)\)$|^([\d.,' ]+)-$", "-$1$2"),
)
_SPACED_THOUSANDS = r"^[+-]?\d{1,3}([ '\u2019]\d{3})+([.,]\d+)?$"


def _bare(text: pl.Series) -> pl.Series:
    """Plain cells with nothing left around the sign, the digits, the points and the commas."""
    for pattern, replacement in _REWRITES:
        text = text.str.replace_all(pattern, replacement)
    joined = text.str.replace_all(r"[ '\u2019]", "")
    return joined.zip_with(text.str.contains(_SPACED_THOUSANDS), text)


def _shown_mark(bare: pl.Series) -> Mark | None:
    point, comma = (bare.str.contains(_SPELLING[mark]) for mark in _SPELLING)
    points, commas = (point & ~comma).sum(), (comma & ~point).sum()
    return None if not points and not commas else "." if points >= commas else ","


def decimal_mark(cells: pl.Series) -> Mark | None:
    """The mark of most of the cells that can be read only one way, if there are any."""
    return _shown_mark(_bare(plain(cells)))


def _is_mostly_text(cells: pl.Series) -> bool:
    """Whether a sample from all along a column leaves no doubt that it is not of numbers."""
    filled = cells.drop_nulls()
    sample = plain(filled.gather_every(len(filled) // _SAMPLE + 1)).drop_nulls()
    numbers = _bare(sample).str.contains("|".join(_SPELLING.values())).sum()
    return 4 * len(sample) > _SAMPLE and 10 * numbers < len(sample)


def _parse_bare(cells: pl.Series, mark: Mark) -> pl.Series | None:
    """The quick way, for what programs write: None unless each cell is a bare number or missing."""
    if mark == ",":
        if cells.str.contains(".", literal=True).any():
            return None
        cells = cells.str.replace(",", ".", literal=True)
    values = cells.cast(pl.Float64, strict=False)
    if values.null_count() == cells.null_count():
        return values
    rest = cells.filter(values.is_null())
    missing = all(plain(part.unique()).is_null().all() for part in (rest.head(_SAMPLE), rest))
    return values if missing else None


def _settle(cells: pl.Series, index: int, separator: str) -> Mark:
    """The mark that a file's separator suggests, where its numbers read two ways, as 1,234 does."""
    text = cells[index].strip()
    comma, european = "," in text, separator == ";"
    if comma and european:
        return ","
    if (comma and separator != ",") or (european and cells.str.contains(r"^\s*\d{3}\s*$").any()):
        problem = f"has a {'comma' if comma else 'point'} that could mark decimals or thousands"
        raise CellError(index, f"{problem}; write it without")
    if comma or european:
        taken = f"column {cells.name!r}: read {text!r} as {text.replace(',', '')}"
        warn(f"{taken}, taking its mark for {'thousands' if comma else 'decimals'}")
    return "."


def parse_numbers(
    cells: pl.Series, usual: Mark | None, separator: str, unless_text: bool
) -> Parsed | None:
    """Read numbers in any spelling. `unless_text` gives None early for what is plainly text.

    A column has one decimal mark. Where its cells leave that open, it is the table's `usual` one.
    """
    cells, likely = cells.cast(pl.String), usual or (None if separator == ";" else ".")
    if likely and (values := _parse_bare(cells, likely)) is not None:
        return values, None
    if unless_text and _is_mostly_text(cells):
        return None
    text = plain(cells)
    bare = _bare(text)
    if (mark := _shown_mark(bare)) is None:
        doubtful = first(bare.str.contains(_EITHER_WAY))
        mark = "." if doubtful is None else usual or _settle(cells, doubtful, separator)
    valid = bare.str.contains(_SPELLING[mark]) | bare.str.contains(r"^[+-]?inf(inity)?$")
    digits = bare.str.replace_all("," if mark == "." else ".", "", literal=True)
    values = digits.str.replace(",", ".").set(~valid, None).cast(pl.Float64, strict=False)
    values = (values / 100).zip_with(text.str.contains("%", literal=True), values)
    stray = text.is_not_null() & values.is_null()
    return values, stray if stray.any() else None
