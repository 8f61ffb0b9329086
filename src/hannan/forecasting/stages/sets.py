"""Blends of whole distributions: sets of quantiles, or the probabilities of classes.

All numbers of a set share one weight for each expert. A weighted mean of rising quantiles rises,
and one of probabilities sums to 1, so the result is a distribution too.
"""

import math
from typing import Any

import numpy as np

from hannan.core.arrays import Mask, Matrix, Scratch, Vector, constant
from hannan.core.jit.kernel import kernel
from hannan.core.jit.state import State
from hannan.experts.base import ExpertState
from hannan.experts.mlpol import mlpol_learn, mlpol_weigh
from hannan.forecasting.auto.members import inverse_learn, inverse_weigh
from hannan.forecasting.losses import LEAST_PROBABILITY, LINEAR, SQUARE
from hannan.forecasting.stages.stage import Stage

_ROUNDING = 1e-13

# Each group of rows has three MLpols (gradient, plain, plain with a discount) and two inverse
# losses (without the discount and with it).
_MLPOLS, _INVERSES = 3, 2
_DISCOUNT = 0.9
# The memo has the combined set, and then these for the shared group and for the row's series.
_GROUP_SETS = 1 + _MLPOLS


@kernel
def set_loss(kind: int, levels: Vector, values: Vector, outcome: float, slopes: Vector) -> float:
    """The weighted interval score, the Brier score or the log loss; NaN for an empty set.

    It also writes the loss's slope in each value. The outcome of classes is a position in the set.
    """
    loss, count = 0.0, 0
    for k in range(len(levels)):
        value, slopes[k] = values[k], 0.0
        if math.isnan(value):
            continue
        count += 1
        if kind == LINEAR:
            if abs(value - outcome) > _ROUNDING * abs(outcome):
                slopes[k] = 2 * (int(value > outcome) - levels[k])
            loss += slopes[k] * (value - outcome)
        elif kind == SQUARE:
            slopes[k] = 2 * (value - int(k == outcome))
            loss += slopes[k] * slopes[k] / 4
        elif k == outcome:
            slopes[k] = -1 / max(value, LEAST_PROBABILITY)
    if count == 0:
        return math.nan
    if kind == LINEAR:
        for k in range(len(levels)):
            slopes[k] /= count
        return loss / count
    if kind == SQUARE:
        return loss
    chance = values[int(outcome)]
    return -math.log(chance if chance > LEAST_PROBABILITY else LEAST_PROBABILITY)


@kernel
def mix_sets(weights: Vector, sets: Vector, out: Vector) -> None:
    """Every level is summed in the same order, so not even rounding can make two cross."""
    size = len(out)
    out[:] = 0.0
    for i in range(len(weights)):
        if weights[i] > 0:
            for k in range(size):
                out[k] += weights[i] * sets[i * size + k]


class SetLoss(State):
    """Turns one row at a time into losses and regrets, in a unit that suits its series.

    The unit of quantiles is the experts' mean loss over the series so far, so that a large series
    counts no more than a small one. Probabilities need no unit.
    """

    kind: int
    levels: Vector
    units: Vector
    rows: Vector
    losses: Scratch[Vector]
    slopes: Scratch[Vector]
    outcome: float = 0.0
    unit: float = 1.0

    def hear(self, sets: Vector, series: int, outcome: float) -> float:
        """Begin a row: set the experts' `losses`, and return their mean."""
        self.outcome, total, count = outcome, 0.0, 0
        for i in range(len(self.losses)):
            self.losses[i] = loss = self.of(sets[i * len(self.levels) :])
            total += loss if loss == loss else 0.0
            count += int(loss == loss)
        if self.kind == LINEAR:
            self.rows[series] += 1
            self.units[series] += (total / count - self.units[series]) / self.rows[series]
            self.unit = self.units[series] if self.units[series] > 0 else 1.0
        for i in range(len(self.losses)):
            self.losses[i] /= self.unit
        return total / count / self.unit

    def of(self, values: Vector) -> float:
        return set_loss(self.kind, self.levels, values, self.outcome, self.slopes)

    def regrets(self, own: Vector, rivals: Vector, gradient: bool, out: Vector) -> None:
        """The regret of `own` against each set in `rivals`; 0 for an empty one.

        Without `gradient`, the rivals must be the experts.
        """
        size, paid = len(self.levels), self.of(own) / self.unit
        noise = _ROUNDING * (paid + abs(self.outcome) / self.unit)
        for i in range(len(out)):
            regret = 0.0 if gradient else paid - self.losses[i]
            for k in range(size if gradient else 0):
                if self.slopes[k] != 0:
                    regret += self.slopes[k] * (own[k] - rivals[i * size + k]) / self.unit
            out[i] = regret if abs(regret) > noise else 0.0


class SetBlend(Stage):
    """`given` has each expert's set in turn, then the row's series, then the rank of its time.

    An absent expert has NaN throughout, and a level that the row lacks is NaN for every expert.
    `out` has the weights and then the combined set, with which the memo begins too.
    """

    loss: SetLoss
    gradient: bool
    awake: Scratch[Mask]
    regrets: Scratch[Vector]

    @property
    def memo_size(self) -> int:
        return len(self.loss.levels)

    def weigh(self, given: Vector, weights: Vector, memo: Vector) -> None:
        raise NotImplementedError

    def absorb(self, given: Vector, memo: Vector, mean_loss: float) -> None:
        raise NotImplementedError

    def issue(self, given: Vector, out: Vector, memo: Vector) -> float:
        n, size = len(self.awake), len(self.loss.levels)
        if not self.wake(given):
            out[:] = math.nan
            return math.nan
        self.weigh(given, out[:n], memo)
        mix_sets(out[:n], given, memo[:size])
        for k in range(size):
            out[n + k] = memo[k]
        return 0.0

    def hear(self, given: Vector, memo: Vector, outcome: float) -> float:
        if outcome == outcome and self.wake(given):
            self.absorb(given, memo, self.loss.hear(given, int(given[-2]), outcome))
        return outcome

    def wake(self, given: Vector) -> bool:
        """Note who has a set, and return whether anyone does."""
        size, anyone = len(self.loss.levels), False
        for i in range(len(self.awake)):
            awake = False
            for value in given[i * size : (i + 1) * size]:
                awake |= value == value
            self.awake[i] = awake
            anyone |= awake
        return anyone


