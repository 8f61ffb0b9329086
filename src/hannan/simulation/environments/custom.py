"""A user's own adversary, in plain Python."""

import copy
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Vector
from hannan.core.errors import HannanError
from hannan.core.learner import Learner
from hannan.core.player import Player
from hannan.simulation.environments.base import Environment, EnvironmentState


@dataclass(kw_only=True)
class Past:
    """What an `Adversary` knows of the run so far.

    Attributes:
        round: How many rounds have been played.
        rounds: How many will be.
        decisions: The learner's decisions, oldest first.
        pulls: How often each arm was pulled; for points, the sum of those played.
        total_losses: The sum of the loss vectors given.
        rng: A NumPy generator for this run, which is the same for every learner.
        memory: A dictionary for the adversary's own use, empty when a run starts.

    Examples:
        >>> def punish_the_favourite(past):
        ...     return past.pulls == past.pulls.max()
        >>> adversary = hn.environments.Adversary(2, punish_the_favourite)
        >>> hn.simulate(hn.Exp3(2), adversary, rounds=10, runs=1).regret["exp3"].shape
        (1, 10)
    """

    round: int = 0
    rounds: int
    decisions: list[Any] = field(default_factory=list)
    pulls: Vector
    total_losses: Vector
    rng: np.random.Generator
    memory: dict[str, Any] = field(default_factory=dict)


class AdversaryState(EnvironmentState):
    """Each loss must be `within` the learner's range, unless that is None."""

    choose: Callable[[Past], ArrayLike]
    past: Past
    within: checks.Range | None = None
    meets_arms: bool = False

    def draw(self, t: int, learner: Any, plays: Vector) -> None:
        past = self.past
        if t == 0:
            past.rng = np.random.default_rng(self.random.key % 2**64)
        past.round, past.pulls = t, plays.copy()
        name, shape = "the adversary's losses", self.losses.shape
        self.losses[:] = checks.array(name, self.choose(past), shape, self.within)

    def add_to(self, totals: Vector) -> None:
        totals += self.losses

    def teach(self, player: Player, loss: float) -> bool:
        player.learner.write_decision(decision := np.empty(len(self.losses)))
        self.past.decisions.append(int(decision[0]) if self.meets_arms else decision)
        self.past.total_losses = self.past.total_losses + self.losses
        return player.learn(loss, self.losses)


class Adversary(Environment):
    """Your own adaptive adversary. Each run uses a fresh copy of `choose`.

    Args:
        n: The number of arms, experts or coordinates.
        choose: Takes the `Past`, and returns the next round's n losses.

    Examples:
        >>> by_turns = hn.environments.Adversary(2, lambda past: np.eye(2)[past.round % 2])
        >>> hn.simulate(hn.Exp3(2), by_turns, rounds=10, runs=1).regret["exp3"].shape
        (1, 10)
    """

    adversary = "adaptive"
    _range = None

    def __init__(self, n: int, choose: Callable[[Past], ArrayLike]) -> None:
        self.dimension = checks.dimension(n)
        if not callable(choose):
            raise HannanError(f"choose must be a function of the past, not {choose!r}")
        self._choose = choose

    def _new_state(self, rounds: int) -> AdversaryState:
        n = self.dimension
        rng = np.random.default_rng(0)
        past = Past(rounds=rounds, pulls=np.zeros(n), total_losses=np.zeros(n), rng=rng)
        return self._make(AdversaryState, choose=copy.deepcopy(self._choose), past=past)

    def _meet(
        self, learner: Learner, rounds: int, delay: int, key: int | None
    ) -> tuple[Player, EnvironmentState]:
        state = self._new_state(rounds)
        state.within = None if learner.feedback == "total" else learner._traits.accepted
        state.meets_arms = learner.feedback == "arm"
        return learner._player(delay, False), state
