"""The combination's scores beside those of its rivals, for each series and overall."""

from functools import cached_property
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from hannan.core import checks
from hannan.core.arrays import Integers, Matrix, Vector
from hannan.forecasting.losses import RELATIVE
from hannan.forecasting.results import score_loops as loops
from hannan.forecasting.results.batch_means import ratio_margin
from hannan.forecasting.results.best_mix import MOST_EXPERTS, best_mixes
from hannan.forecasting.results.coverage import Coverage
from hannan.forecasting.results.frames import Frames
from hannan.tables.cells import with_gaps

_Array = NDArray[Any]

# Among several series, one that a forecast gets exactly right must not decide the average.
_WIDEST_RATIO = 10.0


class Scores:
    """Only rows with both an outcome and a forecast count.

    A *tally* of a forecast has, for each series, its number of rows, its total loss, and the
    combination's on those rows.

    Attributes:
        rows: The positions of those rows in the panel.
        series: Each such row's series.
        unit: One near the errors' size, so that their squares neither overflow nor vanish.
        values: Each such row's set or error, for "combined" and then for each simple rival. The
            rivals do without what the fence left out.
        losses: Their losses.
        gaps: Whether a series lacks any forecast.
        best: Each series' best expert.
    """

    def __init__(self, frames: Frames) -> None:
        panel, count = frames.panel, frames.panel.series_count
        self.frames, self.panel, self.issued, self.loss = frames, panel, frames.issued, panel.loss
        checks.memory("the scores", 3 * panel.forecasts.nbytes + 32 * len(panel.experts) * count)
        self.rows = np.flatnonzero(~frames.gaps & ~np.isnan(panel.final))
        self.series, self.outcomes = panel.series_of_rows()[self.rows], panel.final[self.rows]
        self.counts = np.bincount(self.series, minlength=count)
        combined = self._scored(self.issued["combined"])
        largest = float(np.abs(combined[:, 0] - self.outcomes).max(initial=0.0))
        self.unit = largest if self.loss.power and not panel.sets and largest > 0 else 1.0
        shape = len(combined), len(panel.experts), combined.shape[1]
        self._experts = self._values_of(self._scored(panel.forecasts)).reshape(shape)
        self.values = {"combined": self._values_of(combined)} | self._simple_rivals()
        self.coverage = Coverage(frames, self.rows, self.values)
        self.losses = {name: self._losses_of(each) for name, each in self.values.items()}
        self._tallies = {name: self._tally(each) for name, each in self.losses.items()}
        self.totals = {name: tally[1] for name, tally in self._tallies.items()}
        self._expert_tally = rows, losses, paid = self._tally(self._losses_of(self._experts))
        self.gaps = (rows < self.counts[:, None]).any(axis=1)
        # A few lucky rows must not win, so an expert needs half as many as the most regular one.
        is_regular = 2 * rows >= rows.max(axis=1, keepdims=True)
        relative = losses / np.where(paid > 0, paid, 1.0)
        self.best = np.where(is_regular, relative, np.inf).argmin(axis=1)

    @cached_property
    def hindsight(self) -> dict[str, Vector]:
        """Each row's loss for its series' best expert and best fixed mix; NaN if there is none."""
        best = self._experts[np.arange(len(self.rows)), self.best[self.series]]
        mixed = np.einsum("ijk,ij->ik", self._experts, self._mixes.take(self.series, axis=0))
        return {"best expert": self._losses_of(best), "best fixed mix": self._losses_of(mixed)}

    def bound_steps(self) -> Vector:
        """Each row's change in a bound on its series' regret against every expert and fixed mix.

        A convex loss lies above its tangent, so no such regret exceeds the largest total of
        slope * (combined - expert). The gradient rules keep that total small.
        """
        steps, totals = np.empty(len(self.rows)), np.empty(len(self.panel.experts))
        rows = self._experts[..., 0], self.values["combined"][:, 0], self.outcomes, self.series
        loops.bound_steps(self.loss.new_state(), rows, totals, steps)
        return steps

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
        _, theirs, own = self._tallies[self.rival]
        # In shares of each series' own total, no series' size matters.
        top, bottom = (
            self.losses[name] / np.where((own > 0) & (theirs > 0), totals, np.inf)[self.series]
            for name, totals in (("combined", own), (self.rival, theirs))
        )
        wait = self.panel.leads.max(keepdims=True)
        (margin,) = ratio_margin(top, bottom, np.zeros_like(self.series), self.calendar[1], wait)
        gain, factor = float(self._gain(self._tallies[self.rival])), self._root(np.exp(margin))
        return gain, float(1 - (1 - gain) * factor), float(1 - (1 - gain) / factor)

    @cached_property
    def overall(self) -> pl.DataFrame:
        """The best expert and the best fixed mix are each series' own."""
        table = self._tallies | self._hindsight_tallies
        if not len(self.rows) or (table["best fixed mix"][0] < self.counts).any():
            del table["best fixed mix"]
        best = np.unique(self.best[self.counts > 0])
        name = self.panel.experts[best[0]] if len(best) == 1 else None
        names = {"forecast": list(table), "expert": [*map({"best expert": name}.get, table)]}
        comparison = self._compare(np.stack(list(table.values()), axis=2))
        covered = self.coverage.by_forecast(list(table))
        return pl.DataFrame(names).cast(pl.String).hstack(comparison + covered)

    @cached_property
    def by_expert(self) -> pl.DataFrame:
        """Each expert on its own rows."""
        weights = self.issued["weights"]
        rows = np.where(self.frames.gaps, -1, np.arange(len(weights)))
        last = np.maximum.reduceat(rows, self.panel.starts[:-1])
        totals = {
            "last_weight": weights[last[last >= 0]].sum(axis=0),
            "mean_weight": np.nansum(weights, axis=0),
            "best_mix_weight": self._mixes[self.counts > 0].sum(axis=0),
        }
        with np.errstate(invalid="ignore"):
            shares = [with_gaps(name, each / each.sum()) for name, each in totals.items()]
        names = pl.Series("expert", self.panel.experts)
        return pl.DataFrame([names, *self._compare(self._expert_tally), *shares])

    @cached_property
    def by_series(self) -> pl.DataFrame:
        # The rank of each row's time within its own series.
        ranks = np.cumsum(np.diff(self.calendar[1], prepend=-1) != 0)
        ranks -= ranks[np.repeat(np.cumsum(self.counts) - self.counts, self.counts)]
        own, theirs = self.losses["combined"], self.losses[self.rival]
        waits = np.maximum.reduceat(self.panel.leads, self.panel.starts[:-1])
        factor = np.exp(ratio_margin(own, theirs, self.series, ranks, waits))
        ratio = _ratio(self.totals["combined"], self.totals[self.rival])
        ratio[self.counts == 0] = np.nan
        best, mix = self._hindsight_tallies.values()
        tallies = self._tallies | {"best_fixed_mix": mix, "best_expert": best}
        scores = {name.replace(" ", "_"): self._score(t[1], t[0]) for name, t in tallies.items()}
        scores["combined_on_its_rows"] = self._score(best[2], best[0])
        for name, each in (("gain", 1), ("gain_low", factor), ("gain_high", 1 / factor)):
            scores[name] = 1 - self._root(ratio * each)
        experts = pl.Series("expert", self.panel.experts).gather(self.best)
        frame = [
            pl.Series("rows", self.counts),
            *(with_gaps(name, values) for name, values in scores.items()),
            experts.set(pl.Series(self.counts == 0), None),
            *self.coverage.by_series(self.series, self.panel.series_count),
        ]
        taken, keys = {column.name for column in frame}, self.panel.series_names()
        keys = [key.alias(f"by_{key.name}") if key.name in taken else key for key in keys]
        return pl.DataFrame(keys + frame)

    @cached_property
    def _mixes(self) -> Matrix:
        """Each series' best fixed weights; NaN where they were not sought."""
        mixes = np.full(self._expert_tally[0].shape, np.nan)
        if not self.panel.sets and mixes.shape[1] <= MOST_EXPERTS:
            solved = ~self.gaps & (self.counts > 0)
            rows = slice(None) if solved.all() else solved[self.series]
            errors, outcomes = self._experts[rows, :, 0], self.outcomes[rows]
            mixes[solved] = best_mixes(self.loss, errors, outcomes, self.counts[solved])
        return mixes

    @cached_property
    def _hindsight_tallies(self) -> dict[str, Matrix]:
        best, mix = map(self._tally, self.hindsight.values())
        # The solver stops just short of a corner, where one expert is the best mix.
        mix[1] = np.minimum(mix[1], best[1])
        return {"best expert": best, "best fixed mix": mix}

    def _simple_rivals(self) -> dict[str, Matrix]:
        """The mean and the median of sets are taken at each level."""
        count, n, size = self._experts.shape
        rivals = {name: np.full((count, size), np.nan) for name in ("mean", "median")}
        dropped = self._scored(self.issued["dropped"])
        loops.centres(self._experts, dropped, np.empty(n), *rivals.values())
        if self.panel.sets == "category":
            # The medians of probabilities need not sum to 1, and may all be 0.
            rivals["median"] += 1e-300
            rivals["median"] /= np.nansum(rivals["median"], axis=1, keepdims=True)
        elif not (self.panel.sets or self.loss.of_chances):
            last = self._values_of(self._last_outcomes()[:, None])
            if not np.isnan(last).all():
                rivals["last outcome"] = np.where(np.isnan(last), rivals["median"], last)
        return rivals

    def _last_outcomes(self) -> Vector:
        """The latest outcome that each row knew and that was not wild, or NaN."""
        outcomes = np.append(np.nan, np.where(self.frames.clipped, np.nan, self.panel.outcomes))
        latest = np.maximum.accumulate(np.arange(len(outcomes)) * ~np.isnan(outcomes))
        last = latest[self.panel.known[self.rows]]
        return np.where(last > self.panel.starts[self.series], outcomes[last], np.nan)

    def _scored(self, values: _Array) -> _Array:
        """A copy of the rows that count, which `take` makes faster than indexing does."""
        return values.take(self.rows, axis=0)

    def _values_of(self, forecasts: Matrix) -> Matrix:
        """Sets stay as they are, and points are overwritten with their errors."""
        if self.panel.sets:
            return forecasts
        forecasts -= (outcomes := self.outcomes[:, None])
        with np.errstate(over="ignore"):
            forecasts /= np.abs(outcomes) if self.loss.kind == RELATIVE else self.unit
        return np.clip(forecasts, -1e140, 1e140, out=forecasts)

    def _losses_of(self, values: _Array) -> _Array:
        """The last axis of `values` has each set, or each error alone."""
        losses, levels = np.empty(values.shape[:-1]), self.panel.levels
        given, out, slopes = _in_rows(values), _in_rows(losses), np.empty(len(levels))
        if self.panel.sets:
            loops.set_losses(self.loss.kind, levels, given, self.outcomes, slopes, out)
        else:
            loops.point_losses(self.loss.new_state(), given, self.outcomes, out)
        return losses

    def _tally(self, losses: _Array) -> _Array:
        tally = np.zeros((3, len(self.counts), *losses.shape[1:]))
        loops.tally(_in_rows(losses), self.losses["combined"], self.series, np.atleast_3d(tally))
        return tally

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


def _in_rows(values: _Array) -> Matrix:
    """A view with all axes but the first made one, which works for no rows too."""
    return values.reshape(len(values), np.prod(values.shape[1:], dtype=int))


def _ratio(top: _Array, bottom: _Array) -> Vector:
    """Two perfect forecasts tie, and nothing else compares with a perfect one."""
    return np.where((top == 0) & (bottom == 0), 1.0, top / np.where(bottom > 0, bottom, np.nan))
