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
def _probabilities(
    standing: Standing,
    drawn: Integers,
    offer: Integers,
    shift: float,
    scale: float,
    kl: bool,
    out: Vector,
) -> None:
    """`drawn` counts each arm's decisions. `shift` and `scale` put a mean in the stated range."""
    pulls, rounds, means, known = standing.space[0], 0.0, 0.0, 0
    for position in offer:
        arm = standing.arms[position]
        pulls[position] = arm["weight"] + arm["waiting"] + drawn[position] - arm["decisions"]
        rounds += pulls[position]
        if arm["weight"] > _FADED:
            means, known = means + arm["mean"], known + 1
    for i in range(len(offer)):
        arm = standing.arms[offer[i]]
        # Were an arm that has not reported assumed the best, it would take every decision.
        own = arm["mean"] if arm["weight"] > _FADED else means / max(known, 1)
        mean = shift + scale * own if known else 0.5
        if pulls[offer[i]] <= _FADED:
            out[i] = math.inf
            continue
        budget = math.log(max(rounds, 2.0)) / pulls[offer[i]]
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
        standing = model.standing(STILL)
        low, high = self.settings.feedback_range or (standing.low, standing.high)
        width = high - low or 1.0
        shift = min(max((standing.low - low) / width, 0.0), 1.0)
        scale = (standing.high - standing.low) / width
        _probabilities(standing, model.decisions, offer, shift, scale, self.kl, out)


METHOD = UCBMethod
