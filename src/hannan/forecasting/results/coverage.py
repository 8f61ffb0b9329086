"""How often intervals held the outcome, and at what width."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import polars as pl

from hannan.core.arrays import Integers, Matrix, Vector
from hannan.forecasting.reading.rows import with_gaps

_MEASURES = ("coverage", "width", "interval_score")
_BESIDE_SCORES = ("coverage", "interval_score")


class Coverage:
    """The interval score is the width, plus 2 / (1 - level) times the distance of a miss.

    Attributes:
        levels: The intervals' percentages, rising.
        headline: Those of them that the tables of other scores show too.
        ends: For each forecast, the low and the high ends, with a column for each level.
    """

    def __init__(
        self,
        levels: Sequence[float],
        headline: Sequence[float],
        ends: dict[str, tuple[Matrix, Matrix]],
        outcomes: Vector,
    ) -> None:
        self.levels, self.headline, self.ends, self._outcomes = levels, headline, ends, outcomes

    def measures(self, name: str, level: float) -> dict[str, Vector]:
        """Each row's part of each measure; NaN where it has no interval."""
        low, high = (each[:, self.levels.index(level)] for each in self.ends[name])
        outside = np.maximum(np.maximum(low - self._outcomes, self._outcomes - high), 0)
        score = high - low + outside * 200 / (100 - level)
        return dict(zip(_MEASURES, (1 - np.sign(outside), high - low, score), strict=True))

    @cached_property
    def table(self) -> pl.DataFrame:
        rows = []
        for name in self.ends:
            for level in self.levels:
                measures = self.measures(name, level)
                count = int(np.isfinite(measures["coverage"]).sum())
                means = (np.nansum(each) / count if count else None for each in measures.values())
                rows.append((name, level, count, *means))
        schema = {"forecast": str, "level": float, "rows": int} | dict.fromkeys(_MEASURES, float)
        return pl.DataFrame(rows, schema, orient="row")

    def by_forecast(self, names: list[str]) -> list[pl.Series]:
        found = {(row["forecast"], row["level"]): row for row in self.table.iter_rows(named=True)}
        return [
            pl.Series(
                f"{measure}_{level:g}",
                [found.get((name, level), {}).get(measure) for name in names],
                pl.Float64,
            )
            for level in self.headline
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


def central_intervals(quantiles: list[float]) -> tuple[list[float], list[int], list[int]]:
    """The percentages of the intervals that pairs of levels make, and where their ends are."""
    places = {round(level, 9): place for place, level in enumerate(quantiles)}
    lows = [low for low in reversed(places) if low < 0.5 and round(1 - low, 9) in places]
    highs = [places[round(1 - low, 9)] for low in lows]
    return [round(100 - 200 * low, 7) for low in lows], [places[low] for low in lows], highs