class RuleSetBlend(SetBlend):
    """One expert rule."""

    rule: ExpertState

    def weigh(self, given: Vector, weights: Vector, memo: Vector) -> None:
        self.rule.weigh(self.awake, weights)

    def absorb(self, given: Vector, memo: Vector, mean_loss: float) -> None:
        self.loss.regrets(memo, given, self.gradient, self.regrets)
        self.rule.credit(self.regrets)


class AutoSetBlend(SetBlend):
    """Five members learn from all series, and five more from each series alone.

    Sharing wins where an expert's skill is alike across series, and loses where it is not. So a
    gradient MLpol, the judge, weighs the mean of the first five against the mean of the others.
    Group 0 is the shared one. The judge is the last row of `scales`.
    """

    totals: Matrix
    squares: Matrix
    scales: Vector
    own: Matrix
    par: Matrix
    times: Vector
    judge: Matrix
    ones: Vector
    both: Mask
    member: Scratch[Vector]
    means: Scratch[Matrix]
    verdict: Scratch[Vector]

    @property
    def memo_size(self) -> int:
        return (1 + 2 * _GROUP_SETS) * len(self.loss.levels)

    def weigh(self, given: Vector, weights: Vector, memo: Vector) -> None:
        size, member = len(self.loss.levels), self.member
        mlpol_weigh(self.judge[0], self.judge[1], self.ones, self.both, self.verdict)
        weights[:] = 0.0
        for side in range(2):
            group, mean = side * (1 + int(given[-2])), self.means[side]
            mean[:] = 0.0
            for k in range(_MLPOLS + _INVERSES):
                if k < _MLPOLS:
                    row, at = group * _MLPOLS + k, (3 + side * _MLPOLS + k) * size
                    mlpol_weigh(self.totals[row], self.squares[row], self.ones, self.awake, member)
                    mix_sets(member, given, memo[at : at + size])
                else:
                    row = group * _INVERSES + k - _MLPOLS
                    squared = self.loss.kind == SQUARE
                    inverse_weigh(
                        self.own[row], self.par[row], squared, self.ones, self.awake, member
                    )
                for i in range(len(mean)):
                    mean[i] += member[i] / (_MLPOLS + _INVERSES)
            mix_sets(mean, given, memo[(1 + side) * size : (2 + side) * size])
            for i in range(len(mean)):
                weights[i] += self.verdict[side] * mean[i]

    def absorb(self, given: Vector, memo: Vector, mean_loss: float) -> None:
        size, loss, regrets = len(self.loss.levels), self.loss, self.regrets
        for side in range(2):
            group = side * (1 + int(given[-2]))
            # The past fades once for each time, however many rows that time has.
            fade = _DISCOUNT if given[-1] != self.times[group] else 1.0
            self.times[group] = given[-1]
            for k in range(_MLPOLS):
                row, at = group * _MLPOLS + k, (3 + side * _MLPOLS + k) * size
                loss.regrets(memo[at:], given, self.gradient and k == 0, regrets)
                scale = self.scales[row] * (fade if k == _MLPOLS - 1 else 1.0)
                self.scales[row] = mlpol_learn(self.totals[row], self.squares[row], scale, regrets)
            for k in range(_INVERSES):
                row = group * _INVERSES + k
                inverse_learn(
                    self.own[row], self.par[row], fade if k else 1.0, loss.losses, mean_loss
                )
        loss.regrets(memo, memo[size:], True, self.verdict)
        self.scales[-1] = mlpol_learn(self.judge[0], self.judge[1], self.scales[-1], self.verdict)


def new_set_blend(
    n: int, kind: int, levels: Vector, series: int, rule: ExpertState | None, gradient: bool
) -> SetBlend:
    """Without a `rule`, the blend of `auto`."""
    loss = SetLoss(
        kind=kind,
        levels=constant(levels),
        units=np.zeros(series),
        rows=np.zeros(series),
        losses=np.zeros(n),
        slopes=np.zeros(len(levels)),
    )
    shared: dict[str, Any] = {"loss": loss, "gradient": gradient, "regrets": np.zeros(n)}
    shared["awake"] = np.ones(n, np.bool_)
    if rule is not None:
        return RuleSetBlend(rule=rule, **shared)
    groups = 1 + series
    return AutoSetBlend(
        totals=np.zeros((groups * _MLPOLS, n)),
        squares=np.zeros((groups * _MLPOLS, n)),
        scales=np.zeros(groups * _MLPOLS + 1),
        own=np.zeros((groups * _INVERSES, n)),
        par=np.zeros((groups * _INVERSES, n)),
        times=np.full(groups, -1.0),
        judge=np.zeros((2, 2)),
        ones=constant(np.ones(max(n, 2))),
        both=constant(np.ones(2, np.bool_)),
        member=np.zeros(n),
        means=np.zeros((2, n)),
        verdict=np.zeros(2),
        **shared,
    )
