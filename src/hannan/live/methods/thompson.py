"""The default method: Thompson sampling on how the arms stand now, with a floor under each."""

import math

import numpy as np

from hannan.arms.beta_argmax import beta_scratch, largest_beta_probabilities
from hannan.core.arrays import Integers, Matrix, Vector
from hannan.core.jit.kernel import inline_kernel, kernel, unrolled_kernel
from hannan.live.model.knowledge import Knowledge
from hannan.live.model.method import Method
from hannan.live.model.standing import Standing

_FLOOR, _FLOOR_FOR_RARE_REWARDS = 0.125, 4.0
# A variance below this is rounding: the rewards have all been equal.
_NO_VARIANCE = 1e-24
# Above the first a Beta variable is as good as normal. Above the second the quadrature is noise.
_NORMAL, _SHARPEST = 1e6, 1e11


@inline_kernel
def _reward_worth(heard: float, gain: float, spread: float, caution: float) -> float:
    """How many coin flips each of an arm's rewards is worth: 1 if all are 0 or 1, else more.

    It is the ratio of a coin's variance to the rewards' own, to a power that rises from 0 to 1 as
    the rewards come to outnumber `caution`. So a few that happen to agree are not trusted, and a
    range that is far too wide costs only a few more of them.
    """
    if heard <= 1.0:
        return 1.0
    coin = gain * max(heard - gain, 0.0) / heard
    if spread <= _NO_VARIANCE * heard:
        return 1.0 + 4.0 * coin  # as if one more had been a fair coin's
    if spread >= 0.999999 * coin:
        return 1.0
    return math.pow(coin / spread, (heard - 1.0) / (heard - 1.0 + caution))


@kernel
def _magnify(alphas: Vector, betas: Vector) -> None:
    """Stretch very narrow posteriors about the best mean, which keeps each one's chance to lead."""
    widest, best = math.inf, 0.0
    for i in range(len(alphas)):
        widest = min(widest, min(alphas[i], betas[i]))
        best = max(best, alphas[i] / betas[i])
    if widest > _NORMAL:
        zoom = math.sqrt(widest / _NORMAL)
        for i in range(len(alphas)):
            # The logarithm of the odds has the variance 1 / alpha + 1 / beta.
            precision = 1.0 / (zoom * zoom * (1.0 / alphas[i] + 1.0 / betas[i]))
            odds = math.exp(max(zoom * math.log(alphas[i] / betas[i] / best), -1.0))
            alphas[i], betas[i] = precision * (1.0 + odds), precision * (1.0 + 1.0 / odds)
    for i in range(len(alphas)):
        excess = max(min(alphas[i], betas[i]) / _SHARPEST, 1.0)
        alphas[i] /= excess
        betas[i] /= excess


@kernel
def _posteriors(standing: Standing, offer: Integers, alphas: Vector, betas: Vector) -> None:
    """Set the offered arms' Beta parameters."""
    rewards = 0.0
    for arm in standing.arms:
        rewards += arm["count"]
    caution, wins, losses, i = math.log(2.0 + rewards), 1.0, 1.0, 0
    for position in range(len(standing.arms)):
        arm = standing.arms[position]
        flips = arm["weight"] * _reward_worth(arm["count"], arm["sum"], arm["spread"], caution)
        wins, losses = wins + flips * arm["mean"], losses + flips * (1.0 - arm["mean"])
        if i < len(offer) and offer[i] == position:
            alphas[i], betas[i] = flips * arm["mean"], flips * (1.0 - arm["mean"])
            i += 1
    # The widest prior that has the mean of all arms and a finite density.
    for i in range(len(offer)):
        alphas[i] += wins / min(wins, losses)
        betas[i] += losses / min(wins, losses)


@kernel
def _raise_to_floors(standing: Standing, offer: Integers, out: Vector) -> None:
    """Go on trying every arm: more where it is close, may hide a large reward, or is improving."""
    leader, arms, total = standing.arms[offer[np.argmax(out)]], len(offer), 0.0
    count = max(leader["count"], 1e-9)
    mean, variance = leader["sum"] / count, leader["spread"] / count
    # How far above the largest reward so far another might lie. Sums of money have no top.
    headroom = (standing.silence.ceiling - standing.high) / (standing.high - standing.low)
    amounts = standing.silence.reports.summed or variance < 0.9 * mean * (1.0 - mean)
    if headroom == math.inf and not (amounts and mean * mean < variance):
        headroom = 0.0
    for i in range(arms):
        arm = standing.arms[offer[i]]
        gap = leader["mean"] - arm["mean"]
        doubt = (gap * gap + variance / max(arm["count"], 1e-9) + 1e-18) * max(arms / 10.0, 1.0)
        # An arm that has changed once may well change again.
        floor = _FLOOR * max(4.0 if arm["since"] else 2.0, math.sqrt(variance / doubt))
        if headroom and arm["count"] * gap < 3.0 * headroom:  # three such would put it ahead
            floor = max(floor, _FLOOR_FOR_RARE_REWARDS)
        if arm["rise"] > 0.0 and arm["risen_to"] > leader["mean"]:
            floor *= math.exp(min(arm["rise"] / 2.0, 30.0))
        age = standing.decisions + 1.0 - standing.spans.spans[arm["since"]]["first"]
        age += 0.0 if arm["since"] else standing.inherited
        out[i] = max(out[i], min(floor / math.sqrt(arms * age * standing.answered), 1.0 / arms))
        total += out[i]
    for i in range(arms):
        out[i] /= total


@unrolled_kernel
def _probabilities(standing: Standing, offer: Integers, out: Vector, scratch: Matrix) -> None:
    """Each offered arm's chance to be the best, or its floor. Equal rewards tell no arms apart."""
    if not standing.low < standing.high:
        out[:] = 1.0 / len(offer)
        return
    alphas, betas = standing.space[0, : len(offer)], standing.space[1, : len(offer)]
    _posteriors(standing, offer, alphas, betas)
    _magnify(alphas, betas)
    largest_beta_probabilities(alphas, betas, out, scratch)
    _raise_to_floors(standing, offer, out)


class ThompsonMethod(Method):
    def weigh(self, model: Knowledge, offer: Integers, context: str | None, out: Vector) -> None:
        _probabilities(model.standing(), offer, out, beta_scratch(len(offer)))


METHOD = ThompsonMethod
