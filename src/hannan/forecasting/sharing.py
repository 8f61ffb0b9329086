"""Series that share what they learn, and so advance together on one calendar."""

from functools import cached_property, partial
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Matrix, Vector
from hannan.forecasting.reading.panel import Panel
from hannan.forecasting.schedule import Arrays, Schedule, Workers, play
from hannan.forecasting.stages.stage import Stage


class Sharing:
    """A row may use another series' outcomes up to the time that it knows in its own.

    Without times nothing says which outcomes had arrived, so series then share nothing. Nor do
    series with different delays, as the prompt one would hear the other's outcomes too early.

    Attributes:
        count: How many series a step must keep apart.
    """

    def __init__(self, panel: Panel, pool: bool) -> None:
        self._panel = panel
        self.count = panel.series_count if pool and panel.clock else 1

    @property
    def series(self) -> Integers:
        """Each row's series, among the `count`."""
        return self._panel.series_of_rows() if self.count > 1 else np.zeros_like(self._panel.known)

    @cached_property
    def ranks(self) -> Integers:
        """The position of each row's time in the calendar."""
        return np.searchsorted(self._calendar, self._panel.clock["time"])

    def play(self, workers: Workers, stage: Stage, width: int, given: Arrays) -> Matrix:
        """Each row's `out`, where `given` are the columns that the stage is given."""
        panel, work = self._panel, partial(_outs, stage, width)
        if self.count == 1:
            schedule = Schedule(panel.starts, panel.known)
            return workers.run(work, schedule, np.column_stack(given), panel.outcomes)[0]
        order, schedule = self._together()
        arrays = (each.take(order, axis=0) for each in (np.column_stack(given), panel.outcomes))
        (played,) = workers.run(work, schedule, *arrays)
        places = np.empty_like(order)
        places[order] = np.arange(len(order))
        return played.take(places, axis=0)

    @cached_property
    def _calendar(self) -> NDArray[Any]:
        return pl.Series(self._panel.clock["time"]).unique().sort().to_numpy()

    def _together(self) -> tuple[Integers, Schedule]:
        """The rows in order of their series' delay and then of time, and their schedule."""
        panel, times = self._panel, len(self._calendar)
        keys, limits = self.ranks, self._times_known()
        if isinstance(panel.delays, np.ndarray):
            longest = np.maximum.reduceat(panel.delays, panel.starts[:-1])
            offsets = times * np.unique(longest, return_inverse=True)[1][self.series]
            keys, limits = keys + offsets, limits + offsets
        firsts = np.append(0, np.bincount(keys).cumsum())
        # NumPy sorts numbers of 16 bits by counting, which is several times faster.
        order = np.argsort(keys.astype(np.min_scalar_type(len(firsts))), kind="stable")
        return order, Schedule(np.append(firsts[:-1:times], len(keys)), firsts[limits.take(order)])

    def _times_known(self) -> Integers:
        """For each row, how many of the calendar's times have outcomes that it may use."""
        panel, ranks = self._panel, self.ranks
        limits = ranks[panel.known]
        if "cutoff" in panel.clock:
            cutoffs, group = np.unique(panel.clock["cutoff"], return_inverse=True)
            allowed = np.searchsorted(self._calendar, cutoffs, "right")
            np.minimum.at(allowed, group, ranks)  # a time still being forecast was not known
            limits = np.minimum(limits, allowed[group])
            if not np.any(panel.delays):
                return limits
        own = ranks[panel.known - 1] + 1
        # A row that knows nothing of its own series counts its delay on the calendar.
        fresh = np.flatnonzero(panel.known == np.repeat(panel.starts[:-1], np.diff(panel.starts)))
        own[fresh] = np.maximum(ranks[fresh] - np.broadcast_to(panel.delays, len(own))[fresh], 0)
        return np.minimum(limits, own, out=own)


def _outs(stage: Stage, width: int, schedule: Schedule, given: Matrix, outcomes: Vector) -> Arrays:
    return [play(stage, width, schedule, given, outcomes)[1]]
