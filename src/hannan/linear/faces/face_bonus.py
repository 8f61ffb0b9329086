"""FTRL on a polytope's barrier, with a bonus for each face that makes its estimate optimistic."""

import math

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Scratch, Vector, assign, norm
from hannan.core.errors import HannanError
from hannan.core.guarantee import Guarantee
from hannan.core.jit.kernel import inline_kernel
from hannan.core.random import Random
from hannan.geometry.barriers import STRONGEST_PULL, PolytopeBarrier, polytope_barrier
from hannan.geometry.box import Box
from hannan.geometry.domain import Domain
from hannan.geometry.paths import Paths
from hannan.geometry.polytope import Polytope
from hannan.geometry.simplex import Simplex
from hannan.geometry.solvers.linalg import add_scaled
from hannan.linear.base import BanditState, CertifyingBandit
from hannan.linear.faces.samplers import (
    DOWN,
    DOWN_CHANCE,
    ENTRIES,
    FACE,
    SLACK,
    UP,
    UP_CHANCE,
    FaceSampler,
    K,
    corner_sampler,
    walk_sampler,
)

# The horizon matters only through logarithms, so this generous one serves where none is given.
_FAR_HORIZON = 10**9
_BASELINE_STEP = 0.01


@inline_kernel
def excess(y: float) -> float:
    return -math.log1p(-y) - y


class FaceBonusState(BanditState):
    """docs/algorithms/any-polytope.md has the formulas.

    There `trust` is omega, `own_trust` omega_0, `baseline` b, `waste` the sum of D, `confidence` L
    and `depth` S. `theta` is the faces' gains G as one linear cost, in the barrier's coordinates.
    `drawn` is the note of the latest decision.
    """

    random: Random
    barrier: PolytopeBarrier
    sampler: FaceSampler
    theta: Vector
    trust: Vector
    drawn: Vector
    slack: Scratch[Vector]
    horizon: int
    confidence: float
    depth: float
    rate: float
    own_trust: float
    baseline: float = 0.0
    waste: float = 0.0
    rounds: int = 0

    def choose(self) -> None:
        # Rounding would spoil a stronger pull. The certificate allows any rate that never rises.
        self.rate = min(self.rate, STRONGEST_PULL / norm(self.theta))
        self.barrier.settle(self.theta, self.rate)
        for i in range(len(self.slack)):
            self.slack[i] = self.barrier.slack[i] + 1.0 / self.horizon
        self.sampler.draw(self.barrier, self.slack, self.random, self.point, self.drawn)

    def write_note(self, note: Vector) -> None:
        assign(note, self.drawn)

    def learn(self, note: Vector, loss: float) -> None:
        centred = self.centred(loss)
        self.unit = max(self.unit, abs(centred))  # it grows only where no range was declared
        surprise = (centred / self.unit if self.unit else 0.0) - self.baseline
        waste, error = 0.0, surprise
        for j in range(self.sampler.count):
            entry = note[ENTRIES * j :]
            waste += self.credit(entry, -surprise * entry[K])
            error -= surprise * entry[K]
        self.own_trust += self.own_trust * excess(-error / self.own_trust) / self.confidence
        self.waste += waste
        self.rate = 1.0 / (1.0 / self.rate + waste / self.depth)
        self.baseline += _BASELINE_STEP * surprise
        self.rounds += 1

    def credit(self, entry: Vector, gain: float) -> float:
        """Feed a face its estimated `gain`, made optimistic. Returns its part of the waste."""
        face, slack = int(entry[FACE]), entry[SLACK]
        trust = slack * self.trust[face]
        clip = min(trust, 0.5 / self.rate) / 2
        bonus = entry[UP_CHANCE] * max((1 + self.baseline) * entry[UP] - clip, 0.0)
        bonus += entry[DOWN_CHANCE] * max((1 - self.baseline) * entry[DOWN] - clip, 0.0)
        if gain == 0 and bonus == 0:
            return 0.0
        gain = min(gain, clip)
        bonus += trust * excess(gain / trust)
        rise = min(bonus, clip / 2) if trust <= 2 * clip else 0.0
        gain += bonus + rise
        self.trust[face] += rise / (self.confidence * slack)
        add_scaled(self.theta, gain / slack, self.barrier.A[face])
        return bonus + rise + excess(self.rate * gain) / self.rate  # type: ignore[no-any-return]

    def certified(self) -> float:
        if self.rounds > self.horizon:
            return math.nan
        trusted = self.confidence * (len(self.trust) * self.sampler.size + 2 * self.own_trust)
        proved = self.depth / self.rate + self.waste + trusted + 4
        return self.unit * min(proved, 2.0 * self.rounds)


