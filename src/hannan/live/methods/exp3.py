"""Exponential weights on each arm's estimated regret, for rewards that react to the choices.

Regret, not loss, so that an arm neither gains nor falls behind while it is unavailable. The sums
are kept in the user's units, as the range and the meaning of silence may change.
"""

import math
from collections.abc import Sequence

import numpy as np

from hannan.arms.base import importance_weighted
from hannan.core.arrays import Integers, Matrix, Vector, softmax
from hannan.core.jit.kernel import kernel
from hannan.live.model.knowledge import Knowledge
from hannan.live.model.method import Method
from hannan.live.model.rows import Decision
from hannan.live.model.spans import Records
from hannan.live.model.standing import STILL

# Discounted sums over the decisions that offered an arm, of 1 and of its edge, which is
# 1 / probability where it was chosen, less 1. Those with a reward also have reward times edge.
_OFFERED, _EDGE, _HEARD, _HEARD_EDGE, _GAIN, _COLUMNS = range(6)
_Row = tuple[int, int, float]  # a decision's arm, number and probability
_Terms = tuple[float, float, float]


@kernel
def _add(sums: Matrix, records: Records, offer: Integers, row: _Row, terms: _Terms) -> None:
    """`terms` are a decision's weight, that of its reward, and the reward times its weight."""
    arm, number, chance = row
    if arm < 0 or number < records[arm]["first"]:
        return
    for position in offer:
        if position >= 0 and number >= records[position]["first"]:
            own, edge = sums[position], importance_weighted(1.0 * (position == arm), chance) - 1.0
            own[_OFFERED] += terms[0]
            own[_EDGE] += terms[0] * edge
            own[_HEARD] += terms[1]
            own[_HEARD_EDGE] += terms[1] * edge
            own[_GAIN] += terms[2] * edge


@kernel
def _losses(
    sums: Matrix, offer: Integers, low: float, high: float, silence: float, out: Vector
) -> float:
    """Set `out` to minus each regret, and return the rounds. `silence` is NaN if it is ignored.

    In expectation a pending ticket moves every regret alike, so it need not wait to be overdue.
    """
    rounds = 0.0
    for i in range(len(offer)):
        own = sums[offer[i]]
        loss = high * own[_HEARD_EDGE] - own[_GAIN]
        if not math.isnan(silence):
            loss += (high - silence) * (own[_EDGE] - own[_HEARD_EDGE])
        out[i] = loss / (high - low) if low < high else 0.0
        rounds = max(rounds, own[_HEARD] if math.isnan(silence) else own[_OFFERED])
    return rounds + 1.0


class Exp3Method(Method):
    columns = _COLUMNS

    def spread(self, losses: Vector, rounds: float, out: Vector) -> None:
        softmax(losses, -math.sqrt(math.log(len(out)) / (len(out) * rounds)), out)

    def weigh(self, model: Knowledge, offer: Integers, context: str | None, out: Vector) -> None:
        self.spread(*self._losses(model, offer), out)

    def issued(self, model: Knowledge, rows: Sequence[Decision]) -> None:
        if self.settings.discount < 1:
            model.own[:] *= self.settings.discount ** len(rows)
        for row in rows:
            self._add(model, row, True, False, 0.0)

    def settled(
        self, model: Knowledge, rows: Sequence[Decision], rewards: Sequence[float] | None
    ) -> None:
        for row, reward in zip(rows, rewards or (), strict=False):
            self._add(model, row, False, row.reward is None, reward - (row.reward or 0.0))

    def taught(self, model: Knowledge, weight: Vector, mean: Vector) -> None:
        """As if the arms had met for that many rounds. One without rows keeps up with the best."""
        model.own[:, [_OFFERED, _HEARD]] += (rounds := weight.sum())
        model.own[weight > 0, _GAIN] += rounds * (mean - mean[weight > 0].max())[weight > 0]

    def newcomer(self, model: Knowledge) -> Vector:
        """Level with the leader, so that it is tried."""
        losses, _ = self._losses(model, np.arange(len(model.own)))
        return model.own[losses.argmin()].copy()  # type: ignore[no-any-return]

    def _losses(self, model: Knowledge, offer: Integers) -> tuple[Vector, float]:
        standing, silence = model.standing(STILL), model.silence_value()
        low, high = self.settings.feedback_range or (standing.low, standing.high)
        losses, quiet = np.empty(len(offer)), math.nan if silence is None else silence
        return losses, _losses(model.own, offer, low, high, quiet, losses)

    def _add(self, model: Knowledge, row: Decision, made: bool, heard: bool, gain: float) -> None:
        weight, roster = self.settings.discount ** (model.count - row.number), model.roster
        chosen = roster.positions.get(row.arm, -1), row.number, float(row.probability)
        terms = made * weight, heard * weight, gain * weight
        _add(model.own, model.records, roster.offered(row.offer), chosen, terms)


METHOD = Exp3Method
