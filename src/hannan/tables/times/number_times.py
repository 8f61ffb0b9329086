"""Times that are written as numbers: counts such as rounds and years, or dates such as 1032024."""

import numpy as np
import polars as pl

from hannan.tables.cells import CellError, plain, refuse
from hannan.tables.times.date_order import Convention, is_in_order, is_likelier, read
from hannan.tables.times.dates import each_distinct, parse_dates

_YEAR, _MONTH, _DAY = r"(?:19|20)\d\d", r"(?:0?[1-9]|1[0-2])", r"(?:0?[1-9]|[12]\d|3[01])"
_TWO_DIGITS, _LATE_WEEK = r"(?:0[1-9]|[12]\d|3[01])", r"[1-4]\d|5[0-3]"
# As text these are always dates: 01.2024, 20240131, 31012024 and 1032024.
_DATES = rf"^({_MONTH}\.{_YEAR}|{_YEAR}(0[1-9]|1[0-2]){_TWO_DIGITS}|{_TWO_DIGITS}{{2}}{_YEAR})$"
# These sort rightly as they are: a year, and then parts of a fixed width.
_SORTABLE = rf"^{_YEAR}(\.?\d\d|(0[1-9]|1[0-2]){_TWO_DIGITS}(\d\d)*)$"
# Dates that would sort wrongly as numbers, and how to write each with hyphens.
_LONG_YEARS = {
    rf"^({_DAY})({_TWO_DIGITS})({_YEAR})$": "$1-$2-$3",
    rf"^({_DAY})({_TWO_DIGITS})({_YEAR})([01]\d|2[0-4])$": "$1-$2-$3 $4:00",
    rf"^({_DAY})({_TWO_DIGITS})({_YEAR})([01]\d|2[0-4])([0-5]\d)$": "$1-$2-$3 $4:$5",
    rf"^({_MONTH})\.?({_YEAR})$": "$2-$1",
    rf"^({_YEAR})\.?([1-9]|1[0-2])$": "$1-$2",
    rf"^(0?[1-9]|{_LATE_WEEK})\.?({_YEAR})$": "$2-w$1",
    rf"^({_YEAR})\.?([1-9]|{_LATE_WEEK})$": "$1-w$2",
}
_SHORT_YEAR = r"^(\d\d)(\d\d)(\d\d)$"
# A ledger's years and periods, which need not be the calendar's: FY21, 2020/21, 001.2021, P1 FY21.
_FISCAL_YEAR = (
    rf"(?:fy ?(?<year>(?:19|20)?\d\d)(?:[-/]\d+)?|(?<long>{_YEAR})(?:[-/](?:19|20)?\d\d)?)"
)
_PERIOD = r"(?:[pqh]|per(?:iod)? ?)(?<period>\d{1,3})"
_LEDGER = (
    rf"^{_FISCAL_YEAR}[-/_. ]*{_PERIOD}$",
    rf"^{_PERIOD}[-/_. ]+{_FISCAL_YEAR}$",
    rf"^(?<period>0[01]\d)[-/_. ]?(?<long>{_YEAR})$",
    rf"^(?<long>{_YEAR})[-/_ ](?<period>0[01]\d)$",
    rf"^{_FISCAL_YEAR}$",
)
_DOUBT = (
    "could be a number or a date, and these sort differently; write dates as 2024-01-31, or give "
    "time_format, such as '%d%m%y' or 'number'"
)
_FEWEST_FOR_DOUBT, _FEWEST_FOR_A_CYCLE, _MOST_DISTINCT, _SAMPLE = 4, 8, 100_000, 200


def are_numbers(cells: pl.Series) -> bool:
    """Whether text cells are to be read as numbers first, and not as dates."""
    text = plain(cells).drop_nulls()
    numbers = text.str.contains(r"^[+-]?(\d{1,3} )*[\d,]*\.?\d+(e[+-]?\d+)?$").sum()
    return text.is_empty() or (2 * numbers >= len(text) and not text.str.contains(_DATES).all())


def are_years(numbers: pl.Series) -> bool:
    return _whole_within(numbers, 1800, 2199)


def ledger_periods(cells: pl.Series) -> pl.Series | None:
    """Fiscal years as numbers, and periods as 202101 and so on; None if text cells are others."""
    head = plain(cells.drop_nulls().head(_SAMPLE)).drop_nulls()
    form = next((form for form in _LEDGER if len(head) and head.str.contains(form).all()), None)
    if form is None or head.str.contains(rf"^({_YEAR}\W*q\d|q\d\W*{_YEAR}|{_YEAR})$").all():
        return None
    text = plain(cells)
    parts = text.str.extract_groups(form).struct.unnest().cast(pl.Int64)
    years = parts["long"].fill_null(parts["year"]) if "year" in parts else parts["long"]
    if "period" not in parts and not head.str.starts_with("fy").all():
        # 2011-12 is a month, unless each year runs into the next.
        ends = text.str.slice(-2).cast(pl.Int64, strict=False)
        if years.n_unique() < 2 or not ((years + 1) % 100 == ends).all():
            return None
    refuse(years.is_null() & text.is_not_null(), "is not written as the periods above it are")
    years = years.zip_with(years > 99, (years + 30) % 100 + 1970)
    return 100 * years + parts["period"] if "period" in parts else years


