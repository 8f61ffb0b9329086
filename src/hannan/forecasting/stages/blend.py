"""The stage that weighs the experts' point forecasts."""

import math

from hannan.core.arrays import Mask, Scratch, Vector
from hannan.experts.base import ExpertState, mix
from hannan.forecasting.losses import LossState
from hannan.forecasting.stages.stage import BLENDED, COMBINED, TAUGHT, Stage


class Blend(Stage):
    """Notes the weights of the forecasts that were kept, and their weighted mean."""

    loss: LossState
    gradient: bool
    awake: Scratch[Mask]
    values: Scratch[Vector]
    errors: Scratch[Vector]
    regrets: Scratch[Vector]

    def weigh(self, weights: Vector, note: Vector) -> None:
        """Weigh the `values` of those `awake`."""
        raise NotImplementedError

    def credit(self, own: float, note: Vector) -> None:
        """Learn from the experts' `errors`, and from the blend's `own`."""
        raise NotImplementedError

    def decide(self, given: Vector, note: Vector) -> None:
        n = len(self.awake)
        weights, kept = note[COMBINED + 1 :][:n], note[COMBINED + 1 + n :][:n]
        note[BLENDED] = note[COMBINED] = self.combine(kept, weights, note)

    def learn(self, note: Vector, outcome: float) -> None:
        n = len(self.awake)
        self.compare(note[COMBINED + 1 + n :][:n], note[BLENDED], note)

    def combine(self, forecasts: Vector, weights: Vector, note: Vector) -> float:
        """The weighted mean of `forecasts`, or NaN if all of them are."""
        awake, values, present = self.awake, self.values, False
        for i in range(len(forecasts)):
            forecast = forecasts[i]
            awake[i] = forecast == forecast
            values[i] = forecast if forecast == forecast else 0.0
            present |= forecast == forecast
        if not present:
            weights[:] = math.nan
            return math.nan
        self.weigh(weights, note)
        return mix(weights, values)

    def compare(self, forecasts: Vector, combined: float, note: Vector) -> None:
        """Learn how `forecasts`, and their weighted mean, fared against the note's outcome."""
        self.loss.begin_row(forecasts, combined, note[TAUGHT])
        self.loss.errors(forecasts, self.errors)
        self.credit(self.loss.error(combined), note)


class RuleBlend(Blend):
    """One expert rule, which learns from each row as it comes."""

    rule: ExpertState

    def weigh(self, weights: Vector, note: Vector) -> None:
        self.rule.weigh(self.awake, weights)

    def credit(self, own: float, note: Vector) -> None:
        self.loss.regrets(own, self.errors, self.gradient, self.regrets)
        self.rule.credit(self.regrets)
