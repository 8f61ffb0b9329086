"""A column that says how far ahead each forecast is."""

import re
from collections.abc import Sequence

import numpy as np
import polars as pl

from hannan.core.arrays import Integers, Vector
from hannan.forecasting.reading.clock import DAY, MONTH, Clock
from hannan.tables import Table

_HORIZON = re.compile(
    r"(?i)h|fh|(?:(?:forecast|fcst|prediction)[\W_]?)?(?:horizon|lead|delay)"
    r"(?:[\W_]*(?:time|in|steps?|h|min(?:ute)?s?|hours?|days?|weeks?|months?|quarters?|years?))*\W?"
    r"|(?:n(?:um)?[\W_])?(?:(?:[a-z]+s|n|h|step)[\W_]?)?ahead|(?:(?:forecast|fcst)[\W_]?)step|steps?"
    r"|(?:hours|days|weeks|months)[\W_]?out|(?:forecast|fcst)[\W_]?(?:hr|hour)"
)
_SPAN = r"(?i)^\s*(?:[dhtwm] ?\+ ?\d+|\d+\W*(?:h|hours?|d|days?|wk|weeks?|months?|steps?)\b.*)$"
# Each unit's length, by how its name starts.
_UNITS = {"mi": DAY / 1440, "h": DAY / 24, "d": DAY, "w": 7 * DAY, "m": MONTH}
_UNITS |= {"q": 3 * MONTH, "y": 12 * MONTH}
_UNIT_IN_NAME = re.compile(r"(?i)min|hour|hr|(?<=.)h$|day|week|wk|month|quarter|year")
_SPELLINGS = (
    (r"^([dwm]) ?\+ ?(\d+)", r"\2\1"),
    (r"(\d+):(\d\d)\S*", r"\1h\2min"),
    (r"^(p\w*t\w*m)", r"\1in"),
)


def is_horizon(table: Table, name: str) -> bool:
    """Whether a column says how far ahead each forecast is."""
    if table.kind(name) != "text":
        return bool(_HORIZON.fullmatch(name)) and table.holds_counts(name)
    if not table.holds_labels(name) or table.holds_dates(name):
        return False
    cells = table.text(name, required=False).drop_nulls().head(100)
    spans = cells.str.contains(r"\d" if _HORIZON.fullmatch(name) else _SPAN).all()
    return spans or table.labels(name, required=False).dtype == pl.Duration


def horizon_column(table: Table, free: Sequence[str], by: list[str]) -> str | None:
    """The first column of horizons. One such as "step" may only count each series' rows."""
    for name in (*free, *by):
        if is_horizon(table, name):
            cells = [table.labels(each, required=False) for each in {name, *by}]
            if not re.fullmatch("(?i)steps?", name) or pl.DataFrame(cells).is_duplicated().any():
                return name
    return None


def read_horizons(table: Table, name: str) -> tuple[Vector, float]:
    """Each row's horizon on the clock, and the length of their unit; or in steps, and 0."""
    named = _UNIT_IN_NAME.search(name)
    unit = _unit(named[0].lower()) if named else 0
    if table.kind(name) != "text":
        return (table.numbers(name) + (name.lower() == "delay")) * (unit or 1), unit
    cells, lengths = table.text(name, required=False), {}
    for cell in cells.drop_nulls().unique(maintain_order=True):
        text = cell.lower()
        for pattern, replacement in _SPELLINGS:
            text = re.sub(pattern, replacement, text)
        if not (parts := re.findall(r"(\d+(?:\.\d+)?)\W*([a-z]*)", text)):
            row = (cells == cell).arg_true()[0]
            raise table.error(row, name, f"{cell!r} is no horizon; write it as 7 or as '7 days'")
        unit = _unit(parts[0][1]) or unit
        rest = sum(float(number) * _unit(word) for number, word in parts[1:])
        lengths[cell] = float(parts[0][0]) * (unit or 1) + rest
    return cells.replace_strict(lengths, default=None, return_dtype=pl.Float64).to_numpy(), unit


def _unit(word: str) -> float:
    return _UNITS.get(word[:2]) or _UNITS.get(word[:1], 0)


def last_seen(series: Integers, times: Clock, horizons: Integers) -> Clock | None:
    """Each row's time less its horizon, if the rows fall into runs that show a step's length.

    Horizons such as 1 and 7 skip times that the table lacks, so counting its rows would not do.
    """
    rows = pl.DataFrame({"series": series, "time": times, "horizon": horizons})
    edges = rows.group_by("horizon").agg(first=pl.min("time"), last=pl.max("time")).sort("horizon")
    for edge in ("first", "last"):
        steps = np.diff(edges[edge]) / np.diff(edges["horizon"])
        if not len(steps) or np.ptp(steps) or not _could_be_step(steps[0], times):
            continue
        seen: Clock = times - horizons * times.dtype.type(steps[0])
        runs = rows.with_columns(seen=seen).group_by("series", "seen").agg(pl.min("horizon"))
        # Steps that skip weekends would leave runs without the shortest horizon, between others.
        whole = pl.col("horizon") == edges["horizon"][0]
        start = pl.col("seen").filter(whole).min().over("series")
        if runs.select((whole | (pl.col("seen") < start)).all()).item():
            return seen
    return None


def _could_be_step(step: float, times: Clock) -> bool:
    """Whole weeks, days or hours, as the times are, but not months, whose lengths differ."""
    if times.dtype.kind != "i":
        return step >= 1 and step % 1 == 0
    unit = next((each for each in (7 * DAY, DAY) if not np.ptp(times % each)), DAY // 24)
    return unit <= step < 28 * DAY and step % unit == 0
