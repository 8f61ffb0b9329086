"""The safe learner that `Guarded` keeps in reserve, where the user names none."""

from typing import Any

from hannan.core import checks
from hannan.core.errors import HannanError
from hannan.core.learner import BuiltinLearner, Learner
from hannan.geometry.ball import Ball
from hannan.geometry.box import Box
from hannan.geometry.paths import Paths
from hannan.geometry.points import Points
from hannan.geometry.polytope import Polytope
from hannan.geometry.simplex import Simplex
from hannan.linear.adversarial.geometric_hedge import GeometricHedgeP
from hannan.linear.faces.face_bonus import FaceBonus
from hannan.linear.paths.flow_hedge import FlowHedge
from hannan.linear.paths.path_hedge import PathHedge
from hannan.linear.reduction.abernethy_rakhlin import AbernethyRakhlin

# The guard's guarantee may fail four times as often as its reserve's.
_DELTA = 0.05 / 4


def reserve_for(practical: Learner, feedback_range: checks.Range | None) -> BuiltinLearner:
    """The cheapest learner with a high-probability guarantee on the domain of `practical`."""
    domain, options = practical.domain, dict[str, Any](delta=_DELTA)
    if ends := practical.feedback_range if feedback_range is None else feedback_range:
        options["feedback_range"] = ends
    match domain:
        case Simplex() | Ball() | Box():
            return AbernethyRakhlin(domain, **options)
        case Polytope():
            return FaceBonus(domain, **options)
        case Paths():
            return (PathHedge if practical.feedback == "edge" else FlowHedge)(domain, **options)
        case Points():
            return GeometricHedgeP(domain, **options)
    raise HannanError(
        f"no learner has a high-probability guarantee on a {type(domain).__name__}; "
        "name a safe learner yourself, such as FKM"
    )
