"""Finding the columns that say what time is forecast, when it was, and when its outcome came."""

import re
from collections.abc import Sequence

import numpy as np
import polars as pl

from hannan.core.arrays import Vector
from hannan.core.errors import HannanError
from hannan.forecasting.reading.clock import is_dated, on_clock
from hannan.forecasting.reading.groups import repeats
from hannan.forecasting.reading.horizons import is_horizon
from hannan.tables import Table, read_moments
from hannan.tables.cells import as_text, listed, plain, with_gaps
from hannan.tables.frames import TIME_NAMES
from hannan.tables.identifiers import UNNAMED
from hannan.tables.moments import MONTHS, WEEKDAYS, Unit, time_part, unit_of
from hannan.tables.times.date_order import is_in_order
from hannan.tables.times.number_times import ledger_periods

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
_TARGET = re.compile(rf"(?i)(?:target(?:[\W_]?end)?|valid|delivery){_WHEN}+")
_PERIOD = re.compile(r"(?i)(?:.*[\W_])?period")
# Whole numbers under such a name never start again, as weeks do. They may be a sheet's dates.
_COUNT = re.compile(r"(?i)t|round|(?:.*[\W_])?(?:date|ending|start|starting)")
_CYCLES = (Unit.QUARTER, Unit.MONTH, Unit.WEEK)
_COMPACT, _SAMPLE = r"^(19|20)\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])?$", 200


def guess_time(table: Table, free: list[str], series: list[str]) -> list[str]:
    """The usual name, or the column of dates, or counters, or at last the date of issue."""
    if usual := [name for name in map(table.find, TIME_NAMES) if name in free]:
        return [str(usual[0])]
    dated = [name for name in free if table.holds_dates(name)]
    # One date in every row is that of an export, unless each row is a series.
    if not series or _repeat(table, series):
        dated = [name for name in dated if table.labels(name, required=False).n_unique() > 1]
    likely = [name for name in dated if _TARGET.fullmatch(name) or UNNAMED.fullmatch(name)]
    free = [n for n in free if not (ISSUED.fullmatch(n) or PUBLISHED.fullmatch(n))]
    found = likely[:1] or _latest(table, [name for name in dated if name in free])
    return found or _counters(table, free, series) or _latest(table, dated)


def named_cycle(table: Table, name: str) -> tuple[pl.Series, int] | None:
    """If a column mostly names months or weekdays, their numbers, and how many make a cycle."""
    if table.kind(name) == "text" and table.holds_labels(name):
        words = plain(table.text(name, required=False))
        for numbers, length in ((MONTHS, 12), (WEEKDAYS, 7)):
            if 2 * (places := words.replace_strict(numbers, default=None)).count() > len(places):
                return places, length
    return None


def run_backwards(table: Table, names: list[str], series: list[str]) -> bool:
    """Without a year, only the rows' order gives the time. Months, weeks or days show which way."""
    ways = {name: _direction(table, name, series) for name in names}
    if None in ways.values() or {1, -1} <= {*ways.values()}:
        name = next(name for name, way in ways.items() if way in (None, -1))
        raise HannanError(
            f"{table.name}: the rows are not in the order of {name!r}, which has no year; add the "
            "year, or sort the rows by time, or keep their order with time=[] (--time '')"
        )
    return -1 in ways.values()


def _direction(table: Table, name: str, series: list[str]) -> int | None:
    """1 or -1 if a cycle goes steadily forwards or backwards, None if it is jumbled, or else 0."""
    unit = unit_of(name)
    cyclic = unit in _CYCLES or (unit is Unit.DAY and not _repeat(table, [name, *series]))
    if named := named_cycle(table, name):
        places, length = named
    elif cyclic and table.holds_counts(name):
        places = with_gaps(name, table.numbers(name))
        length = np.ptp(places.drop_nulls().to_numpy()) + 1
    else:
        return 0
    rows = pl.DataFrame([places.alias(""), *(table.labels(by, merged=True) for by in series)])
    moves = rows.select(pl.first().diff().over(series or True) % length).to_series()
    rows, moves = rows.filter(moves > 0), moves.filter(moves > 0)
    if len(moves) > 1 and 3 * (moves == (usual := moves.mode()[0])).sum() >= 2 * len(moves):
        return int(np.sign(length - 2 * usual))
    # Events may fall on any weekdays, but those come round again unless they were sorted by name.
    events = named and length == 7 and (len(rows) < 3 or rows.is_duplicated().any())
    return 0 if events or (2 * moves <= length).all() else None


def _latest(table: Table, names: list[str]) -> list[str]:
    """Of dates in one order, such as a period's first day and its last, the latest is safe."""
    if len(names) < 2:
        return names
    first, *others = (table.times(name, required=False).rank("dense") for name in names)
    if not all(map(first.equals, others)):
        raise HannanError(
            f"{table.name} has dates in {listed(names)}; name those that are forecast with time, "
            "and any when the forecasts were made with cutoff"
        )
    return [max(names, key=lambda name: on_clock(table.times(name))[0])]


def _counters(table: Table, free: list[str], series: list[str]) -> list[str]:
    """Columns such as a year and a month, or a round, if they tell each series' rows apart."""
    texts = [name for name in free if table.kind(name) == "text" and table.holds_labels(name)]
    units = [n for n in free if unit_of(n) and (n in texts or table.holds_counts(n))]
    periods = [name for name in free if _PERIOD.fullmatch(name) and table.kind(name) != "empty"]
    periods += [name for name in free if name not in units and _holds_periods(table, name)]
    counts = [name for name in free if _COUNT.fullmatch(name) and table.holds_counts(name)]
    names = counts[:1] or units + periods[:1]
    # Text may name a series or a model, but beside a lone year it may be a month.
    others = [name for name in free if is_horizon(table, name) or name.lower() == "model"]
    others += texts * ([*map(unit_of, names)] != [Unit.YEAR])
    if not names or _repeat(table, [*names, *series, *others]):
        return []
    if counts or periods or Unit.YEAR in map(unit_of, names):
        return names
    # Without a year, only the rows' order shows whether weeks or months start again.
    counts = names if len(names) == 1 and names[0] not in texts else []
    return [n for n in counts if is_in_order(time_part(table, n).unique(maintain_order=True))]


def _holds_periods(table: Table, name: str) -> bool:
    """Whether a column is of a ledger's periods, or of numbers such as 202401 and 20240131."""
    if table.kind(name) == "empty" or not table.holds_labels(name):
        return False
    cells = as_text(table.labels(name, required=False, merged=False).head(_SAMPLE))
    return cells.n_unique() > 3 and (
        cells.str.contains(_COMPACT).all() or ledger_periods(cells) is not None
    )


def _repeat(table: Table, names: list[str]) -> bool:
    return bool(repeats([table.labels(name, required=False, merged=False) for name in names]).any())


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
