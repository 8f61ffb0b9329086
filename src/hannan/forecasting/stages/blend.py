"""The step that weighs the experts' point forecasts."""

import math

from hannan.core.arrays import Mask, Scratch, Vector
from hannan.experts.base import ExpertState, mix
from hannan.forecasting.losses import LossState
from hannan.forecasting.stages.stage import Stage


class Blend(Stage):
    """`given` has the forecasts, with NaN for a missing one, and `out` has their weights.

    The memo's first number is the combined forecast.
    """

    loss: LossState
    gradient: bool
    awake: Scratch[Mask]
    values: Scratch[Vector]
    errors: Scratch[Vector]
    regrets: Scratch[Vector]
    memo_errors: Scratch[Vector]

    @property
    def memo_size(self) -> int:
        return len(self.memo_errors)

    def weigh(self, weights: Vector, memo: Vector) -> None:
        """Weigh the `values` of those `awake`, and fill the memo after its first number."""
        raise NotImplementedError

    def absorb(self) -> None:
        """Learn from `errors` and `memo_errors`."""
        raise NotImplementedError

    def issue(self, given: Vector, out: Vector, memo: Vector) -> float:
        """The combined forecast, or NaN if there are no forecasts."""
        awake, values, present = self.awake, self.values, False
        for i in range(len(given)):
            forecast = given[i]
            awake[i] = forecast == forecast
            values[i] = forecast if forecast == forecast else 0.0
            present |= forecast == forecast
        if present:
            self.weigh(out, memo)
            memo[0] = mix(out, values)
        else:
            out[:] = memo[0] = math.nan
        return memo[0]  # type: ignore[no-any-return]

    def hear(self, given: Vector, memo: Vector, outcome: float) -> float:
        if math.isfinite(outcome) and math.isfinite(memo[0]):
            self.loss.hear(given, memo[0], outcome)
            self.loss.errors(given, self.errors)
            self.loss.errors(memo, self.memo_errors)
            self.absorb()
        return outcome


class RuleBlend(Blend):
    """One expert rule."""

    rule: ExpertState

    def weigh(self, weights: Vector, memo: Vector) -> None:
        self.rule.weigh(self.awake, weights)

    def absorb(self) -> None:
        self.loss.regrets(self.memo_errors[0], self.errors, self.gradient, self.regrets)
        self.rule.credit(self.regrets)
