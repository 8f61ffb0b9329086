"""How often intervals held the outcome, and at what width."""

from functools import cached_property

import numpy as np
import polars as pl

from hannan.core.arrays import Integers, Matrix, Vector
from hannan.forecasting.results.frames import Frames
from hannan.tables.cells import with_gaps

_MEASURES = ("coverage", "width", "interval_score")
_BESIDE_SCORES = ("coverage", "interval_score")
# Of the intervals that quantiles make, these stand beside the other scores, if there are any.
_HEADLINE = (50, 80, 90, 95)


class Coverage:
    """The intervals of the scored `rows`. For quantiles, each of the `sets` has its own.

    The interval score is the width, plus 2 / (1 - level) times the distance of a miss.

    Attributes:
        levels: For each interval's percentage, rising, the columns of its low and its high end.
        headline: Those percentages that the tables of other scores show too.
    """

    def __init__(self, frames: Frames, rows: Integers, sets: dict[str, Matrix]) -> None:
        self._ends, self._outcomes, count = sets, frames.panel.final[rows], len(frames.levels)
        self.levels = {level: [k, count + k] for k, level in enumerate(frames.levels)}
        self.headline = list(self.levels)
        if frames.levels:
            self._ends = {"combined": frames.issued["ends"][rows]}
        elif frames.panel.sets == "quantile":
            places = {round(level, 9): k for k, level in enumerate(frames.panel.levels.tolist())}
            for low in reversed(places):
                if low < 0.5 and (high := round(1 - low, 9)) in places:
                    self.levels[round(100 - 200 * low, 7)] = [places[low], places[high]]
            self.headline = [k for k in self.levels if k in _HEADLINE] or list(self.levels)[-2:]

    def measures(self, name: str, level: float) -> dict[str, Vector]:
        """Each row's part of each measure; NaN where it has no interval."""
        low, high = self._ends[name].T[self.levels[level]]
        outside = np.maximum(np.maximum(low - self._outcomes, self._outcomes - high), 0)
        score = high - low + outside * 200 / (100 - level)
        return dict(zip(_MEASURES, (1 - np.sign(outside), high - low, score), strict=True))

    @cached_property
    def table(self) -> pl.DataFrame:
        rows = []
        for name in self._ends:
            for level in self.levels:
                measures = self.measures(name, level)
                count = int(np.isfinite(measures["coverage"]).sum())
                means = (np.nansum(each) / count if count else None for each in measures.values())
                rows.append((name, level, count, *means))
        schema = {"forecast": str, "level": float, "rows": int} | dict.fromkeys(_MEASURES, float)
        return pl.DataFrame(rows, schema, orient="row")

    def by_forecast(self, names: list[str]) -> list[pl.Series]:
        """Those that have intervals are the first of the `names`."""
        table, blanks = self.table, len(names) - len(self._ends)
        return [
            table.filter(level=k)[measure].extend_constant(None, blanks).alias(f"{measure}_{k:g}")
            for k in self.headline
            for measure in _BESIDE_SCORES
        ]

    def by_series(self, series: Integers, count: int) -> list[pl.Series]:
        columns = []
        for level in self.headline:
            measures = self.measures("combined", level)
            rows = np.bincount(series, np.isfinite(measures["coverage"]), count)
            for measure in _BESIDE_SCORES:
                totals = np.bincount(series, np.nan_to_num(measures[measure]), count)
                means = totals / np.where(rows > 0, rows, np.nan)
                columns.append(with_gaps(f"{measure}_{level:g}", means))
        return columns
