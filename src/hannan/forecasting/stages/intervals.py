"""Intervals round the combined forecast, whose ends follow the errors and the misses."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from hannan.core.arrays import Mask, Matrix, Scratch, Vector, constant
from hannan.core.jit.bank import Shared
from hannan.forecasting.losses import LARGEST_VALUE
from hannan.forecasting.stages.judge import Judge, judge_round, judge_weigh, new_judge
from hannan.forecasting.stages.stage import (
    COMBINED,
    DEVIATION,
    LEAD,
    ROUNDING,
    SIGNED,
    Parts,
    Stage,
    lead_group,
)

# Each candidate predicts the absolute error as a size, times the ratio of past errors to past
# sizes. The sizes are 1, 1, the forecast's, the experts' spread, and their own deviation. The last
# two candidates take the geometric mean of all series' ratios.
_DISCOUNTS = (0.8, 0.99, 0.99, 0.99, 0.99)
_CANDIDATES, _SPREAD = len(_DISCOUNTS), 3
# One error counts as at most this many expected ones, so a wild outcome is soon forgotten.
_CLIP = 10.0
_FIRST_STEP, _LEAST_STEP, _PRIOR_ROWS = 0.3, 0.01, 10
_LEAST_FACTOR, _MOST_FACTOR = 1e-3, 1e6
# From `at`, a note has the sizes, the candidates' predictions, and their mix.
_EXPECTED = 2 * _CANDIDATES


class Calibration(Shared):
    """What all series share: the judge of the candidates, the pooled ratios and the factors.

    There is a factor for each lead, level and end. It grows with each miss and shrinks with each
    hit, at rates that balance when the share of misses is the level's `tails`.
    """

    tails: Vector
    judge: Judge
    log_ratios: Vector
    series: Vector
    ratios: Vector
    factors: NDArray[np.float64]
    excess_misses: NDArray[np.float64]
    arrived: Vector
    counts: Vector
    has_news: bool = False

    def catch_up(self, lead: int) -> None:
        """Take one step for all the outcomes that have arrived since the last forecast."""
        if self.has_news:
            self.has_news = False
            judge_round(self.judge)
            for j in range(_SPREAD, _CANDIDATES):
                pooled = self.series[j] > 0
                self.ratios[j] = (
                    math.exp(self.log_ratios[j] / self.series[j]) if pooled else math.nan
                )
        if self.arrived[lead] > 0:
            self.counts[lead] += self.arrived[lead]
            step = max(_LEAST_STEP, _FIRST_STEP / math.sqrt(self.counts[lead] + _PRIOR_ROWS))
            step, self.arrived[lead] = min(step, 1 / self.arrived[lead]), 0.0
            factors, misses = self.factors[lead], self.excess_misses[lead]
            for k in range(len(self.tails)):
                for end in range(2):
                    factor = factors[k, end] * math.exp(step * misses[k, end])
                    factors[k, end] = min(max(factor, _LEAST_FACTOR), _MOST_FACTOR)
                    misses[k, end] = 0.0


class Intervals(Stage):
    """An end lies the expected error, times a factor, from the forecast.

    From `ends_at`, the note has each level's low end, and then each high end. `sums` has each
    candidate's discounted errors and sizes, and `log_ratios` is this series' share of the pool.
    """

    at: int
    ends_at: int
    kept_at: int
    sums: Matrix
    log_ratios: Vector
    calibration: Calibration
    awake: Scratch[Mask]
    shares: Scratch[Vector]
    has_outcomes: bool = False
    has_learnt: bool = False

    def decide(self, given: Vector, note: Vector) -> None:
        calibration, lead, combined = self.calibration, lead_group(note[LEAD]), note[COMBINED]
        calibration.catch_up(lead)
        total, count = 0.0, 0
        for forecast in note[self.kept_at :][: len(given)]:
            total += abs(forecast - combined) if forecast == forecast else 0.0
            count += int(forecast == forecast)
        own, levels = note[self.at :], len(calibration.tails)
        own[0] = own[1] = 1.0
        own[2], own[_SPREAD], own[4] = abs(combined), total / count, note[DEVIATION]
        own[_EXPECTED] = expected = self.expect(own)
        least = 0.0 if combined >= 0 and not note[SIGNED] else -math.inf
        below, above = 0.0, 0.0
        for k in range(levels):  # The levels rise, so a running maximum nests them.
            below = max(below, calibration.factors[lead, k, 0])
            above = max(above, calibration.factors[lead, k, 1])
            low = combined - expected * below
            note[self.ends_at + k] = least if low < least else low
            note[self.ends_at + levels + k] = combined + expected * above

    def expect(self, own: Vector) -> float:
        """Note each candidate's prediction, and return their mix; NaN if nothing is known."""
        anyone, expected = False, 0.0
        for j in range(_CANDIDATES):
            errors, sizes = self.sums[j, 0], self.sums[j, 1]
            ratio = self.calibration.ratios[j] if j >= _SPREAD or sizes == 0 else errors / sizes
            error = own[j] * ratio
            own[_CANDIDATES + j] = LARGEST_VALUE if error > LARGEST_VALUE else error
            self.awake[j] = error == error
            anyone |= error == error
        if not anyone:
            return 0.0 if self.has_outcomes else math.nan
        judge_weigh(self.calibration.judge, self.awake, self.shares)
        for j in range(_CANDIDATES):
            expected += self.shares[j] * own[_CANDIDATES + j] if self.awake[j] else 0.0
        return expected

    def learn(self, note: Vector, outcome: float) -> None:
        own, error = note[self.at :], abs(outcome - note[COMBINED])
        error = error if error > ROUNDING * abs(outcome) else 0.0
        if error == 0 and own[_SPREAD] == 0:
            return
        # No factor could have widened an interval of no width.
        if own[_EXPECTED] > 0:
            error = min(error, _CLIP * own[_EXPECTED])
            self.count_misses(note, outcome)
            for j in range(_CANDIDATES):
                share = own[_CANDIDATES + j] / own[_EXPECTED]
                regret = (1 - error / own[_EXPECTED]) * (1 - min(share, _CLIP))
                self.calibration.judge.round[j] += regret if share == share else 0.0
        for j in range(_CANDIDATES):
            keep, known = 1.0 if self.has_learnt else _DISCOUNTS[j], own[j] == own[j]
            self.sums[j, 0] = keep * self.sums[j, 0] + (error if known else 0.0)
            self.sums[j, 1] = keep * self.sums[j, 1] + (own[j] if known else 0.0)
        self.has_learnt = True

    def count_misses(self, note: Vector, outcome: float) -> None:
        calibration, lead = self.calibration, lead_group(note[LEAD])
        tails, misses = calibration.tails, calibration.excess_misses[lead]
        calibration.arrived[lead] += 1
        for k in range(len(tails)):
            low, high = note[self.ends_at + k], note[self.ends_at + len(tails) + k]
            if low != 0:  # which the floor has set, not the factor
                misses[k, 0] += int(outcome < low) - tails[k]
            misses[k, 1] += int(outcome > high) - tails[k]

    def end_round(self) -> None:
        calibration = self.calibration
        self.has_outcomes, self.has_learnt, calibration.has_news = True, False, True
        for j in range(_SPREAD, _CANDIDATES):
            if self.sums[j, 0] > 0 and self.sums[j, 1] > 0:
                log, old = math.log(self.sums[j, 0]) - math.log(self.sums[j, 1]), self.log_ratios[j]
                calibration.log_ratios[j] += log - old if old == old else log
                calibration.series[j] += int(old != old)
                self.log_ratios[j] = log


