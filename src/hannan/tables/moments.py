"""A time that is spread over several columns, such as a year and a month, or a date and an hour."""

import calendar
import datetime
import enum
import re
from collections.abc import Sequence

import polars as pl

from hannan.core.errors import HannanError
from hannan.tables.cells import listed, plain, unpatterned, whole
from hannan.tables.table import Table
from hannan.tables.times.date_order import Convention, is_in_order, settle_century
from hannan.tables.times.dates import each_distinct, parse_dates
from hannan.tables.times.number_times import are_years

# From the longest to the shortest.
Unit = enum.IntEnum("Unit", "YEAR QUARTER MONTH WEEK DATE DAY HOUR MINUTE SECOND")

# The names that each unit's column may have.
_UNIT_NAMES = {
    Unit.YEAR: "year|yr|yyyy|fy",
    Unit.QUARTER: "quarter|qtr",
    Unit.MONTH: "month|mon|mo|mnth",
    Unit.WEEK: "week|wk|epiweek",
    Unit.DATE: "date",
    Unit.DAY: "day|weekday",
    Unit.HOUR: "hour|hr|time",
    Unit.MINUTE: "minute|min",
    Unit.SECOND: "second|sec",
}
_NAME = (
    r"(?i)(?:(?:iso|fiscal|financial|calendar|local|utc|target|delivery)[\W_]?)?(?:{})"
    r"(?:[\W_]?(?:no|num|of.*))?"
)
_FISCAL = re.compile("(?i)fisc|financ|fy")
MONTHS = {name[:n].lower(): i for i, name in enumerate(calendar.month_name) for n in (3, 4, 9) if i}
WEEKDAYS = {name[:n].lower(): i for i, name in enumerate(calendar.day_name) for n in (3, 4, 5, 9)}
# A workbook's times of day, up to 24:00, are read as times between these.
_SHEET_CLOCKS = datetime.datetime(1899, 12, 31), datetime.datetime(1900, 1, 1)


def unit_of(name: str) -> Unit | None:
    """The unit that a column such as "year" or "hr" is named for."""
    return next((u for u in Unit if re.fullmatch(_NAME.format(_UNIT_NAMES[u]), name)), None)


def read_moments(table: Table, names: Sequence[str]) -> pl.Series:
    """One series that sorts as the time in the columns `names` does.

    Columns that are named for units may come in any order, as may two of which one holds dates or
    years. Others come longest first. The result is of datetimes where the parts make one, and
    otherwise of ranks.
    """
    if len(names) == 1:
        return table.times(names[0])
    parts = [time_part(table, name) for name in names]
    named = {Unit.DATE if part.dtype == pl.Date else unit_of(part.name): part for part in parts}
    distinct = None not in named and len(named) == len(parts)
    if units := {unit: named[unit] for unit in Unit if distinct and unit in named}:
        parts = list(units.values())
    elif not _is_longest(parts[0]) and (longest := [p.name for p in parts if _is_longest(p)]):
        if len(parts) > 2:
            remedy = f"give them from the longest unit to the shortest, so {longest[0]!r} first"
            raise HannanError(f"{table.name}: the time is in {listed(names)}; {remedy}")
        parts.reverse()
    if {Unit.YEAR, Unit.MONTH} <= units.keys() and (first := _first_month(table, units)) != 1:
        parts = [(part - first) % 12 if part is units[Unit.MONTH] else part for part in parts]
    if {Unit.WEEK, Unit.DAY} <= units.keys() and table.kind(units[Unit.DAY].name) == "text":
        parts = _from_first_weekday(parts, units[Unit.DAY])
    order = _ranks(parts).alias(unpatterned(", ".join(names)))
    times = None if any(map(_FISCAL.match, names)) else _datetimes(units)
    if times is None or not times.rank("dense").cast(pl.Int64).equals(order):
        return order
    return times.alias(order.name)


def _ranks(parts: list[pl.Series]) -> pl.Series:
    fields = pl.DataFrame({str(i): part.to_physical() for i, part in enumerate(parts)})
    return fields.to_struct().rank("dense").cast(pl.Int64)


def _from_first_weekday(parts: list[pl.Series], days: pl.Series) -> list[pl.Series]:
    """A week starts on Monday, unless another day puts the rows in order."""
    for first in range(7) if days.dtype.is_integer() and (days < 7).all() else ():
        turned = [(part - first) % 7 if part is days else part for part in parts]
        if is_in_order(_ranks(turned).unique(maintain_order=True)):
            return turned
    return parts


