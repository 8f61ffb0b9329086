"""The default method: MLpol over several ways of weighing the experts.

No one way wins on all data. Some suit steady series, some drift and some outliers, and the rule
on top does about as well as the best of them. The manual has the guarantee.
"""

from typing import Any

import numpy as np

from hannan.core.arrays import Mask, Matrix, Scratch, Vector, constant, dot
from hannan.experts.base import normalize
from hannan.forecasting.auto.least_squares import LeastSquares, new_least_squares
from hannan.forecasting.auto.members import (
    InverseLosses,
    MLpols,
    median_weights,
    mlpols_learn,
    mlpols_weigh,
    new_inverse_losses,
    new_mlpols,
)
from hannan.forecasting.stages.blend import Blend

# Whether each uses gradients, and its discount. The first member carries the guarantee.
_MLPOLS = ((True, 1.0), (False, 1.0), (False, 0.9))
_JUDGES = ((True, 1.0), (False, 1.0))
_INVERSE_DISCOUNTS = (1.0, 0.9)
# A discount, and a ridge in rows.
_FITS = ((1.0, 2.0), (0.96, 1.0), (0.7, 0.3))
# Least squares costs the square of the number of experts, so it is left out beyond this.
_MOST_EXPERTS_FITTED = 300

# Where each member's row is. The memo has the combination, the two judges, and then these.
MEAN = len(_MLPOLS)
MEDIAN = MEAN + 1
FIRST_INVERSE = MEDIAN + 1
FIRST_FIT = FIRST_INVERSE + len(_INVERSE_DISCOUNTS)
MEMBERS_IN_MEMO = 1 + len(_JUDGES)


class AutoBlend(Blend):
    """Members weigh the experts, and two judges, gradient and plain, weigh the members."""

    mlpols: MLpols
    inverses: InverseLosses
    fits: LeastSquares
    judges: MLpols
    every_member: Mask
    members: Scratch[Matrix]
    verdicts: Scratch[Matrix]

    def weigh(self, weights: Vector, memo: Vector) -> None:
        awake, members, ones = self.awake, self.members, self.mlpols.ones
        mlpols_weigh(self.mlpols, awake, members)
        members[MEAN, :] = 0.0
        normalize(members[MEAN], ones, awake)
        median_weights(self.values, awake, members[MEDIAN])
        self.inverses.weigh(self.loss, ones, awake, members[FIRST_INVERSE:])
        self.fits.weigh(ones, awake, members[FIRST_FIT:])
        mlpols_weigh(self.judges, self.every_member, self.verdicts)
        by_gradient, plain, forecasts = self.verdicts[0], self.verdicts[1], memo[MEMBERS_IN_MEMO:]
        weights[:] = 0.0
        for k in range(len(members)):
            member = members[k]
            forecasts[k] = dot(member, self.values)
            share = (by_gradient[k] + plain[k]) / 2 if self.gradient else plain[k]
            for i in range(len(weights)):
                weights[i] += share * member[i]
        normalize(weights, ones, awake)
        memo[1], memo[2] = dot(by_gradient, forecasts), dot(plain, forecasts)

    def absorb(self) -> None:
        own = self.memo_errors[MEMBERS_IN_MEMO:]
        mlpols_learn(self.mlpols, self.loss, own, self.errors, self.regrets)
        self.inverses.learn(self.loss, self.errors, self.regrets)
        self.fits.learn(self.loss, own[FIRST_FIT:], self.errors, self.regrets)
        mlpols_learn(self.judges, self.loss, self.memo_errors[1:], own, self.verdicts[0])


def new_auto(n: int, **shared: Any) -> AutoBlend:
    fits = _FITS if n <= _MOST_EXPERTS_FITTED else ()
    members = FIRST_FIT + len(fits)
    return AutoBlend(
        mlpols=new_mlpols(n, _MLPOLS),
        inverses=new_inverse_losses(n, _INVERSE_DISCOUNTS),
        fits=new_least_squares(n, fits),
        judges=new_mlpols(members, _JUDGES),
        every_member=constant(np.ones(members, np.bool_)),
        members=np.zeros((members, n)),
        verdicts=np.zeros((len(_JUDGES), members)),
        memo_errors=np.zeros(MEMBERS_IN_MEMO + members),
        **shared,
    )
