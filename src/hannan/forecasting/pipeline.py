"""From options to a chain of stages. This is the only list of stages."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Matrix, Vector
from hannan.core.catalogue import build
from hannan.core.errors import HannanError
from hannan.experts.base import ExpertState
from hannan.forecasting.auto.blend import new_auto
from hannan.forecasting.auto.sets import new_auto_sets
from hannan.forecasting.losses import Loss
from hannan.forecasting.recipe import RULES, Recipe
from hannan.forecasting.stages.blend import RuleBlend, blend_fields
from hannan.forecasting.stages.correction import new_correction
from hannan.forecasting.stages.fence import new_fence
from hannan.forecasting.stages.intervals import new_intervals
from hannan.forecasting.stages.sets import PooledRule, RuleSetBlend, set_blend_fields
from hannan.forecasting.stages.stage import Parts, Stage, chained, common_parts

MAX_EXPERTS = 100_000


class Pipeline:
    """One series' stages, before they have learnt anything.

    There are `n` experts, and as many groups of `leads`. If forecasts are sets, they have these
    quantiles' `levels`, or these classes' positions.

    Attributes:
        parts: Those of the stages' note.
        shown: The parts that a result needs, as they lie side by side.
        shown_places: Where each of their numbers is in a note.
    """

    def __init__(self, recipe: Recipe, n: int, levels: Vector, leads: int) -> None:
        self.arguments, self.recipe = (recipe, n, levels, leads), recipe
        self.n = checks.count("the number of experts", n, 1, MAX_EXPERTS)
        size, of_sets = max(len(levels), 1), bool(recipe.sets)
        self.parts = parts = common_parts(n, size)
        gauges = not of_sets and (recipe.method == "auto" or recipe.hierarchy)
        stages = [
            new_fence(parts, n, size, on=recipe.fence, gauges=gauges, of_sets=of_sets),
            _set_blend(recipe, n, levels) if of_sets else _point_blend(recipe, parts, n),
        ]
        shown = ["combined", "weights"] + ["unit", "signed"] * recipe.hierarchy
        shown += ["followed", "least", "most"] * (recipe.fence and not of_sets)
        if recipe.correct:
            mixer = _rule_blend(2, recipe.loss, "mlpol", {}, gradient=True)
            stages.append(new_correction(parts, mixer, leads))
            shown.append("blended")
        if recipe.levels:
            stages.append(new_intervals(parts, recipe.levels, leads))
            shown.append("ends")
        self.chain, self.shown = chained(*stages), Parts()
        self.shown_places = np.r_[*(parts[name] for name in shown)]
        for name in shown:
            self.shown.add(name, parts[name].stop - parts[name].start)

    def new_notes(self, count: int) -> Matrix:
        checks.memory("the forecasts that wait for their outcomes", 8.0 * count * self.parts.size)
        return np.zeros((count, self.parts.size))


def _point_blend(recipe: Recipe, parts: Parts, n: int) -> Stage:
    if recipe.method == "auto":
        return new_auto(parts, n, **blend_fields(n, recipe.loss.new_state(), recipe.gradient))
    return _rule_blend(n, recipe.loss, recipe.method, recipe.options, recipe.gradient)


def _rule_blend(
    n: int, loss: Loss, method: str, options: Mapping[str, Any], gradient: bool
) -> RuleBlend:
    per_unit = 0.0
    if options.get("eta") is not None and loss.power:
        # A rate in the user's units is the rate 1 in a unit of its own.
        per_unit = checks.positive("eta", options["eta"]) ** (1 / loss.power)
        options = {**options, "eta": 1.0}
    fields = blend_fields(n, loss.new_state(per_unit), gradient)
    return RuleBlend(rule=_rule(n, method, options), **fields)


def _set_blend(recipe: Recipe, n: int, levels: Vector) -> Stage:
    fields = set_blend_fields(n, recipe.loss.kind, np.asarray(levels, np.float64), recipe.gradient)
    if recipe.method == "auto":
        return new_auto_sets(n, **fields)
    return RuleSetBlend(pool=PooledRule(rule=_rule(n, recipe.method, recipe.options)), **fields)


def _rule(n: int, method: str, options: Mapping[str, Any]) -> ExpertState:
    keywords = dict(options)
    if keywords.pop("feedback_range", None) is not None:
        raise HannanError("a combination finds the range of its losses; leave out feedback_range")
    fixed = {"n": n, "feedback_range": None, "delayed": False}
    return build(RULES[method], keywords, fixed=fixed, what=f"{method} option")._state
