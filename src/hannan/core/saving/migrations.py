"""Where the modules that an older release's pickles name are today."""

import functools
import importlib
import sys
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

_MOVED = {
    "forecasting.scoring": "forecasting.results",
    "core.stored": "core.saving.classes",
    "linear.bga": "linear.adversarial.bga",
    "linear.awerbuch_kleinberg": "linear.adversarial.awerbuch_kleinberg",
    "linear.geometric_hedge": "linear.adversarial.geometric_hedge",
    "linear.scrible": "linear.adversarial.scrible",
    "linear.fkm": "linear.adversarial.fkm",
    "linear.dikin": "linear.adversarial.dikin",
    "linear.perturbed_leader": "linear.adversarial.perturbed_leader",
    "linear.reduction": "linear.reduction.learner",
    "linear.abernethy_rakhlin": "linear.reduction.abernethy_rakhlin",
    "linear.box_instance": "linear.reduction.box_instance",
    "linear.simplex_instance": "linear.reduction.simplex_instance",
    "linear.sphere_instance": "linear.reduction.sphere_instance",
    "linear.instance": "linear.reduction.instance",
    "linear.parts": "linear.reduction.parts",
    "linear.conditions": "linear.reduction.conditions",
    "linear.path_hedge": "linear.paths.path_hedge",
    "linear.path_learner": "linear.paths.path_learner",
    "linear.path_ucb": "linear.paths.path_ucb",
    "linear.edge_rule": "linear.paths.edge_rule",
    "linear.total_rule": "linear.paths.total_rule",
    "linear.router": "linear.paths.router",
    "linear.router_state": "linear.paths.router_state",
    "forecasting.cells": "forecasting.reading.cells",
    "forecasting.columns": "forecasting.reading.columns",
    "forecasting.cutoffs": "forecasting.reading.cutoffs",
    "forecasting.events": "forecasting.reading.events",
    "forecasting.hub": "forecasting.reading.hub",
    "forecasting.layout": "forecasting.reading.layout",
    "forecasting.outcomes": "forecasting.reading.outcomes",
    "forecasting.panel": "forecasting.reading.panel",
    "forecasting.set_layout": "forecasting.reading.set_layout",
    "forecasting.strays": "forecasting.reading.non_forecasts",
    "forecasting.tidy_sets": "forecasting.reading.tidy_sets",
    "forecasting.timing": "forecasting.reading.timing",
    "forecasting.result": "forecasting.results.result",
    "forecasting.frames": "forecasting.results.frames",
    "forecasting.fenced": "forecasting.results.fenced",
    "forecasting.scoring.batch_means": "forecasting.results.batch_means",
    "forecasting.scoring.best_mix": "forecasting.results.best_mix",
    "forecasting.scoring.coverage": "forecasting.results.coverage",
    "forecasting.scoring.plots": "forecasting.results.plots",
    "forecasting.scoring.point_scores": "forecasting.results.point_scores",
    "forecasting.scoring.report": "forecasting.results.report",
    "forecasting.scoring.score_loops": "forecasting.results.score_loops",
    "forecasting.scoring.scores": "forecasting.results.scores",
    "forecasting.scoring.set_scores": "forecasting.results.set_scores",
    "forecasting.scoring.uncertainty_plots": "forecasting.results.uncertainty_plots",
    "forecasting.scoring.wording": "forecasting.results.wording",
    "forecasting.auto": "forecasting.auto.blend",
    "forecasting.members": "forecasting.auto.members",
    "forecasting.least_squares": "forecasting.auto.least_squares",
    "forecasting.blend": "forecasting.stages.blend",
    "forecasting.stage": "forecasting.stages.stage",
    "live.tickets": "live.model.tickets",
    "live.winner": "live.analysis.winner",
}


def _moved_class(home: str, name: str) -> Any:
    if not name.lstrip("_")[:1].isupper():
        raise AttributeError(name)
    return getattr(importlib.import_module(f"hannan.{home}"), name)


class _OldModules(MetaPathFinder, Loader):
    """Pickle imports a class's module by name, so an old name must still give a module."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if not name.startswith("hannan.") or name.removeprefix("hannan.") not in _MOVED:
            return None
        spec = ModuleSpec(name, self, is_package=True)
        if (real := PathFinder.find_spec(name, path)) and real.origin:  # it is now a package
            spec.submodule_search_locations = real.submodule_search_locations
        return spec

    def exec_module(self, module: ModuleType) -> None:
        home = _MOVED[module.__name__.removeprefix("hannan.")]
        vars(module)["__getattr__"] = functools.partial(_moved_class, home)


sys.meta_path.insert(0, _OldModules())
