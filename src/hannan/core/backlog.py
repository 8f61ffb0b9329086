"""Late feedback: counting the decisions that wait for it, and the bounds that allow for it."""

import abc

from hannan.core import checks
from hannan.core.guarantee import Guarantee
from hannan.core.jit.state import State
from hannan.core.learner import BuiltinLearner
from hannan.core.traits import Conditions


class Backlog(State):
    """The rates for delay depend on t, and on D: the decisions waiting in each round, summed."""

    rounds: int = 0
    waiting: int = 0
    waited: float = 0.0

    def decide(self) -> None:
        self.rounds += 1
        self.waited += self.waiting
        self.waiting += 1

    def learn(self) -> None:
        """A result that no decision waits for, such as a logged one, is a round without delay."""
        if self.waiting == 0:
            self.decide()
        self.waiting -= 1

    def next_round(self) -> float:
        return self.rounds + 1.0

    def next_total(self) -> float:
        """D, if the next decision were made now."""
        return self.waited + self.waiting


class DelayTolerant(BuiltinLearner):
    """A learner with a proof that covers late feedback."""

    def guarantee(self, rounds: int, *, delay: int = 0) -> Guarantee | None:
        """The bound on regret after `rounds` rounds, or None where no proof covers this learner.

        Args:
            rounds: The number of decisions.
            delay: The most decisions that are made between any one and its feedback.
        """
        if checks.count("delay", delay, 0) == 0:
            return super().guarantee(rounds)
        return self._late_guarantee(checks.count("rounds", rounds), int(delay))

    @abc.abstractmethod
    def _late_guarantee(self, rounds: int, delay: int) -> Guarantee | None: ...

    def _guarantee(self, rounds: int) -> Guarantee | None:
        return self._late_guarantee(rounds, 0)

    def _guarantee_under(self, conditions: Conditions, rounds: int) -> Guarantee | None:
        if conditions.delay:
            return self._late_guarantee(rounds, conditions.delay)
        return super()._guarantee_under(conditions, rounds)
