"""The combination's scores beside those of the simple rivals, per series and overall."""

import abc
from functools import cached_property
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Matrix, Vector
from hannan.forecasting.combined import Combined
from hannan.forecasting.reading.panel import Panel
from hannan.forecasting.reading.rows import with_gaps
from hannan.forecasting.results.batch_means import ratio_margin
from hannan.forecasting.results.coverage import Coverage

_Array = NDArray[Any]

# Among several series, one that a forecast gets exactly right must not decide the average.
_WIDEST_RATIO = 10.0


class Scores(abc.ABC):
    """Only rows with both an outcome and a forecast count.

    Losses are kept in a unit near the data's, so that their squares neither overflow nor vanish.

    Attributes:
        rows: The positions of those rows in the panel.
        series: Each such row's series.
        losses: Each such row's loss, for "combined" and then for each simple rival. The rivals do
            without what the fence left out.
        best: Each series' best expert.
        gaps: Whether a series lacks any forecast.
        unit: The unit of the errors whose losses these are.
    """

    unit = 1.0

    def __init__(self, panel: Panel, issued: Combined) -> None:
        self.panel, self.issued, self.loss = panel, issued, panel.loss
        self.rows = np.flatnonzero(~issued.gaps & ~np.isnan(panel.final))
        self.series = panel.series_of_rows()[self.rows]
        self.outcomes = panel.final[self.rows]
        # For each series and expert: its rows, its loss, and the combination's on those rows.
        self._tally = np.zeros((3, panel.series_count, len(panel.experts)))
        self.losses = self._measure()
        self.counts = np.bincount(self.series, minlength=panel.series_count)
        self.totals = {name: self._by_series(losses) for name, losses in self.losses.items()}
        self.gaps = (self._tally[0] < self.counts[:, None]).any(axis=1)
        self.best = _best_experts(*self._tally)

    @abc.abstractmethod
    def _measure(self) -> dict[str, Vector]:
        """Fill the tally, and return `losses`."""

    @property
    @abc.abstractmethod
    def best_losses(self) -> Vector:
        """Each row's loss for its series' best expert; NaN where that one has no forecast."""

    @property
    @abc.abstractmethod
    def coverage(self) -> Coverage:
        """The intervals of the scored rows, if there are any."""

    @property
    def mixes(self) -> Matrix:
        """Each series' best fixed weights; NaN where they were not found."""
        return np.full(self._tally[0].shape, np.nan)

    @property
    def mix_losses(self) -> Vector:
        return np.full(len(self.rows), np.nan)

    @property
    def bound_steps(self) -> Vector | None:
        """Each row's change in a bound on its series' regret against every expert and fixed mix."""
        return None

    @cached_property
    def calendar(self) -> tuple[_Array, Integers]:
        """The distinct times of the scored rows, and each row's position among them."""
        return np.unique(self.panel.times()[self.rows], return_inverse=True)

    @cached_property
    def rival(self) -> str:
        """The simple rival against which the combination does worst."""
        gains = {name: self._gain(self._tallies[name]) for name in list(self.losses)[1:]}
        return min(gains, key=lambda name: np.nan_to_num(gains[name], nan=-np.inf).round(9))

    @cached_property
    def gain(self) -> tuple[float, float, float]:
        """The overall gain over the rival, and the ends of its interval."""
        own, theirs = (self.totals[name] for name in ("combined", self.rival))
        # In shares of each series' own total, no series' size matters.
        top, bottom = [
            self.losses[name] / np.where((own > 0) & (theirs > 0), totals, np.inf)[self.series]
            for name, totals in (("combined", own), (self.rival, theirs))
        ]
        wait, everything = self._waits.max(keepdims=True), np.zeros_like(self.series)
        factor = self._root(np.exp(ratio_margin(top, bottom, everything, self.calendar[1], wait)))[
            0
        ]
        gain = float(self._gain(self._tallies[self.rival]))
        return gain, float(1 - (1 - gain) * factor), float(1 - (1 - gain) / factor)

    @cached_property
    def overall(self) -> pl.DataFrame:
        """The best expert and the best fixed mix are each series' own."""
        table = self._tallies | {"best expert": self._best_tally}
        if len(self.rows) and not np.isnan(self._mix_totals[self.counts > 0]).any():
            mixed = np.nan_to_num(self._mix_totals)
            table["best fixed mix"] = np.array([self.counts, mixed, self.totals["combined"]])
        best = np.unique(self.best[self.counts > 0])
        name = self.panel.experts[best[0]] if len(best) == 1 else None
        names = pl.Series(
            "expert", [name if k == "best expert" else None for k in table], pl.String
        )
        comparison = self._compare(np.stack(list(table.values()), axis=2))
        covered = self.coverage.by_forecast(list(table))
        return pl.DataFrame([pl.Series("forecast", list(table)), names, *comparison, *covered])

    @cached_property
    def by_expert(self) -> pl.DataFrame:
        """Each expert on its own rows."""
        mixes, weights = self.mixes[self.counts > 0], self.issued.weights
        rows = np.where(self.issued.gaps, -1, np.arange(len(weights)))
        last = np.maximum.reduceat(rows, self.panel.starts[:-1])
        used = {"last_weight": weights[last[last >= 0]], "mean_weight": weights}
        totals = {name: np.nansum(each, axis=0) for name, each in used.items()}
        with np.errstate(invalid="ignore"):
            shares = [with_gaps(name, each / each.sum()) for name, each in totals.items()]
            shares.append(with_gaps("best_mix_weight", mixes.sum(axis=0) / len(mixes)))
        names = pl.Series("expert", self.panel.experts)
        return pl.DataFrame([names, *self._compare(self._tally), *shares])

    @cached_property
    def by_series(self) -> pl.DataFrame:
        moments = self.calendar[1]
        # The rank of each row's time within its own series.
        ranks = np.cumsum(np.diff(moments, prepend=-1) != 0)
        ranks -= ranks[np.repeat(np.cumsum(self.counts) - self.counts, self.counts)]
        own, theirs = self.losses["combined"], self.losses[self.rival]
        factor = np.exp(ratio_margin(own, theirs, self.series, ranks, self._waits))
        ratio = _ratio(self.totals["combined"], self.totals[self.rival])
        ratio[self.counts == 0] = np.nan
        gain, low, high = (1 - self._root(ratio * each) for each in (1, factor, 1 / factor))
        best_rows, best_total, paid_there = self._best_tally
        scores = {
            name.replace(" ", "_"): self._score(totals, self.counts)
            for name, totals in self.totals.items()
        }
        scores |= {
            "best_fixed_mix": self._score(self._mix_totals, self.counts),
            "best_expert": self._score(best_total, best_rows),
            "combined_on_its_rows": self._score(paid_there, best_rows),
            "gain": gain,
            "gain_low": low,
            "gain_high": high,
        }
        experts = pl.Series("expert", self.panel.experts).gather(self.best)
        frame = [
            pl.Series("rows", self.counts),
            *(with_gaps(name, values) for name, values in scores.items()),
            experts.set(pl.Series(self.counts == 0), None),
            *self.coverage.by_series(self.series, self.panel.series_count),
        ]
        taken = {column.name for column in frame}
        keys = [
            k.alias(f"by_{k.name}") if k.name in taken else k for k in self.panel.series_names()
        ]
        return pl.DataFrame([*keys, *frame])

    @property
    def _best_tally(self) -> Matrix:
        tally: Matrix = self._tally[:, np.arange(len(self.best)), self.best]
        return tally

    @property
    def _mix_totals(self) -> Vector:
        # The solver stops just short of a corner, where one expert is the best mix.
        totals: Vector = np.minimum(self._by_series(self.mix_losses), self._best_tally[1])
        return totals

    @cached_property
    def _waits(self) -> Integers:
        """For each series, the most times by which an outcome was late."""
        return np.maximum.reduceat(self.panel.leads, self.panel.starts[:-1])

    @cached_property
    def _tallies(self) -> dict[str, Matrix]:
        """For each of `losses`, each series' rows, its loss, and the combination's."""
        paid = self.totals["combined"]
        return {name: np.array([self.counts, each, paid]) for name, each in self.totals.items()}

    def _gain(self, tally: _Array) -> _Array:
        """From the geometric mean of the ratios of scores, over the series that have rows."""
        rows, totals, paid = tally
        ratios = self._root(_ratio(paid, totals))
        if np.count_nonzero(self.counts) > 1:
            ratios = np.nan_to_num(ratios, nan=np.inf).clip(1 / _WIDEST_RATIO, _WIDEST_RATIO)
        with np.errstate(divide="ignore", invalid="ignore"):
            logs = np.log(ratios).sum(axis=0, where=rows > 0) / (rows > 0).sum(axis=0)
        return np.asarray(1 - np.exp(logs))

    def _compare(self, tally: _Array) -> list[pl.Series]:
        rows, total, paid = tally.sum(axis=1)
        return [
            pl.Series("rows", rows.astype(np.int64)),
            with_gaps("score", self._score(total, rows)),
            with_gaps("combined", self._score(paid, rows)),
            with_gaps("gain", self._gain(tally)),
        ]

    def _score(self, totals: _Array, rows: _Array) -> Vector:
        return self._root(totals / np.where(rows > 0, rows, np.nan)) * self.unit

    def _root(self, values: _Array) -> _Array:
        return np.sqrt(values) if self.loss.power == 2 else values

    def _by_series(self, losses: Vector) -> Vector:
        return np.bincount(self.series, losses, self.panel.series_count).astype(np.float64)


def _ratio(top: _Array, bottom: _Array) -> Vector:
    """Two perfect forecasts tie, and nothing else compares with a perfect one."""
    return np.where((top == 0) & (bottom == 0), 1.0, top / np.where(bottom > 0, bottom, np.nan))


def _best_experts(rows: Matrix, losses: Matrix, paid: Matrix) -> Integers:
    """The least loss relative to the combination's on the same rows.

    A few lucky rows must not win, so an expert needs half as many as the most regular one.
    """
    regular = 2 * rows >= rows.max(axis=1, keepdims=True)
    relative = losses / np.where(paid > 0, paid, 1.0)
    return np.where(regular, relative, np.inf).argmin(axis=1)  # type: ignore[no-any-return]
