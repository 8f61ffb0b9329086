"""What the user asked for, checked once, and the steps that follow from it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Vector
from hannan.core.errors import HannanError
from hannan.forecasting.losses import Loss, choose_loss, choose_set_loss
from hannan.forecasting.methods import check_method, new_blend, new_rule
from hannan.forecasting.stages.blend import Blend
from hannan.forecasting.stages.correction import Correction, new_correction
from hannan.forecasting.stages.fence import Fence, new_fence
from hannan.forecasting.stages.sets import SetBlend, new_set_blend

MAX_LEVELS = 1_000


@dataclass(frozen=True)
class Recipe:
    """The options of `combine` or of a `Combiner`.

    Attributes:
        sets: "quantile" or "category" where each forecast is a set of numbers, or else None.
        levels: The intervals' percentages, in rising order.
    """

    loss: Loss
    sets: str | None
    method: str
    options: Mapping[str, Any]
    gradient: bool
    fence: bool
    correct: bool
    levels: tuple[float, ...]

    def new_fence(self, n: int, size: int = 1) -> Fence | None:
        return new_fence(n, size, clips=not self.sets) if self.fence else None

    def new_blend(self, n: int) -> Blend:
        return new_blend(n, self.loss, self.method, self.options, self.gradient)

    def new_set_blend(self, n: int, levels: Vector, series: int = 1) -> SetBlend:
        checks.memory("the weights of every series", 200 * n * series)
        rule = new_rule(n, self.method, self.options)
        return new_set_blend(n, self.loss.kind, levels, series, rule, self.gradient)

    def new_correction(self) -> Correction | None:
        return new_correction(new_blend(2, self.loss, "mlpol", {}, True)) if self.correct else None


def read_recipe(
    *,
    loss: str,
    quantile: Any,
    sets: str | None,
    method: str,
    options: Mapping[str, Any] | None,
    gradient: bool,
    fence: bool | None,
    correct: bool,
    level: float | Iterable[float] | None,
) -> Recipe:
    measure = choose_set_loss(loss, sets) if sets else choose_loss(loss, quantile)
    if sets and quantile is not None:
        raise HannanError("give quantile or category, not both")
    check_method(method)
    if not isinstance(options, Mapping | None):
        raise HannanError(f"options must be a dict of the method's keywords, not {options!r}")
    keywords = dict(options or {})
    gradient = flag("gradient", keywords.pop("gradient", gradient))
    chances = measure.of_chances
    fence = method == "auto" and not chances if fence is None else flag("fence", fence)
    correct, levels = flag("correct", correct), _levels(level)
    for name, asked in {"fence": fence, "correct": correct, "level": levels}.items():
        if asked and chances:
            raise HannanError(f"{name} is for quantities, and these forecasts are probabilities")
        if asked and sets and name != "fence":
            raise HannanError(f"{name} is for point forecasts, not for sets of quantiles")
    return Recipe(measure, sets, method, keywords, gradient, fence, correct, levels)


def flag(name: str, value: Any) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise HannanError(f"{name} must be True or False, not {value!r}")
    return bool(value)


def _levels(level: Any) -> tuple[float, ...]:
    if level is None:
        return ()
    several = isinstance(level, Iterable) and not isinstance(level, str)
    levels = sorted({checks.number("level", each) for each in (level if several else [level])})
    checks.count("the number of levels", len(levels), 0, MAX_LEVELS)
    for each in levels:
        if not 1 < each < 100:
            raise HannanError(f"level is a percentage between 1 and 100, such as 95, not {each:g}")
    return tuple(levels)
