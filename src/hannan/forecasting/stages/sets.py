"""Blends of whole distributions: sets of quantiles, or the probabilities of classes.

All numbers of a set share one weight for each expert. A weighted mean of rising quantiles rises,
and one of probabilities sums to 1, so the result is a distribution too.
"""

import math

from hannan.core.arrays import Mask, Scratch, Vector
from hannan.core.jit.bank import Shared
from hannan.core.jit.kernel import kernel
from hannan.experts.base import ExpertState
from hannan.forecasting.losses import LEAST_PROBABILITY, LINEAR, SQUARE
from hannan.forecasting.stages.stage import BLENDED, COMBINED, Stage

_ROUNDING = 1e-13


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


class SetBlend(Stage):
    """Notes the weights of the sets that were kept, and their weighted mean.

    An absent expert has NaN throughout, and a level that the row lacks is NaN for every expert.
    `par` is a mean, over the series' `rows`, of the experts' usual loss. Losses are measured
    against it, so that a large series counts no more than a small one.
    """

    kind: int
    levels: Vector
    gradient: bool
    awake: Scratch[Mask]
    losses: Scratch[Vector]
    regrets: Scratch[Vector]
    slopes: Scratch[Vector]
    par: float = 0.0
    rows: int = 0

    def weigh(self, weights: Vector) -> None:
        """Weigh those `awake`."""
        raise NotImplementedError

    def credit(self, mean_loss: float) -> None:
        """Learn from a row's `losses`, which are NaN for a sleeper, and from its `regrets`."""
        raise NotImplementedError

    def decide(self, given: Vector, note: Vector) -> None:
        n, size, anyone = len(self.awake), len(self.levels), False
        weights, sets = note[COMBINED + size :][:n], note[COMBINED + size + n :]
        for i in range(n):
            awake = False
            for value in sets[i * size : (i + 1) * size]:
                awake |= value == value
            self.awake[i] = awake
            anyone |= awake
        note[BLENDED] = 0.0 if anyone else math.nan
        if anyone:
            self.weigh(weights)
            mix_sets(weights, sets, note[COMBINED:][:size])
        else:
            note[COMBINED : COMBINED + size + n] = math.nan

    def learn(self, note: Vector, outcome: float) -> None:
        n, size, slopes, total, count = len(self.awake), len(self.levels), self.slopes, 0.0, 0
        own, sets = note[COMBINED:], note[COMBINED + size + n :]
        for i in range(n):
            loss = set_loss(self.kind, self.levels, sets[i * size :], outcome, slopes)
            self.losses[i] = loss
            total += loss if loss == loss else 0.0
            count += int(loss == loss)
        paid = set_loss(self.kind, self.levels, own, outcome, slopes)
        for i in range(n):
            regret = 0.0 if self.gradient else paid - self.losses[i]
            for k in range(size if self.gradient else 0):
                if slopes[k] != 0:
                    regret += slopes[k] * (own[k] - sets[i * size + k])
            self.regrets[i] = regret if abs(regret) > _ROUNDING * (paid + abs(outcome)) else 0.0
        self.credit(total / count)

    def update_par(self, loss: float) -> None:
        self.rows += 1
        self.par += (loss - self.par) / self.rows


class PooledRule(Shared):
    rule: ExpertState


class RuleSetBlend(SetBlend):
    """One expert rule. Probabilities need no unit."""

    pool: PooledRule

    def weigh(self, weights: Vector) -> None:
        self.pool.rule.weigh(self.awake, weights)

    def credit(self, mean_loss: float) -> None:
        self.update_par(mean_loss)
        if self.kind == LINEAR and self.par > 0:
            for i in range(len(self.regrets)):
                self.regrets[i] /= self.par
        self.pool.rule.credit(self.regrets)
