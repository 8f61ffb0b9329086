"""What 0.1.0 and 0.2.0 stored, in format version 1, as today's code needs it.

No other module knows their module paths or their learners' fields. A `Combiner`'s fields are
converted in `forecasting/`, and a `Decider` has formats of its own.
"""

import functools
import importlib
import sys
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

from hannan.core.holder import Holder, holder

# Their pickles name modules and private classes. For each module that has changed, these are the
# classes that may be missing from it. A public one is found by its name. A private one becomes a
# `Holder`, unless its module is among those that only moved.
_OLD_CLASSES = {
    "geometry.regularizers": "_Inside _OwnProblem",
    "arms.exp3": "RewardFormState",
    "arms.exp3ix": "Exp3IXState",
    "linear.abernethy_rakhlin": "AbernethyRakhlin",
    "linear.awerbuch_kleinberg": "AwerbuchKleinberg PhasesState VertexHedgesState",
    "linear.bga": "BGA BGAState",
    "linear.box_instance": "BoxInstance CornerEstimator CornerSampler",
    "linear.conditions": "ReductionCheck",
    "linear.dikin": "BallDikin BoxDikin PolytopeDikin SimplexDikin",
    "linear.edge_rule": "EdgeRuleState",
    "linear.fkm": "FKM FKMState",
    "linear.geometric_hedge": "GeometricHedge GeometricHedgeP GeometricState",
    "linear.guarded": "EdgeGuardState GuardState PublicSteps",
    "linear.instance": "CompiledEstimator CompiledSampler",
    "linear.parts": "Estimator OwnEstimator OwnSampler Sampler",
    "linear.path_hedge": "EdgeState FullState PathHedge TotalState",
    "linear.path_learner": "PathLearner",
    "linear.path_ucb": "EdgeOptimismState PathUCB TotalOptimismState",
    "linear.perturbed_leader": "PerturbedLeader",
    "linear.reduction": "BanditReduction ReductionState",
    "linear.scrible": "SCRiBLe SCRiBLeState",
    "linear.simplex_instance": "ArmEstimator ArmSampler SimplexInstance",
    "linear.sphere_instance": "SphereEstimator SphereInstance SphereSampler",
    "linear.total_rule": "LogMeans TotalRuleState",
    "forecasting.auto": "AutoBlend",
    "forecasting.blend": "RuleBlend",
    "forecasting.combiner": "Stream",
    "forecasting.least_squares": "LeastSquares",
    "forecasting.losses": "Loss LossState",
    "forecasting.members": "InverseLosses MLpols",
    "forecasting.stage": "Stage",
    "forecasting.stages.chain": "Chain",
    "forecasting.stages.correction": "Correction",
    "forecasting.stages.fence": "Fence",
    "forecasting.stages.intervals": "Intervals",
    "forecasting.stages.sets": "AutoSetBlend RuleSetBlend SetLoss",
    "forecasting.columns": "Columns",
    "forecasting.panel": "Panel",
    "forecasting.set_layout": "Spread",
    "forecasting.frames": "Frames",
    "forecasting.scores": "Scores",
    "forecasting.replay": "Played",
    "forecasting.result": "CombineResult",
    "forecasting.scoring": "",
    "forecasting.scoring.coverage": "Coverage",
    "forecasting.scoring.point_scores": "PointScores",
    "forecasting.scoring.set_scores": "SetScores",
    "live.tickets": "Ticket",
    "live.winner": "Winner",
}
_MOVED = {
    f"linear.{name}": f"linear.reduction.{name}"
    for name in ("instance", "box_instance", "simplex_instance", "sphere_instance")
}

# The attributes of a pickled learner that hold its State, or a part of it.
HOLD_STATES = ("_state", "_learner")


def snapshot(name: str, old: dict[str, Any]) -> dict[str, Any]:
    """The snapshot of the public class `name`. A field that it lacks keeps its first value."""
    new = dict(old)
    for path in old:
        owner, field = path[: path.rfind(".") + 1], path.rpartition(".")[2]
        if field == "shifts":  # LinearThompson, perhaps inside Guarded
            new[owner + "shift"] = old[owner + "offset"]
            new[owner + "finds_shift"] = old[path] and old[owner + "rounds"] == 0
        elif field == "shift":
            new.setdefault(owner + "finds_shift", False)
        elif field == "forgets":  # a linear bandit that is tuned in epochs
            new[owner + "unit"] = old[owner + "scale"]
    if name == "AdaHedge" and "queue" in old:
        rows = [k % len(old["queue"]) for k in range(old["answered"], old["decided"])]
        new["waiting"] = old["queue"][rows]
    if name == "SimulateResult":
        new["certificate"] = {}
    return new


def pickled_snapshot(fields: dict[str, Any], attributes: dict[str, Any]) -> dict[str, Any]:
    """The snapshot that would have been saved, given the `fields` of the pickled State."""
    history = attributes["_history"].stored() if "_history" in attributes else {"own": []}
    return fields | {"awaiting": attributes.get("_awaiting", False), "history": history}


def pickled_arguments(name: str, component: Any) -> dict[str, Any]:
    """The arguments that would have been saved, for an object that holds the old attributes."""
    if name != "Combiner":
        return dict(component._arguments())
    old = vars(component)
    keywords = old["_given"][1]
    arguments = keywords | {"experts": _names(old["_positions"])}
    arguments |= {"fence": old.get("_fenced", False), "level": old.get("_levels") or None}
    if old.get("_set") and keywords.get("category") is not None:
        arguments["category"] = _names(old["_set"])
    elif old.get("_set"):
        arguments["quantile"] = list(old["_set"])
    return dict(arguments)


def _names(positions: dict[Any, int]) -> int | list[Any]:
    return len(positions) if 0 in positions else list(positions)


def result_attributes(name: str, old: dict[str, Any]) -> dict[str, Any]:
    added = ("rival_regret", "rival_pulls", "certificate", "_dynamic_guarantees")
    return {field: {} for field in added if name == "SimulateResult"} | old


def _old_class(module: str, name: str) -> Any:
    old = module.removeprefix("hannan.")
    if name not in _OLD_CLASSES[old].split():
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    today = importlib.import_module(f"hannan.{_MOVED[old]}" if old in _MOVED else "hannan")
    # A moved class keeps its old attributes, so what stands in for one must pickle again.
    return getattr(today, name, None) or (Holder if old in _MOVED else holder(name))


class _OldModules(MetaPathFinder, Loader):
    """Pickle imports a module and asks it for a class, so an old name must still give a module."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if not name.startswith("hannan.") or name.removeprefix("hannan.") not in _OLD_CLASSES:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:
            return ModuleSpec(name, self, is_package=True)
        spec.loader_state, spec.loader = spec.loader, self
        return spec

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = functools.partial(_old_class, module.__name__)
        if (spec := module.__spec__) and spec.loader_state:  # today's code has this module too
            module.__loader__ = spec.loader = spec.loader_state
            spec.loader_state.exec_module(module)


sys.meta_path.insert(0, _OldModules())
