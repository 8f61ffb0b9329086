"""The ways of weighing experts that `auto` chooses among. Each state holds several, as rows."""

import math
from collections.abc import Sequence

import numpy as np

from hannan.core.arrays import Mask, Matrix, Vector, constant
from hannan.core.jit.kernel import inline_kernel, kernel
from hannan.core.jit.state import State
from hannan.experts.base import normalize
from hannan.experts.mlpol import mlpol_learn, mlpol_weigh
from hannan.forecasting.losses import SQUARE, LossState, loss_of
from hannan.forecasting.median import middles

# Added to a discounted sum, so that it never decays into the slow subnormal numbers.
FLOOR = 1e-200
# A little history at par keeps one lucky row from deciding an inverse loss.
CUSHION = 0.02


class MLpols(State):
    """MLpol in several forms and with several discounts."""

    gradients: Mask
    discounts: Vector
    ones: Vector
    totals: Matrix
    squares: Matrix
    scales: Vector


# `auto` calls these two twice. As methods they would be inlined, and so compiled twice.
@kernel
def mlpols_weigh(rules: MLpols, awake: Mask, out: Matrix) -> None:
    for k in range(len(rules.scales)):
        mlpol_weigh(rules.totals[k], rules.squares[k], rules.ones, awake, out[k])


@kernel
def mlpols_learn(
    rules: MLpols, loss: LossState, own: Vector, errors: Vector, regrets: Vector
) -> None:
    for k in range(len(rules.scales)):
        loss.regrets(own[k], errors, rules.gradients[k], regrets)
        scale = rules.scales[k] * rules.discounts[k]
        rules.scales[k] = mlpol_learn(rules.totals[k], rules.squares[k], scale, regrets)


def new_mlpols(n: int, forms: Sequence[tuple[bool, float]]) -> MLpols:
    """Each form says whether it uses gradients, and gives its discount."""
    gradients, discounts = zip(*forms, strict=True)
    return MLpols(
        gradients=constant(np.array(gradients)),
        discounts=constant(np.array(discounts)),
        ones=constant(np.ones(n)),
        totals=np.zeros((len(forms), n)),
        squares=np.zeros((len(forms), n)),
        scales=np.zeros(len(forms)),
    )


class InverseLosses(State):
    """Weights that fall as the fourth power of an expert's typical error.

    Each expert is measured against the average of the others on the same rows, so that none gains
    by missing the hard ones.
    """

    discounts: Vector
    own: Matrix
    par: Matrix

    def weigh(self, loss: LossState, ones: Vector, awake: Mask, out: Matrix) -> None:
        for k in range(len(self.discounts)):
            inverse_weigh(self.own[k], self.par[k], loss.kind == SQUARE, ones, awake, out[k])

    def learn(self, loss: LossState, errors: Vector, losses: Vector) -> None:
        total, count = 0.0, 0
        for i in range(len(errors)):
            losses[i] = math.nan
            if not math.isnan(errors[i]):
                losses[i] = loss_of(loss.kind, loss.over, loss.under, errors[i], loss.outcome)
                total += losses[i]
                count += 1
        for k in range(len(self.discounts)):
            inverse_learn(self.own[k], self.par[k], self.discounts[k], losses, total / count)


@inline_kernel
def inverse_weigh(
    own: Vector, par: Vector, squared: bool, ones: Vector, awake: Mask, out: Vector
) -> None:
    cushion = FLOOR
    for i in range(len(par)):
        cushion = max(cushion, CUSHION * par[i])
    for i in range(len(par)):
        weight = (par[i] + cushion) / (own[i] + cushion)
        weight *= weight
        out[i] = (weight if squared else weight * weight) if awake[i] else 0.0
    normalize(out, ones, awake)


@inline_kernel
def inverse_learn(own: Vector, par: Vector, discount: float, losses: Vector, mean: float) -> None:
    """A sleeper's loss is NaN."""
    for i in range(len(losses)):
        asleep = math.isnan(losses[i])
        own[i] = discount * own[i] + (0.0 if asleep else losses[i]) + FLOOR
        par[i] = discount * par[i] + (0.0 if asleep else mean) + FLOOR


def new_inverse_losses(n: int, discounts: Sequence[float]) -> InverseLosses:
    shape = (len(discounts), n)
    return InverseLosses(
        discounts=constant(np.array(discounts)), own=np.zeros(shape), par=np.zeros(shape)
    )


@kernel
def median_weights(values: Vector, awake: Mask, out: Vector) -> None:
    """The weights that give the median of those awake, shared equally among ties."""
    count = 0
    for i in range(len(values)):
        out[count] = values[i]
        count += awake[i]
    lower, upper = middles(out[:count])
    lowers, uppers = 0, 0
    for i in range(len(values)):
        lowers += awake[i] & (values[i] == lower)
        uppers += awake[i] & (values[i] == upper)
    each_lower, each_upper = 0.5 / lowers, 0.5 / uppers
    for i in range(len(values)):
        share = each_lower * (values[i] == lower) + each_upper * (values[i] == upper)
        out[i] = share if awake[i] else 0.0
