"""The probability that each of several independent Beta variables is the largest.

For variable i it is the integral of its density times every other distribution function. On the
logit scale each density is smooth and has one hump, so a few Gauss-Legendre panels resolve it.
The panels run from right to left, each as wide as the narrowest hump under it allows, and stop
once the largest variable is sure to lie behind them. The distribution functions come from
integrating the same samples, so no incomplete beta function is needed.
"""

import math

import numpy as np
from numpy.polynomial import legendre

from hannan.core.arrays import Matrix, Vector
from hannan.core.elementary import exp_negative
from hannan.core.jit.kernel import kernel

_ORDER = 16
_NEGLIGIBLE = 1e-10
# A hump ends where its logarithm has fallen by this much.
_DEPTH = 23.0
# Each variable has one row of scratch for its samples, and one for these numbers.
_MODE, _SPREAD, _END, _LOG_PEAK, _LOG_P, _LOG_Q, _BELOW = range(7)
_SHARED_ROWS = 4
# The positive half of the Gauss-Legendre rule on [-1, 1].
_HALF_NODES = (
    *(0.09501250983763744, 0.2816035507792589, 0.45801677765722737, 0.6178762444026438),
    *(0.755404408355003, 0.8656312023878318, 0.9445750230732326, 0.9894009349916499),
)
_HALF_WEIGHTS = (
    *(0.18945061045506864, 0.18260341504492364, 0.16915651939500265, 0.1495959888165767),
    *(0.12462897125553407, 0.0951585116824926, 0.062253523938647456, 0.027152459411754176),
)


def _panel_rule() -> tuple[Vector, Vector, Matrix]:
    """Nodes and weights on [0, 1], and the matrix that integrates samples from 0 to each node.

    They are frozen into compiled code, so they come from literals by plain arithmetic, whose bits
    are the same on every machine. Those of a solver or a matrix product are not.
    """
    nodes = np.array([*(-x for x in reversed(_HALF_NODES)), *_HALF_NODES])
    weights = np.array([*reversed(_HALF_WEIGHTS), *_HALF_WEIGHTS])
    p = legendre.legvander(nodes, _ORDER).T
    partial = sum((np.outer(p[j], p[j + 1] - p[j - 1]) for j in range(1, _ORDER)), nodes + 1)
    return (nodes + 1) / 2, weights / 2, weights[:, None] * partial / 4


_NODES, _WEIGHTS, _PARTIAL = _panel_rule()


def beta_scratch(n: int) -> Matrix:
    """Working space for `n` variables or fewer."""
    return np.zeros((_SHARED_ROWS + 2 * n, _ORDER))


@kernel
def _stirling_error(x: float) -> float:
    """ln Gamma(x) less Stirling's formula."""
    if x < 12.0:
        return math.lgamma(x) - (x - 0.5) * math.log(x) + x - 0.5 * math.log(2 * math.pi)
    r = 1.0 / (x * x)
    return (1 / 12 - r * (1 / 360 - r * (1 / 1260 - r / 1680))) / x


@kernel
def _describe(a: float, b: float, hump: Vector) -> None:
    """The place and size of the density of logit(Beta(a, b)), without cancellation."""
    hump[_LOG_P], hump[_LOG_Q] = -math.log1p(b / a), -math.log1p(a / b)
    hump[_MODE] = hump[_LOG_P] - hump[_LOG_Q]
    hump[_SPREAD] = math.sqrt(1 / a + 1 / b)
    # The tail is normal at first, and then exponential with rate b.
    hump[_END] = hump[_MODE] + math.sqrt(2 * _DEPTH) * hump[_SPREAD] + 0.8 * _DEPTH / b
    stirling = _stirling_error(a + b) - _stirling_error(a) - _stirling_error(b)
    hump[_LOG_PEAK] = stirling - math.log(hump[_SPREAD] * math.sqrt(2 * math.pi))
    hump[_BELOW] = 1.0


@kernel
def _panel_width(humps: Matrix, right: float, narrowing: float) -> float:
    width = math.inf
    for hump in humps:
        # Far out in its tail, a density needs less care.
        resolved = 2.5 * min(hump[_SPREAD], 0.8) + 0.35 * abs(right - hump[_MODE])
        width = min(width, max(right - hump[_END], narrowing * resolved))
    return width


@kernel
def _sample(a: float, b: float, hump: Vector, width: float, shared: Matrix, ratio: Vector) -> None:
    """Take one variable across a panel: `ratio` is its density over its distribution function."""
    log_x, log_rest, density, all_below = shared[0], shared[1], shared[2], shared[3]
    log_p, log_q, log_peak, below = hump[_LOG_P], hump[_LOG_Q], hump[_LOG_PEAK], hump[_BELOW]
    for k in range(len(ratio)):
        exponent = a * (log_x[k] - log_p) + b * (log_rest[k] - log_q) + log_peak
        density[k] = width * exp_negative(exponent)
    for k in range(len(ratio)):
        passed = 0.0
        for m in range(_ORDER):
            passed += _PARTIAL[m, k] * density[m]
        ratio[k] = max(below - passed, 1e-30)
    for k in range(len(ratio)):
        all_below[k] *= ratio[k]
        ratio[k] = density[k] / ratio[k]
    for k in range(_ORDER):
        below -= _WEIGHTS[k] * density[k]
    hump[_BELOW] = below


@kernel
def largest_beta_probabilities(alphas: Vector, betas: Vector, out: Vector, scratch: Matrix) -> None:
    """Set out[i] to the probability that Beta(alphas[i], betas[i]) is the largest, within 1e-7.

    Parameters are at least 1, and `scratch` is from `beta_scratch`. The results sum to 1.
    """
    n = len(alphas)
    shared, own = scratch[:_SHARED_ROWS], scratch[_SHARED_ROWS:]
    humps, ratios = own[:n], own[n:]
    log_x, log_rest, all_below = shared[0], shared[1], shared[3]
    right = -math.inf
    for i in range(n):
        _describe(alphas[i], betas[i], humps[i])
        right = max(right, humps[i, _END])
        out[i] = 0.0
    # The largest of many is more concentrated than any one of them.
    narrowing = min(1.0, 2.0 / math.log(n + 1))
    remaining = 1.0
    while remaining > _NEGLIGIBLE:
        width = _panel_width(humps, right, narrowing)
        for k in range(_ORDER):
            z = right - width * _NODES[k]
            softened = math.log1p(math.exp(-abs(z)))
            log_x[k], log_rest[k] = min(z, 0.0) - softened, min(-z, 0.0) - softened
            all_below[k] = _WEIGHTS[k]
        right -= width
        remaining = 1.0
        for i in range(n):
            if right < humps[i, _END]:
                _sample(alphas[i], betas[i], humps[i], width, shared, ratios[i])
                # Rounding leaves a little mass over, so a hump also ends by its distance.
                behind = humps[i, _MODE] - right - 7.0 * humps[i, _SPREAD] > _DEPTH / alphas[i]
                remaining *= 0.0 if behind else max(humps[i, _BELOW], 0.0)
        for i in range(n):
            if right < humps[i, _END]:
                share = 0.0
                for k in range(_ORDER):
                    share += all_below[k] * ratios[i, k]
                out[i] += share
    total = 0.0
    for i in range(n):
        total += out[i]
    for i in range(n):
        out[i] /= total
