"""The contextual method with its journal in a list, for going through a log."""

import numpy as np

from hannan.core.arrays import Integers, Vector
from hannan.evaluation.log import Log
from hannan.live.methods.contextual.terms import units
from hannan.live.methods.contextual.trainer import Trainer, wait
from hannan.live.model.contexts import checked_context
from hannan.live.model.rows import Arm, Example


class Student:
    """Learns as a `Decider` with the log's arms would, if each reward came at once."""

    def __init__(self, log: Log, discount: float = 1.0) -> None:
        given = log.features
        self._arms = [
            Arm(name, serial, features=checked_context(given.get(name), "an arm's features"))
            for serial, name in enumerate(log.names)
        ]
        self._journal: list[Example] = []
        self._trainer, self._decisions = Trainer(discount=discount), np.zeros(len(log.names), int)
        # The first row has no earlier one, so it borrows the second's reward.
        self._latest = float(log.rewards[1])

    def probabilities(self, context: str, offer: Integers, uniform_share: float) -> Vector:
        own, made = np.full(len(offer), 1 / len(offer)), (self._decisions, len(self._journal))
        if view := self._trainer.view(self._arms):
            view.learner.choose(units(context), view.catalogue, offer, *made, uniform_share, own)
        return own + uniform_share * (1 / len(offer) - own)

    def estimates(self, context: str, offer: Integers) -> Vector:
        """These arms' rewards."""
        view = self._trainer.view(self._arms)
        if view is None or view.learner.low == view.learner.high:
            return np.full(len(offer), self._latest)
        return view.estimates(context, offer)

    def learn(self, position: int, reward: float, context: str) -> None:
        journal, arm, self._latest = self._journal, self._arms[position], reward
        number = len(journal) + 1
        journal.append(
            Example(number, number, arm.name, 1, reward, None, 1.0, arm.features, context)
        )
        self._decisions[position] += 1
        if number - self._trainer.taught >= wait(self._trainer.taught):
            self._trainer.advance(lambda after, through: journal[after:through], number)
