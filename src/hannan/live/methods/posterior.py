"""Beta posteriors that narrow at the pace of the rewards' real spread."""

import math

from hannan.core.arrays import Vector
from hannan.core.jit.kernel import inline_kernel, kernel

# A variance below this is rounding: the rewards have all been equal.
_NO_VARIANCE = 1e-24
# Above the first a Beta variable is as good as normal. Above the second the quadrature is noise.
_NORMAL, _SHARPEST = 1e6, 1e11


@inline_kernel
def added_spread(heard: float, gain: float, weight: float, reward: float) -> float:
    """What a reward adds to the squared distances from the mean, without cancellation."""
    if heard <= 0.0:
        return 0.0
    distance = reward - gain / heard
    return distance * distance * weight * (heard / (heard + weight))


@inline_kernel
def reward_worth(heard: float, gain: float, spread: float, caution: float) -> float:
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
def magnify(alphas: Vector, betas: Vector) -> None:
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
