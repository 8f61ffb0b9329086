"""Intervals round the combined forecast, whose widths follow the errors and the misses."""

import math
from collections.abc import Sequence
from statistics import NormalDist

import numpy as np

from hannan.core.arrays import Matrix, Vector, constant
from hannan.core.jit.kernel import inline_kernel, kernel
from hannan.forecasting.stages.stage import LEAD_GROUPS, Stage, lead_group

# The discounts of the short memory and the long one. The long one fades as fast as the short while
# its errors are `_STALE` times as large, so that intervals soon narrow once a series calms down.
_FAST, _SLOW, _STALE = 0.8, 0.99, 4.0
# How much of a width follows the experts' disagreement on its own row.
_SPREAD_SHARE = 0.25
# One error counts as at most this many typical ones, so a wild outcome is soon forgotten.
_CLIP = 10.0
_FIRST_STEP, _LEAST_STEP, _PRIOR_ROWS = 0.3, 0.01, 10
_LEAST_FACTOR, _MOST_FACTOR = 1e-3, 1e6
_ROUNDING = 1e-12

# The columns of `given`.
COMBINED, SPREAD, LEAD, SERIES = range(4)
# A series' row has these three for the short memory, the same for the long one, and then a flag.
_WEIGHT, _ERROR, _SPREAD = range(3)
_SHORT, _LONG, _ISSUED = 0, 3, 6


class Intervals(Stage):
    """A half-width is the series' typical error, times a factor for the lead and the level.

    A factor grows with each miss and shrinks with each hit, at rates that balance when the share
    of misses is the one asked for. All series in `history` share the factors. `out` has the
    half-widths of the levels, in rising order, and `issue` returns the typical error.
    """

    miss_rates: Vector
    factors: Matrix
    excess_misses: Matrix
    arrived: Vector
    heard: Vector
    history: Matrix

    @property
    def memo_size(self) -> int:
        return len(self.miss_rates) + 1

    def issue(self, given: Vector, out: Vector, memo: Vector) -> float:
        lead, history = lead_group(given[LEAD]), self.history[int(given[SERIES])]
        if self.arrived[lead] > 0:
            self.calibrate(lead)
        history[_ISSUED] = 1.0
        typical = 0.0 if history[_WEIGHT] > 0 and given[SPREAD] == given[SPREAD] else math.nan
        for at in (_SHORT, _LONG):
            usual = history[at + _SPREAD]
            ratio = min(given[SPREAD] / usual, _CLIP * _CLIP) if usual > 0 else 1.0
            typical += history[at + _ERROR] * (1 + _SPREAD_SHARE * (ratio - 1)) / 2
        factor = 0.0
        for k in range(len(out)):
            factor = max(factor, self.factors[lead, k])  # so that the intervals nest
            out[k] = memo[k] = typical * factor
        memo[-1] = typical
        return typical

    def hear(self, given: Vector, memo: Vector, outcome: float) -> float:
        error, typical = abs(outcome - given[COMBINED]), memo[-1]
        if math.isnan(error):
            return outcome
        error = error if error > _ROUNDING * abs(outcome) else 0.0
        lead, history = lead_group(given[LEAD]), self.history[int(given[SERIES])]
        # No factor could have widened an interval of no width.
        if typical > 0:
            self.arrived[lead] += 1
            for k in range(len(self.miss_rates)):
                self.excess_misses[lead, k] += int(error > memo[k]) - self.miss_rates[k]
            error = min(error, _CLIP * typical)
        # Outcomes that arrive together are discounted once.
        if history[_ISSUED]:
            stale = history[_LONG + _ERROR] > _STALE * history[_SHORT + _ERROR]
            history[_SHORT + _WEIGHT] *= _FAST
            history[_LONG + _WEIGHT] *= _FAST if stale else _SLOW
            history[_ISSUED] = 0.0
        for at in (_SHORT, _LONG):
            history[at + _WEIGHT] += 1
            share = 1 / history[at + _WEIGHT]
            history[at + _ERROR] += share * (error - history[at + _ERROR])
            history[at + _SPREAD] += share * (given[SPREAD] - history[at + _SPREAD])
        return outcome

    def calibrate(self, lead: int) -> None:
        """Take one step for all the outcomes of this lead that arrived since its last forecast."""
        self.heard[lead] += self.arrived[lead]
        step = max(_LEAST_STEP, _FIRST_STEP / math.sqrt(self.heard[lead] + _PRIOR_ROWS))
        step = min(step, 1 / self.arrived[lead])
        for k in range(len(self.miss_rates)):
            factor = self.factors[lead, k] * math.exp(step * self.excess_misses[lead, k])
            self.factors[lead, k] = min(max(factor, _LEAST_FACTOR), _MOST_FACTOR)
            self.excess_misses[lead, k] = 0.0
        self.arrived[lead] = 0.0


def new_intervals(levels: Sequence[float], series: int = 1) -> Intervals:
    """`levels` are rising percentages. The factors start where normal errors would put them."""
    miss_rates = 1 - np.array(levels, np.float64) / 100
    normal = [-NormalDist().inv_cdf(rate / 2) * math.sqrt(math.pi / 2) for rate in miss_rates]
    return Intervals(
        miss_rates=constant(miss_rates),
        factors=np.tile(normal, (LEAD_GROUPS, 1)),
        excess_misses=np.zeros((LEAD_GROUPS, len(levels))),
        arrived=np.zeros(LEAD_GROUPS),
        heard=np.zeros(LEAD_GROUPS),
        history=np.zeros((series, _ISSUED + 1)),
    )


@inline_kernel
def spread_of(forecasts: Vector, combined: float) -> float:
    """The experts' mean distance from their combination; NaN if there are none."""
    total, count = 0.0, 0
    for forecast in forecasts:
        total += abs(forecast - combined) if forecast == forecast else 0.0
        count += int(forecast == forecast)
    return total / count if count else math.nan


@kernel
def spreads_of(forecasts: Matrix, combined: Vector, out: Matrix) -> None:
    for row in range(len(out)):
        out[row, 0] = spread_of(forecasts[row], combined[row])
