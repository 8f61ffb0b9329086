"""The order in which a panel's rows are forecast, and in which their outcomes are learnt."""

from typing import Any, NamedTuple

import numpy as np
import polars as pl

from hannan.core.arrays import Integers, Matrix, Vector
from hannan.forecasting.reading import Panel
from hannan.forecasting.reading.clock import Clock
from hannan.forecasting.recipe import Recipe


class Steps(NamedTuple):
    """Rows in the order of their steps, and then of their series. `bounds` cut them into steps."""

    rows: Integers
    bounds: Integers


class Agenda(NamedTuple):
    """Rows in order of series and time, with what each may know, as a `Panel` has them.

    If the series are `pooled`, a row may know any outcome that is `ready` when it is `made`.
    Otherwise it may know those of its own series before `known`. `leads` and `deviations` are empty
    if no stage asks for them. Pooled series take their turns in order of their `names`, so that
    not even rounding depends on the order of a table's rows.
    """

    pooled: bool
    names: list[str]
    starts: Integers
    known: Integers
    made: Clock
    ready: Clock
    forecasts: Matrix
    outcomes: Vector
    leads: Integers
    deviations: Vector

    @property
    def series(self) -> Integers:
        return np.repeat(np.arange(len(self.starts) - 1), np.diff(self.starts))

    def piece(self, first: int, last: int) -> "Agenda":
        """The series from `first` up to `last`."""
        rows = slice(self.starts[first], self.starts[last])
        starts, known = self.starts[first : last + 1] - rows.start, self.known[rows] - rows.start
        arrays: Any = [each[rows] for each in self[4:]]
        return Agenda(self.pooled, self.names[first:last], starts, known, *arrays)

    def steps(self, rows: Integers) -> tuple[Steps, Steps]:
        """At each step, the rows whose outcomes are learnt, and those of `rows` that follow."""
        made = self.made if self.pooled else self.known
        moments = pl.Series(made[rows]).unique().sort().to_numpy()
        told = np.flatnonzero(~np.isnan(self.outcomes))
        if self.pooled:
            told, rows = self._by_name(told), self._by_name(rows)
            due = np.searchsorted(moments, self.ready[told])
        else:
            due = np.searchsorted(moments, told + 1)
            ends = np.repeat(self.starts[1:], np.diff(self.starts))
            due[np.append(moments, len(ends))[due] >= ends[told]] = len(moments)
        return (
            _in_steps(told, due, len(moments)),
            _in_steps(rows, np.searchsorted(moments, made[rows]), len(moments)),
        )

    def _by_name(self, rows: Integers) -> Integers:
        names = pl.DataFrame({"name": self.names})
        order = names.select(pl.arg_sort_by(pl.col("name").str.len_bytes(), "name"))[
            :, 0
        ].to_numpy()
        bounds = np.searchsorted(rows, self.starts)
        lengths = np.diff(bounds)[order]
        shifts = bounds[order] - (np.cumsum(lengths) - lengths)
        places: Integers = np.arange(len(rows)) + np.repeat(shifts, lengths)
        return rows[places]

    def slots(self) -> Integers:
        """Each row's place among the notes. A series reuses a ring of its own."""
        slots, series = np.arange(len(self.known)), self.series
        sizes = np.ones(len(self.starts) - 1, np.int64)
        np.maximum.at(sizes, series, slots - self.known + 1)
        slots %= sizes[series]
        slots += (np.cumsum(sizes) - sizes)[series]
        return slots


def _in_steps(rows: Integers, steps: Integers, count: int) -> Steps:
    """Rows whose step is `count` are left out."""
    bounds = np.append(0, np.bincount(steps, minlength=count)[:count].cumsum())
    if (steps[1:] < steps[:-1]).any():
        # NumPy sorts numbers of 16 bits by counting, which is several times faster.
        rows = rows[np.argsort(steps.astype(np.min_scalar_type(count)), kind="stable")]
    return Steps(rows[: bounds[-1]], bounds)


def agenda_of(panel: Panel, recipe: Recipe) -> Agenda:
    deviations = panel.deviations() if recipe.levels else None
    return Agenda(
        recipe.pools and _keep_one_calendar(panel),
        panel.series_keys,
        panel.starts,
        panel.known,
        panel.made,
        panel.ready,
        panel.forecasts,
        panel.outcomes,
        _leads(panel) if recipe.levels or recipe.correct else np.empty(0, np.int64),
        np.empty(0) if deviations is None else deviations,
    )


def _leads(panel: Panel) -> Integers:
    if not isinstance(panel.delays, int) and "cutoff" not in panel.clock:
        return np.where(panel.stated, panel.delays, panel.leads)
    if "cutoff" not in panel.clock or "time" not in panel.clock:
        return panel.leads
    series, times = panel.series_of_rows(), panel.clock["time"]
    ticks = np.append(0, np.cumsum((times[1:] != times[:-1]) | (series[1:] != series[:-1])))
    return leads_then(panel.leads, ticks, series, panel.made)


def leads_then(leads: Integers, ticks: Integers, series: Integers, made: Clock) -> Integers:
    """`leads` without the times that were first forecast after a row was `made`.

    A daily job cannot know of those. `ticks` number the times of all series from 0.
    """
    firsts = np.flatnonzero(np.diff(ticks, prepend=-1))
    debuts = np.minimum.reduceat(made, firsts)
    times = pl.DataFrame({"debut": debuts, "series": series[firsts]})
    latest = times.select(pl.col("debut").cum_max().over("series"))[:, 0].to_numpy()
    rows, seen, back = np.flatnonzero(latest[ticks] > made), leads.copy(), 1
    while len(rows := rows[leads[rows] >= back]):
        seen[rows] -= debuts[ticks[rows] - back] > made[rows]
        back += 1
    return seen


def origins(panel: Panel) -> Clock:
    """What tells apart a series' forecasts for one time: their cutoffs, or else their horizons."""
    varies = panel.columns.horizon or panel.columns.delay
    return panel.clock.get("cutoff", np.zeros_like(panel.made) - (panel.delays if varies else 0))


def _keep_one_calendar(panel: Panel) -> bool:
    """Whether each series could have had, at a forecast, the outcomes that the others had.

    Not without times, nor if one reports later than another, nor if events at one time follow each
    other, as nothing orders those between series.
    """
    firsts = panel.starts[:-1]
    if panel.columns.delay and np.ptp(np.minimum.reduceat(panel.delays, firsts)):
        return False
    knows_any = panel.known > np.repeat(firsts, np.diff(panel.starts))
    return bool(panel.clock) and not (knows_any & (panel.ready[panel.known - 1] > panel.made)).any()