class FaceBonus(CertifyingBandit):
    """A bandit for any polytope, with regret of order sqrt(T) against any adversary.

    It plays the corners of a simplex round the minimiser of the polytope's barrier, and adds to
    its estimates a bonus for each face, so that no point is given up by bad luck. The bound that
    is known beforehand has a useless constant, so read its `certificate`. With m faces in n
    dimensions a round costs O(m n^2). The algorithm and its proof were derived for Hannan.

    Args:
        domain: A `Polytope`, `Box`, `Simplex` or `Paths`. On `Paths` each play is a whole path.
        horizon: The most rounds that its bounds are to cover; a billion by default.
        delta: The probability that its certificate is ever too low.
        feedback_range: The range of a play's loss, which may have a constant term. On `Paths` it
            is that of one edge. With None it needs no range, and has no certificate.
        seed: Fixes the random draws.

    Examples:
        >>> triangle = hn.Polytope([[-1, 0], [0, -1], [1, 1]], [0, 0, 1])
        >>> learner, losses = hn.FaceBonus(triangle, seed=0), [[0.5, -0.5]] * 10_000
        >>> hn.regret(triangle, learner.run(losses), losses) < learner.certificate < 4000
        True
    """

    _rate = "sqrt(T), high probability, with a certificate"
    _state: FaceBonusState
    _takes_offsets = True

    def __init__(
        self,
        domain: Domain,
        *,
        horizon: int | None = None,
        delta: float = 0.05,
        feedback_range: checks.Range | None = (-1.0, 1.0),
        seed: int | None = None,
    ) -> None:
        if not isinstance(domain, Polytope | Box | Simplex | Paths):
            raise HannanError(f"FaceBonus needs a Polytope, Box, Simplex or Paths, not {domain!r}")
        super().__init__(domain, feedback_range)
        self._horizon, self._delta = checks.horizon(horizon), checks.fraction("delta", delta)
        self._is_certified = feedback_range is not None
        last = max(self._horizon or _FAR_HORIZON, 2)
        if isinstance(domain, Paths):
            barrier = polytope_barrier(domain._arc_flows())
            sampler: FaceSampler = walk_sampler(domain)
        else:
            barrier = polytope_barrier(domain._as_polytope())
            sampler = corner_sampler(barrier)
        barrier.slack -= 1 / last
        barrier.last_step = 1e-4
        faces = len(barrier.A)
        self._start(
            FaceBonusState,
            seed,
            **self._centring() | ({} if self.feedback_range else {"unit": 0.0}),
            barrier=barrier,
            sampler=sampler,
            theta=np.zeros(len(barrier.z)),
            trust=np.full(faces, sampler.size),
            drawn=np.zeros(ENTRIES * sampler.count),
            note=np.zeros(ENTRIES * sampler.count),
            slack=np.ones(faces),
            horizon=last,
            confidence=math.log((faces + 1) * (1 + math.log1p(last**2)) / self._delta),
            depth=max(faces, 1) * math.log(last),
            rate=1 / sampler.size,
            own_trust=2 * sampler.size + 4,
        )

    def _guarantee(self, rounds: int) -> Guarantee | None:
        state = self._state
        size, product = state.sampler.size, len(state.trust) * state.confidence
        product *= math.log1p(state.horizon**2)
        regret = size * (15 * math.sqrt(product * rounds) + 32 * product)
        return self._bound(
            rounds,
            regret if rounds <= state.horizon else None,
            "FaceBonus's bound in exact arithmetic, derived for Hannan",
            kind="high-probability",
            delta=self._delta,
        )
