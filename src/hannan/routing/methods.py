"""The learners that `route` offers, by name."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from hannan.core.catalogue import build, keywords_of
from hannan.core.errors import HannanError
from hannan.linear.adversarial.awerbuch_kleinberg import AwerbuchKleinberg
from hannan.linear.adversarial.bga import BGA
from hannan.linear.adversarial.geometric_hedge import GeometricHedge, GeometricHedgeP
from hannan.linear.base import LinearBandit
from hannan.linear.paths.flow_hedge import FlowHedge
from hannan.linear.paths.path_hedge import PathHedge
from hannan.linear.paths.path_learner import PathLearner
from hannan.linear.paths.path_ucb import PathUCB
from hannan.linear.paths.router import Router
from hannan.linear.thompson import LinearThompson
from hannan.routing.trace import Trace

_BY_EDGE = (PathLearner, PathUCB, PathHedge)
_BY_TOTAL = (FlowHedge, LinearThompson, BGA, AwerbuchKleinberg, GeometricHedge, GeometricHedgeP)
METHODS: dict[str, Any] = {kind.__name__.lower(): kind for kind in (*_BY_EDGE, *_BY_TOTAL)}


def make_learner(
    trace: Trace, method: str, feedback: str, options: Mapping[str, Any] | None, seed: int
) -> LinearBandit:
    """A learner that needs a horizon and a range is given the trace's own."""
    kind, largest = METHODS[method], float(trace.costs.max())
    if kind in _BY_TOTAL and feedback != "total":
        raise HannanError(f"{method} hears only a path's total cost; set feedback to 'total'")
    if np.isinf(largest) and not issubclass(kind, Router):
        raise HannanError(f"{method} cannot avoid a link that is down; use pathlearner or pathucb")
    if kind is PathLearner and options:
        raise HannanError(
            "pathlearner has no options; leave them out, or name a method such as pathucb"
        )
    fixed = {"paths": trace.paths, "domain": trace.paths, "feedback": feedback, "seed": seed}
    tuning = {"horizon": len(trace.costs), "feedback_range": (0.0, largest or 1.0)}
    defaults = tuning if "horizon" in keywords_of(kind) else {}
    return build(kind, options, fixed=fixed, defaults=defaults, what=f"{method} option")  # type: ignore[no-any-return]
