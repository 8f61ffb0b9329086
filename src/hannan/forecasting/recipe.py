"""What the user asked for, checked once."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from hannan.core import checks
from hannan.core.errors import HannanError
from hannan.experts.adahedge import AdaHedge
from hannan.experts.boa import BOA
from hannan.experts.fixed_share import FixedShare
from hannan.experts.hedge import Hedge
from hannan.experts.mlpol import MLpol
from hannan.forecasting.losses import Loss
from hannan.forecasting.reading.set_layout import MAX_LEVELS

RULES = {rule.__name__.lower(): rule for rule in (MLpol, BOA, AdaHedge, Hedge, FixedShare)}
_PLAIN = ("method", "options", "gradient", "fence", "correct", "pool", "hierarchy")


@dataclass(frozen=True)
class Recipe:
    """The options of `combine` or of a `Combiner`.

    Attributes:
        sets: "quantile" or "category" where each forecast is a set of numbers, or else None.
        levels: The intervals' percentages, in rising order.
        hierarchy: Whether the forecasts are then made to add up over a hierarchy.
    """

    loss: Loss
    sets: str | None
    method: str
    options: Mapping[str, Any]
    gradient: bool
    fence: bool
    correct: bool
    levels: tuple[float, ...]
    pool: bool
    hierarchy: bool

    @property
    def keywords(self) -> dict[str, Any]:
        """The same, by the names of the keywords of `combine`."""
        named = {"loss": self.loss.name, "quantile": self.sets or self.loss.under}
        return named | {"level": self.levels} | {name: getattr(self, name) for name in _PLAIN}

    @property
    def pools(self) -> bool:
        """Whether series may share, and any stage has something to share."""
        return self.pool and bool(self.method == "auto" or self.sets or self.fence or self.levels)


def read_recipe(
    loss: Loss,
    sets: str | None,
    *,
    method: str,
    options: Mapping[str, Any] | None,
    gradient: bool,
    fence: bool | None,
    correct: bool,
    level: float | Iterable[float] | None,
    pool: bool = True,
    hierarchy: bool = False,
) -> Recipe:
    checks.one_of("method", method, ["auto", *RULES])
    if not isinstance(options, Mapping | None):
        raise HannanError(f"options must be a dict of the method's keywords, not {options!r}")
    keywords = dict(options or {})
    gradient = _flag("gradient", keywords.pop("gradient", gradient))
    if keywords and method == "auto":
        raise HannanError("the method 'auto' has no options; choose a rule, such as 'hedge'")
    chances = loss.of_chances
    fence = method == "auto" and not chances if fence is None else _flag("fence", fence)
    correct, levels = _flag("correct", correct), _levels(level)
    asks = {"fence": fence, "correct": correct, "level": levels, "hierarchy": hierarchy}
    for name, asked in asks.items():
        if asked and chances:
            raise HannanError(f"{name} is for quantities, and these forecasts are probabilities")
        if asked and sets and name != "fence":
            raise HannanError(f"{name} is for point forecasts, not for sets of quantiles")
    pool = _flag("pool", pool)
    return Recipe(loss, sets, method, keywords, gradient, fence, correct, levels, pool, hierarchy)


def _flag(name: str, value: Any) -> bool:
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
