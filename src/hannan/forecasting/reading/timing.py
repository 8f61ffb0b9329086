"""Which outcomes each row may use."""

import re
from dataclasses import replace
from typing import Any

import numpy as np
import polars as pl

from hannan.core.arrays import Integers, Mask, Vector
from hannan.core.errors import HannanError
from hannan.forecasting.reading.caution import cautious_delay
from hannan.forecasting.reading.clock import DAY, Clock, Period, distinct, just_before, on_clock
from hannan.forecasting.reading.groups import changes, leaders, outcomes_differ
from hannan.forecasting.reading.horizons import last_seen, read_horizons
from hannan.forecasting.reading.panel import Panel, Rows
from hannan.forecasting.reading.time_columns import ISSUED

# These name the last period that a model saw. Other dates of issue are days in the calendar.
_LAST_SEEN = re.compile(r"(?i)cut[\W_]?off|origin|train")


class Timeline:
    """What a table says of time, for its sorted rows.

    Args:
        ordered: Whether each of several events at one time follows the one above it.
        layout: If the table is one day's part of a longer one, that of the day before.

    Attributes:
        times: On the clock; without a time column, each row's number in its series.
        calendar: The distinct times, with those of the days before.
    """

    def __init__(self, rows: Rows, ordered: bool, layout: dict[str, Any] | None) -> None:
        self._rows, self._table, self._columns = rows, rows.source.table, rows.columns
        self._series, self._cut, self._is_later_day = rows.series_of_rows(), rows.cut, bool(layout)
        self.times = rows.clock["time"] if rows.clock else rows.times() * 1.0
        self._new_time = changes(self._series, self.times)
        # Where rows share a time, a delay counts times. These are the first rows of such steps.
        by_rows = ordered and not (rows.columns.cutoff or rows.columns.horizon)
        self._firsts = np.flatnonzero(self._new_time | by_rows)
        self._steps = np.cumsum(self._new_time | by_rows) - 1
        self.calendar = distinct(self.times)
        gaps = np.diff(self.times)[self._new_time[1:] & (np.diff(self._series) == 0)]
        if layout:
            if layout["dated"] != (dated := self.times.dtype.kind == "i"):
                now, then = ("dates", "numbers") if dated else ("numbers", "dates")
                problem = f"the times are {now}, and they were {then} before"
                raise HannanError(f"{self._table.name}: {problem}")
            self.calendar = np.union1d(self.calendar, layout["calendar"])
            gaps = np.diff(self.calendar)
        self.period = Period(*layout["period"]) if layout else Period()
        self.period = self.period if self.period.length else Period.of(rows.moments, gaps)
        self._published = self._publication_dates()
        self._by_moments = self._are_cutoffs_moments()
        self._nowcasts = bool((rows.clock.get("cutoff", 0) >= self.times)[self._cut].any())
        self._ends = self.ends(self.times)
        self._ready = self._ends if self._published is None else self._out(self._published)

    def ends(self, times: Clock) -> Clock:
        """When the outcomes of `times` count, on the clock of `made`."""
        return self.period.ends(times) if self._by_moments or self._published is not None else times

    def timed(self, rows: Rows, delay: int | None) -> Panel:
        """`rows` are those of the timeline, without what only seemed to be data."""
        columns, steps, series, final = self._columns, self._steps, self._series, rows.final
        delays = self._delays(final) if columns.horizon or columns.delay else delay
        stated = self._cut | (delays is not None and ~np.isnan(delays))
        back: int | Integers = 0
        made, known = self._issued(), self._firsts[steps]
        if delays is not None:
            counts = np.nan_to_num(delays).clip(max=2**40).astype(np.int64)
            back = counts if counts.ndim else int(counts)
            later, fewer = self._limited(made, known, back)
            sparse = columns.horizon and columns.time and not np.isnan(delays).any()
            if sparse and (seen := last_seen(series, self.times, counts + 1)) is not None:
                later = np.maximum(later, np.minimum(made, self.ends(seen)))
                fewer = np.minimum(known, self._first_unready(later))
            made, known = later, fewer
        known = self._up_to(made, known)
        assumed = None
        if not (stated.all() or self._is_later_day):
            if stated.any():
                # Appended rows are as far ahead as any other, but start from the row before them.
                longest = self._leads(known)[stated].max()
                since = steps - np.maximum.accumulate(np.where(stated, steps, -1)) - 1
                inside = (since >= 0) & (since < steps - steps[rows.starts[series]])
                waits = np.where(inside, np.minimum(since, longest), longest)
            else:
                back = waits = assumed = cautious_delay(rows, self._new_time)
            later, fewer = self._limited(made, known, waits)
            made = np.where(stated, made, later)
            known = self._up_to(made, np.where(stated, known, fewer))
        leads, ready = self._leads(known), self._ready
        # Rows still to come are being forecast now, when every outcome in the table is known.
        last = np.maximum.reduceat(np.where(np.isnan(final), -1, steps), rows.starts[:-1])
        if (coming := ~stated & (steps > last[series])).any():
            if self._published is not None:
                ready = np.where(coming, ready.max() + 1, ready)
            made = np.where(coming, just_before(ready), made)
            known = np.where(coming, self._firsts[steps], known)
        first = self._each(self._table.numbers(columns.first)) if columns.first else final
        return Panel(
            **vars(replace(rows, columns=columns)),
            outcomes=np.where(np.isnan(final + first), final, first),
            made=made,
            ready=ready,
            known=known,
            leads=leads,
            delays=back,
            stated=stated,
            assumption=self._in_words(back, assumed, stated),
        )

    def _each(self, numbers: Vector) -> Vector:
        """A column of the table, for the sorted rows."""
        return self._rows.sorted(self._rows.source.highest(numbers))

    def _delays(self, outcomes: Vector) -> Vector:
        """Those in the column of delays or of horizons, with NaN for gaps."""
        table, columns = self._table, self._columns
        if columns.delay:
            delays = table.numbers(columns.delay)
            if (bad := (delays < 0) | (delays % 1 > 0)).any():
                problem = f"a delay is a whole number from 0 up, not {delays[bad][0]:g}"
                raise table.error(int(np.argmax(bad)), columns.delay, problem)
            return self._each(delays)
        horizons, unit = read_horizons(table, str(columns.horizon))
        # Where the times are not dates, a step is taken to be one unit long.
        if unit:
            horizons = self.period.steps(horizons) if self.period.length else horizons / unit
        steps = self._each(np.ceil(horizons))
        # Some count the first step ahead as 0.
        delays = steps - float(np.fmin.reduce(steps, initial=1))
        if outcomes_differ(leaders(self._new_time), outcomes):
            # The time is then when the forecasts were made, and is known only once the longest is.
            return np.full(len(delays), np.fmax.reduce(delays))
        return delays

    def _publication_dates(self) -> Vector | None:
        """When each outcome came out, or NaN."""
        if not self._columns.published or self.times.dtype.kind != "i":
            return None
        column = self._table.times(self._columns.published, required=False)
        published = self._each(on_clock(column) * 1.0)
        dates = np.unique(published[~np.isnan(published)])
        # A few snapshots that were taken afterwards do not say when anything first came out.
        few = 2 * len(dates) <= len(distinct(self.times))
        if len(dates) < 2 or (few and dates[0] > self.times.max()):
            self._columns = replace(self._columns, published=None, first=None)
            return None
        return published

    def _out(self, published: Vector) -> Clock:
        """When each outcome was out, and all the earlier ones of its series."""
        # The first version may hold years of history, which had come out as promptly as its last.
        history = published == (first := np.nanmin(published))
        dates = np.where(history, self._ends + (first - self._ends[history].max()), published)
        ready = {"ready": np.fmax(dates, self._ends).astype(np.int64), "series": self._series}
        return pl.DataFrame(ready).select(pl.col("ready").cum_max().over("series"))[:, 0].to_numpy()

    def _are_cutoffs_moments(self) -> bool:
        """Whether cutoffs are moments, by which a period must have ended, and not periods."""
        if not ((name := self._columns.cutoff) and self.period.length):
            return False
        if ISSUED.fullmatch(name) and not _LAST_SEEN.search(name) and self.period.length > DAY:
            return True
        cutoffs = distinct(self._rows.clock["cutoff"])
        periods = self.calendar[np.maximum(np.searchsorted(self.calendar, cutoffs, "right") - 1, 0)]
        return bool(((periods < cutoffs) & (cutoffs <= self.period.ends(periods))).any())

    def _issued(self) -> Clock:
        """The latest moment that each row's own time and cutoff allow."""
        cutoffs, cut, limits = self._rows.clock.get("cutoff"), self._cut, self._ends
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
        firsts, wanted, start = self._firsts, self._steps - back, self._rows.starts[self._series]
        limits = self._ends[firsts[np.maximum(wanted - 1, 0)]]
        # Beyond a series' own rows, or where a day's table has only some, the calendar counts.
        fresh = (wanted <= self._steps[start]) | self._is_later_day
        places = np.searchsorted(self.calendar, self.times[fresh]) - (self._steps - wanted)[fresh]
        calendar = self.ends(self.calendar)
        limits[fresh] = np.append(just_before(calendar[:1]), calendar)[np.maximum(places, 0)]
        if not self._is_later_day:
            limits[fresh] = np.minimum(limits[fresh], just_before(self._ends[start[fresh]]))
            known = np.minimum(known, np.maximum(firsts[np.maximum(wanted, 0)], start))
        return np.minimum(made, limits), known

    def _up_to(self, made: Clock, known: Integers) -> Integers:
        """`known`, without the outcomes that were not ready when each row was `made`."""
        if self._columns.cutoff or self._published is not None or self._is_later_day:
            return np.minimum(known, self._first_unready(made))
        return known

    def _first_unready(self, made: Clock) -> Integers:
        moments = distinct(self._ready)
        offsets = self._series * (len(moments) + 1)
        places = offsets + np.searchsorted(moments, self._ready)
        return np.searchsorted(places, offsets + np.searchsorted(moments, made, "right"))

    def _leads(self, known: Integers) -> Integers:
        times = np.cumsum(self._new_time)
        return times - times[known]

    def _in_words(self, back: int | Integers, assumed: int | None, stated: Mask) -> str:
        columns, limits = self._columns, []
        step = "time" if len(self._firsts) < len(stated) or columns.cutoff else "row"
        if columns.cutoff and self._cut.any():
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
        said += " An outcome counted once it was published." * (self._published is not None)
        return said + " Only first versions of outcomes were learnt from." * bool(columns.first)
