"""The one way in which a learner is played, whatever its family, delay or environment."""

import inspect
import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hannan.core import checks
from hannan.core.arrays import Matrix, Vector, assign, dot
from hannan.core.jit.kernel import kernel
from hannan.core.jit.state import State, is_compiled
from hannan.core.rule import Rule, Waiting, new_waiting


class LearnerRule(Rule):
    """A Rule whose decisions have losses. It is `given` a context, which is empty for most."""

    def cost(self, losses: Vector) -> float:
        """The loss of the latest decision."""
        raise NotImplementedError

    def add_to(self, plays: Vector) -> None:
        """Add the latest decision, an arm counting as a unit vector."""
        raise NotImplementedError

    def write_decision(self, out: Vector) -> None:
        """Write the latest decision: a point, or one number for an arm."""
        raise NotImplementedError

    def first_share(self) -> float:
        """The probability of the first arm, or the mean first coordinate, in the next play."""
        raise NotImplementedError

    def mixed_play(self, out: Vector) -> None:
        """Write the arms' probabilities in the next play, or else the next point."""
        raise NotImplementedError

    def certified(self) -> float:
        """The bound on its regret that it has earned so far, or NaN if it keeps none."""
        return math.nan


class Outcomes(State):
    """What a learner will hear, in the same `rows` as its notes: by default, every loss."""

    rows: Any

    def keep(self, row: int, loss: float, losses: Vector) -> bool:
        """False if the outcome is out of the learner's range."""
        assign(self.rows[row], losses)
        return True


class BanditOutcomes(Outcomes):
    """Only the decision's own loss. NaN, for one that was not measured, is let through."""

    low: float = -math.inf
    high: float = math.inf

    def keep(self, row: int, loss: float, losses: Vector) -> bool:
        self.rows[row] = loss
        return not (loss < self.low or loss > self.high)


class Player(State):
    """A learner, and its decisions that wait. It learns from the oldest once the ring is full."""

    learner: LearnerRule
    waiting: Waiting
    outcomes: Outcomes

    def decide(self, given: Vector) -> None:
        self.learner.decide(given, self.waiting.notes[self.waiting.add()])

    def learn(self, loss: float, losses: Vector) -> bool:
        """End the round in which the decision had this `loss`. False if that is out of range.

        For a convex loss, `losses` is its gradient at the decision.
        """
        waiting, outcomes = self.waiting, self.outcomes
        if not outcomes.keep(waiting.row(waiting.count - 1), loss, losses):
            return False
        if waiting.is_full():
            due = waiting.take()
            self.learner.learn(waiting.notes[due], outcomes.rows[due])
        return True


def new_player(learner: LearnerRule, outcomes: Outcomes) -> Player:
    """A player whose delay is one less than the number of rows in `outcomes`."""
    waiting = new_waiting(len(outcomes.rows), learner.note_size)
    if not is_compiled(learner):
        # Lists keep the ring's steps in Python too, where calling them is quicker.
        waiting = Waiting(notes=list(waiting.notes))  # type: ignore[arg-type]
        outcomes = type(outcomes)(**outcomes.__getstate__() | {"rows": list(outcomes.rows)})
    return Player(learner=learner, waiting=waiting, outcomes=outcomes)


def replay(player: Player, losses: Matrix, given: Matrix, pulls_arms: bool) -> NDArray[Any]:
    """Play a round for each row of `losses` and of `given`, and return the decisions."""
    decisions = np.empty((len(losses), 1), np.int64) if pulls_arms else np.empty(losses.shape)
    loop = _replay if is_compiled(player) else inspect.unwrap(_replay)
    if (row := loop(player, losses, given, decisions)) < len(losses):
        refuse_loss(player, f"the loss of the play in row {row}")
    return decisions.ravel() if pulls_arms else decisions


@kernel
def _replay(player: Player, losses: Matrix, given: Matrix, decisions: Any) -> int:
    """Returns the number of rounds played before a loss out of range."""
    for t in range(len(losses)):
        player.decide(given[t])
        player.learner.write_decision(decisions[t])
        if not player.learn(player.learner.cost(losses[t]), losses[t]):
            return t
    return len(losses)


def refuse_loss(player: Any, name: str) -> None:
    """Raise the error for the loss that `player.learn` has just refused."""
    waiting, outcomes = player.waiting, player.outcomes
    checks.number(name, outcomes.rows[waiting.row(waiting.count - 1)], outcomes.low, outcomes.high)


def hear(feedback: str, decision: Any, losses: Vector) -> Any:
    """The part of a round's `losses` that a learner is told."""
    if feedback == "arm":
        return float(losses[decision])
    if feedback == "total":
        # The compiled loops' own sum, so that both agree to the last bit.
        return dot(np.array(losses, np.float64), np.array(decision, np.float64))
    return losses.copy() if feedback == "full" else np.where(decision > 0, losses, np.nan)


def tell(learner: Any, heard: Any, as_reward: bool = False) -> None:
    if learner.feedback in ("arm", "total"):
        learner.update(**result_of(heard, as_reward))
    else:
        learner.update(heard)


def result_of(loss: float, as_reward: bool) -> dict[str, float]:
    """A bandit's keyword for a loss, which some environments give as the reward 1 - loss."""
    return {"reward": 1.0 - loss} if as_reward else {"loss": loss}
