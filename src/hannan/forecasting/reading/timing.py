"""Which outcomes each row may use."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import polars as pl

from hannan.core.arrays import Integers, Mask, Vector
from hannan.forecasting.reading.clock import DAY, Clock, Period, just_before
from hannan.forecasting.reading.columns import Columns
from hannan.forecasting.reading.hints import ISSUED
from hannan.forecasting.reading.order import Order
from hannan.forecasting.reading.runs import last_seen
from hannan.tables import Table

# These name the last period that a model saw. Other dates of issue are days in the calendar.
_LAST_SEEN = re.compile(r"(?i)cut[\W_]?off|origin|train")


class Timing(NamedTuple):
    """The fields of a `Panel` that have these names."""

    made: Clock
    ready: Clock
    known: Integers
    leads: Integers
    delays: int | Integers
    stated: Mask
    assumption: str


@dataclass(frozen=True)
class Timeline:
    """What a table says of time, for its sorted rows.

    Attributes:
        ordered: Whether each of several events at one time follows the one above it.
        published: When each outcome came out, or NaN.
        earlier: If the table is one day's part of a longer one, the times of the days before.
    """

    table: Table
    order: Order
    columns: Columns
    period: Period
    ordered: bool
    published: Vector | None
    earlier: Clock | None

    def timing(
        self, delays: int | Vector | None, outcomes: Vector, guess: Callable[[], int]
    ) -> Timing:
        """`delays` are those that were stated, with NaN for gaps. `guess` gives a cautious one."""
        order, steps = self.order, self._steps
        stated = order.cut | (delays is not None and ~np.isnan(delays))
        back: int | Integers = 0
        made, known = self._issued(), self._firsts[steps]
        if delays is not None:
            counts = np.nan_to_num(delays).clip(max=2**40).astype(np.int64)
            back = counts if counts.ndim else int(counts)
            later, fewer = self._limited(made, known, back)
            sparse = self.columns.horizon and self.columns.time and not np.isnan(delays).any()
            if sparse and (seen := last_seen(order.series, order.times, counts + 1)) is not None:
                later = np.maximum(later, np.minimum(made, self.ends(seen)))
                fewer = np.minimum(known, self._first_unready(later))
            made, known = later, fewer
        known = self._up_to(made, known)
        assumed = None
        if not stated.all() and self.earlier is None:
            if stated.any():
                # Appended rows are as far ahead as any other, but start from the row before them.
                longest = self._leads(known)[stated].max()
                since = steps - np.maximum.accumulate(np.where(stated, steps, -1)) - 1
                inside = (since >= 0) & (since < steps - steps[order.starts[order.series]])
                waits = np.where(inside, np.minimum(since, longest), longest)
            else:
                back = waits = assumed = guess()
            later, fewer = self._limited(made, known, waits)
            made = np.where(stated, made, later)
            known = self._up_to(made, np.where(stated, known, fewer))
        leads, ready = self._leads(known), self._ready
        # Rows still to come are being forecast now, when every outcome in the table is known.
        last = np.maximum.reduceat(np.where(np.isnan(outcomes), -1, steps), order.starts[:-1])
        if (coming := ~stated & (steps > last[order.series])).any():
            if self.published is not None:
                ready = np.where(coming, ready.max() + 1, ready)
            made = np.where(coming, just_before(ready), made)
            known = np.where(coming, self._firsts[steps], known)
        assumption = self._in_words(back, assumed, stated)
        return Timing(made, ready, known, leads, back, stated, assumption)

    @cached_property
    def calendar(self) -> Clock:
        times = pl.Series(self.order.times).unique().sort().to_numpy()
        return times if self.earlier is None else np.union1d(times, self.earlier)

    def ends(self, times: Clock) -> Clock:
        """When the outcomes of `times` count, on the clock of `made`."""
        return self.period.ends(times) if self._by_moments or self.published is not None else times

    @cached_property
    def _ends(self) -> Clock:
        return self.ends(self.order.times)

    @cached_property
    def _ready(self) -> Clock:
        if self.published is None:
            return self._ends
        # The first version may hold years of history, which had come out as promptly as its last.
        history = self.published == (first := np.nanmin(self.published))
        dates = np.where(history, self._ends + (first - self._ends[history].max()), self.published)
        ready = {"ready": np.fmax(dates, self._ends).astype(np.int64), "series": self.order.series}
        return pl.DataFrame(ready).select(pl.col("ready").cum_max().over("series"))[:, 0].to_numpy()

    @cached_property
    def _by_moments(self) -> bool:
        """Whether cutoffs are moments, by which a period must have ended, and not periods."""
        order, name = self.order, self.columns.cutoff or ""
        if order.cutoffs is None or not self.period.length:
            return False
        if ISSUED.fullmatch(name) and not _LAST_SEEN.search(name) and self.period.length > DAY:
            return True
        cutoffs = pl.Series(order.cutoffs).unique().to_numpy()
        periods = self.calendar[np.maximum(np.searchsorted(self.calendar, cutoffs, "right") - 1, 0)]
        return bool(((periods < cutoffs) & (cutoffs <= self.period.ends(periods))).any())

    @cached_property
    def _nowcasts(self) -> bool:
        order = self.order
        return order.cutoffs is not None and bool((order.cutoffs >= order.times)[order.cut].any())

    def _issued(self) -> Clock:
        """The latest moment that each row's own time and cutoff allow."""
        cutoffs, cut, limits = self.order.cutoffs, self.order.cut, self._ends
        if cutoffs is None:
            return just_before(limits)
        if self._nowcasts:
            # A time that was still being forecast at a cutoff was not known to any of its rows.
            rows = pl.DataFrame({"end": limits, "cutoff": cutoffs, "cut": cut})
            limits = rows.select(pl.col("end").min().over("cutoff", "cut"))[:, 0].to_numpy()
        if not self._by_moments:
            cutoffs = self.ends(cutoffs)
        elif self.period.length >= DAY and not (cutoffs[cut] % DAY).any():
            cutoffs = Period(DAY).ends(cutoffs)
        return np.minimum(just_before(limits), np.where(cut, cutoffs, limits))

    def _limited(
        self, made: Clock, known: Integers, back: int | Integers
    ) -> tuple[Clock, Integers]:
        """`made` and `known`, where each row must do without the outcomes of `back` steps."""
        order, firsts, wanted = self.order, self._firsts, self._steps - back
        start = order.starts[order.series]
        limits = self._ends[firsts[np.maximum(wanted - 1, 0)]]
        # Beyond a series' own rows, or where a day's table has only some, the calendar counts.
        fresh = (wanted <= self._steps[start]) | (self.earlier is not None)
        places = np.searchsorted(self.calendar, order.times[fresh]) - (self._steps - wanted)[fresh]
        calendar = self.ends(self.calendar)
        limits[fresh] = np.append(just_before(calendar[:1]), calendar)[np.maximum(places, 0)]
        if self.earlier is None:
            limits[fresh] = np.minimum(limits[fresh], just_before(self._ends[start[fresh]]))
            known = np.minimum(known, np.maximum(firsts[np.maximum(wanted, 0)], start))
        return np.minimum(made, limits), known

    def _up_to(self, made: Clock, known: Integers) -> Integers:
        """`known`, without the outcomes that were not ready when each row was `made`."""
        if self.order.cutoffs is None and self.published is None and self.earlier is None:
            return known
        return np.minimum(known, self._first_unready(made))

    def _first_unready(self, made: Clock) -> Integers:
        moments = pl.Series(self._ready).unique().sort().to_numpy()
        offsets = self.order.series * (len(moments) + 1)
        places = offsets + np.searchsorted(moments, self._ready)
        return np.searchsorted(places, offsets + np.searchsorted(moments, made, "right"))

    @cached_property
    def _firsts(self) -> Integers:
        """The first row of each step. Where rows share a time, a delay counts times."""
        by_rows = self.ordered and not (self.columns.cutoff or self.columns.horizon)
        return np.flatnonzero(self.order.new_time | by_rows)

    @cached_property
    def _steps(self) -> Integers:
        firsts = self._firsts
        return np.repeat(np.arange(len(firsts)), np.diff(firsts, append=len(self.order.times)))

    def _leads(self, known: Integers) -> Integers:
        times = np.cumsum(self.order.new_time)
        return times - times[known]

    def _in_words(self, back: int | Integers, assumed: int | None, stated: Mask) -> str:
        columns, limits = self.columns, []
        step = "time" if len(self._firsts) < len(stated) or columns.cutoff else "row"
        if columns.cutoff and self.order.cut.any():
            which = "whose periods had ended by" if self._by_moments else "up to"
            still = ", except for the times that were still being forecast then" * self._nowcasts
            limits.append(f"{which} its cutoff in {columns.cutoff!r}{still}")
        if not isinstance(back, int):
            part = "horizon" if columns.horizon else "delay"
            limits.append(f"as far as its {part} in {columns.horizon or columns.delay!r} allows")
        elif back:
            limits.append(f"up to {back + 1:,} {step}s back")
        said = f"Each forecast was taken to know the outcomes {', and '.join(limits)}."
        if not limits:
            said = f"Each outcome was taken to be known before the next {step} was forecast."
        if assumed is not None:
            advice = (
                "to claim more, as in horizon=1 (--horizon 1)" if assumed else "if it is longer"
            )
            said = (
                "The table does not say how far ahead it was forecast, so a cautious horizon of "
                f"{assumed + 1:,} was read from the errors. {said} State the true horizon {advice}."
            )
        elif stated.any() and not stated.all():
            said += " Past rows that do not say were taken to be as far ahead as any other."
        said += " An outcome counted once it was published." * (self.published is not None)
        return said + " Only first versions of outcomes were learnt from." * bool(columns.first)
