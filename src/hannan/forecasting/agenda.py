"""The order in which a panel's rows are forecast, and in which their outcomes are learnt."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from hannan.core.arrays import Integers, Mask, Matrix, Vector
from hannan.forecasting.pipeline import Recipe
from hannan.forecasting.reading import Panel
from hannan.forecasting.reading.clock import Clock
from hannan.forecasting.reading.groups import changes


@dataclass(frozen=True)
class Agenda:
    """Rows in order of series and time, with what each may know, as a `Panel` has them.

    If the series are `pooled`, a row may know any outcome that is `ready` when it is `made`.
    Otherwise it may know those of its own series before `known`.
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

    @cached_property
    def series(self) -> Integers:
        return np.repeat(np.arange(len(self.names)), np.diff(self.starts))

    def piece(self, first: int, last: int) -> "Agenda":
        """The series from `first` up to `last`."""
        rows = slice(self.starts[first], self.starts[last])
        starts, known = self.starts[first : last + 1] - rows.start, self.known[rows] - rows.start
        arrays = ("made", "ready", "forecasts", "outcomes", "leads", "deviations")
        parts = {name: getattr(self, name)[rows] for name in arrays}
        return Agenda(self.pooled, self.names[first:last], starts, known, **parts)

    def turns(self, is_new: Mask) -> tuple[Integers, Mask]:
        """The row of each turn, and whether the turn learns its outcome, or else forecasts it.

        Each step learns the outcomes that have arrived, and then forecasts some of the new rows.
        """
        rows = self._by_name() if self.pooled else np.arange(len(is_new))
        told, new = rows[~np.isnan(self.outcomes[rows])], rows[is_new[rows]]
        made = (self.made if self.pooled else self.known)[new]
        moments = pl.Series(made).unique().sort().to_numpy()
        due = np.searchsorted(moments, self.ready[told] if self.pooled else told + 1)
        if self.pooled:
            is_due = due < len(moments)
        else:  # at a step of the same series
            is_due = np.append(self.series[moments], -1)[due] == self.series[told]
        steps = np.append(due[is_due], np.searchsorted(moments, made))
        # NumPy sorts numbers of 16 bits by counting, which is several times faster.
        order = np.argsort(steps.astype(np.min_scalar_type(len(moments))), kind="stable")
        return np.append(told[is_due], new)[order], order < is_due.sum()

    def _by_name(self) -> Integers:
        """The rows in order of their series' names, so that not even rounding follows a table's."""
        names, name = pl.DataFrame({"name": self.names}), pl.col("name")
        order = names.select(pl.arg_sort_by(name.str.len_bytes(), name))[:, 0].to_numpy()
        lengths = np.diff(self.starts)[order]
        shifts: Integers = self.starts[order] - (np.cumsum(lengths) - lengths)
        return np.arange(len(self.known)) + np.repeat(shifts, lengths)

    def slots(self) -> Integers:
        """Each row's place among the notes. A series reuses a ring of its own."""
        rows, sizes = np.arange(len(self.known)), np.ones(len(self.names), np.int64)
        np.maximum.at(sizes, self.series, rows - self.known + 1)
        slots: Integers = rows % sizes[self.series] + (np.cumsum(sizes) - sizes)[self.series]
        return slots


def agenda_of(panel: Panel, recipe: Recipe) -> Agenda:
    """Leads and deviations are found only for the stages that use them."""
    count, deviations = len(panel.known), panel.deviations() if recipe.level else None
    return Agenda(
        recipe.pools and _keep_one_calendar(panel),
        panel.series_keys,
        panel.starts,
        panel.known,
        panel.made,
        panel.ready,
        panel.forecasts,
        panel.outcomes,
        _leads(panel) if recipe.level or recipe.correct else np.zeros(count, np.int64),
        np.full(count, np.nan) if deviations is None else deviations,
    )


def _leads(panel: Panel) -> Integers:
    if not isinstance(panel.delays, int) and "cutoff" not in panel.clock:
        return np.where(panel.stated, panel.delays, panel.leads)
    if "cutoff" not in panel.clock or "time" not in panel.clock:
        return panel.leads
    series = panel.series_of_rows()
    return leads_then(panel.leads, ticks_of(series, panel.clock["time"]), series, panel.made)


def ticks_of(series: Integers, times: Clock) -> Integers:
    """For each row, a count from 0 that rises with each new series or time."""
    return np.cumsum(changes(series, times))[: len(series)] - 1


def leads_then(leads: Integers, ticks: Integers, series: Integers, made: Clock) -> Integers:
    """`leads` without the times that were first forecast after a row was `made`.

    A daily job cannot know of those.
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
