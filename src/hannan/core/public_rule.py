"""Any learner as a Rule, through its public methods alone. This serves users' own classes."""

import math
from typing import Any

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Vector
from hannan.core.player import LearnerRule, hear, result_of, tell


class PublicRule(LearnerRule):
    """`latest` holds the latest decision, alone. A note holds an arm and its probability.

    Only a learner over arms needs its note, and only when it is `late`.
    """

    learner: Any
    latest: list[Any]
    hears_rewards: bool
    late: bool
    shows_chances: bool

    @property
    def note_size(self) -> int:
        return 2

    def decide(self, given: Vector, note: Vector) -> None:
        learner, n = self.learner, self.learner.domain.dimension
        decision = learner.act(given.copy()) if len(given) else learner.act()
        if learner.feedback != "arm":
            self.latest[:] = [checks.array("the point from act()", decision, (n,)).copy()]
            return
        self.latest[:] = [arm := checks.count("the arm from act()", decision, 0, n - 1)]
        if self.late:
            chance = learner.probabilities[arm] if self.shows_chances else 1.0
            note[:] = arm, max(chance, math.ulp(0.0))

    def learn(self, note: Vector, outcome: Any) -> None:
        learner = self.learner
        if learner.feedback == "arm" and self.late:
            result = result_of(float(outcome), self.hears_rewards)
            learner.observe(int(note[0]), **result, probability=float(note[1]))
        elif isinstance(outcome, np.ndarray):
            tell(learner, hear(learner.feedback, self.latest[0], outcome))
        else:
            tell(learner, outcome, self.hears_rewards and learner.feedback == "arm")

    def cost(self, losses: Vector) -> float:
        kind = "arm" if self.learner.feedback == "arm" else "total"
        return float(hear(kind, self.latest[0], losses))

    def add_to(self, plays: Vector) -> None:
        if self.learner.feedback == "arm":
            plays[self.latest[0]] += 1.0
        else:
            plays += self.latest[0]

    def write_decision(self, out: Vector) -> None:
        out[:] = self.latest[0]

    def first_share(self) -> float:
        return float(self.learner._first_share())

    def mixed_play(self, out: Vector) -> None:
        out[:] = self.learner._mixed_play()
