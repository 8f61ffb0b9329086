"""The correction, which predicts the combination's error from its recent errors."""

import math

import numpy as np
from numpy.typing import NDArray

from hannan.core.arrays import Matrix, Scratch, Vector
from hannan.forecasting.auto.members import FLOOR
from hannan.forecasting.stages.blend import Blend
from hannan.forecasting.stages.stage import LEAD_GROUPS, Stage, lead_group

_RESIDUAL_DISCOUNT, _FIT_DISCOUNT = 0.8, 0.995
_RIDGE = 10.0
_ROWS_TO_CLIP, _ROWS_TO_CORRECT = 5, 10
_CLIP = 4.0
# In the working unit, so that products of four stay finite.
_LARGEST = 1e50
_ROUNDING = 1e-12
# The memo has the three features, the proposed correction, and then the mixer's memo.
_FEATURES = _PROPOSAL = 3


class Correction(Stage):
    """A ridge regression for each lead proposes a shift, and `mixer` decides how much to take.

    `given` is the combined forecast and the lead, and `issue` returns the shifted forecast. The
    features are the last residual, a discounted mean of residuals, and the last outcome less the
    forecast. A row of `sums` has a feature's products with each feature, and then with the target.
    """

    mixer: Blend
    sums: NDArray[np.float64]
    sizes: Matrix
    rows: Vector
    system: Scratch[Matrix]
    pair: Scratch[Vector]
    shares: Scratch[Vector]
    unit: float = 0.0
    last_outcome: float = math.nan
    last_residual: float = 0.0
    mean_residual: float = 0.0
    weight: float = 0.0

    @property
    def memo_size(self) -> int:
        return _PROPOSAL + 1 + self.mixer.memo_size

    def issue(self, given: Vector, out: Vector, memo: Vector) -> float:
        combined, lead = given[0], lead_group(given[1])
        memo[0], memo[1] = self.last_residual, self.mean_residual
        memo[2] = self.last_outcome - combined
        proposal = 0.0
        if memo[2] == memo[2]:
            for k in range(_FEATURES):
                memo[k] = self.tamed(lead, k, memo[k], combined)
            if self.rows[lead] >= _ROWS_TO_CORRECT:
                proposal = self.propose(lead, memo)
        memo[_PROPOSAL] = proposal
        self.offer(combined, proposal)
        return self.mixer.issue(self.pair, self.shares, memo[_PROPOSAL + 1 :])

    def hear(self, given: Vector, memo: Vector, outcome: float) -> float:
        combined, lead = given[0], lead_group(given[1])
        residual = outcome - combined
        if math.isnan(residual):
            return outcome
        if self.unit == 0 and abs(residual) > _ROUNDING * abs(outcome):
            self.unit = abs(residual)
        self.offer(combined, memo[_PROPOSAL])
        self.mixer.hear(self.pair, memo[_PROPOSAL + 1 :], outcome)
        if memo[2] == memo[2]:
            self.fit(lead, memo, self.tamed(lead, _FEATURES, outcome - self.pair[1], outcome))
        self.weight = _RESIDUAL_DISCOUNT * self.weight + 1
        self.mean_residual += (residual - self.mean_residual) / self.weight
        self.last_outcome, self.last_residual = outcome, residual
        return outcome

    def offer(self, combined: float, proposal: float) -> None:
        """Set the two forecasts that the mixer chooses between."""
        shifted, loss = combined + proposal * self.unit, self.mixer.loss
        self.pair[0], self.pair[1] = (
            combined,
            shifted if loss.low < shifted < loss.high else combined,
        )

    def tamed(self, lead: int, k: int, difference: float, level: float) -> float:
        """Feature k, or the error, in the working unit and within a few times its usual size."""
        if self.unit == 0 or abs(difference) <= _ROUNDING * abs(level):
            return 0.0
        size = self.sizes[lead, k]
        limit = _CLIP * size if self.rows[lead] >= _ROWS_TO_CLIP and size > 0 else _LARGEST
        return min(max(difference / self.unit, -limit), limit)

    def fit(self, lead: int, memo: Vector, error: float) -> None:
        sums, sizes = self.sums[lead], self.sizes[lead]
        self.rows[lead] = rows = _FIT_DISCOUNT * self.rows[lead] + 1
        for j in range(_FEATURES + 1):
            value = memo[j] if j < _FEATURES else memo[_PROPOSAL] + error
            sizes[j] += (abs(memo[j] if j < _FEATURES else error) - sizes[j]) / rows
            for i in range(_FEATURES):
                sums[i, j] = _FIT_DISCOUNT * sums[i, j] + memo[i] * value

    def propose(self, lead: int, features: Vector) -> float:
        """By Gauss-Jordan elimination. The ridge keeps every pivot positive."""
        system, proposal = self.system, 0.0
        for i in range(_FEATURES):
            for j in range(_FEATURES + 1):
                system[i, j] = self.sums[lead, i, j]
            system[i, i] += _RIDGE * system[i, i] / self.rows[lead] + FLOOR
        for pivot in range(_FEATURES):
            for i in range(_FEATURES):
                factor = system[i, pivot] / system[pivot, pivot] if i != pivot else 0.0
                for j in range(_FEATURES + 1):
                    system[i, j] -= factor * system[pivot, j]
        for i in range(_FEATURES):
            proposal += features[i] * (system[i, _FEATURES] / system[i, i])
        return min(max(proposal, -_LARGEST), _LARGEST)


def new_correction(mixer: Blend) -> Correction:
    """`mixer` is a new blend of two experts."""
    return Correction(
        mixer=mixer,
        sums=np.zeros((LEAD_GROUPS, _FEATURES, _FEATURES + 1)),
        sizes=np.zeros((LEAD_GROUPS, _FEATURES + 1)),
        rows=np.zeros(LEAD_GROUPS),
        system=np.zeros((_FEATURES, _FEATURES + 1)),
        pair=np.zeros(2),
        shares=np.zeros(2),
    )
