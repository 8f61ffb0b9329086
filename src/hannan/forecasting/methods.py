"""From a method's name and options to its state."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from hannan.core import checks
from hannan.core.catalogue import build
from hannan.core.errors import HannanError
from hannan.experts.adahedge import AdaHedge
from hannan.experts.base import ExpertState
from hannan.experts.boa import BOA
from hannan.experts.fixed_share import FixedShare
from hannan.experts.hedge import Hedge
from hannan.experts.mlpol import MLpol
from hannan.forecasting.auto.blend import new_auto
from hannan.forecasting.losses import Loss
from hannan.forecasting.stages.blend import Blend, RuleBlend

MAX_EXPERTS = 100_000

_RULES = {rule.__name__.lower(): rule for rule in (MLpol, BOA, AdaHedge, Hedge, FixedShare)}


def check_method(method: str) -> str:
    return checks.one_of("method", method, ["auto", *_RULES])


def new_blend(n: int, loss: Loss, method: str, options: Mapping[str, Any], gradient: bool) -> Blend:
    per_unit = 0.0
    if options.get("eta") is not None and loss.power:
        # A rate in the user's units is the rate 1 in a unit of its own.
        per_unit = checks.positive("eta", options["eta"]) ** (1 / loss.power)
        options = {**options, "eta": 1.0}
    rule = new_rule(n, method, options)
    shared: dict[str, Any] = {name: np.zeros(n) for name in ("values", "errors", "regrets")}
    shared |= {"awake": np.ones(n, np.bool_), "gradient": gradient}
    shared["loss"] = loss.new_state(per_unit)
    if rule is None:
        return new_auto(n, **shared)
    return RuleBlend(rule=rule, memo_errors=np.zeros(1), **shared)


def new_rule(n: int, method: str, options: Mapping[str, Any]) -> ExpertState | None:
    """The state of a named rule, or None for `auto`."""
    checks.count("the number of experts", n, 1, MAX_EXPERTS)
    keywords = dict(options)
    if method == "auto":
        if keywords:
            raise HannanError("the method 'auto' has no options; choose a rule, such as 'hedge'")
        return None
    if keywords.pop("feedback_range", None) is not None:
        raise HannanError("a combination finds the range of its losses; leave out feedback_range")
    fixed = {"n": n, "feedback_range": None, "delayed": False}
    return build(_RULES[method], keywords, fixed=fixed, what=f"{method} option")._state
