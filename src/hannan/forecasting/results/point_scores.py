"""The scores of point forecasts."""

from functools import cached_property

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Matrix, Vector
from hannan.forecasting.losses import RELATIVE
from hannan.forecasting.results import score_loops as loops
from hannan.forecasting.results.best_mix import MOST_EXPERTS, best_mixes
from hannan.forecasting.results.coverage import Coverage
from hannan.forecasting.results.scores import Scores


class PointScores(Scores):
    def _measure(self) -> dict[str, Vector]:
        combined = self.issued.combined[self.rows]
        largest = np.abs(combined - self.outcomes).max(initial=0.0)
        self.unit = float(largest) if self.loss.power and largest > 0 else 1.0
        n, count = len(self.panel.experts), len(self.rows)
        checks.memory("the scores", 8 * n * (3 * count + 4 * self.panel.series_count))
        self._errors = self._errors_of(self.panel.forecasts[self.rows])
        self._own = self._errors_of(combined[:, None])[:, 0]
        dropped = self.issued.dropped[self.rows]
        kept = np.where(dropped, np.nan, self._errors) if dropped.any() else self._errors
        errors = {"combined": self._own} | loops.centres(kept)
        last = self._last_outcomes()
        if not (self.loss.of_chances or np.isnan(last).all()):
            repeated = self._errors_of(last[:, None])[:, 0]
            errors["last outcome"] = np.where(np.isnan(repeated), errors["median"], repeated)
        losses = {name: self._losses_of(each) for name, each in errors.items()}
        arrays = (self._errors, self.outcomes, losses["combined"], self.series)
        loops.tally_experts(self.loss.shape, *arrays, self._tally)
        return losses

    @property
    def best_losses(self) -> Vector:
        return self._losses_of(self._errors[np.arange(len(self.rows)), self.best[self.series]])

    @cached_property
    def coverage(self) -> Coverage:
        ends = {"combined": self.issued.ends(self.rows)} if self.issued.levels else {}
        return Coverage(self.issued.levels, self.issued.levels, ends, self.outcomes)

    @cached_property
    def mixes(self) -> Matrix:
        mixes = super().mixes
        solved = ~self.gaps & (self.counts > 0) & (mixes.shape[1] <= MOST_EXPERTS)
        rows = slice(None) if solved.all() else solved[self.series]
        errors, outcomes = self._errors[rows], self.outcomes[rows]
        mixes[solved] = best_mixes(self.loss, errors, outcomes, self.counts[solved])
        return mixes

    @cached_property
    def mix_losses(self) -> Vector:
        return self._losses_of(np.einsum("ij,ij->i", self._errors, self.mixes[self.series]))

    @property
    def bound_steps(self) -> Vector:
        """A convex loss lies above its tangent, so no regret against a fixed mix exceeds the
        largest total of slope * (combined - expert). The gradient rules keep that total small.
        """
        steps, totals = np.empty(len(self.rows)), np.empty(len(self.panel.experts))
        arrays = (self._errors, self._own, self.outcomes, self.series)
        loops.bound_steps(self.loss.shape, *arrays, totals, steps)
        return steps

    def _last_outcomes(self) -> Vector:
        """The latest outcome that each row knew and that was not wild, or NaN."""
        outcomes = np.append(np.nan, np.where(self.issued.clipped, np.nan, self.panel.outcomes))
        latest = np.maximum.accumulate(np.arange(len(outcomes)) * ~np.isnan(outcomes))
        last = latest[self.panel.known[self.rows]]
        return np.where(last > self.panel.starts[self.series], outcomes[last], np.nan)

    def _errors_of(self, forecasts: Matrix) -> Matrix:
        """Overwrites `forecasts`."""
        outcomes = self.outcomes[:, None]
        forecasts -= outcomes
        with np.errstate(over="ignore"):
            forecasts /= np.abs(outcomes) if self.loss.kind == RELATIVE else self.unit
        return np.clip(forecasts, -1e140, 1e140, out=forecasts)

    def _losses_of(self, errors: Vector) -> Vector:
        losses = np.empty(len(errors))
        loops.row_losses(self.loss.shape, errors, self.outcomes, losses)
        return losses
