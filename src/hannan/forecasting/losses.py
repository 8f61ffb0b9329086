"""The losses that a combination can minimise."""

import math
from dataclasses import dataclass

from hannan.core import checks
from hannan.core.arrays import Vector
from hannan.core.errors import HannanError
from hannan.core.jit.kernel import inline_kernel
from hannan.core.jit.state import State

SQUARE, LINEAR, RELATIVE, LOG = range(4)

LEAST_PROBABILITY = 1e-12
LARGEST_VALUE = 1e300
# In the working unit. The cap keeps sums of squares finite after any outlier.
LARGEST_ERROR = 1e100
# A difference below this share of the values is rounding, which must not pass for evidence.
_NOISE = 1e-14


@inline_kernel
def _probability(p: float) -> float:
    return min(max(p, LEAST_PROBABILITY), 1 - LEAST_PROBABILITY)


class LossState(State):
    """Turns one row at a time into errors and regrets, in a unit that suits the series."""

    kind: int
    over: float
    under: float
    per_unit: float  # 0 until the first error sets it
    outcome: float = 0.0
    noise: float = 0.0

    def begin_row(self, forecasts: Vector, combined: float, outcome: float) -> None:
        self.outcome = outcome
        if self.kind == RELATIVE:
            self.per_unit = 1 / max(abs(outcome), 1 / LARGEST_VALUE)
        elif self.per_unit == 0:
            largest = 0.0
            for i in range(len(forecasts)):
                if abs(forecasts[i] - outcome) > largest:
                    largest = abs(forecasts[i] - outcome)
            self.per_unit = 1 / largest if largest > 1 / LARGEST_VALUE else 0.0
        self.noise = _NOISE * (abs(outcome) + abs(combined)) * self.per_unit

    def error(self, forecast: float) -> float:
        """The forecast less the outcome. NaN stays NaN."""
        error = (forecast - self.outcome) * self.per_unit
        error = LARGEST_ERROR if error > LARGEST_ERROR else error
        error = -LARGEST_ERROR if error < -LARGEST_ERROR else error
        return 0.0 if abs(error) <= self.noise else error

    def errors(self, forecasts: Vector, out: Vector) -> None:
        for i in range(len(forecasts)):
            out[i] = self.error(forecasts[i])

    def cost(self, error: float) -> float:
        if self.kind == SQUARE:
            return error * error
        if self.kind == LOG:
            p = _probability(error + self.outcome)
            return -self.outcome * math.log(p) - (1 - self.outcome) * math.log1p(-p)
        return self.over * error if error > 0 else -self.under * error

    def slope(self, error: float) -> float:
        if self.kind == SQUARE:
            return 2 * error
        if self.kind == LOG:
            p = _probability(error + self.outcome)
            return error / (p * (1 - p))
        return self.over if error > 0 else -self.under if error < 0 else 0.0

    def regrets(self, own: float, errors: Vector, gradient: bool, out: Vector) -> None:
        """The regret of a forecast with the error `own` against each of `errors`; 0 for NaN."""
        noise = self.noise
        if gradient:
            slope = self.slope(own)
            for i in range(len(errors)):
                gap = own - errors[i]
                out[i] = slope * gap if abs(gap) > noise else 0.0
        else:
            paid = self.cost(own)
            for i in range(len(errors)):
                out[i] = paid - self.cost(errors[i]) if abs(own - errors[i]) > noise else 0.0


@dataclass(frozen=True)
class Loss:
    """A loss, with the score that reports it.

    Attributes:
        power: The loss scales as the data's unit to this power.
        over: The cost of a unit of error above the outcome, for a piecewise linear loss.
        under: The same below the outcome.
    """

    name: str
    metric: str
    kind: int
    power: int
    over: float = 1.0
    under: float = 1.0

    @property
    def of_chances(self) -> bool:
        """Whether the forecasts are probabilities."""
        return self.power == 0 and self.kind != RELATIVE

    @property
    def accepted(self) -> checks.Range:
        return (0.0, 1.0) if self.of_chances else (-LARGEST_VALUE, LARGEST_VALUE)

    def objection(self, value: float) -> str:
        """Why a forecast or an outcome cannot be used."""
        if self.of_chances:
            return f"the {self.metric} needs values from 0 to 1, not {value:g}"
        if value == 0:
            return "the percentage loss is undefined for an outcome of 0; use the absolute loss"
        return f"{value:g} is too large; values must be finite, and within {LARGEST_VALUE:g}"

    def new_state(self, per_unit: float = 0.0) -> LossState:
        per_unit = per_unit if self.power else 1.0
        return LossState(kind=self.kind, over=self.over, under=self.under, per_unit=per_unit)


def choose_set_loss(name: str, sets: str) -> Loss:
    """The loss of a whole set. For quantiles it is the same whether or not it is named."""
    losses = {
        "quantile": dict.fromkeys(("pinball", "square"), Loss("pinball", "WIS", LINEAR, 1)),
        "category": {
            "log": choose_loss("log", None),
            "square": Loss(name, "Brier score", SQUARE, 0),
        },
    }[sets]
    if name not in losses:
        raise HannanError(f"with {sets}, the loss must be {next(iter(losses))!r}, not {name!r}")
    return losses[name]


def choose_loss(name: str, quantile: float | None) -> Loss:
    level = 0.5 if quantile is None else checks.fraction("quantile", quantile)
    losses = [
        Loss("square", "RMSE", SQUARE, 2),
        Loss("absolute", "MAE", LINEAR, 1),
        Loss("percentage", "MAPE", RELATIVE, 0),
        Loss("pinball", "pinball loss", LINEAR, 1, 1 - level, level),
        Loss("log", "log loss", LOG, 0),
    ]
    by_name = {loss.name: loss for loss in losses}
    loss = by_name[checks.one_of("loss", name, by_name)]
    if quantile is not None and name != "pinball":
        raise HannanError(f"quantile applies only to the pinball loss, and the loss is {name!r}")
    return loss
