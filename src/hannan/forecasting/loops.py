"""The compiled loops that show rows to chains: a whole panel's, or one series' as they come."""

import math
from typing import Any

from hannan.core.arrays import Integers, Mask, Matrix, Vector
from hannan.core.jit.bank import Bank
from hannan.core.jit.kernel import kernel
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


@kernel
def take_turns(
    bank: Bank, plan: tuple[Any, ...], notes: Matrix, places: Integers, shown: Matrix, dropped: Mask
) -> None:
    """Forecast or learn from each of the `rows`, and copy those `places` of each new note."""
    rows, learns, series, slots, forecasts, outcomes, leads, deviations = plan
    learner = -1  # the series whose round is under way
    for turn in range(len(rows)):
        row = rows[turn]
        chain, note = bank[series[row]], notes[slots[row]]
        if learner >= 0 and not (learns[turn] and series[row] == learner):
            bank[learner].end_round()
            learner = -1
        if not learns[turn]:
            note[LEAD], note[DEVIATION] = leads[row], deviations[row]
            chain.decide(forecasts[row], note)
            for j in range(len(places)):
                shown[row, j] = note[places[j]]
            if note[DROPPED]:
                chain.first.mark_dropped(note, dropped[row])
        elif teaches(note, outcomes[row]):
            chain.learn(note, outcomes[row])
            learner = series[row]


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
