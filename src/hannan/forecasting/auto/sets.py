"""The default method for sets of quantiles or of probabilities."""

import math
from typing import Any

import numpy as np

from hannan.core.arrays import Scratch, Vector
from hannan.core.jit.bank import Shared
from hannan.core.jit.state import with_zeros
from hannan.experts.base import exponential_weights
from hannan.forecasting.losses import LINEAR
from hannan.forecasting.median import middles
from hannan.forecasting.stages.judge import Judge, judge_round, new_judge
from hannan.forecasting.stages.sets import SetBlend

# Weights fall as this power of an expert's loss over the median expert's.
_POWER = 8.0
# As a share of the median loss. It keeps one lucky row from deciding the weights.
_CUSHION = 0.1
# Each expert starts with rows at the median loss: so many, and this share of the most that any has.
_PRIOR_ROWS, _PRIOR_SHARE = 16.0, 0.1
_LARGEST_REGRET = 5.0


class Standings(Shared):
    """Over all series: each expert's relative `losses` on as many `rows`, and its regrets.

    A score is high where an expert's loss is low, and where more of it would have helped the mix.
    """

    losses: Vector
    rows: Vector
    regrets: Judge
    scores: Vector
    has_news: bool = False

    def catch_up(self) -> None:
        """All the outcomes that have arrived since the last forecast are one round."""
        self.has_news, regrets, prior = False, self.regrets, _PRIOR_ROWS
        judge_round(regrets)
        for rows in self.rows:
            prior = max(prior, _PRIOR_ROWS + _PRIOR_SHARE * rows)
        for i in range(len(self.scores)):
            helpful = regrets.totals[i] / math.sqrt(regrets.squares[i] + 1)
            self.scores[i] = helpful / 2 - _POWER * self.losses[i] / (self.rows[i] + prior)


class AutoSetBlend(SetBlend):
    """Weights in proportion to the exponentials of the scores."""

    pool: Standings
    room: Scratch[Vector]

    def weigh(self, weights: Vector) -> None:
        if self.pool.has_news:
            self.pool.catch_up()
        exponential_weights(self.pool.scores, 1.0, self.pool.regrets.ones, self.awake, weights)

    def credit(self, mean_loss: float) -> None:
        pool, count = self.pool, 0
        for loss in self.losses:
            self.room[count] = loss
            count += int(loss == loss)
        lower, upper = middles(self.room[:count])
        usual = (lower + upper) / 2 if upper > 0 else mean_loss
        self.update_par(usual)
        if usual == 0:
            return
        # The logarithm tames a season's few large losses. With probabilities it would reward
        # boldness, so those are taken as they are.
        pool.has_news, is_tamed = True, self.kind == LINEAR
        unit = math.sqrt(usual) * math.sqrt(self.par) if is_tamed else self.par
        for i in range(len(self.losses)):
            if self.losses[i] == self.losses[i]:
                share = self.losses[i] / usual
                excess = math.log((share + _CUSHION) / (1 + _CUSHION)) if is_tamed else share - 1
                pool.losses[i] += usual / unit * excess
                pool.rows[i] += usual / unit
                regret = self.regrets[i] / unit
                pool.regrets.round[i] += min(max(regret, -_LARGEST_REGRET), _LARGEST_REGRET)


def new_auto_sets(n: int, **fields: Any) -> AutoSetBlend:
    """`fields` are those of any SetBlend."""
    pool = with_zeros(Standings, n, regrets=new_judge(np.zeros(n)))
    return with_zeros(AutoSetBlend, n, pool=pool, **fields)
