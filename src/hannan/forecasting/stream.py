"""Showing one series' rows to a chain, as they come."""

import math

from hannan.core.arrays import Vector
from hannan.core.jit.state import State
from hannan.core.rule import Waiting
from hannan.forecasting.stages.stage import (
    COMBINED,
    DEVIATION,
    DROPPED,
    FOLLOWED,
    LEAD,
    TAUGHT,
    Chain,
    teaches,
)

# What `predict` gives when the ring of notes is full, and for a forecast that is out of range.
FULL, REFUSED = -math.inf, math.inf


class Stream(State):
    """The oldest `answered` notes have their outcomes, each as its last number.

    `first_dropped` and `first_clipped` count rows from 1, and are 0 until the fence has acted.
    """

    chain: Chain
    waiting: Waiting
    delay: int
    low: float
    high: float
    predicted: int = 0
    answered: int = 0
    first_dropped: int = 0
    first_clipped: int = 0

    def predict(self, forecasts: Vector) -> float:
        for forecast in forecasts:
            if forecast < self.low or forecast > self.high:
                return REFUSED
        waiting, has_learnt = self.waiting, False
        while self.answered and waiting.count > self.delay:
            note = waiting.notes[waiting.take()]
            self.answered -= 1
            if teaches(note, note[-1]):
                self.chain.learn(note, note[-1])
                has_learnt = True
                if note[TAUGHT] != note[-1] and not self.first_clipped:
                    self.first_clipped = self.predicted - waiting.count
        if has_learnt:
            self.chain.end_round()
        if waiting.is_full():
            return FULL
        note = waiting.notes[waiting.add()]
        note[LEAD], note[DEVIATION] = waiting.count - 1, math.nan
        self.chain.decide(forecasts, note)
        self.predicted += 1
        if note[DROPPED] and not (note[FOLLOWED] or self.first_dropped):
            self.first_dropped = self.predicted
        return note[COMBINED]  # type: ignore[no-any-return]

    def answer(self, outcome: float) -> bool:
        if self.answered == self.waiting.count:
            return False
        self.waiting.notes[self.waiting.row(self.answered), -1] = outcome
        self.answered += 1
        return True
