"""The default method: a judge over five ways of weighing the experts.

No one way wins on all data. Some suit steady series, some drift and some outliers, and the judge
does about as well as the best of them. The manual has the guarantee.
"""

import math
from typing import Any

import numpy as np

from hannan.core.arrays import Mask, Matrix, Scratch, Vector, constant
from hannan.core.jit.bank import Shared
from hannan.core.jit.state import with_zeros
from hannan.forecasting.auto.least_squares import LeastSquares, new_least_squares
from hannan.forecasting.auto.members import InverseLoss, PooledLosses, median_weights
from hannan.forecasting.losses import LOG, SQUARE
from hannan.forecasting.stages.blend import Blend
from hannan.forecasting.stages.judge import Judge, judge_round, judge_weigh, new_judge
from hannan.forecasting.stages.stage import FLOOR, INFORMED, LOWER, UPPER, Parts

# The members. The first carries the guarantee, and the last two are the fits.
_MLPOL, _MEDIAN, _INVERSE, _FIRST_FIT = range(4)
_HEAD_STARTS = (0.0, 0.25, 1.0, 1.0, 0.5)
_DISCOUNT = 0.9


class Census(Shared):
    """How many series have shown any error, and how many rounds all series have learnt."""

    series: int = 0
    rounds: int = 0


class AutoBlend(Blend):
    """The note has each member's forecast, from `at`.

    `members` and `shares` are the latest weights. They hold for a row whose experts are those that
    were `weighed`, until any series learns. `par` and `miss` are discounted sums, over as many rows
    as `rows`, of the experts' mean loss and of their median's absolute error.
    """

    at: int
    mlpol: Judge
    inverse: InverseLoss
    fits: LeastSquares
    judge: Judge
    census: Census
    members: Matrix
    shares: Vector
    weighed: Mask
    every_member: Mask
    member_errors: Scratch[Vector]
    verdicts: Scratch[Vector]
    weighed_after: int = -1
    rounds: int = 0
    rows: float = 0.0
    par: float = 0.0
    miss: float = 0.0
    counted: bool = False

    def weigh(self, weights: Vector, note: Vector) -> None:
        awake, values, members, lower = self.awake, self.values, self.members, note[LOWER]
        changed = self.weighed_after != self.census.rounds
        for i in range(len(awake)):
            changed |= awake[i] != self.weighed[i]
            self.weighed[i] = awake[i]
        if changed:
            self.weigh_members()
        median_weights(values, awake, lower, note[UPPER], members[_MEDIAN])
        weights[:] = 0.0
        for k in range(len(members)):
            # Measured from one of them, so that equal forecasts give exactly that value.
            member, share, shift = members[k], self.shares[k], 0.0
            for i in range(len(weights)):
                shift += member[i] * (values[i] - lower)
                weights[i] += share * member[i]
            note[self.at + k] = lower + shift

    def weigh_members(self) -> None:
        awake, members, ones, series = self.awake, self.members, self.mlpol.ones, self.census.series
        judge_weigh(self.mlpol, awake, members[_MLPOL])
        self.inverse.weigh(self.rounds, series, self.loss.kind, ones, awake, members[_INVERSE])
        for k in range(len(members) - _FIRST_FIT):
            self.fits.refine(k, series, ones, awake, members[_FIRST_FIT + k])
        if series:
            judge_weigh(self.judge, self.every_member, self.shares)
        self.weighed_after = self.census.rounds

    def credit(self, own: float, note: Vector) -> None:
        loss, errors, theirs = self.loss, self.errors, self.member_errors
        loss.errors(note[self.at :][: len(theirs)], theirs)
        loss.regrets(theirs[_MLPOL], errors, self.gradient, self.regrets)
        for i in range(len(errors)):
            self.mlpol.round[i] += self.regrets[i]
        loss.regrets(own, theirs, self.gradient, self.verdicts)
        for k in range(len(theirs)):
            self.judge.round[k] += self.verdicts[k]
        self.rows += 1
        self.par += self.inverse.add_row(loss, errors)
        self.miss += abs(theirs[_MEDIAN])
        for k in range(len(theirs) - _FIRST_FIT):
            residual = error = theirs[_FIRST_FIT + k]
            if loss.kind != SQUARE and loss.kind != LOG:
                # A parabola with the loss's own slope, about as wide as the errors have been.
                residual = 3 * self.miss / self.rows * loss.slope(error) / (loss.over + loss.under)
            self.fits.add_row(k, error, residual, errors, loss.noise)

    def end_round(self) -> None:
        judge_round(self.mlpol)
        judge_round(self.judge)
        # A round with large errors counts for more than a calm one, but does not drown it.
        scale = math.sqrt(self.rows / self.par) if self.par > INFORMED else 0.0
        self.inverse.end_round(scale)
        self.fits.end_round(scale)
        if scale > 0 and not self.counted:
            self.counted = True
            self.census.series += 1
        self.census.rounds += 1
        self.rounds += 1
        self.rows *= _DISCOUNT
        self.par = _DISCOUNT * self.par + FLOOR
        self.miss = _DISCOUNT * self.miss + FLOOR


def new_auto(parts: Parts, n: int, **blend_fields: Any) -> AutoBlend:
    """Until some series has shown an error, it takes the median alone."""
    fits = new_least_squares(n)
    count = _FIRST_FIT + len(fits.sizes)
    return with_zeros(
        AutoBlend,
        n,
        at=parts.add("members", count),
        mlpol=new_judge(np.zeros(n)),
        inverse=with_zeros(InverseLoss, n, pool=with_zeros(PooledLosses, n)),
        fits=fits,
        judge=new_judge(_HEAD_STARTS[:count]),
        census=Census(),
        members=np.zeros((count, n)),
        shares=np.eye(count)[_MEDIAN].copy(),
        weighed=np.zeros(n, np.bool_),
        every_member=constant(np.ones(count, np.bool_)),
        member_errors=np.zeros(count),
        verdicts=np.zeros(count),
        **blend_fields,
    )
