"""Times as numbers that compare: microseconds for dates, and floats for all others."""

import datetime
import re
from typing import Any, NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

Clock = NDArray[Any]

DAY = 86_400_000_000
MONTH = 30.44 * DAY
# A day is over at 23:59, as people write it.
_MINUTE = DAY // 1440
_END = re.compile(r"(?<![a-z])end|End|END")


def is_dated(times: pl.Series) -> bool:
    return times.dtype in (pl.Date, pl.Datetime)


def on_clock(times: pl.Series) -> Clock:
    return (times.dt.epoch("us") if is_dated(times) else times.to_physical() * 1.0).to_numpy()


def distinct(times: Clock) -> Clock:
    """As `np.unique`, but several times faster where few times are repeated by many series."""
    return pl.Series(times).unique().sort().to_numpy()


def just_before(times: Clock) -> Clock:
    return times - 1 if times.dtype.kind == "i" else np.nextafter(times, -np.inf)


def now() -> int:
    return int(on_clock(pl.Series([datetime.datetime.now()]))[0])


class Period(NamedTuple):
    """What each dated outcome covers.

    Attributes:
        length: The usual step between times; 0 where they are not dates.
        dated_by_end: Whether a period goes by its last day, and not by its start.
    """

    length: int = 0
    dated_by_end: bool = False

    @classmethod
    def of(cls, times: pl.Series | None, steps: Clock) -> "Period":
        """The period of `times`, given the steps from each to the next in its series."""
        if times is None or not (is_dated(times) and len(steps)):
            return cls()
        length = int(np.median(steps[:: len(steps) // 10_000 + 1]))
        month_ends = length >= 28 * DAY and (times.dt.day() >= 25).all()
        return cls(length, length > DAY and bool(month_ends or _END.search(times.name)))

    @property
    def months(self) -> int:
        """Its length in months; 0 if it is shorter than one."""
        return round(self.length / MONTH) if self.length >= 28 * DAY else 0

    def ends(self, times: Clock) -> Clock:
        """The last minute of each time's period."""
        if self.months and not self.dated_by_end:
            later = pl.Series(times).cast(pl.Datetime("us")).dt.offset_by(f"{self.months}mo")
            return on_clock(later) - _MINUTE
        return times + max((DAY if self.dated_by_end else self.length) - _MINUTE, 0)

    def steps(self, lengths: Clock) -> Clock:
        """Lengths of time in whole periods. Months differ, so a little over one is one."""
        return np.ceil(lengths / (MONTH * self.months or self.length) - 0.04 * bool(self.months))