def new_intervals(parts: Parts, levels: Sequence[float], leads: int) -> Intervals:
    """`levels` are rising percentages.

    The factors start where logistic errors would put them. Normal ones cover too little, as the
    expected error is itself an estimate.
    """
    tails = (1 - np.array(levels, np.float64) / 100) / 2
    logistic = np.log(1 / tails - 1) / math.log(4)
    calibration = Calibration(
        tails=constant(tails),
        judge=new_judge(np.ones(_CANDIDATES)),
        log_ratios=np.zeros(_CANDIDATES),
        series=np.zeros(_CANDIDATES),
        ratios=np.full(_CANDIDATES, math.nan),
        factors=np.tile(logistic[:, None], (leads, 1, 2)),
        excess_misses=np.zeros((leads, len(levels), 2)),
        arrived=np.zeros(leads),
        counts=np.zeros(leads),
    )
    return Intervals(
        at=parts.add("errors", _EXPECTED + 1),
        ends_at=parts.add("ends", 2 * len(levels)),
        kept_at=parts["kept"].start,
        sums=np.zeros((_CANDIDATES, 2)),
        log_ratios=np.full(_CANDIDATES, math.nan),
        calibration=calibration,
        awake=np.ones(_CANDIDATES, np.bool_),
        shares=np.zeros(_CANDIDATES),
    )
