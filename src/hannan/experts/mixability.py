"""The mixability gap, by which AdaHedge and its relatives tune their rates."""

import math

from hannan.core.arrays import Vector
from hannan.core.elementary import exp_negative
from hannan.core.jit.kernel import inline_kernel
from hannan.experts.base import add_regrets


@inline_kernel
def add_and_measure_gap(
    totals: Vector, regrets: Vector, prior: Vector, eta: float, as_hedge: bool
) -> float:
    """Add a round's `regrets` to `totals`, and return the loss paid less the mix loss, or 0.

    With `as_hedge`, the loss paid is taken to be that of Hedge's weights on `totals`, whatever
    the `regrets` were measured from.
    """
    # Taken from one expert's regret, a round in which all agree adds exactly nothing.
    anchor, before, mean, after = regrets[0], 0.0, 0.0, 0.0
    for i in range(len(regrets)):
        weight = prior[i] * exp_negative(eta * totals[i])
        before += weight
        mean += weight * (regrets[i] - anchor)
    lead = add_regrets(totals, regrets)
    for i in range(len(regrets)):
        after += prior[i] * exp_negative(eta * totals[i])
    if as_hedge:
        lead = lead - anchor - mean / before
    return max(0.0, lead + math.log(after / before) / eta)
