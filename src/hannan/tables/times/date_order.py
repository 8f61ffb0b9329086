"""Which part of 24/03/01 is the year, and in which century: settled by evidence, or refused."""

import functools
import math
from collections.abc import Iterable
from typing import Literal

import numpy as np
import polars as pl
from numpy.typing import NDArray

from hannan.core.errors import warn
from hannan.tables.cells import CellError, first, refuse

# The part that comes first.
Order = Literal["day", "month", "year"]

REMEDY = "write dates as 2024-01-31, or give time_format"

_ORDERS: tuple[Order, ...] = ("day", "month", "year")
_YEAR_FIRST = ("%Y-%m-%d", "%Y-%B-%d", "%G-w%V-%u")
_MONTH_AND_NUMBER = r"^([a-z]{3,9}-\d\d)$"
_THREE_NUMBERS = r"^\s*(\d\d?)[-/](\d\d?)[-/](\d\d(?:\d\d)?)\b.*"
_FEWEST_FOR_EVIDENCE = 4


class Convention:
    """What a table shows of the order in which it writes dates, so that its columns agree."""

    def __init__(self, columns: Iterable[pl.Series]) -> None:
        self._columns = columns
        self.settled: Order | None = None

    def narrow(self, orders: list[Order]) -> list[Order]:
        if self.settled in orders:
            return [self.settled]
        return [order for order in orders if order not in self._excluded] or orders

    @functools.cached_property
    def _excluded(self) -> set[Order]:
        excluded: set[Order] = set()
        for cells in self._columns:
            if cells.dtype == pl.String and (like := cells.str.contains(_THREE_NUMBERS)).any():
                days = cells.filter(like).str.replace(_THREE_NUMBERS, "$1-$2-$3").unique()
                short = days.filter(days.str.contains(r"-\d\d$"))
                tried = {order: short if order == "year" else days for order in _ORDERS}
                failed = {order for order in _ORDERS if read(tried[order], order).has_nulls()}
                excluded |= failed if len(failed) < len(_ORDERS) else set()
        return excluded


def read(days: pl.Series, order: Order) -> pl.Series:
    """Days whose parts are joined by hyphens, as dates. Those that cannot be read so are null."""

    def by_formats(dates: pl.Series, texts: pl.Series, shape: str, *formats: str) -> pl.Series:
        if not (dates.has_nulls() and (fits := texts.str.contains(shape)).any()):
            return dates
        tries = (pl.lit(texts).str.to_date(form, strict=False) for form in formats)
        return pl.select(pl.coalesce(dates, pl.when(fits).then(pl.coalesce(tries)))).to_series()

    dates = by_formats(pl.Series(dtype=pl.Date).clear(len(days)), days, r"^\d{4}-", *_YEAR_FIRST)
    if order == "year":
        # Jan-24 may be a day of January, and the year 2000 has every day.
        days = days.str.replace(_MONTH_AND_NUMBER, "00-$1")
        return by_formats(dates, days, r"^\d\d-\w+-\d\d?$", "%y-%m-%d", "%y-%B-%d")
    starts = ("%d-%B", "%B-%d", "%d-%m" if order == "day" else "%m-%d")
    # %Y would read 24 as the year 24, so the short year is tried first.
    formats = (f"{start}-{year}" for year in ("%y", "%Y") for start in starts)
    days = days.str.replace(_MONTH_AND_NUMBER, "1-$1")
    return by_formats(dates, days, r"^(\d\d?|[a-z]+)-.*-(\d\d|\d{4})$", *formats)


def choose_reading(spelt: pl.Series, days: pl.Series, convention: Convention) -> pl.Series:
    """A column's distinct days as dates.

    Args:
        spelt: The days as written, in the order in which they first appear.
        days: The same, with their parts joined by hyphens.
        convention: What the rest of the table shows.
    """
    short = not days.str.contains(r"\d{4}").any()
    readings = {order: read(days, order) for order in _ORDERS}
    orders = _possible(readings)
    if spelt.str.contains(r"\d\.\s?\d").all() and "day" in orders and "month" in orders:
        orders.remove("month")  # with points between the parts, the month never comes first
    orders = _distinct(orders, readings)
    if len(orders) > 1:
        orders = convention.narrow(orders)
    order = orders[0]
    if len(orders) > 1:
        rivals = {o: _in_one_century(readings[o])[0] if short else readings[o] for o in orders}
        order = _by_spacing(spelt, rivals)
    if len(orders) > 1 or not readings["day"].equals(readings["month"]):
        convention.settled = order
    yearless = days.str.contains(_MONTH_AND_NUMBER)
    if order == "year" or (readings[order].dt.day() > 1).any():
        refuse(yearless, "seems to be a month and a day; add the year, as in 2024-01-31")
    return settle_century(readings[order].alias(spelt.name)) if short else readings[order]


def _possible(readings: dict[Order, pl.Series]) -> list[Order]:
    """The orders in which every day can be read."""
    orders = [order for order in _ORDERS if not readings[order].has_nulls()]
    by_day, by_month, by_year = (readings[order] for order in _ORDERS)
    nearest = min(by_day, by_month, key=pl.Series.null_count)
    if orders == ["year"] and 2 * nearest.null_count() < len(nearest):
        # One slip, such as 31/02/24, must not turn every day into a year.
        both = nearest.is_not_null()
        orders = orders if is_likelier(by_year.filter(both), nearest.filter(both)) else []
    if not orders:
        unread = by_day.is_null() & by_month.is_null()
        if by_year.has_nulls() and by_year.null_count() < unread.sum():
            unread = by_year.is_null()
        refuse(unread, f"is not a date; {REMEDY}, or remove the row")
        at = max(first(by_day.is_null()) or 0, first(by_month.is_null()) or 0)
        raise CellError(at, f"has its day and month in another order than the rows above; {REMEDY}")
    return orders


