"""A second learner as the environment."""

import copy
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Matrix, Vector, constant
from hannan.core.errors import HannanError, under
from hannan.core.learner import DecisionSet, Learner, random_of
from hannan.core.player import Player
from hannan.core.random import Random
from hannan.simulation.environments.base import (
    Environment,
    EnvironmentState,
    Tally,
    check_delay,
    check_range,
    far_points,
    parameters,
    total_range,
)
from hannan.simulation.record import Record


class GameState(EnvironmentState):
    """Row i of a player's payoffs is what its action i wins against each of the other's.

    A loss is the player's offset less its payoff. The offset is 1 for a learner over arms, which
    then hears the payoff itself as a reward. `random` is the rival's own stream. The `extras` are
    the rival's: the sums of its loss vectors and of its plays, and then its own total loss.
    """

    rival: Player
    payoffs: Matrix
    rival_payoffs: Matrix
    offset: float
    rival_offset: float
    rival_losses: Vector

    def draw(self, t: int, learner: Any, plays: Vector) -> None:
        self.rival.decide(self.context)
        self.rival.learner.add_to(self.extras[len(self.rival_losses) : -1])
        for i in range(len(self.losses)):
            self.losses[i] = self.offset - self.rival.learner.cost(self.payoffs[i])

    def teach(self, player: Player, loss: float) -> bool:
        for j in range(len(self.rival_losses)):
            self.rival_losses[j] = self.rival_offset - player.learner.cost(self.rival_payoffs[j])
            self.extras[j] += self.rival_losses[j]
        rival_loss = self.rival.learner.cost(self.rival_losses)
        self.extras[-1] += rival_loss
        if not self.rival.learn(rival_loss, self.rival_losses):
            raise HannanError("a payoff of the rival is outside its feedback_range: widen that")
        return player.learn(loss, self.losses)


class Game(Environment):
    """A repeated game, in which the learner picks the row and a rival learner picks the column.

    Both move at the same time, and each run has a fresh copy of the rival. A learner over arms
    hears its payoff as a reward. The others hear minus each payoff as a loss. The result also has
    `rival_regret` and `rival_pulls`.

    Args:
        payoffs: What the learner wins, with a row for each of its actions and a column for each of
            the rival's.
        rival: Any learner with as many arms or coordinates as there are columns.
        rival_payoffs: What the rival wins, in the same layout. By default it loses what the
            learner wins: it gets minus the payoff, or 1 minus it if all payoffs are from 0 to 1.

    Examples:
        >>> game = hn.environments.Game([[3, -1], [-1, 1]], hn.AdaHedge(2))
        >>> result = hn.simulate(hn.AdaHedge(2), game, rounds=5000, runs=1)
        >>> (result.pulls["adahedge"] / 5000).round(1)
        array([[0.3, 0.7]])
    """

    adversary = "adaptive"
    _gives_rewards = True

    def __init__(
        self, payoffs: ArrayLike, rival: Learner, *, rival_payoffs: ArrayLike | None = None
    ) -> None:
        self._payoffs: Matrix = parameters("payoffs", payoffs, 2, (-1e100, 1e100))
        self.dimension, columns = self._payoffs.shape
        if rival_payoffs is None:
            is_share = self._payoffs.min() >= 0 and self._payoffs.max() <= 1
            rival_payoffs = float(is_share) - self._payoffs
        theirs = checks.array("rival_payoffs", rival_payoffs, self._payoffs.shape, (-1e100, 1e100))
        self._rival_payoffs = constant(theirs.T)
        if not isinstance(rival, Learner) or rival._traits.features:
            raise HannanError(f"rival must be a Learner that takes no context, not {rival!r}")
        if (m := rival.domain.dimension) != columns:
            raise HannanError(
                f"the rival has {m} arms or coordinates, but there are {columns} columns"
            )
        self._rival, self._extras = copy.deepcopy(rival), 2 * columns + 1

    def _arguments(self) -> dict[str, Any]:
        return super()._arguments() | {"rival": self._rival}

    def _new_state(self, rounds: int) -> EnvironmentState:
        raise NotImplementedError("its state depends on the learner: see _meet")

    def _meet(
        self, learner: Learner, rounds: int, delay: int, key: int | None
    ) -> tuple[Player, EnvironmentState]:
        fresh = copy.deepcopy(self._rival._under_delay(delay))
        fresh._rekey(key or 0)
        rival = fresh._player(delay, True)
        state = self._make(
            GameState,
            random=random_of(rival) or Random(key=0),
            rival=rival,
            payoffs=self._payoffs,
            rival_payoffs=self._rival_payoffs,
            offset=learner.feedback == "arm",
            rival_offset=fresh.feedback == "arm",
            rival_losses=np.zeros(fresh.domain.dimension),
        )
        return learner._player(delay, True), state

    def _check(self, learner: Learner, rounds: int, delay: int) -> None:
        _check_side(learner, self._payoffs, self._rival.domain)
        with under("the rival"):
            check_delay(self._rival, delay)
            _check_side(self._rival, self._rival_payoffs, learner.domain)

    def _tally(self, domain: DecisionSet, record: Record) -> Tally:
        m, extras = self._rival.domain.dimension, record.extras
        least = self._least(self._rival.domain, extras[:, :, :m], record.checkpoints)
        return super()._tally(domain, record) | {
            "rival_regret": extras[:, :, -1] - least,
            "rival_pulls": extras[:, -1, m:-1],
        }


def _check_side(learner: Learner, payoffs: Matrix, others: DecisionSet) -> None:
    learner.domain._lowest(np.ones((1, len(payoffs))))  # refuses a domain with no best point
    heard = payoffs if learner.feedback == "arm" else 0.0 - payoffs
    if learner.feedback == "total":
        given = total_range(learner.domain, far_points(others) @ heard.T)
    else:
        given = total_range(others, heard)
    check_range(learner, given, "Game")
