"""Exp3, exponential weights for exploration and exploitation."""

import math

from hannan.arms.base import ArmLearner
from hannan.arms.estimating import EstimatingState, LateState
from hannan.arms.exp3p import Exp3PState
from hannan.core import checks
from hannan.core.arrays import softmax
from hannan.core.backlog import Backlog, DelayTolerant
from hannan.core.doubling import epochs
from hannan.core.errors import HannanError
from hannan.core.guarantee import Guarantee
from hannan.core.jit.kernel import inline_kernel


@inline_kernel
def step_size(first: float, falling: bool, rounds: int) -> float:
    """The step size for the decision that follows `rounds` results."""
    return first / math.sqrt(rounds + 1.0) if falling else first


class Exp3State(EstimatingState):
    """A share `implicit` of the step size is added to a probability, as Exp3-IX has it.

    `per_unit` means that `eta` is in the user's units, as the range is not known beforehand.
    """

    eta: float
    falling: bool
    implicit: float = 0.0
    per_unit: bool = False
    rounds: int = 0

    def learn(self, arm: int, reward: float, probability: float) -> None:
        if self.implicit > 0.0:
            probability += self.implicit * step_size(self.eta, self.falling, self.rounds)
        self.charge(arm, reward, probability)
        self.rounds += 1
        eta = step_size(self.eta, self.falling, self.rounds)
        if self.per_unit:
            eta = min(eta * self.learnt_range.width, 1e300)
        softmax(self.estimated_losses, -eta, self.probabilities)


class LateExp3State(LateState):
    def refresh(self) -> None:
        n = len(self.probabilities)
        eta = math.sqrt(math.log(n) / (n * self.backlog.next_round() + self.backlog.next_total()))
        softmax(self.estimated_losses, -eta, self.probabilities)


class Exp3(DelayTolerant, ArmLearner):
    """Exponential weights on importance-weighted losses, for arms set by an adversary.

    Its regret is small in the mean, but has a heavy tail: for a bound that holds in almost every
    run, use `Exp3IX`. See Auer, Cesa-Bianchi, Freund and Schapire, "The nonstochastic multiarmed
    bandit problem", SIAM Journal on Computing, 2002, doi:10.1137/S0097539701398375.

    Args:
        n: The number of arms.
        horizon: The number of rounds to tune for. Without it the step size falls as 1 / sqrt(t).
        eta: A fixed step size, in the user's units.
        gamma: Use the paper's original form instead: weights on rewards, with the step size
            gamma / n, and this share of uniform exploration.
        delayed: Lower the step size by how many decisions wait for their results. This is safer
            against an adversary, but learns more slowly on easy arms. It takes no other tuning.
            See György and Joulani, "Adapting to delays and data in adversarial multi-armed
            bandits", ICML, 2021.
        feedback_range: The range of rewards or losses.
        seed: Fixes the draws.

    Examples:
        >>> learner = hn.Exp3(2, eta=np.log(2), seed=0)
        >>> learner.observe(0, loss=1.0, probability=0.5)
        >>> learner.probabilities
        array([0.2, 0.8])
    """

    _rate = "sqrt(2nT ln n), expected"
    _state: Exp3State | LateExp3State | Exp3PState

    def __init__(
        self,
        n: int,
        *,
        horizon: int | None = None,
        eta: float | None = None,
        gamma: float | None = None,
        delayed: bool = False,
        feedback_range: checks.Range | None = (0.0, 1.0),
        seed: int | None = None,
    ) -> None:
        super().__init__(n, feedback_range)
        n, horizon = self._n, checks.horizon(horizon)
        if delayed:
            if (horizon, eta, gamma) != (None, None, None):
                raise HannanError("delayed=True sets the rate: leave out horizon, eta and gamma")
            self._start(LateExp3State, seed, backlog=Backlog())
        elif gamma is not None:
            if eta is not None:
                raise HannanError("give eta or gamma, not both: gamma sets the step size")
            gamma = checks.positive("gamma", gamma, 1.0)
            # It is Exp3.P with no bonus, in one endless epoch.
            self._start(Exp3PState, seed, epochs=epochs(1, lambda *_: (0.0, gamma / n, gamma)))
        elif eta is not None:
            unit = 1.0 if self._learns_range else self._regret_unit
            step = checks.positive("eta", eta, 1e300 / unit) * unit
            self._start(Exp3State, seed, eta=step, falling=False, per_unit=self._learns_range)
        else:
            step = math.sqrt(math.log(n) / n * (1 if horizon is None else 2 / horizon))
            self._start(Exp3State, seed, eta=step, falling=not horizon)

    def _late_guarantee(self, rounds: int, delay: int) -> Guarantee | None:
        n, state = self._n, self._state
        if isinstance(state, LateExp3State):
            regret = 3 * math.sqrt((n + delay) * rounds * math.log(n))
            source = "after György and Joulani (2021), with constants derived for Hannan"
            return self._bound(rounds, regret, source, kind="expected", adversary="oblivious")
        if delay:
            return None
        if n == 1:
            regret = 0.0
        elif isinstance(state, Exp3PState):
            _, _, gamma = state.epochs.settings[0].tolist()
            regret = (math.e - 1) * gamma * rounds + n * math.log(n) / gamma
        elif state.falling:
            regret = 2 * math.sqrt(n * rounds * math.log(n))
        else:
            regret = math.log(n) / state.eta + state.eta * n * rounds / 2
        source = "the analysis of Auer et al. 2002, with constants derived for Hannan"
        return self._bound(rounds, regret, source, kind="expected")
