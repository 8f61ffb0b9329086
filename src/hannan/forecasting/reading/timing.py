"""What a table's columns hint about when its forecasts were made, and what a backtest assumed."""

import re
from collections.abc import Sequence

import polars as pl

from hannan.core.errors import HannanError
from hannan.forecasting.reading.non_forecasts import is_whole
from hannan.tables import Table
from hannan.tables.cells import listed, warn

_WHEN = r"(?:[\W_]?(?:date|time|datetime|timestamp|ts|dt|day|at|on|utc))"
_ISSUED = re.compile(
    rf"(?i)(?:(?:forecast|fcst|model|date(?:[\W_]of)?)[\W_]?)?(?:issued?|issuance|origin|cut[\W_]?off"
    rf"|as[\W_]?of|vintage|made|created|creation|generated|published|publication){_WHEN}*"
    rf"|(?:forecast(?:ed)?|fcst|predict(?:ion|ed)|(?:forecast[\W_]?)?ref(?:erence)?|run"
    rf"|init(?:iali[sz]ation)?|base|snapshot|train(?:ing)?[\W_]?end){_WHEN}+"
)
_TARGET = re.compile(rf"(?i)(?:target(?:[\W_]?end)?|valid|delivery){_WHEN}+")
_HORIZON = re.compile(
    r"(?i)h|fh|(?:(?:forecast|fcst)[\W_]?)?(?:horizon|lead|delay)"
    r"(?:[\W_]?(?:time|steps?|h|hours?|days?|weeks?|months?))*|(?:[a-z]+[\W_]?)?ahead"
    r"|(?:(?:forecast|fcst)[\W_]?)step|steps?|(?:hours|days|weeks|months)[\W_]?out"
    r"|(?:forecast|fcst)[\W_]?(?:hr|hour)"
)
_SPAN = r"(?i)^\s*(?:[dhtwm] ?\+ ?\d+|\d+\W*(?:h|hours?|d|days?|wk|weeks?|months?|steps?)\b.*)$"


def is_issue_date(name: str) -> bool:
    return bool(_ISSUED.fullmatch(name))


def target_column(table: Table, free: Sequence[str]) -> str | None:
    """A column such as "target_date", where another says when the forecast was made."""
    if not any(map(is_issue_date, free)):
        return None
    return next(
        (name for name in free if _TARGET.fullmatch(name) and table.holds_dates(name)), None
    )


def issue_column(table: Table, free: Sequence[str], time: str) -> str | None:
    """The one column that, by its name and its values, says when each forecast was made."""
    found = [name for name in free if is_issue_date(name) and _precedes(table, name, time)]
    return found[0] if len(found) == 1 else None


def _precedes(table: Table, name: str, time: str) -> bool:
    times = table.times(time, local=True)
    if times.dtype in (pl.Date, pl.Datetime) and table.holds_dates(name):
        kind: pl.DataType = pl.Datetime("us")
    elif times.dtype.is_integer() and _counts(table, name):
        kind = pl.Float64()
    else:
        return False
    try:
        made = table.times(name, required=False, local=True).cast(kind)
    except HannanError:
        return False
    return bool((made < times.cast(kind)).sum() > (made > times.cast(kind)).sum())


def is_horizon(table: Table, name: str) -> bool:
    """Whether a column says how far ahead each forecast is."""
    if (kind := table.kind(name)) != "text":
        named = kind in ("number", "index") and bool(_HORIZON.fullmatch(name))
        return named and is_whole(table.numbers(name, infinite=True))
    if _HORIZON.fullmatch(name) or not table.holds_labels(name):
        return bool(_HORIZON.fullmatch(name))
    cells = table.labels(name, required=False).drop_nulls().head(100)
    return cells.dtype == pl.Duration or cells.cast(pl.String).str.contains(_SPAN).all()


def _counts(table: Table, name: str) -> bool:
    return table.kind(name) in ("number", "index") and is_whole(table.numbers(name, infinite=True))


def warn_of_unused_timing(table: Table, unused: Sequence[str], timed: bool) -> None:
    """With no cutoff or delay, name each column that suggests that there should be one."""
    horizons = [name for name in unused if is_horizon(table, name) and _is_far(table, name)]
    dates = [name for name in unused if table.holds_dates(name)]
    assumed = "each outcome is taken to be known before the next row was forecast"
    if horizons:
        warn(
            f"{table.name}: {listed(horizons)} looks like a horizon, but {assumed}. If it is one, "
            "give a cutoff or a delay; a forecast made h rows ahead has the delay h - 1."
        )
    if dates:
        order = "" if timed else "rows are taken in the order given, and "
        warn(
            f"{table.name}: the dates in {listed(dates)} are not used, so {order}{assumed}. Give "
            "the date that is forecast as time, and the date when the forecast was made as cutoff."
        )


def _is_far(table: Table, name: str) -> bool:
    """A column that counts every row, or is never above 1, agrees with one step ahead."""
    kind = table.kind(name)
    return kind == "text" or (kind == "number" and bool((table.numbers(name) > 1).any()))


def assumption(cutoff: str | None, delay: int | str, *, shared_times: bool, nowcasts: bool) -> str:
    """When each outcome was taken to be known, in a sentence."""
    step = "time" if shared_times or cutoff else "row"
    if not (cutoff or delay):
        return (
            f"Each outcome was taken to be known before the next {step} was forecast; if forecasts "
            "were made more than one step ahead, give a delay or a cutoff."
        )
    limits = []
    if cutoff:
        still = ", except for the times that were still being forecast then" * nowcasts
        limits.append(f"up to its cutoff in {cutoff!r}{still}")
    if isinstance(delay, str):
        limits.append(f"up to d + 1 {step}s back, where d is its delay in {delay!r}")
    elif delay:
        limits.append(f"up to {delay + 1:,} {step}s back, as the delay is {delay:,}")
    return f"Each forecast was taken to know the outcomes {', and '.join(limits)}."