def _first_month(table: Table, units: dict[Unit, pl.Series]) -> int:
    """The month with which the table's years start. A fiscal year may start with any."""
    year, month = units[Unit.YEAR], units[Unit.MONTH]
    if not (year.dtype.is_integer() and month.dtype.is_integer() and month.is_between(1, 12).all()):
        return 1
    years, months = pl.DataFrame({"y": year, "m": month}).unique(maintain_order=True).cast(pl.Int64)
    counts = {first: 12 * years + (months - first) % 12 for first in range(1, 13)}
    unbroken = [first for first, each in counts.items() if (each.sort().diff() == 1).all()]
    in_order = [first for first in unbroken if is_in_order(counts[first])]
    named = _FISCAL.match(year.name) or table.kind(year.name) == "text"
    if in_order or not named:
        return min(in_order or (unbroken if len(counts[1]) > 12 else []), default=1)
    if len(unbroken) == 1 or (not unbroken and is_in_order(counts[1])):
        return min(unbroken, default=1)
    raise HannanError(
        f"{table.name}: nothing shows which month starts a year in {year.name!r}; put the rows in "
        "order of time, or give dates"
    )


def _is_longest(part: pl.Series) -> bool:
    return part.dtype in (pl.Date, pl.Datetime) or are_years(part)


def time_part(table: Table, name: str) -> pl.Series:
    """One of a time's columns: dates, times of day, or numbers, which months' names become."""
    cells = table.labels(name)
    if cells.dtype.is_numeric() or table.kind(name) in ("number", "index"):
        if table.holds_dates(name) or unit_of(cells.name) is Unit.DATE:
            return table.times(name)
        return _years(whole(pl.Series(cells.name, table.numbers(name, required=True))))
    if not cells.dtype.is_temporal():
        text = plain(cells.cast(pl.String))
        if unit_of(cells.name) is Unit.YEAR:  # a fiscal one, such as 2020-21
            text = text.str.replace(r"^([a-z]* ?\d{4})[-/](\d\d){1,2}$", "$1")
        numbered = text.str.extract(r"^[a-z]* ?(\d{1,4})$").cast(pl.Int64, strict=False)
        numbers = text.replace_strict(MONTHS | WEEKDAYS, default=None, return_dtype=pl.Int64)
        if not (numbers := numbers.fill_null(numbered)).has_nulls():
            return _years(numbers)
        if text.str.contains(r"^([01]?\d|2[0-4]):[0-5]\d").all(ignore_nulls=False):
            with table.reading(cells.name):
                clocks = parse_dates("1970-01-01 " + text, Convention([]), local=True)
            ticks = clocks.cast(pl.Datetime("us")).cast(pl.Int64)
            return ticks.cast(pl.Duration("us")).alias(cells.name)
    times = table.times(name)
    if times.dtype == pl.Datetime("us") and times.is_between(*_SHEET_CLOCKS).all():
        return times - _SHEET_CLOCKS[0]
    midnight = times.dtype == pl.Datetime and (times.dt.truncate("1d") == times).all()
    return times.dt.date() if midnight else times


def _years(short: pl.Series) -> pl.Series:
    """Years that run 98, 99, 0, 1 have two digits. Others may just count."""
    if unit_of(short.name) is not Unit.YEAR or (short.min(), short.max()) != (0, 99):
        return short
    dates = short.cast(pl.String).str.zfill(2) + "-01-01"
    dates = each_distinct(dates, lambda days: settle_century(days.str.to_date("%y-%m-%d")))
    return dates.dt.year().cast(pl.Int64).alias(short.name)


def _datetimes(units: dict[Unit, pl.Series]) -> pl.Series | None:
    date = units.get(Unit.DATE)
    if Unit.YEAR not in units if date is None else date.dtype != pl.Date:
        return None
    try:
        month = units.get(Unit.MONTH, 3 * units.get(Unit.QUARTER, 1) - 2)
        parts = map(pl.lit, (units.get(Unit.YEAR), month, units.get(Unit.DAY, 1)))
        times = (pl.date(*parts) if date is None else pl.lit(date)).cast(pl.Datetime("us"))
        for unit in units.keys() & {Unit.HOUR, Unit.MINUTE, Unit.SECOND}:
            if (part := units[unit]).dtype.is_numeric():
                times += pl.duration(**{f"{unit.name.lower()}s": part})  # type: ignore[arg-type]
            else:
                times += pl.lit(part).cast(pl.Duration("us"))
        return pl.select(times).to_series()
    except (pl.exceptions.PolarsError, TypeError):  # such as a thirteenth month
        return None