def dates_or_counts(numbers: pl.Series, cells: pl.Series, convention: Convention) -> pl.Series:
    """`numbers`, unless the `cells` that spell them are dates that would sort in another order."""
    if _whole_within(numbers, 0, 9999):
        _check_for_a_cycle(numbers.drop_nulls())
        return numbers
    forms = "|".join([r"^(\d{3,8}|\d{1,4}\.\d{1,4})$", *_LONG_YEARS])
    if not _spelt(cells.head(_SAMPLE)).str.contains(forms).all():
        return numbers
    text = _spelt(cells)

    def parse(distinct: pl.Series) -> pl.Series:
        counts = distinct.cast(pl.Float64, strict=False)
        usable = len(distinct) <= _MOST_DISTINCT and not counts.has_nulls()
        dates = _as_dates(distinct, counts, convention) if usable else None
        same = dates is None or dates.rank("dense").equals(counts.rank("dense"))
        return counts if dates is None or same else dates

    times = each_distinct(text, parse)
    return times if times.dtype.is_temporal() and times.count() else numbers


def _whole_within(numbers: pl.Series, low: int, high: int) -> bool:
    return numbers.dtype.is_integer() and numbers.cast(pl.Float64).is_between(low, high).all()


def _check_for_a_cycle(numbers: pl.Series) -> None:
    """Small numbers may be dates without their year or century: weeks 52 and 1, or 1299 and 100."""
    counts = numbers.unique(maintain_order=True).cast(pl.Int64)
    if len(counts) < _FEWEST_FOR_A_CYCLE:
        return
    if _are_months_or_days(counts):
        raise CellError(0, _DOUBT)
    if is_in_order(counts):
        return
    swapped = counts % 100 * 100 + counts // 100
    could_swap = counts.is_between(100, 3199).all() and not swapped.rank().equals(counts.rank())
    if could_swap and _goes_round(swapped):
        raise CellError(0, _DOUBT)
    low, high = counts.sort().gather([0, -1])
    if _goes_round(counts) and 4 * low < high:
        steps = counts.sort().diff().drop_nulls()
        # Either the ends are far from meeting, or no second series explains the new start.
        if (steps >= abs(counts[-1] - counts[0])).sum() == 1 or len(counts) == len(numbers):
            raise CellError(0, _DOUBT)


def _are_months_or_days(counts: pl.Series) -> bool:
    """Whether numbers such as 121, 221 and 122 fill the months of years, or the days of months."""
    firsts, seconds = np.divmod(counts.to_numpy(), 100)
    cycle = np.unique(firsts)
    if not (len(cycle) >= 4 and 1 <= cycle[0] <= 12 and cycle[-1] <= 31):
        return False
    # In order, and with a second part that counts from 1, they may be rounds and their games.
    if (is_in_order(counts) and seconds.min() <= 1) or (cycle[-1] > 12 and seconds.max() > 12):
        return False
    span = 1 + min(np.ptp(seconds), np.ptp((seconds + 50) % 100))
    return bool(
        span > 1 and len(cycle) * (span - 1) < 1.5 * len(counts) < np.ptp(counts.to_numpy())
    )


def _goes_round(counts: pl.Series) -> bool:
    """Whether distinct numbers are in order, once some are moved from the start to the end."""
    falls = (counts < counts.shift(1, fill_value=counts[-1])).sum()
    return falls in (1, len(counts) - 1)


def _spelt(cells: pl.Series) -> pl.Series:
    return plain(cells.cast(pl.String)).str.strip_suffix(".0")


def _as_dates(text: pl.Series, counts: pl.Series, convention: Convention) -> pl.Series | None:
    # Unix times within a few days of one another can look like a day, a month, a year and an hour.
    is_unix = counts.is_between(1e9, 1e10).all() and np.ptp(counts.to_numpy()) < 1e6
    if is_unix or text.str.contains(_SORTABLE).all():
        return None
    # A number keeps no zero at its end, as in 1.2020.
    padded = text.str.pad_end(text.str.find(".", literal=True).fill_null(-5) + 5, "0")
    for pattern, hyphenated in _LONG_YEARS.items():
        for spelt in (text, padded):
            if spelt.str.contains(pattern).all() and not _count_evenly(counts):
                return parse_dates(spelt.str.replace(pattern, hyphenated), convention)
    if len(text) < _FEWEST_FOR_DOUBT or is_in_order(counts) or _count_evenly(counts):
        return None
    return _as_short_dates(text, counts, convention)


def _as_short_dates(text: pl.Series, counts: pl.Series, convention: Convention) -> pl.Series | None:
    """Without a long year, as in 31.01 and 310124, only their steps tell dates from counts."""
    if text.str.contains(r"^\d\d?\.\d\d?$").all():
        before, after = np.divmod(np.round(100 * counts.to_numpy()), 100)
        day_and_month = ((before >= 1) & (before <= 31) & (after >= 1) & (after <= 12)).all()
        swapped = pl.Series(100 * after + before)
        if day_and_month or is_in_order(swapped) or text.str.contains(r"^0\d").any():
            raise CellError(0, _DOUBT)
    elif text.str.contains(r"^\d{3,6}$").all() and (text.str.len_chars() > 4).any():
        days = text.str.zfill(6).str.replace(_SHORT_YEAR, "$1-$2-$3")
        readings = [read(days, order) for order in ("day", "month", "year")]
        rivals = [dates for dates in readings if not dates.has_nulls()]
        if any(is_likelier(dates, counts) for dates in rivals):
            return parse_dates(days, convention)
        if not all(is_likelier(counts, d) or d.rank().equals(counts.rank()) for d in rivals):
            raise CellError(0, _DOUBT)
    return None


def _count_evenly(counts: pl.Series) -> bool:
    return len(counts) > 2 and bool((counts.sort().diff() == 1).all())
