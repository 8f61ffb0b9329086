"""The arm whose mean has the highest upper confidence bound."""

import math

import numpy as np

from hannan.arms.kl_ucb import entropy, kl_upper_bound
from hannan.core.arrays import Integers, Vector
from hannan.core.jit.kernel import kernel
from hannan.live.model.knowledge import Knowledge
from hannan.live.model.method import Method
from hannan.live.model.standing import STILL, Standing

_FADED = 1e-12


@kernel
def _favour(standing: Standing, drawn: Integers, offer: Integers, kl: bool, out: Vector) -> None:
    """Share `out` among the highest bounds. `drawn` counts each arm's decisions, up to now."""
    low, high = standing.silence.floor, standing.silence.ceiling
    if high == math.inf:  # no range is stated
        low, high = standing.low, standing.high
    width = high - low if low < high else 1.0
    shift = min(max((standing.low - low) / width, 0.0), 1.0)
    scale = (standing.high - standing.low) / width
    pulls, rounds, means, known = standing.space[0], 0.0, 0.0, 0
    for i in range(len(offer)):
        arm = standing.arms[offer[i]]
        pulls[i] = arm["weight"] + arm["waiting"] + drawn[offer[i]] - arm["decisions"]
        rounds += pulls[i]
        if arm["weight"] > _FADED:
            means, known = means + arm["mean"], known + 1
    for i in range(len(offer)):
        arm = standing.arms[offer[i]]
        # Were an arm that has not reported assumed the best, it would take every decision.
        own = arm["mean"] if arm["weight"] > _FADED else means / max(known, 1)
        mean = shift + scale * own if known else 0.5
        if pulls[i] <= _FADED:
            out[i] = math.inf
            continue
        budget = math.log(max(rounds, 2.0)) / pulls[i]
        out[i] = kl_upper_bound(mean, entropy(mean), budget) if kl else mean + math.sqrt(budget)
    best, ties = out[np.argmax(out)], 0
    for bound in out:
        ties += bound == best
    for i in range(len(offer)):
        out[i] = 1.0 / ties if out[i] == best else 0.0


class UCBMethod(Method):
    """A pending decision narrows its arm's bound at once, which passes the turn to another."""

    counts_pending = True
    kl = False

    def weigh(self, model: Knowledge, offer: Integers, context: str | None, out: Vector) -> None:
        _favour(model.standing(STILL), model.decisions, offer, self.kl, out)


METHOD = UCBMethod
