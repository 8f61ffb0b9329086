"""Users' compiled environments."""

import copy
from typing import Any

import numpy as np

from hannan.compiled.declared import Declared, Steps
from hannan.core import checks
from hannan.core.arrays import Vector, assign
from hannan.core.errors import HannanError
from hannan.core.learner import DecisionSet, Learner
from hannan.core.random import Random
from hannan.simulation.environments import base
from hannan.simulation.record import Record

# With no declared range, losses beyond this could overflow a sum.
_ANY_LOSS = (-1e200, 1e200)
_SEEN = ("pulls", "mixed_play")


class EnvironmentSteps(Steps):
    rounds: int = 0


class OwnState(base.EnvironmentState):
    """`means` and `pulls` are the steps' own arrays, `mean_losses` and `pulls`, if they have them.

    With means, the `extras` are their sums, and then the sum of each round's least.
    """

    steps: Any
    low: float
    high: float
    pulls: Vector
    tracks_best: bool

    def look(self, learner: Any, plays: Vector) -> None:
        """Show the steps what they may see of the learner."""
        assign(self.pulls, plays)

    def draw(self, t: int, learner: Any, plays: Vector) -> None:
        losses, low, high = self.losses, self.low, self.high
        self.look(learner, plays)
        losses[:] = 0.0
        self.steps.draw(t, losses)
        inside = True
        for i in range(len(losses)):
            inside &= (low <= losses[i]) & (losses[i] <= high)
        if not inside:
            raise HannanError("draw() wrote a loss that is NaN, or outside its loss_range")
        for i in range(len(self.extras) - 1):
            self.extras[i] += self.means[i]
        if self.tracks_best:
            self.extras[-1] += self.means[np.argmin(self.means)]


class WatchingState(OwnState):
    mixed_play: Vector

    def look(self, learner: Any, plays: Vector) -> None:
        assign(self.pulls, plays)
        learner.mixed_play(self.mixed_play)


class Environment(Declared, base.Environment):
    """The base of your own compiled environment over `n` arms, experts or coordinates.

    Set the class attribute `adversary` to "stochastic", "oblivious" or "adaptive", which decides
    whose bounds are shown. Define `draw(self, t, losses)`, which writes round t's losses into an
    array of zeros. It may use `self.random` and `self.rounds`. Three `Vector` fields are special,
    if you declare them:

    - `mean_losses` holds the expected losses of the round just drawn. Results then have
      pseudo-regret and, unless the environment is stochastic, dynamic regret.
    - `pulls` is set before each draw to the sum of the learner's past decisions.
    - `mixed_play` is set before each draw to the learner's probabilities, or its weights, in the
      coming round. Only an adaptive environment may have these last two.

    Args:
        n: The number of losses in a round, which the step sees as `self.n`.
        interpreted: Run the step as ordinary Python, slowly, so that you can debug it.
        **fields: First values for your fields, in place of their defaults.

    Attributes:
        loss_range: The range of a loss, which your class may set. With None, the learners need
            `feedback_range=None`.

    Examples:
        >>> class ByTurns(hn.compiled.Environment):
        ...     adversary = "oblivious"
        ...
        ...     def draw(self, t, losses):
        ...         losses[t % self.n] = 1
        >>> hn.simulate(hn.FTL(hn.Simplex(2)), ByTurns(2), rounds=4, runs=1).regret["ftl"]
        array([[0.5, 0.5, 1. , 1. ]])
    """

    loss_range: checks.Range | None = (0.0, 1.0)
    _base = EnvironmentSteps
    _settings = ("adversary", "loss_range")

    def __init__(self, n: int, *, interpreted: bool = False, **fields: Any) -> None:
        self.dimension = n = checks.dimension(n)
        if getattr(self, "adversary", None) not in ("stochastic", "oblivious", "adaptive"):
            raise HannanError(
                f'{self._name} must set adversary to "stochastic", "oblivious" or "adaptive"'
            )
        self._range = checks.feedback_range(self.loss_range, "loss_range") or base.UNBOUNDED
        self._require("draw", "t", "losses")
        self._state = self._new_steps(n, Random(key=0), interpreted, fields)
        for name in self._state._offsets.keys() & {"mean_losses", *_SEEN}:
            value = getattr(self._state, name)
            if np.shape(value) != (n,) or value.dtype != np.float64:
                raise HannanError(f"the field {name!r} must be a Vector of length {n}")
            if name in _SEEN and self.adversary != "adaptive":
                raise HannanError(f'{self._name} sees {name}, so its adversary must be "adaptive"')
        self._means_change = self._has("mean_losses")
        self._extras = (n + 1) * self._means_change

    @property
    def _steps(self) -> Any:
        return self._state

    def _has(self, field: str) -> bool:
        return field in self._state._offsets

    def _new_state(self, rounds: int) -> OwnState:
        steps = copy.deepcopy(self._state)
        steps.rounds = rounds
        low, high = self.loss_range or _ANY_LOSS
        watched = {"mixed_play": steps.mixed_play} if self._has("mixed_play") else {}
        return self._make(
            WatchingState if watched else OwnState,
            steps=steps,
            random=steps.random,
            low=low,
            high=high,
            means=getattr(steps, "mean_losses", np.zeros(self.dimension)),
            pulls=getattr(steps, "pulls", np.zeros(0)),
            tracks_best=self._means_change and self.adversary != "stochastic",
            **watched,
        )

    def _examples(self, domain: DecisionSet, rounds: int) -> Any:
        """None, as its rounds may depend on each other. Totals are checked as they are heard."""
        return np.zeros((0, self.dimension))

    def _check(self, learner: Learner, rounds: int, delay: int) -> None:
        super()._check(learner, rounds, delay)
        if self._has("mixed_play") and not learner._traits.shows_mixed_play:
            raise HannanError(f"{self._name} watches the mixed play, which it does not show")

    def _tally(self, domain: DecisionSet, record: Record) -> base.Tally:
        found, extras = super()._tally(domain, record), record.extras
        if not self._means_change:
            return found
        if not np.isfinite(extras).all():
            raise HannanError(f"{self._name}'s mean_losses must be finite")
        least = self._least(domain, extras[:, :, :-1], record.checkpoints)
        found["pseudo_regret"] = record.expected - least
        if self.adversary != "stochastic" and self._has_best_each_round(domain):
            found["dynamic_regret"] = record.expected - extras[:, :, -1]
        return found