def _distinct(orders: list[Order], readings: dict[Order, pl.Series]) -> list[Order]:
    """`orders` without those that give the same dates as an earlier one."""
    return [
        order
        for i, order in enumerate(orders)
        if not any(readings[order].equals(readings[earlier]) for earlier in orders[:i])
    ]


def _by_spacing(spelt: pl.Series, readings: dict[Order, pl.Series]) -> Order:
    """The order in which the dates follow one another as those of a series do."""
    usual, *others = readings
    at = first(readings[usual] != readings[others[0]]) or 0
    yearless = spelt.str.contains(r"^[a-z]+\W*\d\d$").any()

    def announce(order: Order, why: str) -> None:
        taken = f"read {spelt[at]!r} as {readings[order][at]}, {why}"
        warn(f"column {spelt.name!r}: {taken}; if that is wrong, give time_format")

    for order, dates in readings.items():
        # A few days of the month, such as the 1st and 15th, can pass for years in shuffled rows.
        if order == "year" and _span(dates) > _span(readings[usual]) and not is_in_order(dates):
            continue
        if all(is_likelier(dates, rival) for o, rival in readings.items() if o != order):
            if (order == "year" and not yearless) or {"day", "month"} <= readings.keys():
                announce(order, "as the dates then follow one another most evenly")
            return order
    if others == ["year"]:
        year_last, year_first = readings.values()
        if year_last.arg_sort().equals(year_first.arg_sort()):
            if _span(year_first) < _span(year_last):
                announce(usual, "though the year could come first")
            return usual
        # With points or a month's name, it takes evidence to put the year first.
        hinted = is_in_order(year_first) and not (yearless and is_in_order(year_last))
        if spelt.str.contains(r"\d\.\s?\d|[a-z]{3}").all() and not hinted:
            return usual
    form = "%d %B %Y" if others == ["year"] else "%d %B"
    either = " or ".join(f"{readings[order][at]:{form}}" for order in (usual, others[0]))
    raise CellError(at, f"is ambiguous: it could be {either}; {REMEDY}")


def is_likelier(times: pl.Series, rivals: pl.Series) -> bool:
    """Whether one reading of some distinct times takes far shorter steps than another.

    Unless it alone goes through a grid with no gap, its steps from row to row must be shorter by
    more than chance would make them. Its steps between the sorted times must also be no longer,
    since the rows may have been sorted as text.
    """
    if len(times) < _FEWEST_FOR_EVIDENCE:
        return False

    def lead(ours: NDArray[np.int64], theirs: NDArray[np.int64]) -> float:
        return float(np.log1p(abs(np.diff(theirs))).sum() - np.log1p(abs(np.diff(ours))).sum())

    ours, theirs = _on_grid(times), _on_grid(rivals)
    if np.ptp(ours) < len(ours) <= np.ptp(theirs) and is_in_order(times):
        return True
    return lead(ours, theirs) > 4 * math.sqrt(len(times) - 1) and (
        lead(np.sort(ours), np.sort(theirs)) > -1e-6
    )


def is_in_order(times: pl.Series) -> bool:
    return times.is_sorted() or times.is_sorted(descending=True)


def _on_grid(times: pl.Series) -> NDArray[np.int64]:
    """Each time's place on the coarsest grid that has them all: of months, weekdays or days."""
    places = times.to_physical().to_numpy().astype(np.int64)
    if times.dtype == pl.Date:
        days = times.to_numpy()
        months = days.astype("datetime64[M]").astype(np.int64)
        if len(np.unique(months)) == len(months):
            places = months
        elif np.is_busday(days).all():
            places = np.busday_count(days.min(), days)
    return places // max(np.gcd.reduce(np.diff(places)), 1)


def _span(times: pl.Series) -> int:
    return int(np.ptp(times.to_physical().to_numpy()))


def settle_century(dates: pl.Series) -> pl.Series:
    """Distinct times that were written with two-digit years, in the centuries that they show."""
    moved, sure = _in_one_century(dates)
    if not sure:
        problem = "has a two-digit year, and the other dates leave its century open"
        raise CellError(dates.arg_max() or 0, f"{problem}; write years with four digits")
    if not moved.equals(dates):
        years = moved.dt.year()
        span = f"{years.min()!s} to {years.max()!s}"
        warn(f"column {dates.name!r}: read its two-digit years as {span}")
    return moved


def _in_one_century(dates: pl.Series) -> tuple[pl.Series, bool]:
    """Two-digit years lie on a circle. This cuts it at its one wide gap, if it has one."""
    years = dates.dt.year().unique().sort().to_numpy()
    gaps = np.diff(years, prepend=years[-1] - 100)
    widest = int(gaps.argmax())
    if gaps[0] >= 50 or (2 * gaps[1:] < gaps[0]).all():
        return dates, True
    moved = dates.dt.offset_by("-100y").zip_with(dates.dt.year() >= years[widest], dates)
    clear = (2 * np.delete(gaps, widest) < gaps[widest]).all()
    if widest and clear + is_in_order(moved) > is_in_order(dates):
        return moved, True
    return dates, is_in_order(dates)
