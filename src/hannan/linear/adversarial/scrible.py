"""SCRiBLe: self-concordant regularisation in bandit learning."""

import math

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Vector
from hannan.core.doubling import Epochs, falling_epochs, stages
from hannan.core.errors import HannanError
from hannan.core.guarantee import Guarantee
from hannan.core.random import Random
from hannan.geometry.ball import Ball
from hannan.geometry.box import Box
from hannan.geometry.domain import Domain
from hannan.geometry.paths import Paths
from hannan.geometry.polytope import Polytope
from hannan.geometry.regularizers import barrier_parameter
from hannan.geometry.simplex import Simplex
from hannan.linear.adversarial.dikin import Dikin, dikin
from hannan.linear.base import BanditState, LinearBandit


class SCRiBLeState(BanditState):
    """An epoch's one setting is eta, for losses of size 1. A note is theta's step per loss."""

    body: Dikin
    random: Random
    epochs: Epochs
    axis: int = 0
    sign: float = 1.0

    def choose(self) -> None:
        if self.body.axes > 0:
            end = self.random.below(2 * self.body.axes)
            self.axis, self.sign = end >> 1, 1.0 - 2.0 * (end & 1)
            self.body.probe(self.axis, self.sign, self.point)

    def write_note(self, note: Vector) -> None:
        body, eta = self.body, self.epochs.setting(0)
        if body.axes > 0:
            body.column(self.axis, eta * body.axes * self.sign / self.unit, note)

    def learn(self, note: Vector, loss: float) -> None:
        body, eta = self.body, self.epochs.setting(0)
        if body.axes > 0:
            body.charge(self.centred(loss), note)
        if self.epochs.advance():
            for i in range(len(body.theta)):
                body.theta[i] *= self.epochs.setting(0) / eta
            body.settle()


class SCRiBLe(LinearBandit):
    """FTRL with a self-concordant barrier, exploring along the axes of its Dikin ellipsoid.

    It was the first efficient method with regret of order sqrt(T) on general bodies. That holds in
    the mean only: single runs can be far worse, which `AbernethyRakhlin` prevents. Plays are
    interior points, so on `Paths` they are flows. From Abernethy, Hazan and Rakhlin, "Competing in
    the dark: an efficient algorithm for bandit linear optimization" (COLT 2008).

    Args:
        domain: A `Ball`, `Box` or `Simplex`, at O(n) a round; or a `Polytope` or `Paths` with m
            faces, at O(m n^2).
        horizon: The number of rounds to tune for. Without one, eta falls as the rounds double.
        eta: The step size, in place of theory's. Too large a one has no guarantee.
        feedback_range: The range of the loss of every point of the domain; on `Paths`, of an edge.
        seed: Fixes the random draws.

    Examples:
        >>> learner = hn.SCRiBLe(hn.Ball(2), horizon=5000, seed=0)
        >>> plays = learner.run([[0.6, -0.8]] * 5000)
        >>> plays[-1000:].mean(axis=0).round(1)
        array([-0.7,  0.7])
    """

    _rate = "O(n sqrt(nu T ln T)), expected"
    _state: SCRiBLeState

    def __init__(
        self,
        domain: Domain,
        *,
        horizon: int | None = None,
        eta: float | None = None,
        feedback_range: checks.Range | None = (-1.0, 1.0),
        seed: int | None = None,
    ) -> None:
        if not isinstance(domain, Ball | Box | Simplex | Polytope | Paths):
            raise HannanError(
                f"SCRiBLe needs a Ball, Box, Simplex, Polytope or Paths, not {domain!r}"
            )
        super().__init__(domain, feedback_range)
        self._horizon = checks.horizon(horizon)
        body, centring = dikin(domain), self._centring()
        unit = centring["unit"] if self.feedback_range else 1.0
        self._nu = barrier_parameter(domain)
        given = None if eta is None else checks.positive("eta", eta) * unit

        def tune(rounds: int) -> tuple[float]:
            balanced = math.sqrt(max(self._nu, 1) * math.log(max(rounds, 2)) / rounds)
            return (given or min(balanced, 0.5) / max(body.axes, 1),)

        self._start(
            SCRiBLeState,
            seed,
            point=domain.minimize(np.zeros(domain.dimension)),
            body=body,
            epochs=falling_epochs(self._horizon, tune),
            note=np.zeros(len(body.theta)),
            **centring | {"unit": unit},
        )

    @property
    def eta(self) -> float:
        """The step size, in the losses' units."""
        return self._state.epochs.setting(0) / self._state.unit

    def _guarantee(self, rounds: int) -> Guarantee | None:
        n, regret = self._state.body.axes, 2.0
        for length, (eta,) in stages(self._state.epochs, rounds):
            if eta > 0.5 / max(n, 1):
                return None
            regret += eta * n * n * length
        return self._bound(
            rounds,
            regret + self._nu * math.log(rounds) / eta,
            "Abernethy, Hazan and Rakhlin 2008, with constants derived for Hannan",
            kind="expected",
            measure="regret",
            adversary="oblivious",
        )
