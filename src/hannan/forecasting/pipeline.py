"""From options to a chain of stages. This is the only list of stages."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hannan.core import checks
from hannan.core.arrays import Vector, constant
from hannan.core.catalogue import build
from hannan.core.errors import HannanError
from hannan.core.jit.state import with_zeros
from hannan.experts.adahedge import AdaHedge
from hannan.experts.base import ExpertState
from hannan.experts.boa import BOA
from hannan.experts.fixed_share import FixedShare
from hannan.experts.hedge import Hedge
from hannan.experts.mlpol import MLpol
from hannan.forecasting.auto.blend import new_auto
from hannan.forecasting.auto.sets import new_auto_sets
from hannan.forecasting.losses import Loss
from hannan.forecasting.reading.sets import MAX_LEVELS
from hannan.forecasting.stages.blend import RuleBlend
from hannan.forecasting.stages.correction import new_correction
from hannan.forecasting.stages.fence import new_fence
from hannan.forecasting.stages.intervals import new_intervals
from hannan.forecasting.stages.sets import PooledRule, RuleSetBlend
from hannan.forecasting.stages.stage import Chain, Parts, chained

MAX_EXPERTS = 100_000
_RULES = {rule.__name__.lower(): rule for rule in (MLpol, BOA, AdaHedge, Hedge, FixedShare)}

# For each row, the parts of its note that are `shown`, and which experts the fence "dropped".
Issued = dict[str, NDArray[Any]]


@dataclass
class Recipe:
    """The options of `combine` or of a `Combiner`, which it checks and puts in their plain form.

    Attributes:
        n: The number of experts.
        members: If each forecast is a set, its quantiles' levels or its classes' positions.
        level: The intervals' percentages, in rising order.
        hierarchy: Whether the forecasts are then made to add up over a hierarchy.
    """

    loss: Loss
    n: int
    members: Vector
    method: str
    options: Any
    gradient: bool
    fence: Any
    correct: bool
    level: Any
    pool: bool = True
    hierarchy: bool = False

    def __post_init__(self) -> None:
        checks.count("the number of experts", self.n, 1, MAX_EXPERTS)
        checks.one_of("method", self.method, ["auto", *_RULES])
        if not isinstance(given := self.options, Mapping | None):
            raise HannanError(f"options must be a dict of the method's keywords, not {given!r}")
        self.options, self.level = dict(given or {}), _percentages(self.level)
        self.gradient = self.options.pop("gradient", self.gradient)
        if self.options and self.method == "auto":
            raise HannanError("the method 'auto' has no options; choose a rule, such as 'hedge'")
        if self.fence is None:
            self.fence = self.method == "auto" and not self.loss.of_chances
        for name in ("gradient", "fence", "correct", "pool"):
            if not isinstance(flag := getattr(self, name), bool | np.bool_):
                raise HannanError(f"{name} must be True or False, not {flag!r}")
            setattr(self, name, bool(flag))
        for name in ("fence", "correct", "level", "hierarchy"):
            if getattr(self, name) and self.loss.of_chances:
                raise HannanError(
                    f"{name} is for quantities, and these forecasts are probabilities"
                )
            if getattr(self, name) and self.of_sets and name != "fence":
                raise HannanError(f"{name} is for point forecasts, not for sets of quantiles")

    @property
    def of_sets(self) -> bool:
        return len(self.members) > 0

    @property
    def pools(self) -> bool:
        """Whether series may share, and any stage has something to share."""
        return self.pool and bool(self.method == "auto" or self.of_sets or self.fence or self.level)

    @property
    def shown(self) -> list[str]:
        """The parts of a note that a result needs."""
        fenced = ["followed", "least", "most"] * (self.fence and not self.of_sets)
        extras = ["blended"] * self.correct + ["ends"] * bool(self.level)
        return ["combined", "weights", *fenced, *extras, *["unit", "signed"] * self.hierarchy]


def _percentages(level: Any) -> tuple[float, ...]:
    if level is None:
        return ()
    several = isinstance(level, Iterable) and not isinstance(level, str)
    levels = sorted({checks.number("level", each) for each in (level if several else [level])})
    checks.count("the number of levels", len(levels), 0, MAX_LEVELS)
    for each in levels:
        if not 1 < each < 100:
            raise HannanError(f"level is a percentage between 1 and 100, such as 95, not {each:g}")
    return tuple(levels)


def new_chain(recipe: Recipe, leads: int) -> tuple[Chain, Parts]:
    """One series' stages, for as many groups of `leads`, and the parts of their note."""
    n, size, of_sets = recipe.n, max(len(recipe.members), 1), recipe.of_sets
    parts, gauges = Parts(n, size), not of_sets and (recipe.method == "auto" or recipe.hierarchy)
    fence = new_fence(parts, n, size, on=recipe.fence, gauges=gauges, of_sets=of_sets)
    stages = [fence, _blend(recipe, parts)]
    if recipe.correct:
        plain = replace(recipe, n=2, method="mlpol", options={}, gradient=True)
        stages.append(new_correction(parts, _blend(plain, parts), leads))
    if recipe.level:
        stages.append(new_intervals(parts, recipe.level, leads))
    return chained(*stages), parts


def _blend(recipe: Recipe, parts: Parts) -> Any:
    n, method, options, loss = recipe.n, recipe.method, recipe.options, recipe.loss
    fields: dict[str, Any] = {"gradient": recipe.gradient, "awake": np.ones(n, np.bool_)}
    if recipe.of_sets:
        levels = constant(recipe.members.astype(np.float64))
        fields |= {"kind": loss.kind, "levels": levels, "slopes": np.zeros(len(levels))}
        if method == "auto":
            return new_auto_sets(n, **fields)
        pool = PooledRule(rule=_rule(n, method, options))
        return with_zeros(RuleSetBlend, n, pool=pool, **fields)
    if method == "auto":
        return new_auto(parts, n, loss=loss.new_state(), **fields)
    per_unit = 0.0
    if options.get("eta") is not None and loss.power:
        # A rate in the user's units is the rate 1 in a unit of its own.
        per_unit = checks.positive("eta", options["eta"]) ** (1 / loss.power)
        options = options | {"eta": 1.0}
    rule = _rule(n, method, options)
    return with_zeros(RuleBlend, n, rule=rule, loss=loss.new_state(per_unit), **fields)


def _rule(n: int, method: str, options: Mapping[str, Any]) -> ExpertState:
    keywords = dict(options)
    if keywords.pop("feedback_range", None) is not None:
        raise HannanError("a combination finds the range of its losses; leave out feedback_range")
    fixed = {"n": n, "feedback_range": None, "delayed": False}
    return build(_RULES[method], keywords, fixed=fixed, what=f"{method} option")._state
