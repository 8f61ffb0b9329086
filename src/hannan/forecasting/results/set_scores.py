"""The scores of sets of quantiles, and of the probabilities of classes."""

from functools import cached_property

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Matrix, Vector
from hannan.forecasting.results import score_loops as loops
from hannan.forecasting.results.coverage import Coverage, central_intervals
from hannan.forecasting.results.scores import Scores

# The intervals whose scores stand beside the others, if the levels have them.
_HEADLINE = (50, 80, 90, 95)


class SetScores(Scores):
    """The mean and the median are taken at each level. There is no best fixed mix.

    Attributes:
        sets: Each scored row's set, for "combined", "mean" and "median".
    """

    def _measure(self) -> dict[str, Vector]:
        checks.memory("the scores", 3 * self.panel.forecasts.nbytes)
        forecasts, combined = self.panel.forecasts[self.rows], self.issued.combined[self.rows]
        n, (count, size) = len(self.panel.experts), combined.shape
        kept = np.where(
            self.issued.dropped[self.rows, :, None], np.nan, forecasts.reshape(count, n, size)
        )
        by_level = kept.transpose(0, 2, 1).reshape(-1, n)
        centres = loops.centres(np.ascontiguousarray(by_level))
        self.sets = {"combined": combined} | {k: v.reshape(count, size) for k, v in centres.items()}
        if self.loss.of_chances:
            # The medians of probabilities need not sum to 1, and may all be 0.
            medians = self.sets["median"] + 1e-300
            self.sets["median"] = medians / np.nansum(medians, axis=1, keepdims=True)
        losses = {name: self._losses_of(sets)[:, 0] for name, sets in self.sets.items()}
        self._experts = self._losses_of(forecasts)
        awake = ~np.isnan(self._experts)
        parts = (np.ones(1), self._experts, losses["combined"][:, None])
        for tally, part in zip(self._tally, parts, strict=True):
            np.add.at(tally, self.series, np.where(awake, part, 0.0))
        return losses

    @property
    def best_losses(self) -> Vector:
        return self._experts[np.arange(len(self.rows)), self.best[self.series]]

    @cached_property
    def coverage(self) -> Coverage:
        quantiles = [] if self.loss.of_chances else self.panel.levels.tolist()
        levels, lows, highs = central_intervals(quantiles)
        ends = {name: (s[:, lows], s[:, highs]) for name, s in self.sets.items() if levels}
        headline = [level for level in levels if level in _HEADLINE] or levels[-2:]
        return Coverage(levels, headline, ends, self.outcomes)

    def _losses_of(self, sets: Matrix) -> Matrix:
        levels = self.panel.levels
        losses = np.empty((len(sets), sets.shape[1] // len(levels)))
        loops.set_losses(self.loss.kind, levels, sets, self.outcomes, np.empty(len(levels)), losses)
        return losses
