"""The steps of a learner over arms, and the Rule that is made of them."""

from hannan.arms.learnt_range import LearntRange
from hannan.core.arrays import Vector, assign
from hannan.core.jit.state import State
from hannan.core.player import LearnerRule
from hannan.core.random import Random

UNDECIDED = -1
# With no declared range, feedback beyond this could overflow a sum.
LARGEST = 1e200
_ARM, _PROBABILITY = range(2)


class ArmState(State):
    """The steps of a learner over arms. They see rewards rescaled to [0, 1].

    A subclass defines `learn`. If it does not keep `probabilities` current there, it also defines
    `choose` and `weigh`. `act` and `update` serve the public methods of the same names.

    If it `learns_range`, that takes the place of `low` and `high`, and it must define `stretch`.
    """

    random: Random
    probabilities: Vector
    low: float
    high: float
    learnt_range: LearntRange
    learns_range: bool = False
    pending: int = UNDECIDED
    pending_probability: float = 1.0

    def choose(self) -> int:
        return self.random.choice(self.probabilities)

    def weigh(self) -> None:
        """Bring `probabilities` up to date."""

    def learn(self, arm: int, reward: float, probability: float) -> None:
        raise NotImplementedError

    def stretch(self, factor: float, shift: float) -> None:
        """The range has moved, so that each past reward r is now factor * r + shift."""

    def act(self) -> int:
        self.pending = self.choose()
        self.pending_probability = self.probabilities[self.pending]
        return self.pending

    def rescale(self, value: float, is_loss: bool) -> float:
        if self.learns_range:
            return self.place(1.0 - value if is_loss else value)
        return (self.high - value if is_loss else value - self.low) / (self.high - self.low)

    def place(self, reward: float) -> float:
        """Let the learnt range follow `reward`, and return its place there."""
        learnt = self.learnt_range
        low, width = learnt.low, learnt.width
        if learnt.follow(reward):
            self.stretch(width / learnt.width, (low - learnt.low) / learnt.width)
        return (reward - learnt.low) / learnt.width

    def update(self, value: float, is_loss: bool) -> None:
        self.learn(self.pending, self.rescale(value, is_loss), self.pending_probability)
        self.pending = UNDECIDED

    def try_update(self, value: float, is_loss: bool) -> bool:
        """`update`, if a decision is waiting and `value` is plainly in range."""
        fits = abs(value) <= LARGEST if self.learns_range else self.low <= value <= self.high
        allowed = fits and self.pending != UNDECIDED
        if allowed:
            self.update(value, is_loss)
        return allowed


class ArmRule(LearnerRule):
    """A note holds the arm, and the probability that it had."""

    steps: ArmState
    hears_rewards: bool
    arm: int = 0

    @property
    def note_size(self) -> int:
        return 2

    def decide(self, given: Vector, note: Vector) -> None:
        self.pull(note)

    def learn(self, note: Vector, loss: float) -> None:
        self.credit(note, loss)

    def pull(self, note: Vector) -> None:
        self.steps.pending = UNDECIDED  # a decision from `act` can no longer be answered
        note[_ARM] = self.arm = arm = self.steps.choose()
        note[_PROBABILITY] = self.steps.probabilities[arm]

    def credit(self, note: Vector, loss: float) -> None:
        self.steps.learn(int(note[_ARM]), self.reward(loss), note[_PROBABILITY])

    def reward(self, loss: float) -> float:
        told = 1.0 - loss if self.hears_rewards else loss
        return self.steps.rescale(told, not self.hears_rewards)

    def cost(self, losses: Vector) -> float:
        return losses[self.arm]  # type: ignore[no-any-return]

    def add_to(self, plays: Vector) -> None:
        plays[self.arm] += 1.0

    def write_decision(self, out: Vector) -> None:
        out[0] = self.arm

    def first_share(self) -> float:
        self.steps.weigh()
        return self.steps.probabilities[0]  # type: ignore[no-any-return]

    def mixed_play(self, out: Vector) -> None:
        self.steps.weigh()
        assign(out, self.steps.probabilities)
