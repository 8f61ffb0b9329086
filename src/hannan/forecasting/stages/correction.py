"""The correction, which predicts the combination's error from its recent errors."""

import math

import numpy as np
from numpy.typing import NDArray

from hannan.core.arrays import Matrix, Scratch, Vector
from hannan.forecasting.losses import LARGEST_VALUE
from hannan.forecasting.stages.blend import Blend
from hannan.forecasting.stages.stage import (
    BLENDED,
    COMBINED,
    FLOOR,
    LEAD,
    ROUNDING,
    TAUGHT,
    Parts,
    Stage,
    lead_group,
)

_RESIDUAL_DISCOUNT, _FIT_DISCOUNT = 0.8, 0.995
_RIDGE = 10.0
_ROWS_TO_CLIP, _ROWS_TO_CORRECT = 5, 10
_CLIP = 4.0
# In the working unit, so that products of four stay finite.
_LARGEST = 1e50
# From `at`, the note has the three features, and then the proposed correction.
_FEATURES = _PROPOSAL = 3


class Correction(Stage):
    """A ridge regression for each lead proposes a shift, and `mixer` decides how much to take.

    The features are the last residual, a discounted mean of residuals, and the last outcome less
    the forecast. A row of `sums` has a feature's products with each feature, and with the target.
    """

    at: int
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

    def decide(self, given: Vector, note: Vector) -> None:
        combined, lead, own = note[BLENDED], lead_group(note[LEAD]), note[self.at :]
        own[0], own[1] = self.last_residual, self.mean_residual
        own[2] = self.last_outcome - combined
        proposal = 0.0
        if own[2] == own[2]:
            for k in range(_FEATURES):
                own[k] = self.tamed(lead, k, own[k], combined)
            if self.rows[lead] >= _ROWS_TO_CORRECT:
                proposal = self.propose(lead, own)
        own[_PROPOSAL] = proposal
        self.offer(combined, proposal)
        note[COMBINED] = self.mixer.combine(self.pair, self.shares, note)

    def learn(self, note: Vector, outcome: float) -> None:
        combined, lead, own = note[BLENDED], lead_group(note[LEAD]), note[self.at :]
        outcome = note[TAUGHT]
        residual = outcome - combined
        if self.unit == 0 and abs(residual) > ROUNDING * abs(outcome):
            self.unit = abs(residual)
        self.offer(combined, own[_PROPOSAL])
        self.mixer.compare(self.pair, note[COMBINED], note)
        if own[2] == own[2]:
            self.fit(lead, own, self.tamed(lead, _FEATURES, outcome - self.pair[1], outcome))
        self.weight = _RESIDUAL_DISCOUNT * self.weight + 1
        self.mean_residual += (residual - self.mean_residual) / self.weight
        self.last_outcome, self.last_residual = outcome, residual

    def offer(self, combined: float, proposal: float) -> None:
        """Set the two forecasts that the mixer chooses between."""
        shifted = combined + proposal * self.unit
        self.pair[0], self.pair[1] = combined, shifted if abs(shifted) < LARGEST_VALUE else combined

    def tamed(self, lead: int, k: int, difference: float, level: float) -> float:
        """Feature k, or the error, in the working unit and within a few times its usual size."""
        if self.unit == 0 or abs(difference) <= ROUNDING * abs(level):
            return 0.0
        size = self.sizes[lead, k]
        limit = _CLIP * size if self.rows[lead] >= _ROWS_TO_CLIP and size > 0 else _LARGEST
        return min(max(difference / self.unit, -limit), limit)

    def fit(self, lead: int, own: Vector, error: float) -> None:
        sums, sizes = self.sums[lead], self.sizes[lead]
        self.rows[lead] = rows = _FIT_DISCOUNT * self.rows[lead] + 1
        for j in range(_FEATURES + 1):
            value = own[j] if j < _FEATURES else own[_PROPOSAL] + error
            sizes[j] += (abs(own[j] if j < _FEATURES else error) - sizes[j]) / rows
            for i in range(_FEATURES):
                sums[i, j] = _FIT_DISCOUNT * sums[i, j] + own[i] * value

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


def new_correction(parts: Parts, mixer: Blend, leads: int) -> Correction:
    """`mixer` is a new blend of two experts."""
    return Correction(
        at=parts.add("features", _PROPOSAL + 1),
        mixer=mixer,
        sums=np.zeros((leads, _FEATURES, _FEATURES + 1)),
        sizes=np.zeros((leads, _FEATURES + 1)),
        rows=np.zeros(leads),
        system=np.zeros((_FEATURES, _FEATURES + 1)),
        pair=np.zeros(2),
        shares=np.zeros(2),
    )
