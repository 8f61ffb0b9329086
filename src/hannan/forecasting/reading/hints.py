"""The columns that say when forecasts were made, how far ahead, and when outcomes came out."""

import re
from collections.abc import Sequence

import numpy as np
import polars as pl

from hannan.core.arrays import Vector
from hannan.core.errors import HannanError
from hannan.forecasting.reading.clock import DAY, MONTH, is_dated, on_clock
from hannan.tables import Table, read_moments

_WHEN = r"(?:[\W_]?(?:date|time|datetime|timestamp|ts|dt|day|at|on|utc))"
ISSUED = re.compile(
    rf"(?i)(?:(?:forecast|fcst|model|date(?:[\W_]of)?)[\W_]?)?(?:issued?|issuance|origin|cut[\W_]?off"
    rf"|as[\W_]?of|vintage|made|created|creation|generated|published|publication){_WHEN}*"
    rf"|(?:forecast(?:ed)?|fcst|predict(?:ion|ed)|(?:forecast[\W_]?)?ref(?:erence)?|run"
    rf"|init(?:iali[sz]ation)?|base|snapshot|train(?:ing)?[\W_]?end){_WHEN}+"
)
PUBLISHED = re.compile(
    r"(?i)(?:(?:actuals?|outcome|y|date(?:[\W_]of)?)[\W_]?)?(?:publish(?:ed)?|publication"
    rf"|released?|report(?:ed)?|available|known|as[\W_]?of|vintage){_WHEN}*"
)
TARGET = re.compile(rf"(?i)(?:target(?:[\W_]?end)?|valid|delivery){_WHEN}+")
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


def issue_column(table: Table, free: Sequence[str], time: list[str]) -> str | None:
    """The column that says when each forecast was made. Of several, the earliest is safest."""
    found = {}
    for name in free:
        named = bool(ISSUED.fullmatch(name))
        if (named or table.holds_dates(name)) and len(lags := _lags(table, name, time)):
            early = np.sign(lags).sum() > 0
            if early and (named or _keeps_pace(lags, read_moments(table, time))):
                found[name] = (named, lags.mean())
    return max(found, key=found.__getitem__, default=None)


def _keeps_pace(lags: Vector, times: pl.Series) -> bool:
    """Unlike a period's first day or a product's launch, it is several steps behind, at most."""
    calendar = on_clock(times.unique().sort())
    steps = np.diff(calendar)
    return bool(len(steps) and lags.min() > 0 and steps.max() < lags.max() < steps.sum() / 2)


def publication_column(table: Table, free: Sequence[str], time: list[str]) -> str | None:
    """The column of dates that says when each outcome came out."""
    named = (name for name in free if PUBLISHED.fullmatch(name) and table.holds_dates(name))
    return next((name for name in named if np.sign(_lags(table, name, time)).sum() < 0), None)


def _lags(table: Table, name: str, time: list[str]) -> Vector:
    """The time less the column, where it is filled; nothing if the two cannot be compared."""
    times = table.times(time[0], local=True) if len(time) == 1 else read_moments(table, time)
    counted = len(time) == 1 and times.dtype.is_integer() and table.holds_counts(name)
    if not (counted or (is_dated(times) and table.holds_dates(name))):
        return np.empty(0)
    try:
        others = table.times(name, required=False, local=True)
    except HannanError:
        return np.empty(0)
    return on_clock(times.filter(others.is_not_null())) - on_clock(others.drop_nulls())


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
